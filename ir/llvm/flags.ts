/** The flags that each of LLVM's operations may have, by their bits in bitcode from the lowest up. */
import { Flag, OP_COUNT, Op } from '../operations.ts';
import { type Position, Rejection } from '../source.ts';
import { laneKind } from '../type-rules/rule.ts';
import { type Type, TypeKind } from '../types.ts';

const WRAPS = [Flag.NoUnsignedWrap, Flag.NoSignedWrap];
// biome-ignore format: a table
const FAST_MATH = [
  Flag.Fast, Flag.NoNaNs, Flag.NoInfinities, Flag.NoSignedZeros, Flag.Reciprocal, Flag.Contract,
  Flag.Approximate, Flag.Reassociate,
];

// biome-ignore format: a table
const GROUPS: readonly (readonly [readonly Op[], readonly Flag[]])[] = [
  [[Op.Add, Op.Sub, Op.Mul, Op.Shl, Op.Trunc], WRAPS],
  [[Op.UDiv, Op.SDiv, Op.LShr, Op.AShr], [Flag.Exact]],
  [[Op.Or], [Flag.Disjoint]],
  [[Op.ZExt, Op.UiToFp], [Flag.NonNegative]],
  [[Op.GetElementPtr], [Flag.InBounds | Flag.NoSignedWrap, Flag.NoSignedWrap, Flag.NoUnsignedWrap]],
  [[Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.FNeg, Op.FCmp, Op.FpTrunc, Op.FpExt], FAST_MATH],
  [[Op.Select, Op.Call], FAST_MATH],
];

const MEANINGS = new Array<readonly Flag[]>(OP_COUNT).fill([]);
const ALLOWED = new Int32Array(OP_COUNT);
for (const [ops, flags] of GROUPS) {
  for (const op of ops) {
    MEANINGS[op] = flags;
    ALLOWED[op] = decodeFlags(op, -1);
  }
}

export function allowedFlags(op: Op): Flag {
  return ALLOWED[op];
}

/** Whether a type is made of floats alone: in a vector, in arrays, or in a struct of equal fields. */
export function holdsFloats(type: Type): boolean {
  let member = type.fields[0] ?? type;
  if (type.fields.some((field) => field !== member)) return false;
  while (member.kind === TypeKind.Array) member = member.element;
  return laneKind(member) === TypeKind.Float;
}

/** A call, a select or a phi can have any type, but fast-math flags only with some. */
export function checkFastMath(flags: Flag, type: Type, at: Position): void {
  if (flags !== Flag.None && !holdsFloats(type))
    throw new Rejection(at, 'fast-math flags need a result of floats');
}

export function decodeFlags(op: Op, bits: number): Flag {
  if (bits === 0) return Flag.None;
  const meanings = MEANINGS[op];
  let flags = Flag.None;
  for (let bit = 0; bit < meanings.length; bit++) if (bits & (1 << bit)) flags |= meanings[bit];
  return flags;
}
