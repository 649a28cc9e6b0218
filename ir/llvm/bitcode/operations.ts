/** The codes that bitcode gives to operations, in instructions and constants alike. */
import { type FloatPredicate, type IntegerPredicate, Op } from '../../operations.ts';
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
