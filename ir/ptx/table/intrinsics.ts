/** The table of the NVVM intrinsics that are PTX instructions. */
import { addresses } from './addresses.ts';
import { asyncCopy } from './async-copy.ts';
import { barriers } from './barriers.ts';
import { control } from './control.ts';
import { conversions } from './conversions.ts';
import type { Topic } from './family.ts';
import { integers } from './integers.ts';
import { math } from './math.ts';
import { matrixMoves } from './matrix-moves.ts';
import { mbarrier } from './mbarrier.ts';
import type { Member } from './member.ts';
import { mma } from './mma.ts';
import { specialRegisters } from './special-registers.ts';
import { tensorCopy } from './tensor-copy.ts';
import { tensorMemory } from './tensor-memory.ts';
import { tensorProducts } from './tensor-products.ts';
import { textures } from './textures.ts';
import { warp } from './warp.ts';
import { wmma } from './wmma.ts';

/** A name is looked for in this order, so the common topics come first. */
export const TOPICS: readonly Topic<Member>[] = [
  specialRegisters,
  barriers,
  warp,
  math,
  conversions,
  integers,
  addresses,
  asyncCopy,
  mbarrier,
  control,
  matrixMoves,
  mma,
  wmma,
  tensorCopy,
  tensorMemory,
  tensorProducts,
  textures,
];
