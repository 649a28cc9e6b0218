import type { Parameter } from '../../ir/module.ts';
import { parameterCarriers } from '../../ir/ptx/parameters.ts';
import { needs, offers, type Target } from '../../ir/ptx/target.ts';
import { POINTER, Space } from '../../ir/types.ts';
import { copyBytes } from '../memory/transfers.ts';
import { makeAlloca } from '../new-slots.ts';
import { defineFunctionPass } from '../pass.ts';
import { findUsages, Usage } from './pointer-uses.ts';
import { withPrologue } from './prologue.ts';

/** A `grid_constant` or `readonly` parameter is never written, so `cvta.param` may give its address away. */
function mayEscapeInPlace(
  { type, gridConstant = false, readOnly = false }: Parameter,
  target: Target,
): boolean {
  if (type !== POINTER) return type.space === Space.Parameter;
  return (gridConstant || readOnly) && offers(target, needs(70, 77));
}

/** A kernel's parameters are read-only, and all its threads share them. */
export const copyKernelByval = defineFunctionPass({
  name: 'copy-kernel-byval',
  summary: "copies a kernel's by-value parameter to the stack if it is written or escapes",
  transform(fn, { module, target }) {
    const { isKernel, signature } = fn.symbol;
    if (!isKernel || !signature.parameters.some(({ byValue }) => byValue)) return fn;
    const usages = findUsages(fn, target.layout);
    const copied = signature.parameters.map((parameter, index) =>
      usages[index] === Usage.Any && !mayEscapeInPlace(parameter, target) ? parameter.byValue : undefined,
    );
    if (!copied.some(Boolean)) return fn;
    const carriers = parameterCarriers(fn.symbol, module, target.layout);
    return withPrologue(fn, target, (build, parameters) =>
      parameters.map((parameter, index) => {
        const type = copied[index];
        if (!type) return parameter;
        const original = build.variable(POINTER);
        const { alignment } = carriers[index];
        const wanted = Math.max(alignment, signature.parameters[index].alignment ?? 1);
        build.append(makeAlloca(parameter, type, wanted, build.at));
        copyBytes(build, parameter, original, type, alignment);
        return original;
      }),
    );
  },
});
