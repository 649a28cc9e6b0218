/** Floating-point formats. Every value of each is exactly a JavaScript number. */

/** To nearest with ties to even or away from zero, towards zero, downwards and upwards. */
export type Rounding = 'rn' | 'rna' | 'rz' | 'rm' | 'rp';

export interface Format {
  readonly bits: number;
  readonly fractionBits: number;
  /** The exponent of the least normal number. */
  readonly leastExponent: number;
  /** The encoding of the greatest finite number. Infinity follows it, if there is one, and then NaNs. */
  readonly greatest: number;
  readonly hasInfinity: boolean;
}

function format(bits: number, fractionBits: number, leastExponent: number, greatest: number): Format {
  const hasInfinity = (greatest + 1) % 2 ** fractionBits === 0 && greatest + 1 < 2 ** (bits - 1);
  return { bits, fractionBits, leastExponent, greatest, hasInfinity };
}

/** Doubles need no encoding, so only this one's identity and its least exponent are used. */
export const DOUBLE = format(64, 52, -1022, Number.POSITIVE_INFINITY);
export const SINGLE = format(32, 23, -126, 0x7f7fffff);
export const TENSOR_FLOAT = format(19, 10, -126, 0x3fbff);
export const HALF = format(16, 10, -14, 0x7bff);
export const BRAIN_FLOAT = format(16, 7, -126, 0x7f7f);
export const E5M2 = format(8, 2, -14, 0x7b);
export const E4M3 = format(8, 3, -6, 0x7e);
export const E3M2 = format(6, 2, -2, 0x1f);
export const E2M3 = format(6, 3, 0, 0x1f);
export const E2M1 = format(4, 1, 0, 0x7);
/** A scale: a power of two with no sign, no zero and no infinity. */
export const UE8M0 = format(8, 0, -127, 0xfe);

const doubles = new Float64Array(1);
const singles = new Float32Array(doubles.buffer);
const words = new Int32Array(doubles.buffer);

export function singleOf(word: number): number {
  words[0] = word;
  return singles[0];
}

/** Rounds to nearest. Every NaN becomes PTX's canonical one, with all bits set but the sign. */
export function wordOfSingle(value: number): number {
  singles[0] = value;
  return Number.isNaN(value) ? 0x7fffffff : words[0];
}

export function doubleOf(low: number, high: number): number {
  words[0] = low;
  words[1] = high;
  return doubles[0];
}

export function lowWordOf(value: number): number {
  doubles[0] = value;
  return Number.isNaN(value) ? -1 : words[0];
}

export function highWordOf(value: number): number {
  doubles[0] = value;
  return Number.isNaN(value) ? 0x7fffffff : words[1];
}

export function isNegative(value: number): boolean {
  return highWordOf(value) < 0;
}

/** The power of two of the leading bit, or -1023 for zero and subnormal doubles. */
export function exponentOf(value: number): number {
  return ((highWordOf(value) >>> 20) & 0x7ff) - 1023;
}

export function powerOfTwo(exponent: number): number {
  return exponent > -1023 ? doubleOf(0, (exponent + 1023) << 20) : Number.MIN_VALUE * 2 ** (exponent + 1074);
}

export function roundToInteger(value: number, rounding: Rounding): number {
  if (rounding === 'rz') return Math.trunc(value);
  if (rounding === 'rm') return Math.floor(value);
  if (rounding === 'rp') return Math.ceil(value);
  const away = Math.round(Math.abs(value));
  const isOddTie = rounding === 'rn' && away - Math.abs(value) === 0.5 && away % 2 === 1;
  return Math.sign(value) * (isOddTie ? away - 1 : away);
}

export function roundsTowardsZero(rounding: Rounding, negative: boolean): boolean {
  return rounding === 'rz' || rounding === (negative ? 'rp' : 'rm');
}

/** The value of the low bits of a word. */
export function decodeFloat(format: Format, word: number): number {
  if (format === SINGLE) return singleOf(word);
  if (format === UE8M0) return (word & 0xff) === 0xff ? Number.NaN : powerOfTwo((word & 0xff) - 127);
  const { bits, fractionBits, leastExponent, greatest, hasInfinity } = format;
  const sign = (word >>> (bits - 1)) & 1 ? -1 : 1;
  const magnitude = word & ((1 << (bits - 1)) - 1);
  if (magnitude > greatest) return hasInfinity && magnitude === greatest + 1 ? sign / 0 : Number.NaN;
  const binade = Math.max((magnitude >>> fractionBits) - 1, 0);
  return sign * (magnitude - (binade << fractionBits)) * powerOfTwo(leastExponent + binade - fractionBits);
}

function encodeScale(magnitude: number, rounding: Rounding, staysFinite: boolean): number {
  const exponent = Math.max(exponentOf(magnitude), -127);
  const biased = exponent + 127 + (rounding === 'rp' && magnitude > powerOfTwo(exponent) ? 1 : 0);
  return Math.min(biased, staysFinite && !Number.isNaN(magnitude) ? 0xfe : 0xff);
}

/** Rounds a value to a format of at most 32 bits. With `staysFinite`, overflow gives the greatest number. */
export function encodeFloat(format: Format, value: number, rounding: Rounding, staysFinite = false): number {
  const { bits, fractionBits, leastExponent, greatest } = format;
  if (format === UE8M0) return encodeScale(Math.abs(value), rounding, staysFinite);
  if (Number.isNaN(value)) return -1 >>> (33 - bits);
  const negative = isNegative(value);
  const exponent = Math.max(exponentOf(value), leastExponent);
  const significand = Math.abs(roundToInteger(value * powerOfTwo(fractionBits - exponent), rounding));
  const magnitude = (exponent - leastExponent) * (1 << fractionBits) + significand;
  const isClamped = staysFinite || (Number.isFinite(value) && roundsTowardsZero(rounding, negative));
  return Math.min(magnitude, isClamped ? greatest : greatest + 1) | (negative ? 1 << (bits - 1) : 0);
}

export function isSubnormal(format: Format, value: number): boolean {
  return value !== 0 && exponentOf(value) < format.leastExponent;
}

export function flushSubnormal(format: Format, value: number): number {
  return isSubnormal(format, value) ? value * 0 : value;
}
