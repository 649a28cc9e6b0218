import { Op } from '../../ir/operations.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

const STRONGEST_UPDATE = defineForm({
  name: 'StrongestUpdate',
  ops: [Op.AtomicRmw, Op.CmpXchg],
  test: ({ detail }) => detail.ordering === 'seq_cst' && detail.scope === 'system',
});

/**
 * clang writes CUDA's `atomicAdd` and its kin as system-wide and `seq_cst`, although CUDA promises
 * only a relaxed, device-wide update. The IR does not tell these from updates that mean what they
 * say, so only the user can ask for the weaker reading.
 */
export const relaxAtomics = definePass({
  name: 'relax-atomics',
  summary: 'with --relaxed-atomics, reads system-wide seq_cst updates as nvcc reads atomicAdd',
  visits: [STRONGEST_UPDATE],
  prepare: (_fn, { options }) => options.relaxedAtomics || undefined,
  rewrite: (update, build) =>
    build.copy(update, { detail: { ...update.detail, ordering: 'relaxed', scope: 'device' } }),
});
