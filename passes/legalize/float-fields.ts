/** The fields of floats, as integers. */
import { fromBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { floatFormat } from '../../ir/floats.ts';
import { F32, F64, I32, integerType, type Type } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { floatBits, lowMask, merge, signBit } from './bits.ts';
import { ptx } from './idioms.ts';

export function infinityBits(type: Type): bigint {
  const { fractionBits, exponentBits } = floatFormat(type);
  return lowMask(exponentBits) << BigInt(fractionBits);
}

/** The biased exponent, as an i32. */
export function exponentField(build: Builder, float: Value): Value {
  const { fractionBits, exponentBits } = floatFormat(float.type);
  const signAndExponent = build.resize(build.lshr(floatBits(build, float), fractionBits), I32);
  return build.and(signAndExponent, lowMask(exponentBits));
}

export function fractionField(build: Builder, float: Value): Value {
  return build.and(floatBits(build, float), lowMask(floatFormat(float.type).fractionBits));
}

/** The power of two that has a biased exponent. */
export function powerOfTwo(build: Builder, type: Type, field: Value): Value {
  const bits = build.shl(build.resize(field, integerType(type.bits)), floatFormat(type).fractionBits);
  return fromBits(build, bits, type);
}

export function copySign(build: Builder, magnitude: Value, sign: Value): Value {
  const { type } = magnitude;
  if (type === F32 || type === F64) {
    const name = `f${type.bits}`;
    return ptx(build, `copysign.${name} <=${name}>, <${name}?>, <${name}?>`, [sign, magnitude]);
  }
  const kept = build.and(floatBits(build, magnitude), ~signBit(type));
  return fromBits(build, merge(build, kept, build.and(floatBits(build, sign), signBit(type))), type);
}
