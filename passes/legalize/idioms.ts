/** Shorthands for the lists and the instructions that several passes build. */
import type { Builder, Operand, PlainOp } from '../../ir/builder.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { opcode } from '../../ir/ptx/opcode.ts';
import type { Requirement } from '../../ir/ptx/target.ts';
import { constantMember, splat, type Value, ValueKind } from '../../ir/values.ts';

export type Values = readonly Value[];

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  const items: Item[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}

export function groupsOf(values: readonly Value[], size: number): Value[][] {
  return times(values.length / size, (n) => values.slice(n * size, (n + 1) * size));
}

export function lanesOf(build: Builder, vector: Value): Value[] {
  const isConstant = vector.kind !== ValueKind.Variable;
  return times(vector.type.length, (n) => (isConstant ? constantMember(vector, n) : build.lane(vector, n)));
}

/** The one result of a PTX instruction. */
export function ptx(
  build: Builder,
  syntax: string,
  operands: readonly Value[],
  requirement?: Requirement,
): Value {
  return build.machine(opcode(syntax, { requirement }), operands)[0];
}

export function isNegative(build: Builder, value: Value): Value {
  return build.icmp('slt', value, 0);
}

export function negateIf(build: Builder, condition: Value, value: Value): Value {
  return build.select(condition, build.negate(value), value);
}

export function clamp(build: Builder, value: Value, least: Operand, greatest: Operand): Value {
  return build.binary(Op.SMin, build.binary(Op.SMax, value, least), greatest);
}

/** An operation on any number of operands, whose result has the type of the first. */
export function apply(build: Builder, op: PlainOp, operands: readonly Value[], flags = Flag.None): Value {
  return build.value(op, operands[0].type, operands, undefined, flags);
}

/** A constant minus a value. */
export function subtractFrom(build: Builder, constant: number, value: Value): Value {
  return build.sub(splat(value.type, constant), value);
}
