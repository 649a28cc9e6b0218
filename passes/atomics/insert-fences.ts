import { Op, type Ordering } from '../../ir/operations.ts';
import { MEMORY_MODEL } from '../../ir/ptx/table/atomics.ts';
import { offers, type Target } from '../../ir/ptx/target.ts';
import { NO_VALUES } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { ATOMIC_ACCESSES, type Atomic, needsLoop } from './accesses.ts';
import { PRIVATE_ATOMIC } from './demote-private-atomics.ts';

/** A loop is fenced once, not on every try. Within one thread, only the compiler needs restraining. */
function canCarryOrdering(access: Atomic, target: Target): boolean {
  return offers(target, MEMORY_MODEL) && access.detail.scope !== 'singlethread' && !needsLoop(access, target);
}

export const UNFENCED_ATOMIC = defineForm({
  name: 'UnfencedAtomic',
  ops: ATOMIC_ACCESSES,
  test(access, target) {
    const { ordering } = access.detail;
    return ordering === 'seq_cst' || (ordering !== 'relaxed' && !canCarryOrdering(access, target));
  },
});

/** The fence that goes before an access of each ordering, and whether the access acquires. */
const PARTS: Readonly<Record<Ordering, { readonly before?: Ordering; readonly acquires: boolean }>> = {
  relaxed: { acquires: false },
  acquire: { acquires: true },
  release: { before: 'release', acquires: false },
  acq_rel: { before: 'release', acquires: true },
  seq_cst: { before: 'seq_cst', acquires: true },
};

/**
 * Moves into fences whatever ordering an access cannot carry itself. None can carry `seq_cst`, which
 * NVIDIA's atomics ABI maps to an SC fence before a weaker access.
 */
export const insertFences = definePass({
  name: 'insert-fences',
  summary: 'puts fences around atomics that cannot carry their ordering',
  removes: [UNFENCED_ATOMIC],
  excludes: [PRIVATE_ATOMIC],
  rewrite(access, build) {
    const { scope } = access.detail;
    const { before, acquires } = PARTS[access.detail.ordering];
    const needsAcquire = acquires && access.op !== Op.AtomicStore;
    const ordering = needsAcquire && canCarryOrdering(access, build.target) ? 'acquire' : 'relaxed';
    if (before) build.emit(Op.Fence, NO_VALUES, NO_VALUES, { ordering: before, scope });
    const results = build.copy(access, { detail: { ...access.detail, ordering } });
    if (needsAcquire && ordering === 'relaxed') {
      build.emit(Op.Fence, NO_VALUES, NO_VALUES, { ordering: 'acquire', scope });
    }
    return results;
  },
});
