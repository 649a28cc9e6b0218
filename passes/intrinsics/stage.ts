import type { Pass } from '../pass.ts';

export const nvvmPasses: readonly Pass[] = [];
