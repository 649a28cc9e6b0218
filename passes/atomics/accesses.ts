/** What the atomic passes ask about an access. */
import type { Instruction } from '../../ir/instruction.ts';
import { type AtomicOperation, Op } from '../../ir/operations.ts';
import { type AtomForm, type AtomicSite, updateForm } from '../../ir/ptx/table/atomics.ts';
import type { Target } from '../../ir/ptx/target.ts';
import type { Space, Type } from '../../ir/types.ts';

export const ATOMIC_ACCESSES = [Op.AtomicLoad, Op.AtomicStore, Op.AtomicRmw, Op.CmpXchg] as const;
export type Atomic = Instruction<(typeof ATOMIC_ACCESSES)[number]>;

/** The narrowest compare-and-swap that the hardware has. ptxas makes a loop of `atom.cas.b16`. */
export const WORD_BITS = 32;

export function spaceOf(access: Atomic): Space {
  return access.operands[0].type.space;
}

export function accessedType(access: Atomic): Type {
  return access.op === Op.AtomicStore ? access.operands[1].type : access.type;
}

export function isSubword(access: Atomic, target: Target): boolean {
  return target.layout.bitsOf(accessedType(access)) < WORD_BITS;
}

export function isBitwise(operation: AtomicOperation): boolean {
  return operation === 'and' || operation === 'or' || operation === 'xor';
}

export function siteOf(access: Atomic, target: Target): AtomicSite {
  return { ordering: access.detail.ordering, scope: access.detail.scope, space: spaceOf(access), target };
}

/** The `atom` that does the whole update, if the target has one. */
export function nativeForm(update: Instruction<Op.AtomicRmw>, target: Target): AtomForm | undefined {
  return updateForm(siteOf(update, target), update.detail.operation, update.type);
}

/** Whether an access becomes a compare-and-swap loop, not one instruction. */
export function needsLoop(access: Atomic, target: Target): boolean {
  if (access.op === Op.CmpXchg) return isSubword(access, target);
  if (access.op !== Op.AtomicRmw || nativeForm(access, target)) return false;
  return !(isSubword(access, target) && isBitwise(access.detail.operation));
}
