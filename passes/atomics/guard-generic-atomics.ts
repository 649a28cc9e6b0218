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

/** Whether the generic address of a stack slot is used for more than arithmetic and casting back. */
function exposesStack({ blocks, valueCount }: IrFunction): boolean {
  const isStackAddress = new Uint8Array(valueCount);
  for (const { instructions } of blocks) {
    for (const { op, type, operands, results } of instructions) {
      if (op === Op.AddrSpaceCast) {
        const isExposed =
          operands[0].type.element.space === Space.Local && type.element.space === Space.Generic;
        if (isExposed) isStackAddress[results[0].id] = 1;
        continue;
      }
      for (let n = 0; n < operands.length; n++) {
        if (operands[n].id < 0 || !isStackAddress[operands[n].id]) continue;
        if (op !== Op.PtrAdd) return true;
        isStackAddress[results[0].id] = 1;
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
