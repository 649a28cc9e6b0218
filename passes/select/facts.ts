/** What is known of a value: its bits, its range, and perhaps the constant that it is. */

/** Beyond this a double cannot hold every integer, so no arithmetic is done on such bounds. */
const EXACT = 2 ** 53;
const WORD = 2 ** 32;
const POWERS = Array.from({ length: 129 }, (_, exponent) => 2 ** exponent);

export function powerOfTwo(exponent: number): number {
  return POWERS[exponent];
}

/** The low bits of a value that `zeros` and `ones` describe: at most 32. */
export function lowMask(width: number): number {
  return width >= 32 ? -1 : (1 << width) - 1;
}

export class Facts {
  constructor(
    readonly width: number,
    /** The bits, among the low 32, that are known to be 0 and 1. */
    readonly zeros: number,
    readonly ones: number,
    /** Bounds on the value as a signed number. A predicate is 0 or 1. */
    readonly min: number,
    readonly max: number,
    /** The unsigned bits, if all are known. */
    readonly constant: bigint | undefined,
  ) {}

  /** How many low bits are known to be 0. */
  get trailingZeros(): number {
    return this.zeros === -1 ? 32 : 31 - Math.clz32(~this.zeros & (this.zeros + 1));
  }
}

function leastOf(width: number): number {
  return width === 1 ? 0 : -POWERS[width - 1];
}

function greatestOf(width: number): number {
  return width === 1 ? 1 : POWERS[width - 1] - 1;
}

const unknowns: Facts[] = [];

export function unknown(width: number): Facts {
  unknowns[width] ??= new Facts(width, 0, 0, leastOf(width), greatestOf(width), undefined);
  return unknowns[width];
}

export function constantFacts(width: number, bits: bigint): Facts {
  const signed = Number(width === 1 ? bits : BigInt.asIntN(width, bits));
  const isExact = Math.abs(signed) < EXACT;
  const low = isExact ? signed | 0 : Number(BigInt.asIntN(32, bits));
  const min = isExact ? signed : signed > 0 ? EXACT : leastOf(width);
  const max = isExact ? signed : signed > 0 ? greatestOf(width) : -EXACT;
  return new Facts(width, ~low & lowMask(width), low & lowMask(width), min, max, bits);
}

export const ALWAYS = constantFacts(1, 1n);
export const NEVER = constantFacts(1, 0n);

/** Facts from bits and bounds, each sharpened by the other. */
export function known(
  width: number,
  givenZeros: number,
  givenOnes: number,
  least: number,
  greatest: number,
): Facts {
  const mask = lowMask(width);
  let zeros = givenZeros & mask;
  const ones = givenOnes & mask;
  let min = least;
  let max = greatest;
  if (width <= 32 && width > 1 && (zeros >>> (width - 1)) & 1) min = Math.max(min, 0);
  if ((min >= 0 && max < WORD) || width === 1) {
    zeros |= (max >= 2 ** 31 ? 0 : -1 << (32 - Math.clz32(max))) & mask;
    min = Math.max(min, ones >>> 0);
    max = Math.min(max, (~zeros & mask) >>> 0);
  }
  if (min === max && Math.abs(min) < EXACT) return constantFacts(width, BigInt.asUintN(width, BigInt(min)));
  if (width <= 32 && (zeros | ones) === mask) return constantFacts(width, BigInt(ones >>> 0));
  const isUnknown = (zeros | ones) === 0 && min === leastOf(width) && max === greatestOf(width);
  return isUnknown ? unknown(width) : new Facts(width, zeros, ones, min, max, undefined);
}

/** `known` for bounds that were computed without wrapping. They are dropped if the value may wrap. */
export function unwrapped(width: number, zeros: number, ones: number, min: number, max: number): Facts {
  const limit = width === 64 ? EXACT - 1 : POWERS[width - 1];
  return min >= -limit && max < limit ? known(width, zeros, ones, min, max) : knownBits(width, zeros, ones);
}

export function knownBits(width: number, zeros: number, ones: number): Facts {
  return known(width, zeros, ones, leastOf(width), greatestOf(width));
}

export function within(width: number, min: number, max: number): Facts {
  return unwrapped(width, 0, 0, min, max);
}

/** What holds if both do. It is `a` itself if `b` adds nothing. */
export function both(a: Facts, b: Facts): Facts {
  if (a === b || a.constant !== undefined) return a;
  if (b.constant !== undefined) return b;
  if ((b.zeros & ~a.zeros) === 0 && (b.ones & ~a.ones) === 0 && b.min <= a.min && b.max >= a.max) return a;
  return known(a.width, a.zeros | b.zeros, a.ones | b.ones, Math.max(a.min, b.min), Math.min(a.max, b.max));
}

/** What holds if either does. */
export function either(a: Facts, b: Facts): Facts {
  if (a === b) return a;
  return known(a.width, a.zeros & b.zeros, a.ones & b.ones, Math.min(a.min, b.min), Math.max(a.max, b.max));
}
