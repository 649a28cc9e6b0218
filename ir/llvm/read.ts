/** Reads a module of LLVM IR. */
import { Layout } from '../layout.ts';
import type { Module } from '../module.ts';
import { locate, NOWHERE, type Position, Rejection, type Source } from '../source.ts';
import { FILE_SIZE, withinLimit } from './limits.ts';
import { ModuleReader } from './text/module.ts';
import { textSource } from './text/source.ts';

function layoutOfTriple({ triple }: Module): Layout {
  return new Layout(triple?.startsWith('nvptx-') || triple === 'nvptx' ? 32 : 64, false);
}

function located<Result>(source: Source, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof Rejection ? locate(error, [source]) : error;
  }
}

/**
 * Indexes a module, or throws a `CompileError`. Its positions begin at `start`.
 * `layoutOf` is asked for the widths of pointers if a body leaves out an alignment.
 */
export function readModule(
  input: string | Uint8Array,
  fileName: string,
  start: Position = 0,
  layoutOf = layoutOfTriple,
): Module {
  located(textSource(fileName, '', start), () => withinLimit(input.length, FILE_SIZE, NOWHERE));
  const text = typeof input === 'string' ? input.replace(/^\uFEFF/, '') : new TextDecoder().decode(input);
  const source = textSource(fileName, text, start);
  return located(source, () => new ModuleReader(text, start).read().finish(source, layoutOf));
}
