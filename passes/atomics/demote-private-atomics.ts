import { Flag, Op } from '../../ir/operations.ts';
import { ATOMIC_SPACES } from '../../ir/ptx/table/atomics.ts';
import { Space } from '../../ir/types.ts';
import { NO_VALUES } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { ATOMIC_ACCESSES, spaceOf } from './accesses.ts';
import { updatedValue } from './updated-value.ts';

export const PRIVATE_ATOMIC = defineForm({
  name: 'PrivateAtomic',
  ops: ATOMIC_ACCESSES,
  test: (access) => !(spaceOf(access) in ATOMIC_SPACES),
});

/**
 * No other thread can write local, constant or parameter memory. So no access there can be interrupted
 * or synchronize with anything, and plain loads and stores do, with no fence.
 */
export const demotePrivateAtomics = definePass({
  name: 'demote-private-atomics',
  summary: 'makes plain accesses of atomics on memory that no other thread writes',
  removes: [PRIVATE_ATOMIC],
  rewrite(access, build) {
    const [address, operand, desired] = access.operands;
    const { alignment } = access.detail;
    const flags = access.flags & Flag.Volatile;
    if (access.op === Op.AtomicLoad) return build.load(access.type, address, alignment, flags);
    if (spaceOf(access) !== Space.Local) {
      const reason = `an atomic operation cannot write to address space ${spaceOf(access)}`;
      build.reject(reason, 'only global, shared and local memory can be written');
    }
    if (access.op === Op.AtomicStore) {
      build.store(address, operand, alignment, flags);
      return NO_VALUES;
    }
    const old = build.load(access.type, address, alignment, flags);
    const updated =
      access.op === Op.AtomicRmw
        ? updatedValue(build, access.detail.operation, old, operand)
        : build.select(build.icmp('eq', old, operand), desired, old);
    build.store(address, updated, alignment, flags);
    return old;
  },
});
