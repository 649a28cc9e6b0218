/** Reads a symbol's linkage, and the words around it that mean nothing to PTX. */
import type { Linkage } from '../../module.ts';
import { readOneOf } from './literals.ts';
import type { Scanner } from './scanner.ts';

// biome-ignore format: a table
const LINKAGES = new Map(Object.entries<Linkage>({
  external: 'external', private: 'private', internal: 'internal',
  available_externally: 'available_externally', linkonce: 'linkonce', linkonce_odr: 'linkonce_odr',
  weak: 'weak', weak_odr: 'weak_odr', extern_weak: 'extern_weak', common: 'common', appending: 'appending',
  linker_private: 'private', linker_private_weak: 'private', linkonce_odr_auto_hide: 'linkonce_odr',
}));

/** What may follow a linkage, and means nothing to PTX: at most one of each row, in this order. */
const QUALIFIERS = [
  ['dso_local', 'dso_preemptable'],
  ['default', 'hidden', 'protected'],
  ['dllimport', 'dllexport'],
];
const THREAD_MODELS = ['localdynamic', 'initialexec', 'localexec'];

export function readLinkage(scanner: Scanner): Linkage | undefined {
  const linkage = LINKAGES.get(scanner.token);
  if (linkage !== undefined) scanner.next();
  for (const choices of QUALIFIERS) if (choices.includes(scanner.token)) scanner.next();
  return linkage;
}

export function skipThreadLocal(scanner: Scanner): void {
  if (!scanner.accept('thread_local') || !scanner.accept('(')) return;
  readOneOf(scanner, THREAD_MODELS, 'a model of thread-local storage');
  scanner.expect(')');
}

/** Tells whether it was there. */
export function skipUnnamedAddress(scanner: Scanner): boolean {
  return scanner.accept('unnamed_addr') || scanner.accept('local_unnamed_addr');
}
