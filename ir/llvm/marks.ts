/** The rules between the attributes of a signature. Each attribute that they name is a bit, its mark. */

import type { Parameter, Signature } from '../module.ts';
import { type Position, Rejection } from '../source.ts';
import { sameType, type Type, TypeKind, VOID } from '../types.ts';
import type { Value } from '../values.ts';

export interface MarkedParameter extends Parameter {
  readonly marks: number;
}

export interface MarkedSignature extends Signature {
  readonly result: MarkedParameter;
  readonly parameters: readonly MarkedParameter[];
}

/** What has a signature. */
export enum Owner {
  Function,
  Call,
  /** A call of an intrinsic or of inline assembly. */
  BuiltIn,
}

// biome-ignore format: a table
enum Mark {
  byval = 1 << 0, byref = 1 << 1, inalloca = 1 << 2, preallocated = 1 << 3, nest = 1 << 4, sret = 1 << 5,
  inreg = 1 << 6, signext = 1 << 7, zeroext = 1 << 8, readnone = 1 << 9, readonly = 1 << 10,
  writeonly = 1 << 11, writable = 1 << 12, returned = 1 << 13, immarg = 1 << 14, elementtype = 1 << 15,
  swiftself = 1 << 16, swiftasync = 1 << 17, swifterror = 1 << 18,
}

const PASSING = Mark.byval | Mark.byref | Mark.inalloca | Mark.preallocated | Mark.nest;
/** A value has at most one of each row. */
const RIVALS = [
  PASSING | Mark.sret,
  PASSING | Mark.inreg,
  Mark.signext | Mark.zeroext,
  Mark.readnone | Mark.readonly | Mark.writeonly,
  Mark.readnone | Mark.readonly | Mark.writable,
  Mark.inalloca | Mark.readonly,
];
const UNIQUE = Mark.nest | Mark.sret | Mark.returned | Mark.swiftself | Mark.swiftasync | Mark.swifterror;
const FOR_INTRINSICS = Mark.immarg | Mark.elementtype;

export function markOf(name: string): number {
  return Mark[name as keyof typeof Mark] ?? 0;
}

function firstName(marks: number): string {
  return Mark[marks & -marks];
}

function rivalry(marks: number): string | undefined {
  for (let n = 0; n < RIVALS.length; n++) {
    const rivals = marks & RIVALS[n];
    const others = rivals & (rivals - 1);
    if (others !== 0) return `cannot be both ${firstName(rivals)} and ${firstName(others)}`;
  }
  return undefined;
}

/** Vectors of one width stand for each other. */
function canReturn(type: Type, result: Type): boolean {
  if (type.kind !== TypeKind.Vector || result.kind !== TypeKind.Vector) return sameType(type, result);
  return type.element.bits * type.length === result.element.bits * result.length;
}

function misplacement(
  { result, parameters }: MarkedSignature,
  index: number,
  owner: Owner,
): string | undefined {
  const { marks, type } = parameters[index];
  if (marks & Mark.sret && index > 1) return 'cannot be sret: only the first two can';
  if (marks & Mark.sret && result.type !== VOID && owner === Owner.Function)
    return 'is sret, so the result must be void';
  if (marks & Mark.inalloca && index < parameters.length - 1) return 'cannot be inalloca: only the last can';
  if (marks & Mark.returned && !canReturn(type, result.type))
    return "is returned, but lacks the result's type";
  return undefined;
}

export function checkMarks(signature: MarkedSignature, owner: Owner, at: Position): void {
  const { result, parameters } = signature;
  const ofResult = result.marks === 0 ? undefined : rivalry(result.marks);
  if (ofResult !== undefined) throw new Rejection(at, `the result ${ofResult}`);
  let earlier = 0;
  for (let n = 0; n < parameters.length; n++) {
    const { marks } = parameters[n];
    if (marks === 0) continue;
    const repeated = marks & earlier & UNIQUE;
    const reserved = owner === Owner.BuiltIn ? 0 : marks & FOR_INTRINSICS;
    if (repeated !== 0) throw new Rejection(at, `only one parameter can be ${firstName(repeated)}`);
    if (reserved !== 0)
      throw new Rejection(at, `only an intrinsic's parameter can be ${firstName(reserved)}`);
    const fault = rivalry(marks) ?? misplacement(signature, n, owner);
    if (fault !== undefined) throw new Rejection(at, `parameter ${n + 1} ${fault}`);
    earlier |= marks;
  }
}

export function checkImmediates(
  { parameters }: MarkedSignature,
  operands: readonly Value[],
  at: Position,
): void {
  for (let n = 0; n < parameters.length; n++) {
    if (parameters[n].marks & Mark.immarg && operands[n].id >= 0) {
      throw new Rejection(at, `argument ${n + 1} is immarg, so it must be a constant`);
    }
  }
}
