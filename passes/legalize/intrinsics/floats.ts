/** Intrinsics on floats whose results are exact, or rounded once. */
import { fromBits } from '../../../ir/bit-patterns.ts';
import type { Builder } from '../../../ir/builder.ts';
import { floatConstant, floatFormat } from '../../../ir/floats.ts';
import { Flag, Op } from '../../../ir/operations.ts';
import { offers } from '../../../ir/ptx/target.ts';
import { F64, I32, Trait } from '../../../ir/types.ts';
import { FALSE, isScalar, scalar, signedValue, type Value } from '../../../ir/values.ts';
import { floatBits, isWithin, lowMask, merge, signBit } from '../bits.ts';
import { copySign, exponentField, infinityBits, powerOfTwo } from '../float-fields.ts';
import { AMPERE_HALVES } from '../forms.ts';
import { clamp, isNegative, ptx, times, type Values } from '../idioms.ts';
import { byPairs, floatRow, flushModifier, viaFloat } from './float-rows.ts';
import { saturate } from './integers.ts';
import { type Call, constantOf, direct, type Lowering, lanewise, type Table } from './lowering.ts';
import { toWhole } from './rounding.ts';

/** PTX's `min` and `max` order the two zeros, but drop a NaN unless they have `.NaN`. */
export function keepingNaNs(op: Op.MinNum | Op.MaxNum): Lowering {
  const name = op === Op.MinNum ? 'min' : 'max';
  const onHalves = byPairs(`${name}.NaN`, AMPERE_HALVES);
  const onFloats = lanewise((build, operands, { type }) =>
    floatRow(build, `${name}${flushModifier(build, type)}.NaN`, operands, AMPERE_HALVES),
  );
  return (build, operands, call) => {
    const { type, flags } = call;
    const [a, b] = operands;
    if (flags & Flag.NoNaNs) return build.binary(op, a, b, flags);
    if (type.element === F64 || !offers(build.target, AMPERE_HALVES)) {
      return build.select(build.fcmp('uno', a, b), floatConstant(type, NaN), build.binary(op, a, b));
    }
    return (type.traits & Trait.Half ? onHalves : onFloats)(build, operands, call);
  };
}

function canonicalize(build: Builder, [value]: Values, { type }: Call): Value {
  return floatRow(build, `mul.rn${flushModifier(build, type)}`, [value, floatConstant(value.type, 1)]);
}

/** The bits of `is.fpclass` for zeros, subnormals, normals, infinities, signalling and quiet NaNs. */
const POSITIVE_CLASSES = [64, 128, 256, 512, 1, 2];
const NEGATIVE_CLASSES = [32, 16, 8, 4, 1, 2];

/** Each class is a range of bit patterns, and neighbouring ranges are tested as one. */
function isInClasses(build: Builder, [value, mask]: Values): Value {
  const { type } = value;
  const leastNormal = 1n << BigInt(floatFormat(type).fractionBits);
  const [infinity, sign] = [infinityBits(type), signBit(type)];
  const starts = [0n, 1n, leastNormal, infinity, infinity + 1n, infinity + leastNormal / 2n];
  const [positive, negative] = [POSITIVE_CLASSES, NEGATIVE_CLASSES].map((classes) =>
    classes.map((bit) => (constantOf(build, mask) & bit) !== 0),
  );
  const ignoresSign = positive.every((isWanted, n) => isWanted === negative[n]);
  const wanted = ignoresSign ? positive : [...positive, ...negative];
  const bounds = [...starts, ...starts.map((start) => sign + start), 2n * sign];
  const bits = ignoresSign ? build.and(floatBits(build, value), ~sign) : floatBits(build, value);
  const tests = wanted.flatMap((isWanted, n) => {
    if (!isWanted || wanted[n - 1]) return [];
    return isWithin(build, bits, bounds[n], bounds[[...wanted, false].indexOf(false, n)] - 1n);
  });
  return tests.length === 0 ? FALSE : tests.reduce((a, b) => build.or(a, b));
}

/** Three factors span the whole range. The largest comes last, so that only its product is rounded. */
function scaleByPower(build: Builder, [value, exponent]: Values): Value {
  const { type } = value;
  const { bias } = floatFormat(type);
  let left =
    exponent.type.bits > 32 ? saturate(build, exponent, I32, Op.SExt) : build.resize(exponent, I32, Op.SExt);
  const factors = times(3, () => {
    const step = clamp(build, left, 1 - bias, bias);
    left = build.sub(left, step);
    return powerOfTwo(build, type, build.add(step, bias));
  });
  return factors.reduceRight((product, factor) => build.binary(Op.FMul, product, factor), value);
}

