/** The pipeline: every pass, in order. */
import { abiPasses, argumentPasses } from './abi/stage.ts';
import { atomicPasses } from './atomics/stage.ts';
import { nvvmPasses } from './intrinsics/stage.ts';
import { legalizePasses } from './legalize/stage.ts';
import { lowerGetElementPtr } from './memory/lower-getelementptr.ts';
import { memoryPasses } from './memory/stage.ts';
import { modulePasses } from './module/stage.ts';
import type { Pass } from './pass.ts';

export const PIPELINE: readonly Pass[] = [
  ...modulePasses,
  ...nvvmPasses,
  lowerGetElementPtr,
  ...argumentPasses,
  ...memoryPasses,
  ...abiPasses,
  ...atomicPasses,
  ...legalizePasses,
];
