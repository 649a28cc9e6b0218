import type { Pass } from '../pass.ts';
import { lowerNvvmIntrinsics } from './lower-nvvm-intrinsics.ts';

export const nvvmPasses: readonly Pass[] = [lowerNvvmIntrinsics];
