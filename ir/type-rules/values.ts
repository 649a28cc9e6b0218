/** The types that the operations on values take and give. */
import type { Instruction } from '../instruction.ts';
import { Op } from '../operations.ts';
import { I1, isAggregate, memberType, sameType, type Type, TypeKind, VOID, withElement } from '../types.ts';
import type { Value } from '../values.ts';
import {
  ANY,
  allHave,
  type Check,
  interchangeable,
  laneKind,
  memberAt,
  type Rule,
  rule,
  sameShape,
} from './rule.ts';

const onIntegers: Check<Op> = ({ type, operands }) =>
  laneKind(type) === TypeKind.Integer && allHave(operands, type);
const onFloats: Check<Op> = ({ type, operands }) =>
  laneKind(type) === TypeKind.Float && allHave(operands, type);

function range(first: Op, last: Op): Op[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

function compares({ type, operands }: Instruction, kind: TypeKind): boolean {
  const compared = operands[0].type;
  return laneKind(compared) === kind && compared === operands[1].type && type === withElement(compared, I1);
}

/** `growth` is the sign of the change in width, where that is fixed. */
function conversion(ops: readonly Op[], from: TypeKind, to: TypeKind, text: string, growth = 0): Rule {
  return rule(ops, [1, 1], `turns ${text}`, ({ type, operands }) => {
    const source = operands[0].type;
    if (laneKind(source) !== from || laneKind(type) !== to || !sameShape(source, type)) return false;
    return growth === 0 || (type.element.bits - source.element.bits) * growth > 0;
  });
}

function isLaneOf(vector: Type, lane: Type, index: Value): boolean {
  return vector.kind === TypeKind.Vector && vector.element === lane && index.type.kind === TypeKind.Integer;
}

function isMemberAt(aggregate: Type, path: readonly number[], member: Type): boolean {
  return sameType(memberAt(aggregate, path) ?? VOID, member);
}

export const VALUE_RULES: readonly Rule[] = [
  // Arithmetic
  rule(range(Op.Add, Op.SMulHigh), [2, 1], 'takes two integers of one type', onIntegers),
  rule([Op.FunnelLeft, Op.FunnelRight], [3, 1], 'takes three integers of one type', onIntegers),
  rule(range(Op.Abs, Op.BitReverse), [1, 1], 'takes an integer', onIntegers),
  rule([...range(Op.FAdd, Op.FRem), Op.MinNum, Op.MaxNum], [2, 1], 'takes two floats of one type', onFloats),
  rule([Op.FNeg, Op.FAbs, Op.Sqrt], [1, 1], 'takes a float', onFloats),
  rule([Op.Fma], [3, 1], 'takes three floats of one type', onFloats),
  rule(
    [Op.ICmp],
    [2, 1],
    'takes two integers or pointers of one type',
    (compare) => compares(compare, TypeKind.Integer) || compares(compare, TypeKind.Pointer),
  ),
  rule([Op.FCmp], [2, 1], 'takes two floats of one type', (compare) => compares(compare, TypeKind.Float)),
  rule(
    [Op.Select],
    [3, 1],
    'takes an i1, or one for each lane, and two values of one type',
    ({ type, operands }) =>
      (operands[0].type === I1 || operands[0].type === withElement(type, I1)) && allHave(operands, type, 1),
  ),
  rule([Op.Freeze], [1, 1], 'keeps the type', ({ type, operands }) => allHave(operands, type)),

  // Conversions
  conversion([Op.Trunc], TypeKind.Integer, TypeKind.Integer, 'an integer into a narrower one', -1),
  conversion([Op.ZExt, Op.SExt], TypeKind.Integer, TypeKind.Integer, 'an integer into a wider one', 1),
  conversion([Op.FpTrunc], TypeKind.Float, TypeKind.Float, 'a float into a narrower one', -1),
  conversion([Op.FpExt], TypeKind.Float, TypeKind.Float, 'a float into a wider one', 1),
  conversion([Op.FpToUi, Op.FpToSi], TypeKind.Float, TypeKind.Integer, 'a float into an integer'),
  conversion([Op.UiToFp, Op.SiToFp], TypeKind.Integer, TypeKind.Float, 'an integer into a float'),
  conversion([Op.PtrToInt], TypeKind.Pointer, TypeKind.Integer, 'a pointer into an integer'),
  conversion([Op.IntToPtr], TypeKind.Integer, TypeKind.Pointer, 'an integer into a pointer'),
  rule([Op.AddrSpaceCast], [1, 1], 'turns a pointer into one of another space', ({ type, operands }) => {
    const source = operands[0].type;
    return (
      laneKind(source) === TypeKind.Pointer &&
      laneKind(type) === TypeKind.Pointer &&
      sameShape(source, type) &&
      source !== type
    );
  }),
  rule([Op.BitCast], [1, 1], "keeps the width, and a pointer's space", ({ type, operands }, layout) => {
    const source = operands[0].type;
    if (isAggregate(source) || isAggregate(type)) return false;
    if (layout !== undefined) return interchangeable(source, type, layout);
    if (laneKind(source) === TypeKind.Pointer)
      return source.element === type.element && source.length === type.length;
    return source.element.bits * source.length === type.element.bits * type.length;
  }),

  // Vectors and aggregates
  rule(
    [Op.Compose],
    [ANY, 1],
    'takes the members of its result',
    ({ type, operands }) =>
      type.kind >= TypeKind.Vector &&
      operands.length === type.length &&
      operands.every((member, index) => sameType(member.type, memberType(type, index))),
  ),
  rule([Op.ExtractElement], [2, 1], 'takes a vector and an integer', ({ type, operands }) =>
    isLaneOf(operands[0].type, type, operands[1]),
  ),
  rule(
    [Op.InsertElement],
    [3, 1],
    'takes a vector, a lane for it and an integer',
    ({ type, operands }) => operands[0].type === type && isLaneOf(type, operands[1].type, operands[2]),
  ),
  rule(
    [Op.ShuffleVector],
    [2, 1],
    'takes two vectors of one type, and lanes of them',
    ({ type, operands, detail }) => {
      const source = operands[0].type;
      if (source.kind !== TypeKind.Vector || source !== operands[1].type) return false;
      return (
        type.element === source.element &&
        type.length === detail.length &&
        detail.every((lane) => lane < 2 * source.length)
      );
    },
  ),
  rule(
    [Op.ExtractValue],
    [1, 1],
    'takes an aggregate, and the indices of a member',
    ({ type, operands, detail }) => isMemberAt(operands[0].type, detail, type),
  ),
  rule(
    [Op.InsertValue],
    [2, 1],
    'takes an aggregate, a member for it and its indices',
    ({ type, operands, detail }) =>
      sameType(operands[0].type, type) && isMemberAt(type, detail, operands[1].type),
  ),
];
