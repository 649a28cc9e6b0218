/** Checks the blocks of bitcode that mean nothing to PTX. Damage in them is a sign of damage elsewhere. */

import type { Linkage } from '../../module.ts';
import { NOWHERE } from '../../source.ts';
import { type Bitstream, BlockKind, type BlockSpan } from './bitstream.ts';
import { FUNCTION_ENTRY } from './names.ts';
import type { Operands } from './operands.ts';
import { type BitRecord, malformed } from './record.ts';

/** The code of each record in a block that only lists names. */
const NAME = 1;
const BLOB = 1;
/** The code of a record in the block that identifies the file. */
const EPOCH = 2;
/** The codes in a symbol table, and in a list of orders of uses. */
const OF_VALUE = 1;
const OF_BLOCK = 2;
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
  for (const { code, operands, at } of stream.recordsOf(file, BlockKind.Identification)) {
    if (code !== NAME && (code !== EPOCH || operands[0] !== 0)) malformed(at, 'it is of an unknown epoch');
  }
}

function checkOffset({ at }: BitRecord, words: number, block: BlockSpan | undefined): void {
  if (block?.start !== words * WORD + HEADER) malformed(at, 'an offset leads to no block');
}

const SINGLE_KINDS = [
  BlockKind.Info,
  BlockKind.Types,
  BlockKind.AttributeLists,
  BlockKind.AttributeGroups,
  BlockKind.BundleTags,
  BlockKind.ScopeNames,
];

const LOCAL_KINDS = [BlockKind.Constants, BlockKind.SymbolTable, BlockKind.Metadata, BlockKind.UseLists];
const BODY_KINDS = [...LOCAL_KINDS, BlockKind.Attachments];
const MODULE_KINDS = [
  ...SINGLE_KINDS,
  ...LOCAL_KINDS,
  BlockKind.Function,
  BlockKind.MetadataKinds,
  BlockKind.Summary,
  BlockKind.FullSummary,
];

function checkKinds(blocks: readonly BlockSpan[], kinds: readonly BlockKind[]): void {
  if (!blocks.every(({ kind }) => kinds.includes(kind))) malformed(NOWHERE, 'a block is out of place');
}

export function checkModuleBlocks(blocks: readonly BlockSpan[]): void {
  checkKinds(blocks, MODULE_KINDS);
  for (const single of SINGLE_KINDS) {
    if (blocks.filter(({ kind }) => kind === single).length > 1)
      malformed(NOWHERE, 'a block is out of place');
  }
}

/** Since LLVM 5, a module gives the offset of its symbol table, which gives that of each body. */
export function checkIndex(
  stream: Bitstream,
  blocks: readonly BlockSpan[],
  offset: BitRecord | undefined,
  bodies: readonly (BlockSpan | undefined)[],
): void {
  const table = blocks.find(({ kind }) => kind === BlockKind.SymbolTable);
  if (offset) checkOffset(offset, offset.peek(0), table);
  else if (table) malformed(NOWHERE, 'the offset of the symbol table is missing');
  for (const entry of stream.recordsOf(blocks, BlockKind.SymbolTable)) {
    checkOffset(entry, entry.peek(1), entry.code === FUNCTION_ENTRY ? bodies[entry.peek(0)] : undefined);
  }
}

/** Beside its modules, a file holds what identifies them, and tables that are each one blob. */
export function checkFile(stream: Bitstream, file: readonly BlockSpan[]): void {
  for (const block of file) {
    if (block.kind === BlockKind.Module || block.kind === BlockKind.Identification) continue;
    const isTable = block.kind === BlockKind.StringTable || block.kind === BlockKind.LinkerTable;
    const [table] = isTable ? stream.read(block).records : [];
    if (table?.code !== BLOB || table.blob === undefined) malformed(NOWHERE, 'a block is out of place');
  }
}

function countOf(code: number, valueCount: number, blockCount: number): number {
  return code === OF_VALUE ? valueCount : code === OF_BLOCK ? blockCount : 0;
}

/** Each record is an order of some value's or block's uses, and then its number. */
export function checkUseLists(
  stream: Bitstream,
  blocks: readonly BlockSpan[],
  valueCount: number,
  blockCount: number,
): void {
  for (const { code, operands, at } of stream.recordsOf(blocks, BlockKind.UseLists)) {
    const order = operands.slice(0, -1);
    const isOrder = order.length > 1 && order.every((index) => index < order.length);
    if (!isOrder || operands[order.length] >= countOf(code, valueCount, blockCount)) {
      malformed(at, 'an order of uses is wrong');
    }
  }
}

/** Reads a body's orders of uses, and its symbol table, where each entry is a number and then a name. */
export function checkLocalTables(values: Operands, blocks: readonly BlockSpan[], blockCount: number): void {
  const {
    module: { stream },
    nextId: valueCount,
  } = values;
  checkKinds(blocks, BODY_KINDS);
  checkUseLists(stream, blocks, valueCount, blockCount);
  for (const { code, operands, at } of stream.recordsOf(blocks, BlockKind.SymbolTable)) {
    const isLocal =
      operands[0] < countOf(code, valueCount, blockCount) &&
      (code === OF_BLOCK || !values.constants.has(operands[0]));
    if (!isLocal || operands.includes(0, 1)) malformed(at, 'a name belongs to nothing');
  }
}

/** An operand that counts from 1 through some list, with 0 for none. */
export type Reference = readonly [number: number | undefined, count: number, what: string];

export function checkReferences({ at }: BitRecord, references: readonly Reference[]): void {
  for (const [number = 0, count, what] of references) {
    if (number > count) malformed(at, `there is no such ${what}`);
  }
}

/** The operands of a symbol's record that say who else may see it. */
interface Exposure {
  readonly linkage: Linkage;
  readonly visibility: number;
  readonly storage: number;
  readonly isLocal: number;
}

const HIDDEN = 1;
/** The classes of storage that text calls `dllimport` and `dllexport`. */
const IMPORTED = 1;
const EXPORTED = 2;

export function checkExposure(
  { at }: BitRecord,
  { linkage, visibility, storage, isLocal }: Exposure,
  isDeclaration: boolean,
): void {
  const isElsewhere = isDeclaration || linkage === 'available_externally';
  if (storage === IMPORTED && (isLocal || visibility || !isElsewhere))
    malformed(at, 'a local symbol is imported');
  if (storage === EXPORTED && visibility === HIDDEN) malformed(at, 'a hidden symbol is exported');
}
