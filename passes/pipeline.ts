/** The pipeline: every pass, in order. */
import { abiPasses, argumentPasses } from './abi/stage.ts';
import { globalizeKernelPointers } from './address-spaces/globalize-kernel-pointers.ts';
import { inferSpaces } from './address-spaces/infer-spaces.ts';
import { lowerCasts } from './address-spaces/lower-casts.ts';
import { markInvariantLoads } from './address-spaces/mark-invariant-loads.ts';
import { atomicPasses } from './atomics/stage.ts';
import { layOutBlocks } from './emit/lay-out-blocks.ts';
import { leaveSsa } from './emit/leave-ssa.ts';
import { pairHalves } from './emit/pair-halves.ts';
import { nvvmPasses } from './intrinsics/stage.ts';
import { legalizePasses } from './legalize/stage.ts';
import { lowerGetElementPtr } from './memory/lower-getelementptr.ts';
import { memoryPasses } from './memory/stage.ts';
import { modulePasses } from './module/stage.ts';
import { divideByConstants } from './optimise/divide-by-constants.ts';
import { foldBranches } from './optimise/fold-branches.ts';
import { removeDeadCode } from './optimise/remove-dead-code.ts';
import { resizeAccesses } from './optimise/resize-accesses.ts';
import { splitOffsets } from './optimise/split-offsets.ts';
import { vectoriseAccesses } from './optimise/vectorise-accesses.ts';
import type { Pass } from './pass.ts';
import { selectInstructions } from './select/select-instructions.ts';

export const PIPELINE: readonly Pass[] = [
  ...modulePasses,
  ...nvvmPasses,
  lowerGetElementPtr,
  ...argumentPasses,
  ...memoryPasses,
  splitOffsets,
  ...abiPasses,
  globalizeKernelPointers,
  inferSpaces,
  foldBranches,
  markInvariantLoads,
  ...atomicPasses,
  lowerCasts,
  ...legalizePasses,
  divideByConstants,
  removeDeadCode,
  vectoriseAccesses,
  resizeAccesses,
  selectInstructions,
  pairHalves,
  leaveSsa,
  layOutBlocks,
];
