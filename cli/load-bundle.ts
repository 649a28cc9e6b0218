/** Loads a bundled command with V8's code cache, which saves parsing and compiling it at every start. */

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Script } from 'node:vm';
import type { Extras } from './compile-command.ts';

export interface Command {
  main(words: readonly string[], extras?: Extras): void;
}

export interface Bundle {
  readonly command: Command;
  /** Saves the code of the functions that have run so far, for later starts. */
  saveCache(): void;
}

/**
 * V8 ignores a cache that another version of it made, but knows the source only by its length.
 * So the file starts with the source that it was made from.
 */
function readCache(path: string, source: Buffer): Buffer | undefined {
  const cache = existsSync(path) ? readFileSync(path) : undefined;
  return cache?.subarray(0, source.length).equals(source) ? cache.subarray(source.length) : undefined;
}

export function loadBundle(path: string, load: NodeJS.Require): Bundle {
  const source = readFileSync(path);
  const cachePath = `${path}.cache`;
  const wrapped = `(function (module, require) {${source.toString('latin1')}\n})`;
  const script = new Script(wrapped, { filename: path, cachedData: readCache(cachePath, source) });
  const module = { exports: {} };
  script.runInThisContext()(module, load);
  return {
    command: module.exports as Command,
    saveCache: () => writeFileSync(cachePath, Buffer.concat([source, script.createCachedData()])),
  };
}
