/** Reads a module of LLVM IR, as text or as bitcode. */
import { Layout } from '../layout.ts';
import type { Module } from '../module.ts';
import { locate, NOWHERE, type Position, Rejection, type Source } from '../source.ts';
import { Bitstream, type BlockSpan } from './bitcode/bitstream.ts';
import { readBitcodeModule } from './bitcode/module.ts';
import { bitcodeSource, bitstreamOf } from './bitcode/source.ts';
import { FILE_SIZE, withinLimit } from './limits.ts';
import type { LayoutOf } from './module.ts';
import { otherFormat } from './other-formats.ts';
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

function readText(text: string, fileName: string, start: Position, layoutOf: LayoutOf): Module {
  const source = textSource(fileName, text, start);
  return located(source, () => {
    try {
      return new ModuleReader(text, start).read().finish(source, layoutOf);
    } catch (error) {
      throw otherFormat(text) ?? error;
    }
  });
}

function readBitcode(bytes: Uint8Array, fileName: string, start: Position, layoutOf: LayoutOf): Module {
  const bodies = new Map<BlockSpan, string>();
  const source = bitcodeSource(fileName, bytes.length, start, bodies);
  return located(source, () =>
    readBitcodeModule(new Bitstream(bytes, start), bodies).finish(source, layoutOf),
  );
}

/**
 * Indexes a module, or throws a `CompileError`. Its positions begin at `start`.
 * `layoutOf` is asked for the widths of pointers if a body leaves out an alignment.
 */
export function readModule(
  input: string | Uint8Array,
  fileName: string,
  start: Position = 0,
  layoutOf: LayoutOf = layoutOfTriple,
): Module {
  located(textSource(fileName, '', start), () => withinLimit(input.length, FILE_SIZE, NOWHERE));
  if (typeof input === 'string') return readText(input.replace(/^\uFEFF/, ''), fileName, start, layoutOf);
  const bitstream = bitstreamOf(input);
  if (bitstream) return readBitcode(bitstream, fileName, start, layoutOf);
  return readText(new TextDecoder().decode(input), fileName, start, layoutOf);
}
