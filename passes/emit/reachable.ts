/** Compiles what a module exports, and all that this reaches. */
import { type IrFunction, withChanges } from '../../ir/function.ts';
import { namesIn } from '../../ir/globals.ts';
import {
  type GlobalSymbol,
  isDefined,
  isInMainFile,
  isLocal,
  type Module,
  symbolNamed,
} from '../../ir/module.ts';
import type { PrintedBody } from '../../ir/ptx/print-body.ts';
import { Space } from '../../ir/types.ts';
import { identifiersIn } from '../module/name-symbols.ts';

export type CompileBody = (readBody: () => IrFunction) => PrintedBody;

export interface Reached {
  readonly symbols: ReadonlySet<GlobalSymbol>;
  readonly bodies: ReadonlyMap<GlobalSymbol, PrintedBody>;
}

/** The host can look up kernels and variables by name, even internal ones. */
function isRoot(symbol: GlobalSymbol, module: Module): boolean {
  if (!isDefined(symbol) || symbol.linkage === 'available_externally') return false;
  if (!isLocal(symbol)) return true;
  if (!isInMainFile(symbol, module) || symbol.kind === 'alias') return false;
  if (symbol.kind === 'function') return symbol.isKernel;
  return symbol.linkage === 'internal' && symbol.space !== Space.Shared && symbol.space !== Space.Local;
}

/** The symbols that an initialiser or an alias names. */
export function namedBy(symbol: GlobalSymbol, module: Module): GlobalSymbol[] {
  if (symbol.kind === 'function') return [];
  const names = namesIn(symbol.kind === 'alias' ? symbol.aliasee : symbol.initializer);
  return Array.from(names, (name) => symbolNamed(module, name));
}

export function compileReachable(module: Module, compileBody: CompileBody): Reached {
  const all = [...module.symbols.values()];
  const byPtxName = new Map(all.map((symbol) => [symbol.name, symbol]));
  const symbols = new Set(all.filter((symbol) => isRoot(symbol, module)));
  const bodies = new Map<GlobalSymbol, PrintedBody>();

  function reach(name: string): void {
    const symbol = byPtxName.get(name);
    if (symbol) symbols.add(symbol);
  }

  module.assembly.flatMap(identifiersIn).forEach(reach);
  // Iterating over a set visits what is added meanwhile.
  for (const symbol of symbols) {
    for (const named of namedBy(symbol, module)) symbols.add(named);
    if (symbol.kind !== 'function' || !symbol.readBody) continue;
    const { readBody } = symbol;
    const body = compileBody(() => withChanges(readBody(), { symbol }));
    bodies.set(symbol, body);
    body.symbols.forEach(reach);
  }
  // Reading a body verifies it.
  for (const symbol of all) {
    if (symbol.kind === 'function' && !symbols.has(symbol) && isInMainFile(symbol, module))
      symbol.readBody?.();
  }
  return { symbols, bodies };
}
