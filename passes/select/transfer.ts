/** What each operator's result is known to be, given the facts of its operands and its own width. */
import {
  ALWAYS,
  constantFacts,
  either,
  type Facts,
  known,
  knownBits,
  lowMask,
  NEVER,
  powerOfTwo,
  unknown,
  unwrapped,
  within,
} from './facts.ts';

export type Transfer = (width: number, a: Facts, b: Facts, c: Facts) => Facts;

/** A result bit is known where both operand bits and the carry into it are. */
function sum(width: number, a: Facts, b: Facts, carry: 0 | 1): Facts {
  const largest = (~a.zeros + ~b.zeros + carry) | 0;
  const smallest = (a.ones + b.ones + carry) | 0;
  const carries = ~(largest ^ a.zeros ^ b.zeros) | (smallest ^ a.ones ^ b.ones);
  const certain = (a.zeros | a.ones) & (b.zeros | b.ones) & carries;
  const zeros = ~largest & certain;
  const ones = smallest & certain;
  if (!isExact(a) || !isExact(b)) return knownBits(width, zeros, ones);
  return unwrapped(width, zeros, ones, a.min + b.min + carry, a.max + b.max + carry);
}

function isExact({ min, max }: Facts): boolean {
  return min > -(2 ** 52) && max < 2 ** 52;
}

function add(width: number, a: Facts, b: Facts): Facts {
  return sum(width, a, b, 0);
}

function not(width: number, a: Facts): Facts {
  if (width === 1 || !isExact(a)) return knownBits(width, a.ones, a.zeros);
  return known(width, a.ones, a.zeros, -1 - a.max, -1 - a.min);
}

function multiply(width: number, a: Facts, b: Facts): Facts {
  const min = Math.min(a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max);
  const max = Math.max(a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max);
  // Adding 0 turns a -0 into 0.
  return unwrapped(width, lowMask(a.trailingZeros + b.trailingZeros), 0, min + 0, max + 0);
}

function and(width: number, a: Facts, b: Facts): Facts {
  if (a.min < 0 && b.min < 0) return knownBits(width, a.zeros | b.zeros, a.ones & b.ones);
  const max = Math.min(a.min < 0 ? b.max : a.max, b.min < 0 ? a.max : b.max);
  return known(width, a.zeros | b.zeros, a.ones & b.ones, 0, max);
}

/** `or` and `xor` of values that are not negative stay at or below their sum. */
function combined(width: number, zeros: number, ones: number, a: Facts, b: Facts): Facts {
  if (a.min < 0 || b.min < 0 || width === 1) return knownBits(width, zeros, ones);
  return unwrapped(width, zeros, ones, 0, Math.min(a.max + b.max, unknown(width).max));
}

/** A constant amount below the width, or else -1. */
function amountOf(width: number, amount: Facts): number {
  return amount.constant !== undefined && amount.min >= 0 && amount.min < width ? amount.min : -1;
}

function shiftLeft(width: number, a: Facts, b: Facts): Facts {
  const amount = amountOf(width, b);
  if (amount < 0) return knownBits(width, lowMask(a.trailingZeros), 0);
  const zeros = amount >= 32 ? -1 : (a.zeros << amount) | lowMask(amount);
  const factor = powerOfTwo(amount);
  return unwrapped(width, zeros, amount >= 32 ? 0 : a.ones << amount, a.min * factor, a.max * factor);
}

function shiftRightSigned(width: number, a: Facts, b: Facts): Facts {
  const amount = amountOf(width, b);
  if (amount < 0) return known(width, 0, 0, Math.min(a.min, 0), Math.max(a.max, -1));
  const zeros = amount >= 32 ? 0 : a.zeros >>> amount;
  const ones = amount >= 32 ? 0 : a.ones >>> amount;
  const divisor = powerOfTwo(amount);
  const max = Math.min(Math.floor(a.max / divisor), powerOfTwo(width - 1 - amount) - 1);
  return known(width, zeros, ones, Math.floor(a.min / divisor), max);
}

function shiftRightUnsigned(width: number, a: Facts, b: Facts): Facts {
  if (a.min >= 0) return shiftRightSigned(width, a, b);
  const amount = amountOf(width, b);
  if (amount <= 0) return unknown(width);
  const { zeros, ones } = amount >= 32 ? unknown(width) : a;
  return known(width, zeros >>> amount, ones >>> amount, 0, powerOfTwo(width - amount) - 1);
}

function zeroExtend(width: number, a: Facts): Facts {
  const zeros = a.zeros | ~lowMask(a.width);
  return known(width, zeros, a.ones, Math.max(a.min, 0), unsignedMax(a));
}

function signExtend(width: number, a: Facts): Facts {
  return known(width, a.zeros, a.ones, a.min, a.max);
}

function truncate(width: number, a: Facts): Facts {
  return unwrapped(width, a.zeros, a.ones, a.min, a.max);
}