function splitExponent(build: Builder, [value]: Values, { results }: Call): Values {
  const { type } = value;
  const { fractionBits, exponentBits, bias } = floatFormat(type);
  const isTiny = build.icmp('eq', exponentField(build, value), 0);
  const scaled = build.binary(Op.FMul, value, floatConstant(type, 2 ** fractionBits));
  const normal = build.select(isTiny, scaled, value);
  const field = exponentField(build, normal);
  const isOrdinary = isWithin(build, field, 1n, lowMask(exponentBits) - 1n);
  const exponent = build.sub(field, build.select(isTiny, scalar(I32, bias - 1 + fractionBits), bias - 1));
  const signAndFraction = build.and(floatBits(build, normal), ~infinityBits(type));
  const fraction = merge(build, signAndFraction, floatBits(build, floatConstant(type, 0.5)));
  return [
    build.select(isOrdinary, fromBits(build, fraction, type), value),
    build.resize(build.select(isOrdinary, exponent, 0), results[1].type, Op.SExt),
  ];
}

function splitWhole(build: Builder, [value]: Values, { type }: Call): Values {
  const whole = toWhole('rzi')(build, value);
  const isInfinite = build.fcmp('oeq', build.unary(Op.FAbs, value), floatConstant(type, Infinity));
  const rest = build.select(isInfinite, floatConstant(type, 0), build.binary(Op.FSub, value, whole));
  return [copySign(build, rest, value), whole];
}

function raiseToConstant(build: Builder, base: Value, exponent: bigint, flags: Flag): Value {
  const one = floatConstant(base.type, 1);
  if (exponent === 0n) return one;
  if (exponent < 0n) return build.binary(Op.FDiv, one, raiseToConstant(build, base, -exponent, flags), flags);
  let power: Value | undefined;
  for (let left = exponent, square = base; left > 0n; left >>= 1n) {
    if (left & 1n) power = power ? build.binary(Op.FMul, power, square, flags) : square;
    if (left > 1n) square = build.binary(Op.FMul, square, square, flags);
  }
  return power ?? one;
}

/** By repeated squaring. The LangRef leaves the order of the products open. */
function raise(build: Builder, [base, exponent]: Values, { flags }: Call): Value {
  if (isScalar(exponent)) return raiseToConstant(build, base, signedValue(exponent), flags);
  const one = floatConstant(base.type, 1);
  const { next } = build.loop([one, base, build.unary(Op.Abs, exponent)], ([power, square, left]) => {
    const isOdd = build.icmp('ne', build.and(left, 1), 0);
    const product = build.select(isOdd, build.binary(Op.FMul, power, square), power);
    const rest = build.lshr(left, 1);
    return {
      next: [product, build.binary(Op.FMul, square, square), rest],
      repeatWhile: build.icmp('ne', rest, 0),
    };
  });
  return build.select(isNegative(build, exponent), build.binary(Op.FDiv, one, next[0]), next[0]);
}

/** No rule looks through a PTX instruction, so nothing is fused or reassociated across this one. */
function fence(build: Builder, [value]: Values): Value {
  const { bits } = value.type;
  const copy = ptx(build, `mov.b${bits} <=i${bits}>, <i${bits}?>`, [floatBits(build, value)]);
  return fromBits(build, copy, value.type);
}

export function floatIntrinsics(): Table {
  const unary = 'float -> float';
  const binary = 'float, float -> float';
  const ternary = 'float, float, float -> float';
  return {
    fabs: [unary, direct(Op.FAbs, 1)],
    sqrt: [unary, direct(Op.Sqrt, 1)],
    fma: [ternary, direct(Op.Fma, 3)],
    fmuladd: [ternary, direct(Op.Fma, 3)],
    minnum: [binary, direct(Op.MinNum, 2)],
    maxnum: [binary, direct(Op.MaxNum, 2)],
    minimumnum: [binary, direct(Op.MinNum, 2)],
    maximumnum: [binary, direct(Op.MaxNum, 2)],
    minimum: [binary, keepingNaNs(Op.MinNum)],
    maximum: [binary, keepingNaNs(Op.MaxNum)],
    copysign: [binary, (build, [magnitude, sign]) => copySign(build, magnitude, sign)],
    canonicalize: [unary, viaFloat(canonicalize)],
    'is.fpclass': ['float, constant -> bool', lanewise(isInClasses)],
    ldexp: ['float, int -> float', viaFloat(scaleByPower)],
    frexp: ['float -> float, int', viaFloat(splitExponent)],
    modf: ['float -> float, float', lanewise(splitWhole)],
    powi: ['float, integer -> float', raise],
    'arithmetic.fence': [unary, lanewise(fence)],
  };
}
