import { printType } from '../../ir/types.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { ATOMIC_ACCESSES, accessedType } from './accesses.ts';
import { PRIVATE_ATOMIC } from './demote-private-atomics.ts';

const ATOMIC_WIDTHS = [8, 16, 32, 64, 128];

export const TORN_ATOMIC = defineForm({
  name: 'TornAtomic',
  ops: ATOMIC_ACCESSES,
  test(access, { layout }) {
    const bits = layout.bitsOf(accessedType(access));
    return !ATOMIC_WIDTHS.includes(bits) || access.detail.alignment < bits / 8;
  },
});

/** Other targets call a library that takes a lock for these. A GPU has no such library. */
export const refuseTornAtomics = definePass({
  name: 'refuse-torn-atomics',
  summary: 'refuses atomics that are too wide or too loosely aligned for one access',
  removes: [TORN_ATOMIC],
  excludes: [PRIVATE_ATOMIC],
  rewrite: (access, build) =>
    build.reject(
      `PTX has no atomic access to ${printType(accessedType(access))} with align ${access.detail.alignment}`,
      'an atomic value must have 1, 2, 4, 8 or 16 bytes, and be aligned to its size',
    ),
});
