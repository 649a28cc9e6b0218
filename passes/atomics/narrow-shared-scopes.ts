import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { rowsMatching } from '../../ir/ptx/row-text.ts';
import { MEMORY_MODEL } from '../../ir/ptx/table/atomics.ts';
import { offers } from '../../ir/ptx/target.ts';
import { Space } from '../../ir/types.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { ATOMIC_ACCESSES, spaceOf } from './accesses.ts';

const WIDELY_ORDERED_SHARED = defineForm({
  name: 'WidelyOrderedSharedAtomic',
  ops: ATOMIC_ACCESSES,
  test(access, target) {
    const { ordering, scope } = access.detail;
    const isWide = ordering !== 'relaxed' && scope !== 'block' && scope !== 'singlethread';
    return isWide && spaceOf(access) === Space.Shared && offers(target, MEMORY_MODEL);
  },
});

/** A call counts, since its callee is not known here. */
const leavesBlock = rowsMatching(/\bcall\b|cluster|mapa/);

function mayReachOtherBlocks({ op, detail, operands }: Instruction): boolean {
  for (let n = 0; n < operands.length; n++) if (operands[n].type.space === Space.SharedCluster) return true;
  return op === Op.Machine && leavesBlock(detail);
}

/**
 * All blocks of a cluster run one kernel. If that never reaches into another block, none reaches into this
 * one.
 */
function keepsToItself({ blocks }: IrFunction): boolean {
  return !blocks.some(({ instructions }) => instructions.some(mayReachOtherBlocks));
}

/** Whether a kernel keeps to itself. Few have such atomics, so it is found out at the first one. */
interface Verdict {
  isAlone?: boolean;
}

/**
 * Only a block's own threads can synchronise through its shared memory, so the block's scope orders all that
 * a wider one would: what one of them has seen, it passes on with its own next release or fence (PTX ISA,
 * "Causality order"). A fence for the block is many times cheaper.
 */
export const narrowSharedScopes = definePass({
  name: 'narrow-shared-scopes',
  summary: "orders atomics on a block's own shared memory for that block alone",
  visits: [WIDELY_ORDERED_SHARED],
  level: 1,
  prepare: (fn): Verdict | undefined => (fn.symbol.isKernel ? {} : undefined),
  rewrite(access, build, verdict) {
    verdict.isAlone ??= keepsToItself(build.fn);
    return verdict.isAlone ? build.copy(access, { detail: { ...access.detail, scope: 'block' } }) : undefined;
  },
});
