import type { Pass } from '../pass.ts';
import { nameSymbols } from './name-symbols.ts';
import { resolveSymbols } from './resolve-symbols.ts';

export const modulePasses: readonly Pass[] = [nameSymbols, resolveSymbols];
