import type { Builder } from '../../ir/builder.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { parameterHandleType } from '../../ir/ptx/handles.ts';
import { parameterCarriers, parameterName } from '../../ir/ptx/parameters.ts';
import { POINTER } from '../../ir/types.ts';
import { NO_VALUES, type Value, type Variable } from '../../ir/values.ts';
import { moveFromName } from '../module/take-handles.ts';
import { defineFunctionPass } from '../pass.ts';
import { carrierAddress, localAddress, receive, receiveNothing } from './carriers.ts';
import { findUsages, Usage } from './pointer-uses.ts';
import { withPrologue } from './prologue.ts';

function pointAt(build: Builder, parameter: Variable, address: Value): void {
  const { type } = parameter;
  if (type !== address.type && type !== POINTER)
    build.reject(`this byval parameter cannot be a ${type.name}`);
  build.define(parameter, type === address.type ? Op.BitCast : Op.AddrSpaceCast, [address]);
}

/** A `byval` pointer becomes a cast of its parameter's address, which inference then sees through. */
export const lowerParameters = defineFunctionPass({
  name: 'lower-parameters',
  summary: "loads a function's parameters from the parameter space",
  transform(fn, { module, target }) {
    if (fn.blocks[0].parameters.length === 0) return fn;
    const { name, isKernel, signature } = fn.symbol;
    const carriers = parameterCarriers(fn.symbol, module, target.layout);
    const mayNeedCopies = !isKernel && signature.parameters.some(({ byValue }) => byValue);
    const usages = mayNeedCopies ? findUsages(fn, target.layout) : [];
    return withPrologue(fn, target, (build, parameters) => {
      parameters.forEach((parameter, index) => {
        const [carrier, carrierName] = [carriers[index], parameterName(name, index)];
        const { byValue } = signature.parameters[index];
        if (carrier.size === 0) receiveNothing(build, parameter);
        else if (parameterHandleType(fn.symbol, index, module)) {
          build.define(parameter, Op.BitCast, [moveFromName(build, carrierName, parameter.type)]);
        } else if (byValue && usages[index] > Usage.FixedReads) {
          pointAt(build, parameter, localAddress(build, carrierName));
        } else {
          const address = carrierAddress(build, carrierName, carrier, isKernel);
          if (byValue) pointAt(build, parameter, address);
          else receive(build, parameter, address, carrier.alignment, Flag.Invariant);
        }
      });
      return NO_VALUES;
    });
  },
});
