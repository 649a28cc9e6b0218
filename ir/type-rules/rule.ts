/** What a rule for the types of an instruction is, and the tests that the rules share. */
import type { Instruction } from '../instruction.ts';
import type { Layout } from '../layout.ts';
import type { Op } from '../operations.ts';
import { isAggregate, memberType, sameType, type Type, TypeKind } from '../types.ts';
import type { Value } from '../values.ts';

/** The layout is given once the passes have begun, which may treat all types of one width alike. */
export type Check<O extends Op> = (instruction: Instruction<O>, layout: Layout | undefined) => boolean;

export interface Rule {
  readonly ops: readonly Op[];
  /** Completes a sentence that begins with the opcode. */
  readonly text: string;
  /** Undefined where there can be any number. */
  readonly operandCount: number | undefined;
  readonly resultCount: number | undefined;
  readonly holds: Check<Op>;
}

export const ANY = undefined;

export function rule<O extends Op>(
  ops: readonly O[],
  [operandCount, resultCount]: readonly (number | undefined)[],
  text: string,
  holds: Check<O>,
): Rule {
  return { ops, text, operandCount, resultCount, holds: holds as Check<Op> };
}

/** The kind of a scalar, or of a vector's lanes. */
export function laneKind(type: Type): TypeKind {
  return type.kind === TypeKind.Vector ? type.element.kind : type.kind;
}

export function sameShape(a: Type, b: Type): boolean {
  return (a.kind === TypeKind.Vector) === (b.kind === TypeKind.Vector) && a.length === b.length;
}

export function allHave(values: readonly Value[], type: Type, first = 0): boolean {
  for (let n = first; n < values.length; n++)
    if (values[n].type !== type && !sameType(values[n].type, type)) return false;
  return true;
}

export function isPointer(value: Value | undefined): boolean {
  return value?.type.kind === TypeKind.Pointer;
}

/** The member that a path of indices leads to, if there is one. */
export function memberAt(aggregate: Type, path: readonly number[]): Type | undefined {
  let type = aggregate;
  for (const index of path) {
    if (!isAggregate(type) || index >= type.length) return undefined;
    type = memberType(type, index);
  }
  return path.length > 0 ? type : undefined;
}

/** Whether a register that holds one type can stand for the other. */
export function interchangeable(a: Type, b: Type, layout: Layout | undefined): boolean {
  if (sameType(a, b)) return true;
  return layout !== undefined && !isAggregate(a) && !isAggregate(b) && layout.bitsOf(a) === layout.bitsOf(b);
}
