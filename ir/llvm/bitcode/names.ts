/** The names of a module's globals, which LLVM 5 moved from a symbol table to a table of strings. */
import { NOWHERE, Rejection } from '../../source.ts';
import { type Bitstream, BlockKind, type BlockSpan } from './bitstream.ts';
import { type BitRecord, decodeText, malformed } from './record.ts';

/** Takes the operands that name a global, if its record has any. An unnamed global has the empty name. */
export type NameTaker = (record: BitRecord, id: number) => string;

/** In the symbol table, the entry of a function has the offset of its body before its name. */
export const FUNCTION_ENTRY = 3;

function fromStrings(stream: Bitstream, file: readonly BlockSpan[]): NameTaker {
  const strings =
    stream.recordsOf(file, BlockKind.StringTable)[0]?.blob ?? malformed(NOWHERE, 'it ends too soon');
  return (record) => {
    const offset = record.take();
    const end = offset + record.take();
    if (end > strings.length) malformed(record.at, 'a name lies past the table of strings');
    return decodeText(strings.subarray(offset, end));
  };
}

function fromSymbols(stream: Bitstream, module: readonly BlockSpan[]): NameTaker {
  const entries = stream.recordsOf(module, BlockKind.SymbolTable);
  const names = new Map(
    entries.map((entry) => [entry.take(), entry.from(entry.code === FUNCTION_ENTRY ? 2 : 1).takeText()]),
  );
  return (_, id) => names.get(id) ?? '';
}

/** NVIDIA's libdevice is of LLVM 3.8, the first that wrote a block to identify itself. */
export function nameTaker(
  stream: Bitstream,
  version: number,
  file: readonly BlockSpan[],
  module: readonly BlockSpan[],
): NameTaker {
  if (version === 2) return fromStrings(stream, file);
  if (version === 1 && file.some(({ kind }) => kind === BlockKind.Identification))
    return fromSymbols(stream, module);
  throw new Rejection(NOWHERE, 'this bitcode is not of LLVM 3.8 to 22', 'turn it into text with llvm-dis');
}
