import type { Pass } from '../pass.ts';

export const legalizePasses: readonly Pass[] = [];
