import { fromBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { floatConstant, floatFormat } from '../../ir/floats.ts';
import { Op } from '../../ir/operations.ts';
import { F64, I32, I64, integerType, type Type } from '../../ir/types.ts';
import { scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { floatBits, merge, signBit } from './bits.ts';
import { exponentField, fractionField, infinityBits } from './float-fields.ts';
import { QUAD_ARITHMETIC, VECTOR, WIDE_CONVERSION } from './forms.ts';
import { isNegative, negateIf, subtractFrom } from './idioms.ts';

/**
 * The bits of the float nearest to an unsigned integer. The leading 64 bits are converted, with the last
 * one set if any was dropped, and then the exponent is raised.
 */
function roundMagnitude(build: Builder, value: Value, type: Type): Value {
  const { fractionBits, exponentBits } = floatFormat(type);
  const leadingZeros = build.resize(build.unary(Op.LeadingZeros, value), I32);
  const dropped = build.binary(Op.SMax, subtractFrom(build, value.type.bits - 64, leadingZeros), 0);
  const shift = build.resize(dropped, value.type);
  const leading = build.lshr(value, shift);
  const isInexact = build.icmp('ne', build.shl(leading, shift), value);
  const sticky = build.or(build.resize(leading, I64), build.resize(isInexact, I64));
  const rounded = build.resize(floatBits(build, build.cast(Op.UiToFp, sticky, type)), I64);
  const raise = build.resize(build.binary(Op.UMin, dropped, 2 ** exponentBits - 1), I64);
  const raised = build.add(rounded, build.shl(raise, fractionBits));
  return build.resize(build.binary(Op.UMin, raised, infinityBits(type)), integerType(type.bits));
}

function roundSigned(build: Builder, value: Value, type: Type): Value {
  const magnitude = roundMagnitude(build, build.unary(Op.Abs, value), type);
  const sign = build.select(isNegative(build, value), scalar(magnitude.type, signBit(type)), 0);
  return merge(build, magnitude, sign);
}

/** A double of 2^63 or more is a whole number: its significand, shifted left. */
function truncate(build: Builder, double: Value, type: Type): Value {
  const { fractionBits, bias } = floatFormat(F64);
  const isSmall = build.fcmp('olt', build.unary(Op.FAbs, double), floatConstant(F64, 2 ** 63));
  const significand = build.or(fractionField(build, double), 2 ** fractionBits);
  const signed = negateIf(build, isNegative(build, floatBits(build, double)), significand);
  const leading = build.select(isSmall, build.cast(Op.FpToSi, double, I64), signed);
  const exponent = build.sub(exponentField(build, double), bias + fractionBits);
  const shift = build.select(isSmall, scalar(I32, 0), exponent);
  return build.shl(build.resize(leading, type, Op.SExt), build.resize(shift, type));
}

export const expandWideConversions = definePass({
  name: 'expand-wide-conversions',
  summary: 'converts between floats and integers of more than 64 bits, with one rounding',
  removes: [WIDE_CONVERSION],
  excludes: [VECTOR, QUAD_ARITHMETIC],
  rewrite({ op, type, operands: [operand] }, build) {
    if (op === Op.UiToFp) return fromBits(build, roundMagnitude(build, operand, type), type);
    if (op === Op.SiToFp) return fromBits(build, roundSigned(build, operand, type), type);
    return truncate(build, build.cast(Op.FpExt, operand, F64), type);
  },
});
