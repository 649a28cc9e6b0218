import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const COMMAND = resolve('dist/nanoptx.cjs');

/** Runs the built command. `options` are those of `spawnSync`. */
export function nanoptx(args, options = {}) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', ...options });
}
