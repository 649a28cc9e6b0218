/** Checks the blocks of bitcode that mean nothing to PTX. Damage in them is a sign of damage elsewhere. */
import { type Bitstream, BlockKind, type BlockSpan } from './bitstream.ts';
import { FUNCTION_ENTRY } from './names.ts';
import { type BitRecord, malformed } from './record.ts';

/** The code of each record in a block that only lists names. */
const NAME = 1;
/** The code of a record in the block that identifies the file. */
const EPOCH = 2;
/** A block's content starts two words after its header, to which an offset counts words. */
const WORD = 32;
const HEADER = 2 * WORD;

/** Reads the blocks of one kind, in which every record is a name. */
export function namesIn(stream: Bitstream, blocks: readonly BlockSpan[], kind: BlockKind): string[] {
  return stream
    .recordsOf(blocks, kind)
    .map((record) => (record.code === NAME ? record.takeText() : malformed(record.at, 'a name is missing')));
}

/** LLVM would start a new epoch if it ever gave up reading the bitcode that it has written so far. */
export function checkEpoch(stream: Bitstream, file: readonly BlockSpan[]): void {
  const epoch = stream.recordsOf(file, BlockKind.Identification).find(({ code }) => code === EPOCH);
  if (epoch?.peek(0)) malformed(epoch.at, 'it is of an unknown epoch');
}

function checkOffset({ at }: BitRecord, words: number, starts: ReadonlySet<number>): void {
  if (!starts.has(words * WORD + HEADER)) malformed(at, 'an offset leads to no block');
}

function startsOf(blocks: readonly BlockSpan[], kind: BlockKind): Set<number> {
  return new Set(blocks.filter((block) => block.kind === kind).map(({ start }) => start));
}

/** A module may give the offset of its symbol table, which then gives that of each body. */
export function checkIndex(stream: Bitstream, blocks: readonly BlockSpan[], offset: BitRecord): void {
  checkOffset(offset, offset.peek(0), startsOf(blocks, BlockKind.SymbolTable));
  const bodies = startsOf(blocks, BlockKind.Function);
  for (const entry of stream.recordsOf(blocks, BlockKind.SymbolTable)) {
    if (entry.code === FUNCTION_ENTRY) checkOffset(entry, entry.peek(1), bodies);
  }
}
