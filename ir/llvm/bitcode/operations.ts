/** The codes that bitcode gives to operations and their flags, in instructions and constants alike. */
import { Flag, type FloatPredicate, type IntegerPredicate, Op } from '../../operations.ts';
import { type Type, TypeKind } from '../../types.ts';
import { FLOAT_PREDICATES, INTEGER_PREDICATES } from '../operations.ts';
import { type BitRecord, malformed } from './record.ts';

// biome-ignore format: a table
const INTEGER_OPS = [
  Op.Add, Op.Sub, Op.Mul, Op.UDiv, Op.SDiv, Op.URem, Op.SRem, Op.Shl, Op.LShr, Op.AShr, Op.And, Op.Or, Op.Xor,
];
const FLOAT_OPS = [Op.FAdd, Op.FSub, Op.FMul, undefined, Op.FDiv, undefined, Op.FRem];
// biome-ignore format: a table
const CASTS = [
  Op.Trunc, Op.ZExt, Op.SExt, Op.FpToUi, Op.FpToSi, Op.UiToFp, Op.SiToFp, Op.FpTrunc, Op.FpExt,
  Op.PtrToInt, Op.IntToPtr, Op.BitCast, Op.AddrSpaceCast, Op.PtrToInt,
];
const FIRST_INTEGER_PREDICATE = 32;

// What each bit of an instruction's flags stands for, from the lowest up.
const WRAPS = [Flag.NoUnsignedWrap, Flag.NoSignedWrap];
const EXACT = [Flag.Exact];
// biome-ignore format: a table
const FAST_MATH = [
  Flag.Fast, Flag.NoNaNs, Flag.NoInfinities, Flag.NoSignedZeros, Flag.Reciprocal, Flag.Contract,
  Flag.Approximate, Flag.Reassociate,
];
// biome-ignore format: a table
const FLAG_BITS = new Map([
  [Op.Add, WRAPS], [Op.Sub, WRAPS], [Op.Mul, WRAPS], [Op.Shl, WRAPS], [Op.Trunc, WRAPS],
  [Op.UDiv, EXACT], [Op.SDiv, EXACT], [Op.LShr, EXACT], [Op.AShr, EXACT], [Op.Or, [Flag.Disjoint]],
  [Op.ZExt, [Flag.NonNegative]], [Op.UiToFp, [Flag.NonNegative]], [Op.ICmp, []],
  [Op.GetElementPtr, [Flag.InBounds | Flag.NoSignedWrap, Flag.NoSignedWrap, Flag.NoUnsignedWrap]],
]);

export function decodeFlags(op: Op, bits: number): Flag {
  if (bits === 0) return Flag.None;
  const meanings = FLAG_BITS.get(op) ?? FAST_MATH;
  let flags = Flag.None;
  for (let bit = 0; bit < meanings.length; bit++) if (bits & (1 << bit)) flags |= meanings[bit];
  return flags;
}

export function takeBinaryOp(record: BitRecord, type: Type): Op {
  return record.takeOneOf(type.element.kind === TypeKind.Float ? FLOAT_OPS : INTEGER_OPS, 'operation');
}

export function takeCast(record: BitRecord): Op {
  return record.takeOneOf(CASTS, 'cast');
}

export function comparisonOf(type: Type): Op {
  return type.element.kind === TypeKind.Float ? Op.FCmp : Op.ICmp;
}

export function takePredicate(record: BitRecord, op: Op): IntegerPredicate | FloatPredicate {
  const code = record.take();
  const predicate =
    op === Op.FCmp ? FLOAT_PREDICATES[code] : INTEGER_PREDICATES[code - FIRST_INTEGER_PREDICATE];
  return predicate ?? malformed(record.at, 'there is no such predicate');
}
