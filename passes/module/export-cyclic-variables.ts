import { orderVariables } from '../../ir/globals.ts';
import { type GlobalSymbol, isDefined, isLocal, type Module } from '../../ir/module.ts';
import type { ModulePass } from '../pass.ts';

/** Tells modules apart by the names that they define: FNV-1a over them. */
export function fingerprint({ symbols }: Module): string {
  let hash = 0x811c9dc5;
  for (const { name } of [...symbols.values()].filter(isDefined)) {
    for (const character of `${name}\0`) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(16).padStart(8, '0');
}

/**
 * A cycle among initialisers needs an `.extern` declaration, which ptxas resolves only to an exported
 * variable. The fingerprint keeps its name from clashing with one in another module.
 */
export const exportCyclicVariables: ModulePass = {
  name: 'export-cyclic-variables',
  summary: 'exports each internal variable that closes a cycle of initialisers',
  transformModule(module) {
    const closers = new Set<GlobalSymbol>([...orderVariables(module).forward].filter(isLocal));
    if (closers.size === 0) return module;
    const suffix = fingerprint(module);
    const symbols = new Map(module.symbols);
    for (const [key, symbol] of module.symbols) {
      if (closers.has(symbol))
        symbols.set(key, { ...symbol, name: `${symbol.name}_${suffix}`, linkage: 'external' });
    }
    return { ...module, symbols };
  },
};
