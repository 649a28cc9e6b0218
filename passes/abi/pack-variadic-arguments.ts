import type { Builder } from '../../ir/builder.ts';
import { alignUp, type Layout } from '../../ir/layout.ts';
import type { Module, Parameter } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { hasOpenEndedVariadics, OPEN_ENDED } from '../../ir/ptx/parameters.ts';
import { arrayType, I8, POINTER, type Type } from '../../ir/types.ts';
import { type Value, zero } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { NewSlots } from '../new-slots.ts';
import { definePass } from '../pass.ts';
import { loadWords } from './load-byval-arguments.ts';

/** Afterwards a call's signature is still variadic only if its last argument is an open-ended array. */
const VARIADIC_CALL = defineForm({
  name: 'VariadicCall',
  ops: [Op.Call],
  test: ({ detail }) => detail.signature.isVariadic,
});

/** Each variadic argument has its natural alignment, as far as the array that holds it allows. */
export function variadicAlignment(type: Type, module: Module, layout: Layout): number {
  const natural = layout.alignmentOf(type);
  return hasOpenEndedVariadics(module) ? Math.min(natural, OPEN_ENDED.alignment) : natural;
}

interface Packing {
  readonly module: Module;
  readonly slots: NewSlots;
}

/** Stores the arguments in a new stack slot, and gives the one argument that stands for them. */
function pack(
  build: Builder,
  parameters: readonly Parameter[],
  values: readonly Value[],
  { module, slots }: Packing,
): [Parameter, Value] {
  const isOpenEnded = hasOpenEndedVariadics(module);
  if (parameters.length === 0 && !isOpenEnded) return [{ type: POINTER }, zero(POINTER)];
  let size = 0;
  let alignment = OPEN_ENDED.alignment;
  const places = parameters.map(({ type, byValue = type }) => {
    const own = variadicAlignment(byValue, module, build.layout);
    const offset = alignUp(size, own);
    size = offset + build.layout.sizeOf(byValue);
    alignment = Math.max(alignment, own);
    return { offset, alignment: own };
  });
  const buffer = arrayType(I8, alignUp(Math.max(size, 1), alignment));
  const slot = slots.allocate(build, buffer, alignment);
  parameters.forEach((parameter, index) => {
    const { byValue } = parameter;
    const value = byValue ? loadWords(build, values[index], byValue, parameter) : values[index];
    build.store(build.offset(slot, places[index].offset), value, places[index].alignment);
  });
  return [isOpenEnded ? { type: POINTER, byValue: buffer, alignment } : { type: POINTER }, slot];
}

export const packVariadicArguments = definePass({
  name: 'pack-variadic-arguments',
  summary: "gathers a call's variadic arguments in one buffer",
  visits: [VARIADIC_CALL],
  prepare: (_, { module }): Packing => ({ module, slots: new NewSlots() }),
  rewrite(call, build, packing) {
    const { callee, signature, fixedCount } = call.detail;
    const [parameter, value] = pack(
      build,
      signature.parameters.slice(fixedCount),
      call.operands.slice(fixedCount),
      packing,
    );
    const parameters = [...signature.parameters.slice(0, fixedCount), parameter];
    const isVariadic = hasOpenEndedVariadics(packing.module);
    return build.copy(call, {
      operands: call.operands.toSpliced(fixedCount, signature.parameters.length - fixedCount, value),
      detail: { callee, signature: { ...signature, parameters, isVariadic }, fixedCount: parameters.length },
    });
  },
  finish: (fn, { slots }) => slots.declareIn(fn),
});
