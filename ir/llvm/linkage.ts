/** Checks that a symbol's linkage suits it (LangRef, "Linkage Types"). */
import { Rejection } from '../source.ts';
import { TypeKind } from '../types.ts';
import { ValueKind } from '../values.ts';
import type { SymbolDraft } from './module.ts';

function isDeclaration(symbol: SymbolDraft): boolean {
  if (symbol.kind === 'alias') return false;
  return (symbol.kind === 'function' ? symbol.read : symbol.initializer) === undefined;
}

function isZeroedVariable(symbol: SymbolDraft): boolean {
  if (symbol.kind !== 'variable' || symbol.isConstant) return false;
  return symbol.initializer?.kind === ValueKind.Zero || symbol.initializer?.content === 0n;
}

/** What the symbol would have to be, if it is not. */
function unmetNeed(symbol: SymbolDraft): string | undefined {
  switch (symbol.linkage) {
    case 'external':
      return undefined;
    case 'extern_weak':
      return isDeclaration(symbol) ? undefined : 'a declaration';
    case 'common':
      return isZeroedVariable(symbol) ? undefined : 'a writable variable that starts as zero';
    case 'appending':
      return symbol.kind === 'variable' && symbol.type.kind === TypeKind.Array ? undefined : 'an array';
    default:
      return isDeclaration(symbol) ? 'a definition' : undefined;
  }
}

export function checkLinkage(symbol: SymbolDraft): void {
  const needed = unmetNeed(symbol);
  if (needed !== undefined) throw new Rejection(symbol.at, `only ${needed} can be ${symbol.linkage}`);
}
