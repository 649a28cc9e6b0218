/** The metadata of bitcode. A node is decoded when it is first looked at. */

import { NOWHERE } from '../../source.ts';
import { sameType } from '../../types.ts';
import { isNode, type Metadata, MetadataNode, type NodeContent } from '../metadata.ts';
import type { ModuleDraft } from '../module.ts';
import { Bitstream } from './bitstream.ts';
import type { Constants, Mention } from './constants.ts';
import { DebugCode, HAS_PACKED_FLAGS, isDebugNode, type Referents } from './debug-records.ts';
import { BitRecord, decodeText, malformed, malformedOrNewer } from './record.ts';

// biome-ignore format: a table
enum Code {
  String = 1, Value, Node, Name, DistinctNode, Kind, NamedNode = 10, Strings = 35, GlobalAttachment,
  IndexOffset = 38, Index,
}

/** The records that take no id. */
const UNNUMBERED = [
  Code.Name,
  Code.NamedNode,
  Code.Strings,
  Code.GlobalAttachment,
  Code.IndexOffset,
  Code.Index,
];

/** The names that attachments have, by number. */
export function metadataKindsOf(records: readonly BitRecord[]): Map<number, string> {
  const kinds = new Map<number, string>();
  for (const record of records) {
    const number = record.code === Code.Kind ? record.take() : malformed(record.at, 'a name is missing');
    if (kinds.has(number)) malformed(record.at, 'a kind of metadata has two names');
    kinds.set(number, record.takeText());
  }
  return kinds;
}

/** The metadata of a module, or that of a function, whose ids go on from its module's. */
export class MetadataTable implements Referents {
  /** A record until it has been asked for. A string is its bytes. */
  private readonly entries: (BitRecord | Uint8Array | Metadata)[] = [];
  private readonly firstId: number;
  private readonly codes: number[] = [];
  /** For the body to check. */
  readonly localValues: Mention[] = [];

  constructor(
    private readonly records: readonly BitRecord[],
    private readonly constants: Constants,
    private readonly outer?: MetadataTable,
  ) {
    this.firstId = outer?.entries.length ?? 0;
    for (const record of records) {
      if (record.code === Code.Strings) this.addStrings(record);
      else if (!UNNUMBERED.includes(record.code)) this.add(record.code, record);
    }

    for (let n = 0; n < records.length; n++) {
      if (!this.isWhole(records[n], records[n + 1]))
        malformed(records[n].at, 'a record of metadata is wrong');
    }
  }

  private add(code: number, entry: BitRecord | Uint8Array): void {
    this.codes.push(code);
    this.entries.push(entry);
  }

  private isWhole(record: BitRecord, next: BitRecord | undefined): boolean {
    const { code, operands } = record;
    if (code === Code.Name) return next?.code === Code.NamedNode;
    if (code === Code.Value) return operands.length === 2 && this.admitValue(record);
    if (code === Code.Node || code === Code.DistinctNode) return operands.every((id) => this.has(id - 1));
    if (code === Code.GlobalAttachment) return this.isAttachment(operands);
    if (code === Code.IndexOffset) return operands.length === 2;
    if (code in Code) return code !== Code.Kind;
    return isDebugNode(code, operands, this) || malformedOrNewer(record.at);
  }

  /** A global, and then pairs of a kind and a node. */
  private isAttachment([global, ...pairs]: readonly number[]): boolean {
    const areNodes = pairs.every((id, n) => n % 2 === 0 || (this.has(id) && isNode(this.get(id))));
    return this.constants.has(global) && pairs.length % 2 === 0 && areNodes;
  }

  /** The blob holds all the lengths, and then all the characters. */
  private addStrings(record: BitRecord): void {
    const blob = record.blob ?? malformed(record.at, 'the strings of metadata are missing');
    const count = record.take();
    let offset = record.take();
    const lengths = new Bitstream(blob.subarray(0, offset), record.at);
    for (let n = 0; n < count; n++) {
      const start = offset;
      offset += lengths.variable(6);
      this.add(Code.String, blob.subarray(start, offset));
    }
    if (count === 0 || offset > blob.length) malformed(record.at, 'the strings of metadata do not add up');
  }

  /** What is no constant may be one of a body's own values. */
  private admitValue(record: BitRecord): boolean {
    const mention = this.constants.takeMention(record);
    const actual = this.constants.typeOf(mention.id);
    if (actual !== undefined) return sameType(actual, mention.typeEntry.type);
    this.localValues.push(mention);
    return this.outer !== undefined;
  }

  addNamed(module: ModuleDraft): void {
    this.records.forEach((record, index) => {
      if (record.code !== Code.NamedNode || index === 0) return;
      module.addMetadata(
        this.records[index - 1].from(0).takeText(),
        record.operands.map((id) => this.node(id, record)),
        record.at,
      );
    });
  }

  /** Null, which is -1, counts too. */
  has(id: number): boolean {
    return id < this.firstId + this.entries.length;
  }

  private codeOf(id: number): number | undefined {
    return id < this.firstId ? this.outer?.codeOf(id) : this.codes[id - this.firstId];
  }

  isString(id: number): boolean {
    return this.codeOf(id) === Code.String;
  }

  isLocation(id: number): boolean {
    return this.codeOf(id) === DebugCode.Location;
  }

  get(id: number): Metadata {
    if (id < this.firstId) return this.outer?.get(id);
    if (!this.has(id)) malformed(NOWHERE, 'a node of metadata is missing');
    const entry = this.entries[id - this.firstId];
    if (entry instanceof Uint8Array) return decodeText(entry);
    if (!(entry instanceof BitRecord)) return entry;
    if (entry.code === Code.String) return decodeText(entry.operands);
    if (entry.code === Code.Value) return this.constants.takeIfSupported(entry);
    const node = new MetadataNode(() => this.decode(entry));
    this.entries[id - this.firstId] = node;
    return node;
  }

  private node(id: number, { at }: BitRecord): MetadataNode {
    const node = this.get(id);
    return isNode(node) ? node : malformed(at, 'a node of metadata is missing');
  }

  /** Where an operand may be null, it is one more than the id. */
  optional(operand: number | undefined): Metadata {
    return operand ? this.get(operand - 1) : undefined;
  }

  private decode({ code, operands }: BitRecord): NodeContent {
    switch (code) {
      case Code.Node:
      case Code.DistinctNode:
        return { operands: operands.map(this.optional, this) };
      case DebugCode.File:
        return { fields: { filename: this.optional(operands[1]), directory: this.optional(operands[2]) } };
      case DebugCode.CompileUnit:
        return { fields: { emissionKind: operands[8] } };
      case DebugCode.Subprogram: {
        const scopeLine = operands[operands[0] & HAS_PACKED_FLAGS ? 7 : 9];
        return { fields: { file: this.optional(operands[4]), line: operands[5], scopeLine } };
      }
      case DebugCode.LexicalBlock:
      case DebugCode.LexicalBlockFile:
        return { fields: { file: this.optional(operands[2]) } };
      default:
        return {};
    }
  }
}
