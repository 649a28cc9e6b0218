/** Which bytes an access touches, and whether two accesses may touch the same. */
import type { Layout } from '../../ir/layout.ts';
import { Flag } from '../../ir/operations.ts';
import { Space } from '../../ir/types.ts';
import { type MemoryAccess, valueSizeOf, valuesOf } from '../legalize/forms.ts';
import type { AddressAnalysis, Base } from './address-analysis.ts';

export interface Touch {
  readonly access: MemoryAccess;
  readonly base: Base;
  readonly start: number;
  readonly size: number;
}

export function touchOf(access: MemoryAccess, analysis: AddressAnalysis, layout: Layout): Touch {
  const { base, constant } = analysis.addressOf(access.operands[0]);
  return { access, base, start: constant, size: valuesOf(access).length * valueSizeOf(access, layout) };
}

/** The spaces that no other one, but the generic space, reaches into. */
const SEPARATE_SPACES = [Space.Global, Space.Shared, Space.Local];

export function mayOverlap(a: Touch, b: Touch): boolean {
  if ((a.access.flags | b.access.flags) & Flag.Invariant) return false;
  if (a.base === b.base) return a.start < b.start + b.size && b.start < a.start + a.size;
  const first = a.base.root.type.space;
  const second = b.base.root.type.space;
  return first === second || !SEPARATE_SPACES.includes(first) || !SEPARATE_SPACES.includes(second);
}