function unsignedMax(a: Facts): number {
  return a.min >= 0 ? a.max : powerOfTwo(a.width) - 1;
}

function extendFrom(bits: number): Transfer {
  const limit = powerOfTwo(bits - 1);
  return (width, a) => {
    if (a.min >= -limit && a.max < limit) return a;
    return known(width, a.zeros & lowMask(bits), a.ones & lowMask(bits), -limit, limit - 1);
  };
}

function negate(truth: Facts): Facts {
  return truth === ALWAYS ? NEVER : truth === NEVER ? ALWAYS : truth;
}

function equal(_: number, a: Facts, b: Facts): Facts {
  const differ = a.max < b.min || b.max < a.min || ((a.zeros & b.ones) | (a.ones & b.zeros)) !== 0;
  return differ ? NEVER : unknown(1);
}

function lessSigned(_: number, a: Facts, b: Facts): Facts {
  return a.max < b.min ? ALWAYS : a.min >= b.max ? NEVER : unknown(1);
}

function lessUnsigned(width: number, a: Facts, b: Facts): Facts {
  if (b.constant === 0n || (a.max < 0 && b.min >= 0)) return NEVER;
  if (a.min >= 0 && b.max < 0) return ALWAYS;
  return a.min >= 0 && b.min >= 0 ? lessSigned(width, a, b) : unknown(1);
}

function comparisons(
  sign: string,
  less: (width: number, a: Facts, b: Facts) => Facts,
): Record<string, Transfer> {
  return {
    [`setp.lt.${sign}`]: less,
    [`setp.gt.${sign}`]: (width, a, b) => less(width, b, a),
    [`setp.ge.${sign}`]: (width, a, b) => negate(less(width, a, b)),
    [`setp.le.${sign}`]: (width, a, b) => negate(less(width, b, a)),
  };
}

function minimum(width: number, a: Facts, b: Facts): Facts {
  return known(width, a.zeros & b.zeros, a.ones & b.ones, Math.min(a.min, b.min), Math.min(a.max, b.max));
}

function maximum(width: number, a: Facts, b: Facts): Facts {
  return known(width, a.zeros & b.zeros, a.ones & b.ones, Math.max(a.min, b.min), Math.max(a.max, b.max));
}

/** From 0 to `max`, if that is a bound on a signed value too. */
function atMost(width: number, max: number): Facts {
  return within(width, 0, max);
}

export const TRANSFERS: Readonly<Record<string, Transfer>> = {
  add,
  sub: (width, a, b) => sum(width, a, not(width, b), 1),
  neg: (width, a) => sum(width, constantFacts(width, 0n), not(width, a), 1),
  mul: multiply,
  'mul.wide.s': multiply,
  'mul.wide.u': (width, a, b) => multiply(width, zeroExtend(width, a), zeroExtend(width, b)),
  'mul.hi.u': (width, a, b) =>
    atMost(width, Math.floor((unsignedMax(a) * unsignedMax(b)) / powerOfTwo(width)) + 1),
  abs: (width, a) => atMost(width, Math.max(-a.min, a.max)),
  // PTX leaves division by zero unspecified, so only a divisor that cannot be 0 bounds the result.
  'div.u': (width, a, b) => (b.min > 0 ? atMost(width, unsignedMax(a)) : unknown(width)),
  'rem.u': (width, _, b) => (b.min > 0 ? atMost(width, b.max - 1) : unknown(width)),
  'min.s': minimum,
  'max.s': maximum,
  'min.u': (width, a, b) =>
    a.min >= 0 && b.min >= 0 ? minimum(width, a, b) : atMost(width, Math.min(unsignedMax(a), unsignedMax(b))),
  'max.u': (width, a, b) => (a.min >= 0 && b.min >= 0 ? maximum(width, a, b) : unknown(width)),

  and,
  or: (width, a, b) => combined(width, a.zeros & b.zeros, a.ones | b.ones, a, b),
  xor: (width, a, b) =>
    combined(width, (a.zeros & b.zeros) | (a.ones & b.ones), (a.zeros & b.ones) | (a.ones & b.zeros), a, b),
  not,
  shl: shiftLeft,
  'shr.s': shiftRightSigned,
  'shr.u': shiftRightUnsigned,
  popc: (width, a) => within(width, 0, a.width),
  clz: (width, a) => within(width, 0, a.width),

  selp: (_, a, b) => either(a, b),
  'setp.eq': equal,
  'setp.ne': (width, a, b) => negate(equal(width, a, b)),
  ...comparisons('s', lessSigned),
  ...comparisons('u', lessUnsigned),

  'zext.16': zeroExtend,
  'zext.32': zeroExtend,
  'sext.16': signExtend,
  'sext.32': signExtend,
  'trunc.32': truncate,
  'trunc.64': truncate,
  'extend.8': extendFrom(8),
  'extend.16': extendFrom(16),
  'extend.32': extendFrom(32),
};
