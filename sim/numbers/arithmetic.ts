/**
 * Correctly rounded arithmetic in every format and rounding mode.
 *
 * For doubles, each operation returns the rounded result. For narrower formats it returns a double that
 * rounds to the same value as the exact result does, and `encodeFloat` does that rounding.
 */
import {
  DOUBLE,
  doubleOf,
  exponentOf,
  type Format,
  highWordOf,
  lowWordOf,
  powerOfTwo,
  type Rounding,
  roundsTowardsZero,
} from './formats.ts';

export interface Arithmetic {
  readonly add: (a: number, b: number) => number;
  readonly multiply: (a: number, b: number) => number;
  readonly fma: (a: number, b: number, c: number) => number;
  readonly divide: (a: number, b: number) => number;
  readonly sqrt: (a: number) => number;
}

/** What rounding lost of `sum`, the double nearest to a + b (Knuth's two-sum). */
function errorOfSum(a: number, b: number, sum: number): number {
  const partOfB = sum - a;
  return a - (sum - partOfB) + (b - partOfB);
}

/** An inexact sum goes to the neighbour whose last bit is set, so that a second rounding is harmless. */
function addToOdd(a: number, b: number): number {
  const sum = a + b;
  const error = errorOfSum(a, b, sum);
  if (error === 0 || !Number.isFinite(sum) || lowWordOf(sum) & 1) return sum;
  const low = lowWordOf(sum);
  if (error > 0 === sum > 0) return doubleOf(low + 1, highWordOf(sum));
  return doubleOf(low - 1, highWordOf(sum) - (low === 0 ? 1 : 0));
}

/** Only a sum whose low 28 bits are zero can be a value or a tie of a narrow format, and need the care. */
export function narrowSum(a: number, b: number): number {
  return lowWordOf(a + b) << 4 === 0 ? addToOdd(a, b) : a + b;
}

/** Addends that cancel give -0 when rounding down, and +0 otherwise (IEEE 754, 6.3). */
function zeroSum(a: number, b: number, rounding: Rounding): number {
  return rounding === 'rm' ? -(-a - b) : a + b;
}

/** Products of narrow values are exact, and their quotients and roots are never near enough to a tie. */
function narrowArithmetic(rounding: Rounding): Arithmetic {
  const add = rounding === 'rm' ? (a: number, b: number): number => -narrowSum(-a, -b) : narrowSum;
  return {
    add,
    multiply: (a, b) => a * b,
    fma: (a, b, c) => add(a * b, c),
    divide: (a, b) => a / b,
    sqrt: Math.sqrt,
  };
}

/** Every finite double is a whole multiple of 2 to the minus this. */
const UNIT = 1074n;
const GUARD = 2n;

function unitsOf(value: number): bigint {
  const exponent = Math.max(exponentOf(value), DOUBLE.leastExponent);
  return BigInt((value / powerOfTwo(exponent)) * 2 ** 52) << BigInt(exponent - DOUBLE.leastExponent);
}

function bitLength(magnitude: bigint): number {
  const digits = magnitude.toString(16);
  return digits.length * 4 + 28 - Math.clz32(Number.parseInt(digits[0], 16));
}

/** Rounds a non-zero number of units, which has `extraBits` bits below the unit. */
function roundUnits(exact: bigint, extraBits: bigint, rounding: Rounding): number {
  const negative = exact < 0n;
  const magnitude = negative ? -exact : exact;
  const dropped = BigInt(Math.max(bitLength(magnitude) - 53, Number(extraBits)));
  const kept = magnitude >> dropped;
  const twiceRest = (magnitude - (kept << dropped)) * 2n;
  const truncates = roundsTowardsZero(rounding, negative);
  const goesUp = rounding === 'rn' ? twiceRest + (kept & 1n) > 1n << dropped : !truncates && twiceRest > 0n;
  const exponent = Math.min(Number(dropped - extraBits - UNIT), 1023);
  const rounded = (Number(kept) + Number(goesUp)) * powerOfTwo(exponent);
  return (negative ? -1 : 1) * (truncates ? Math.min(rounded, Number.MAX_VALUE) : rounded);
}

function isOrdinary(value: number): boolean {
  return value !== 0 && Number.isFinite(value);
}

function exactFma(a: number, b: number, c: number, rounding: Rounding): number {
  if (!isOrdinary(a) || !isOrdinary(b)) return zeroSum(a * b, c, rounding);
  if (!Number.isFinite(c)) return c;
  const exact = unitsOf(a) * unitsOf(b) + (unitsOf(c) << UNIT);
  return exact === 0n ? zeroSum(1, -1, rounding) : roundUnits(exact, UNIT, rounding);
}

function exactQuotient(a: number, b: number, rounding: Rounding): number {
  if (!isOrdinary(a) || !isOrdinary(b)) return a / b;
  const dividend = unitsOf(Math.abs(a)) << (UNIT + GUARD);
  const divisor = unitsOf(Math.abs(b));
  const sticky = (dividend / divisor) | BigInt(dividend % divisor !== 0n);
  return roundUnits(a < 0 === b < 0 ? sticky : -sticky, GUARD, rounding);
}

/** The nearest root is known, so it is enough to tell on which side of it the exact one lies. */
function exactRoot(a: number, rounding: Rounding): number {
  if (!isOrdinary(a) || a < 0) return Math.sqrt(a);
  const nearest = unitsOf(Math.sqrt(a));
  const excess = (unitsOf(a) << UNIT) - nearest * nearest;
  return roundUnits((nearest << GUARD) + BigInt(excess > 0n) - BigInt(excess < 0n), GUARD, rounding);
}

/** The leading 26 bits (Veltkamp's split). */
function upperHalf(value: number): number {
  const scaled = value * (2 ** 27 + 1);
  return scaled - (scaled - value);
}

function isModerate(value: number): boolean {
  return Math.abs(exponentOf(value)) < 300;
}

/** Boldo and Melquiond's emulation by rounding to odd, which holds where nothing overflows or underflows. */
function nearestFma(a: number, b: number, c: number): number {
  if (!isModerate(a) || !isModerate(b) || !(c === 0 || isModerate(c))) return exactFma(a, b, c, 'rn');
  const product = a * b;
  const highA = upperHalf(a);
  const highB = upperHalf(b);
  const lowA = a - highA;
  const lowB = b - highB;
  const errorOfProduct = highA * highB - product + highA * lowB + lowA * highB + lowA * lowB;
  const sum = c + product;
  return sum + addToOdd(errorOfSum(c, product, sum), errorOfProduct);
}

export function arithmeticOf(format: Format, rounding: Rounding): Arithmetic {
  if (format !== DOUBLE) return narrowArithmetic(rounding);
  if (rounding === 'rn') return { ...narrowArithmetic(rounding), add: (a, b) => a + b, fma: nearestFma };
  return {
    add: (a, b) => exactFma(a, 1, b, rounding),
    multiply: (a, b) => (isOrdinary(a) && isOrdinary(b) ? exactFma(a, b, 0, rounding) : a * b),
    fma: (a, b, c) => exactFma(a, b, c, rounding),
    divide: (a, b) => exactQuotient(a, b, rounding),
    sqrt: (a) => exactRoot(a, rounding),
  };
}
