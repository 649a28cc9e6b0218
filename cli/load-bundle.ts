/** Loads a bundled command with V8's code cache, which saves parsing and compiling it at every start. */
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export interface Command {
  main(words: readonly string[]): void;
}

export interface Bundle {
  readonly command: Command;
  readonly script: Script;
}

/** V8 ignores a cache that another version of it made, or that is damaged. */
export function loadBundle(path: string, load: NodeJS.Require): Bundle {
  const cachedData = existsSync(`${path}.cache`) ? readFileSync(`${path}.cache`) : undefined;
  const source = `(function (module, require) {${readFileSync(path, 'latin1')}\n})`;
  const script = new Script(source, { filename: path, cachedData });
  const module = { exports: {} };
  script.runInThisContext()(module, load);
  return { command: module.exports as Command, script };
}
