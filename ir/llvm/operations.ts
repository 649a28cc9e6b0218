/** LLVM's operations on values, which are written as instructions and as constant expressions alike. */
import { type DetailOf, makeInstruction } from '../instruction.ts';
import { Flag, type FloatPredicate, type IntegerPredicate, Op } from '../operations.ts';
import { type Position, Rejection } from '../source.ts';
import { memberAt } from '../type-rules/rule.ts';
import { verifyTypes } from '../type-rules/verify-types.ts';
import { I1, I8, I32, memberType, printType, sameType, type Type, TypeKind, withElement } from '../types.ts';
import {
  bytes,
  composite,
  constantMember,
  expression,
  isScalar,
  undefinedValue,
  type Value,
  ValueKind,
  variable,
  zero,
} from '../values.ts';
import { checkedVector } from './type-table.ts';

// In the order of their codes in bitcode.
// biome-ignore format: a table
export const INTEGER_PREDICATES: readonly IntegerPredicate[] = [
  'eq', 'ne', 'ugt', 'uge', 'ult', 'ule', 'sgt', 'sge', 'slt', 'sle',
];
// biome-ignore format: a table
export const FLOAT_PREDICATES: readonly FloatPredicate[] = [
  'false', 'oeq', 'ogt', 'oge', 'olt', 'ole', 'one', 'ord', 'uno', 'ueq', 'ugt', 'uge', 'ult', 'ule', 'une',
  'true',
];

export type Detail = DetailOf<Op>;

export function isCast(op: Op): boolean {
  return op >= Op.Trunc && op <= Op.AddrSpaceCast;
}

function addressType(operands: readonly Value[]): Type {
  for (let n = 0; n < operands.length; n++) {
    const { type } = operands[n];
    if (type.kind === TypeKind.Vector) return withElement(type, scalarPart(operands[0].type));
  }
  return operands[0].type;
}

function scalarPart(type: Type): Type {
  return type.kind < TypeKind.Array ? type.element : I1;
}

/** The type that any operation but a cast gives. For invalid operands it is some type. */
export function resultType(op: Op, operands: readonly Value[], detail: Detail, at: Position): Type {
  const { type } = operands[0];
  switch (op) {
    case Op.GetElementPtr:
      return addressType(operands);
    case Op.ICmp:
    case Op.FCmp:
      return withElement(type, I1);
    case Op.Select:
      return operands[operands.length - 1].type;
    case Op.ExtractElement:
      return type.element;
    case Op.ShuffleVector:
      return checkedVector(type.element, (detail as readonly number[]).length, at);
    case Op.ExtractValue:
      return memberAt(type, detail as readonly number[]) ?? type;
    default:
      return type;
  }
}

export function shuffleMask(mask: Value, at: Position): number[] {
  const isMask = mask.type.kind === TypeKind.Vector && mask.type.element === I32;
  if (!isMask || mask.kind === ValueKind.Variable || mask.kind === ValueKind.Expression) {
    throw new Rejection(at, 'the mask of a shufflevector is a constant vector of i32');
  }
  return Array.from({ length: mask.type.length }, (_, index) => {
    const lane = constantMember(mask, index);
    return isScalar(lane) ? Number(lane.content) : -1;
  });
}

/** A checked constant expression. A bitcast between typed pointers is its operand. */
export function constantExpression(
  op: Op,
  type: Type,
  operands: readonly Value[],
  detail: Detail,
  at: Position,
): Value {
  verifyTypes(makeInstruction(op, [variable(0, type)], operands, Flag.None, detail, at));
  if (op === Op.BitCast && operands[0].type === type) return operands[0];
  return expression(type, {
    op,
    operands,
    element: op === Op.GetElementPtr ? (detail as Type) : undefined,
    detail,
  });
}

/** An array of i8. */
export function stringConstant(type: Type, data: Uint8Array): Value {
  return data.some(Boolean) ? bytes(type, data) : zero(type);
}

/** A vector or an aggregate of constants, in its simplest form, which is the one that bitcode holds. */
export function checkedComposite(type: Type, members: readonly Value[], at: Position): Value {
  const fits = (member: Value, index: number): boolean => sameType(member.type, memberType(type, index));
  if (type.kind < TypeKind.Vector || members.length !== type.length || !members.every(fits)) {
    throw new Rejection(at, `these are not the members of a ${printType(type)}`);
  }
  if (members.every(({ kind, content }) => kind === ValueKind.Zero || content === 0n)) return zero(type);
  if (members.every(({ kind }) => kind === ValueKind.Undefined)) return undefinedValue(type);
  const isString = type.kind === TypeKind.Array && type.element === I8 && members.every(isScalar);
  if (!isString) return composite(type, members);
  const data = Uint8Array.from(members, ({ content }) => Number(content));
  return bytes(type, data);
}
