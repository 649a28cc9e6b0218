import type { Pass } from '../pass.ts';

export const abiPasses: readonly Pass[] = [];
