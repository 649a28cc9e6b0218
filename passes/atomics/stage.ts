import type { Pass } from '../pass.ts';

export const atomicPasses: readonly Pass[] = [];
