/** The container of bitcode: nested blocks of records, with abbreviations (LLVM Bitcode File Format). */
import type { Position } from '../../source.ts';
import { BitRecord, malformed } from './record.ts';

export enum BlockKind {
  Info = 0,
  Module = 8,
  AttributeLists = 9,
  AttributeGroups = 10,
  Constants = 11,
  Function = 12,
  Identification = 13,
  SymbolTable = 14,
  Metadata = 15,
  Attachments = 16,
  Types = 17,
  UseLists = 18,
  Summary = 20,
  BundleTags = 21,
  MetadataKinds = 22,
  StringTable = 23,
  FullSummary = 24,
  LinkerTable = 25,
  ScopeNames = 26,
}

/** A block that has not been read. Its offsets count bits. */
export interface BlockSpan {
  readonly kind: BlockKind;
  readonly idWidth: number;
  readonly start: number;
  readonly end: number;
}

export interface BlockContent {
  readonly records: readonly BitRecord[];
  readonly blocks: readonly BlockSpan[];
}

enum Id {
  EndBlock,
  EnterBlock,
  DefineAbbreviation,
  Unabbreviated,
  FirstAbbreviation,
}

enum Encoding {
  Literal,
  Fixed,
  Variable,
  Array,
  Char6,
  Blob,
}

interface Field {
  readonly encoding: Encoding;
  /** A literal's value, or a width. */
  readonly number: number;
}

type Abbreviation = readonly Field[];

const CHAR6 = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._';
const MAGIC_BITS = 32;
const TOP_ID_WIDTH = 2;
const SET_KIND = 1;
/** Bounds the operands that a record of a few bits can stand for. */
const MAX_FIELDS = 64;

export class Bitstream {
  private offset = 0;
  private limit: number;
  /** The abbreviations that each kind of block starts with, if it lies past the info block that gave them. */
  private readonly shared = new Map<BlockKind, Abbreviation[]>();
  private infoStart = 0;

  /** Zeros follow the input, so that any bit can be read as part of a whole word. */
  private readonly bytes: Uint8Array;

  constructor(
    input: Uint8Array,
    /** The position of the first bit. */
    private readonly base: Position,
  ) {
    this.limit = input.length * 8;
    this.bytes = new Uint8Array(input.length + 4);
    this.bytes.set(input);
  }

  /** The blocks that follow the magic number. Padding may follow them. */
  readTopLevel(): BlockSpan[] {
    const blocks: BlockSpan[] = [];
    this.offset = MAGIC_BITS;
    while (this.offset + 64 <= this.limit && this.fixed(TOP_ID_WIDTH) === Id.EnterBlock)
      blocks.push(this.skipBlock());
    return blocks;
  }

  /** Reads a block's own records, and skips the blocks inside it. */
  read({ kind, idWidth, start, end }: BlockSpan): BlockContent {
    const records: BitRecord[] = [];
    const blocks: BlockSpan[] = [];
    if (kind === BlockKind.Info) this.infoStart = start;
    let abbreviations = (start > this.infoStart && this.shared.get(kind)?.slice()) || [];
    this.offset = start;
    this.limit = end;
    for (;;) {
      const at = this.base + this.offset;
      const id = this.fixed(idWidth);
      if (id === Id.EndBlock) {
        if (end - this.offset >= 32) this.fail('a block ends before its length does');
        return { records, blocks };
      }
      if (id === Id.EnterBlock) blocks.push(this.skipBlock());
      else if (id === Id.DefineAbbreviation) {
        if (kind === BlockKind.Info && records.length === 0) this.fail('an abbreviation is for no block');
        abbreviations.push(this.readAbbreviation());
      } else {
        const record = new BitRecord(at);
        if (id === Id.Unabbreviated) this.readPlain(record);
        else this.readAbbreviated(record, abbreviations[id - Id.FirstAbbreviation]);
        records.push(record);
        // In the info block, a record names the kind of block that the abbreviations after it are for.
        if (kind === BlockKind.Info) abbreviations = this.share(record);
      }
    }
  }

  /** The records of those blocks that are of one kind, which holds no blocks. */
  recordsOf(blocks: readonly BlockSpan[], kind: BlockKind): readonly BitRecord[] {
    const records: BitRecord[] = [];
    for (let n = 0; n < blocks.length; n++) {
      if (blocks[n].kind !== kind) continue;
      const content = this.read(blocks[n]);
      if (content.blocks.length > 0) this.fail('a block is out of place');
      for (let index = 0; index < content.records.length; index++) records.push(content.records[index]);
    }
    return records;
  }

  private share(record: BitRecord): Abbreviation[] {
    const kind = record.code === SET_KIND ? record.take() : this.fail('an abbreviation is for no block');
    const abbreviations = this.shared.get(kind) ?? [];
    this.shared.set(kind, abbreviations);
    return abbreviations;
  }

