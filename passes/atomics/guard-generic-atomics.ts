import type { IrFunction } from '../../ir/function.ts';
import { Op } from '../../ir/operations.ts';
import { isLocalRow } from '../../ir/ptx/table/atomics.ts';
import { pointerType, Space } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { ATOMIC_ACCESSES, spaceOf } from './accesses.ts';

const GENERIC_ATOMIC = defineForm({
  name: 'GenericAtomic',
  ops: ATOMIC_ACCESSES,
  test: (access) => spaceOf(access) === Space.Generic,
});

/** Whether a use of a pointer into local memory keeps it a local pointer, and in this function. */
function keepsLocal(op: Op, operand: number): boolean {
  const isAddress = operand === 0 && op >= Op.Load && op <= Op.CmpXchg;
  return isAddress || op === Op.Jump || op === Op.Select || op === Op.ICmp;
}

/** Whether the address of a stack slot may end up in a generic pointer that is put to some use. */
function exposesStack({ blocks, valueCount }: IrFunction): boolean {
  const isDerived = new Uint8Array(valueCount);
  for (const { instructions } of blocks) {
    for (let index = 0; index < instructions.length; index++) {
      const { op, operands, results } = instructions[index];
      for (let n = 0; n < operands.length; n++) {
        const { id, type } = operands[n];
        const isLocal = type.element.space === Space.Local;
        if (id < 0 || !(isLocal || isDerived[id])) continue;
        if (op === Op.PtrAdd || op === Op.AddrSpaceCast) isDerived[results[0].id] = 1;
        else if (!isLocal || !keepsLocal(op, n)) return true;
      }
    }
  }
  return false;
}

/**
 * PTX's atomics are undefined on local memory, so a generic address that may lead there is tested at
 * run time, as libcu++ does. A device function may be handed a slot of any caller. A kernel has no
 * caller, and pays for the test only if it exposes its own stack.
 */
export const guardGenericAtomics = definePass({
  name: 'guard-generic-atomics',
  summary: 'tests at run time whether an atomic access may be to the stack',
  visits: [GENERIC_ATOMIC],
  prepare: (fn) => !fn.symbol.isKernel || exposesStack(fn) || undefined,
  rewrite({ op, results, operands, detail, flags }, build) {
    const [address, ...values] = operands;
    const types = results.map(({ type }) => type);
    const accessAt = (pointer: Value): readonly Value[] =>
      build.emit(op, types, [pointer, ...values], detail, flags);
    const [isLocal] = build.machine(isLocalRow(), [address]);
    return build.choose(
      isLocal,
      types,
      () => accessAt(build.cast(Op.AddrSpaceCast, address, pointerType(Space.Local))),
      () => accessAt(address),
    );
  },
});
