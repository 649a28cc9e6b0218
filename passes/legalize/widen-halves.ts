import { fromBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { floatConstant } from '../../ir/floats.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { flushesSubnormals } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { holeOfType } from '../../ir/ptx/opcode.ts';
import { offers } from '../../ir/ptx/target.ts';
import { BF16, F32, F64, I1, I16, I32, I64, type Type } from '../../ir/types.ts';
import { scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { bitField, extensionOf, floatBits } from './bits.ts';
import { AMPERE_HALVES, isSelectable, MISSING_HALF_OPERATION, PAIR_BY_LANE, worksOnPairs } from './forms.ts';
import { apply, ptx } from './idioms.ts';

const QUIET_BFLOAT_NAN = 0x7fff;

/**
 * The f32 result of a PTX instruction, rounded to odd: of the two neighbours of an inexact result, the
 * one whose last bit is set. Rounding that to fewer bits gives what a single rounding would.
 */
function roundToOdd(build: Builder, syntax: (mode: string) => string, operands: readonly Value[]): Value {
  const below = ptx(build, syntax('rm'), operands);
  const above = ptx(build, syntax('rp'), operands);
  return build.select(build.resize(floatBits(build, below), I1), below, above);
}

function extend(build: Builder, value: Value, type: Type): Value {
  if (isSelectable(Op.FpExt, value.type, build.target)) return build.cast(Op.FpExt, value, type);
  const float = fromBits(build, build.shl(build.resize(floatBits(build, value), I32), 16), F32);
  return type === F32 ? float : ptx(build, 'cvt.f64.f32 <=f64>, <f32?>', [float]);
}

function round(build: Builder, value: Value, type: Type): Value {
  if (isSelectable(Op.FpTrunc, type, build.target)) return build.cast(Op.FpTrunc, value, type);
  const float =
    value.type === F32 ? value : roundToOdd(build, (mode) => `cvt.${mode}.f32.f64 <=f32>, <f64?>`, [value]);
  if (offers(build.target, AMPERE_HALVES)) {
    return ptx(build, 'cvt.rn.bf16.f32 <=bf16>, <f32?>', [float], AMPERE_HALVES);
  }
  const bits = floatBits(build, float);
  const toEven = build.add(build.and(build.lshr(bits, 16), 1), 0x7fff);
  const rounded = bitField(build, build.add(bits, toEven), 16, 16);
  const isUnordered = build.fcmp('uno', float, float);
  return fromBits(build, build.select(isUnordered, scalar(I16, QUIET_BFLOAT_NAN), rounded), type);
}

function integerToFloat(build: Builder, op: Op.UiToFp | Op.SiToFp, value: Value): Value {
  const { bits } = value.type;
  if (bits <= 24) return build.cast(op, value, F32);
  const integer = build.resize(value, bits <= 32 ? I32 : I64, extensionOf(op));
  const source = `${op === Op.SiToFp ? 's' : 'u'}${integer.type.bits}`;
  return roundToOdd(build, (mode) => `cvt.${mode}.f32.${source} <=f32>, <${integer.type.name}?>`, [integer]);
}

/** What sm_80 has for these types, on scalars and on pairs. */
function useAmpereInstruction({ op, type, operands }: Instruction, build: Builder): Value {
  const name = holeOfType(type);
  const [a, b] = operands;
  const row = (mnemonic: string, given: readonly Value[]): Value =>
    ptx(build, `${mnemonic}.${name} <=${name}>, <${name}*${given.length}>`, given, AMPERE_HALVES);
  if (op === Op.MinNum || op === Op.MaxNum) return row(op === Op.MinNum ? 'min' : 'max', operands);
  if (op === Op.FAdd) return row('fma.rn', [a, floatConstant(type, 1), b]);
  if (op === Op.FSub) return row('fma.rn', [b, floatConstant(type, -1), a]);
  return row('fma.rn', op === Op.FMul ? [a, b, floatConstant(type, -0)] : operands);
}

/** A subnormal bfloat is a subnormal float too, so it needs double where floats are flushed. */
function roomyType(type: Type, build: Builder): Type {
  return type === BF16 && flushesSubnormals(build.fn.symbol) ? F64 : F32;
}

/**
 * A float has more than twice the digits of these types, so rounding twice does no harm to a sum, a
 * product, a quotient or a root (Figueroa, "When is double rounding innocuous?"). It does to the rest.
 */
export const widenHalves = definePass({
  name: 'widen-halves',
  summary: 'computes in float what the target cannot compute in half or bfloat',
  removes: [MISSING_HALF_OPERATION],
  excludes: [PAIR_BY_LANE],
  rewrite(instruction, build) {
    const { type, operands, flags } = instruction;
    const [first] = operands;
    if (worksOnPairs(instruction.op, type.element, build.target))
      return useAmpereInstruction(instruction, build);
    const widened = (wide = roomyType(first.type, build)): Value[] =>
      operands.map((operand) => extend(build, operand, wide));
    switch (instruction.op) {
      case Op.FpExt:
        return extend(build, first, type);
      case Op.FpTrunc:
        return round(build, first, type);
      case Op.FpToUi:
      case Op.FpToSi:
        return build.cast(instruction.op, extend(build, first, F32), type);
      case Op.UiToFp:
      case Op.SiToFp:
        return round(build, integerToFloat(build, instruction.op, first), type);
      case Op.FCmp:
        return build.value(Op.FCmp, type, widened(), instruction.detail, flags);
      case Op.Fma: {
        const syntax = (mode: string): string => `fma.${mode}.f32 <=f32>, <f32?>, <f32?>, <f32?>`;
        return round(build, roundToOdd(build, syntax, widened(F32)), type);
      }
      default:
        return round(build, apply(build, instruction.op, widened(), flags), type);
    }
  },
});