  private skipBlock(): BlockSpan {
    const kind = this.variable(8);
    const idWidth = this.variable(4);
    this.alignToWord();
    const start = this.offset + 32;
    const end = start + this.fixed(32) * 32;
    if (idWidth === 0 || idWidth > 32) this.fail('a block has no valid width');
    this.skipTo(end);
    return { kind, idWidth, start, end };
  }

  private readAbbreviation(): Abbreviation {
    const count = this.variable(5);
    if (count === 0 || count > MAX_FIELDS) this.fail('an abbreviation has no valid length');
    return Array.from({ length: count }, () => {
      if (this.fixed(1) === 1) return { encoding: Encoding.Literal, number: this.variable(8) };
      const encoding = this.fixed(3);
      const hasWidth = encoding === Encoding.Fixed || encoding === Encoding.Variable;
      const number = hasWidth ? this.variable(5) : 0;
      if (encoding === Encoding.Literal || encoding > Encoding.Blob || number > 32)
        this.fail('an encoding is unknown');
      return { encoding: hasWidth && number === 0 ? Encoding.Literal : encoding, number };
    });
  }

  private readPlain(record: BitRecord): void {
    record.code = this.variable(6);
    for (let count = this.variable(6); count > 0; count--) record.operands.push(this.variable(6, record));
  }

  private readAbbreviated(record: BitRecord, fields: Abbreviation | undefined): void {
    if (fields === undefined) this.fail('an abbreviation is missing');
    record.code = this.readField(fields[0], record);
    for (let n = 1; n < fields.length; n++) {
      const field = fields[n];
      if (field.encoding === Encoding.Blob) record.blob = this.readBlob();
      else if (field.encoding !== Encoding.Array) record.operands.push(this.readField(field, record));
      else {
        const element = fields[++n];
        if (!element?.encoding) this.fail('an array has no valid element');
        for (let count = this.variable(6); count > 0; count--)
          record.operands.push(this.readField(element, record));
      }
    }
  }

  private readField({ encoding, number }: Field, record: BitRecord): number {
    if (encoding === Encoding.Fixed) return this.fixed(number);
    if (encoding === Encoding.Variable) return this.variable(number, record);
    if (encoding === Encoding.Literal) return number;
    return encoding === Encoding.Char6 ? CHAR6.charCodeAt(this.fixed(6)) : this.fail('a field is misplaced');
  }

  private readBlob(): Uint8Array {
    const length = this.variable(6);
    this.alignToWord();
    const start = this.offset / 8;
    this.skipTo(this.offset + length * 8);
    this.alignToWord();
    return this.bytes.subarray(start, start + length);
  }

  private fixed(width: number): number {
    if (width > 24) return this.fixed(16) + this.fixed(width - 16) * 0x10000;
    const { bytes, offset } = this;
    const end = offset + width;
    if (end > this.limit) this.fail('it ends too soon');
    this.offset = end;
    const index = offset >>> 3;
    const bits = bytes[index] | (bytes[index + 1] << 8) | (bytes[index + 2] << 16) | (bytes[index + 3] << 24);
    return (bits >> (offset & 7)) & ((1 << width) - 1);
  }

  /** An integer in chunks, whose top bits say that another follows. `record` keeps a wide one exactly. */
  variable(width: number, record?: BitRecord): number {
    const start = this.offset;
    const more = width < 31 ? 1 << (width - 1) : 2 ** (width - 1);
    let value = this.fixed(width);
    if (value < more) return value;
    value -= more;
    for (let scale = more; scale < 2 ** 64; scale *= more) {
      const chunk = this.fixed(width);
      value += (chunk >= more ? chunk - more : chunk) * scale;
      if (chunk >= more) continue;
      if (record !== undefined && value > Number.MAX_SAFE_INTEGER) this.keepWide(record, start, width);
      return value;
    }
    return this.fail('an integer has over 64 bits');
  }

  private keepWide(record: BitRecord, start: number, width: number): void {
    const end = this.offset;
    let value = 0n;
    this.offset = start;
    for (let shift = 0; this.offset < end; shift += width - 1) {
      value |= BigInt.asUintN(width - 1, BigInt(this.fixed(width))) << BigInt(shift);
    }
    record.wide ??= new Map();
    record.wide.set(record.operands.length, value);
  }

  private alignToWord(): void {
    this.offset += -this.offset & 31;
  }

  private skipTo(offset: number): void {
    if (offset > this.limit) this.fail('it ends too soon');
    this.offset = offset;
  }

  private fail(what: string): never {
    return malformed(this.base + this.offset, what);
  }
}
