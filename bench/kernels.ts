/** Finds the kernels to measure: NAME.ll or NAME.bc, and the files of the same name beside it. */
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { BenchError } from './results.ts';

export interface Kernel {
  readonly name: string;
  /** Absolute, so that no tool takes it for a flag. */
  readonly path: string;
}

const MODULE_SUFFIX = /\.(ll|bc)$/;

function modulesAt(path: string): string[] {
  if (!existsSync(path)) throw new BenchError(`there is no file or folder ${path}`);
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => MODULE_SUFFIX.test(name));
  return names.sort().map((name) => join(path, name));
}

export function stemOf(path: string): string {
  return basename(path).replace(MODULE_SUFFIX, '');
}

/** A kernel is named by its file, or by its path where two files have one name. */
export function findKernels(paths: readonly string[], filter = /(?:)/): Kernel[] {
  const files = [...new Set(paths.flatMap(modulesAt))].filter((file) => filter.test(stemOf(file)));
  if (files.length === 0) throw new BenchError(`no .ll or .bc file to measure in ${paths.join(', ')}`);
  const stems = files.map(stemOf);
  return files.map((file, index) => {
    const isUnique = stems.indexOf(stems[index]) === stems.lastIndexOf(stems[index]);
    return { name: isUnique ? stems[index] : file, path: resolve(file) };
  });
}

export function companionOf({ path }: Kernel, suffix: string): string | undefined {
  const companion = path.replace(MODULE_SUFFIX, '') + suffix;
  return existsSync(companion) ? companion : undefined;
}
