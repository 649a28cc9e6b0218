/** Helpers for the intrinsics that become PTX instructions on floats. */
import type { Builder } from '../../../ir/builder.ts';
import { flushesSubnormals } from '../../../ir/module.ts';
import { Op } from '../../../ir/operations.ts';
import { holeOfType } from '../../../ir/ptx/opcode.ts';
import type { Requirement } from '../../../ir/ptx/target.ts';
import { F32, I32, Trait, type Type, vectorType } from '../../../ir/types.ts';
import type { Value } from '../../../ir/values.ts';
import { lanesOf, ptx, times, type Values } from '../idioms.ts';
import { type Lowering, lanewise } from './lowering.ts';

/** `type` is the one that the source computes in. A bfloat that is held as a float is never flushed. */
export function flushModifier(build: Builder, type: Type): string {
  return type === F32 && flushesSubnormals(build.fn.symbol) ? '.ftz' : '';
}

/** An instruction whose result and operands have one type, which ends its name. */
export function floatRow(
  build: Builder,
  mnemonic: string,
  operands: Values,
  requirement?: Requirement,
): Value {
  const { type } = operands[0];
  const name = holeOfType(type);
  const slot = `<${name}${type.traits & Trait.Half ? '' : '?'}>`;
  const slots = operands.map(() => slot).join(', ');
  return ptx(build, `${mnemonic}.${name} <=${name}>, ${slots}`, operands, requirement);
}

export function widen(build: Builder, value: Value): Value {
  return value.type.traits & Trait.Half ? build.cast(Op.FpExt, value, F32) : value;
}

/** Extends a lowering for float and double to the 16-bit types, and to vectors. `call.type` stays narrow. */
export function viaFloat(lower: Lowering): Lowering {
  return lanewise((build, operands, call) => {
    const widened = operands.map((operand) => widen(build, operand));
    const [first, ...others] = [lower(build, widened, call)].flat();
    return [build.cast(Op.FpTrunc, first, call.type), ...others];
  });
}

/** A PTX instruction that exists for half or bfloat and for their pairs, on any number of lanes. */
export function byPairs(mnemonic: string, requirement: Requirement): Lowering {
  const lower = (build: Builder, operands: Values): Value => floatRow(build, mnemonic, operands, requirement);
  return (build, operands, call) => {
    const { type } = call;
    if (type.length % 2 !== 0) return lanewise(lower)(build, operands, call);
    const words = vectorType(I32, type.length / 2);
    const columns = operands.map((operand) => lanesOf(build, build.cast(Op.BitCast, operand, words)));
    const pairsAt = (n: number): Values =>
      columns.map((column) => build.cast(Op.BitCast, column[n], vectorType(type.element, 2)));
    const results = times(words.length, (n) => build.cast(Op.BitCast, lower(build, pairsAt(n)), I32));
    return build.cast(Op.BitCast, build.compose(words, results), type);
  };
}
