/** Values as strings of bits: how they are extended, shifted, cut and joined. */
import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { Flag, type IntegerPredicate, Op } from '../../ir/operations.ts';
import { integerType, type Type, withElement } from '../../ir/types.ts';
import { isScalar, scalar, signedValue, type Value, ValueKind } from '../../ir/values.ts';
import { groupsOf, ptx, times } from './idioms.ts';

export type Extension = Op.ZExt | Op.SExt;
export type Shift = Op.Shl | Op.LShr | Op.AShr;

export function lowMask(bits: number): bigint {
  return (1n << BigInt(bits)) - 1n;
}

export function signBit(type: Type): bigint {
  return 1n << BigInt(type.element.bits - 1);
}

export function isZero(value: Value): boolean {
  return isScalar(value) && value.content === 0n;
}

/** How the operands of an integer operation must be extended for it to work in a wider type. */
export function extensionOf(op: Op): Extension {
  switch (op) {
    case Op.SDiv:
    case Op.SRem:
    case Op.AShr:
    case Op.SMin:
    case Op.SMax:
    case Op.SMulHigh:
    case Op.Abs:
    case Op.SExt:
    case Op.SiToFp:
      return Op.SExt;
    default:
      return Op.ZExt;
  }
}

export function extensionToCompare(predicate: IntegerPredicate): Extension {
  return predicate[0] === 's' ? Op.SExt : Op.ZExt;
}

/** The bytes of two words that the selector's nibbles name. */
export function permuteBytes(build: Builder, low: Value, high: Value, selector: number): Value {
  return ptx(build, 'prmt.b32 <=i32>, <i32?>, <i32?>, <i32?>', [low, high, scalar(low.type, selector)]);
}

/** The bits of a float, or of each lane of a vector of floats. */
export function floatBits(build: Builder, value: Value): Value {
  const type = withElement(value.type, integerType(value.type.element.bits));
  return isScalar(value) ? toBits(build, value) : build.cast(Op.BitCast, value, type);
}

/** Resizes an integer for a user that reads none of the new bits. */
export function resizeLoosely(build: Builder, value: Value, type: Type): Value {
  if (isScalar(value) || type.bits <= value.type.bits) return build.resize(value, type);
  return build.value(Op.ZExt, type, [value], undefined, Flag.AnyUpperBits);
}

/** Fills a register above its lowest `bits` with zeros, or with their sign. */
export function extendInRegister(build: Builder, value: Value, bits: number, extension: Extension): Value {
  const spare = value.type.bits - bits;
  if (spare === 0) return value;
  if (isScalar(value)) {
    const narrow = scalar(integerType(bits), value.content);
    return scalar(value.type, extension === Op.SExt ? signedValue(narrow) : narrow.content);
  }
  return extension === Op.SExt ? build.ashr(build.shl(value, spare), spare) : build.and(value, lowMask(bits));
}

/** A shift by an amount of any width, which builds nothing where the result is known. */
export function shiftBy(build: Builder, op: Shift, value: Value, amount: Value | number): Value {
  if (amount === 0 || isZero(value)) return value;
  if (typeof amount === 'number') return build.binary(op, value, amount);
  return isZero(amount) ? value : build.binary(op, value, build.resize(amount, value.type));
}

/** `or` of values that have no set bit in common. */
export function merge(build: Builder, a: Value, b: Value): Value {
  if (isZero(a)) return b;
  return isZero(b) ? a : build.binary(Op.Or, a, b, Flag.Disjoint);
}

/** One integer from several of one type, the lowest first. */
export function joinIntegers(build: Builder, pieces: readonly Value[]): Value {
  if (pieces.length === 1) return pieces[0];
  const { bits } = pieces[0].type;
  const type = integerType(bits * pieces.length);
  const place = (piece: Value, index: number): Value =>
    piece.kind === ValueKind.Undefined
      ? scalar(type, 0)
      : shiftBy(build, Op.Shl, build.resize(piece, type), index * bits);
  if (type.bits <= 64) return pieces.map(place).reduce((a, b) => merge(build, a, b));
  // Halving keeps the work on wide integers from growing with the square of their width.
  const half = pieces.length >> 1;
  const low = place(joinIntegers(build, pieces.slice(0, half)), 0);
  return merge(build, low, place(joinIntegers(build, pieces.slice(half)), half));
}

export function bitField(build: Builder, value: Value, start: number, bits: number): Value {
  if (isScalar(value)) return scalar(integerType(bits), value.content >> BigInt(start));
  return build.resize(shiftBy(build, Op.LShr, value, start), integerType(bits));
}

/** The reverse of `joinIntegers`. */
export function cutInteger(build: Builder, value: Value, bits: number): Value[] {
  const count = value.type.bits / bits;
  if (count === 1 || value.type.bits <= 64)
    return times(count, (n) => bitField(build, value, n * bits, bits));
  const middle = (count >> 1) * bits;
  const low = cutInteger(build, bitField(build, value, 0, middle), bits);
  return low.concat(cutInteger(build, bitField(build, value, middle, value.type.bits - middle), bits));
}

/** The bits of several values of one type, dealt out to values of another. */
export function regroup(build: Builder, values: readonly Value[], type: Type): readonly Value[] {
  if (values[0].type === type) return values;
  const from = build.layout.bitsOf(values[0].type);
  const to = build.layout.bitsOf(type);
  let groupSize = 1;
  while ((groupSize * from) % to !== 0) groupSize++;
  const integers = values.map((value) => toBits(build, value));
  return groupsOf(integers, groupSize)
    .flatMap((group) => cutInteger(build, joinIntegers(build, group), to))
    .map((piece) => fromBits(build, piece, type));
}

/** Whether an unsigned integer lies between two bounds, which are included. */
export function isWithin(build: Builder, value: Value, least: bigint, greatest: bigint): Value {
  if (least === greatest) return build.icmp('eq', value, least);
  if (least === 0n) return build.icmp('ule', value, greatest);
  if (greatest === lowMask(value.type.element.bits)) return build.icmp('uge', value, least);
  return build.icmp('ule', build.add(value, -least), greatest - least);
}
