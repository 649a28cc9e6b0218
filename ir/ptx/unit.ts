/** What the printers of a module's declarations share. */
import { type GlobalSymbol, isDefined, isLocal, type Module } from '../module.ts';
import type { Position } from '../source.ts';
import type { Requirement, Target } from './target.ts';

export interface Unit {
  readonly module: Module;
  readonly target: Target;
  /** Refuses `what` if the target lacks it, and otherwise raises the module's PTX version as needed. */
  require(requirement: Requirement, what: string, at: Position): void;
}

/** The directive that opens a declaration, with its trailing space. */
export function printLinkage(symbol: GlobalSymbol): string {
  if (isLocal(symbol)) return '';
  if (symbol.linkage !== 'external') return '.weak ';
  return isDefined(symbol) ? '.visible ' : '.extern ';
}
