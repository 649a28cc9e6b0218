/** Loads an experiment from a TypeScript or JavaScript file, wherever that lies. */
import { basename, extname, resolve } from 'node:path';
import * as egraph from '../egraph/index.ts';
import * as nanoptx from '../index.ts';
import { type Experiment, ExperimentError, passesOf } from '../index.ts';
import type { COMPILE_FLAGS } from './compile-flags.ts';
import { readInput } from './files.ts';
import { type Flags, UsageError } from './flags.ts';

/** The file gets the running compiler as `nanoptx`, whether or not one is installed beside it. */
async function evaluate(path: string, source: string): Promise<unknown> {
  const { createJiti } = await import('jiti');
  const filename = resolve(path);
  const virtualModules = { nanoptx, 'nanoptx/egraph': egraph };
  const jiti = createJiti(filename, { virtualModules, fsCache: false, moduleCache: false });
  const exports = await jiti.evalModule(source, { filename, async: true, forceTranspile: true });
  return Object.hasOwn(exports as object, 'default') ? (exports as { default: unknown }).default : undefined;
}

/** The file's default export, checked, and named after the file unless it has a name. */
export async function loadExperiment(path: string): Promise<Experiment> {
  const source = readInput(path).toString();
  try {
    const exported = await evaluate(path, source);
    if (typeof exported !== 'object' || exported === null || Array.isArray(exported)) {
      throw new Error('its default export must be an experiment, such as { addRules: [...] }');
    }
    const experiment = { name: basename(path, extname(path)), ...exported };
    passesOf(experiment);
    return experiment;
  } catch (cause) {
    throw new ExperimentError(`${path}: ${cause instanceof Error ? cause.message : cause}`, { cause });
  }
}

export async function experimentOf(
  flags: Flags<Pick<typeof COMPILE_FLAGS, 'experiment'>>,
): Promise<Experiment | undefined> {
  const [path, ...others] = flags.all('experiment');
  if (others.length > 0) throw new UsageError('give one -experiment; a file can import and combine others');
  return path === undefined ? undefined : await loadExperiment(path);
}
