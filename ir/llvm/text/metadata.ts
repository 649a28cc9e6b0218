/**
 * Reads metadata. Indexing checks each numbered node and notes where it
 * stands. Its content is built on demand.
 */

import { POINTER } from '../../types.ts';
import { isIntrinsic } from '../intrinsics.ts';
import { fieldOf, type Metadata, MetadataNode, type NodeContent } from '../metadata.ts';
import type { ModuleDraft } from '../module.ts';
import { sized } from '../type-table.ts';
import type { ConstantReader } from './constants.ts';
import { readFields, skipExpression } from './debug-nodes.ts';
import { NodePattern } from './debug-patterns.ts';
import { type Schema, schemaNamed } from './debug-schema.ts';
import { nameOf, readList, readName, readString, skipItem } from './literals.ts';
import { integerBits } from './numbers.ts';
import { NAMED, type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

export class MetadataReader {
  /** Where the content of each numbered node starts. */
  private readonly offsets: number[] = [];
  private readonly nodes = new Map<number, MetadataNode>();
  /** The nodes that are named before their definitions: a number, then the offset of what names it. */
  private readonly forwardUses: number[] = [];
  private readonly patterns = new Map<string, NodePattern>();
  private readonly named: number[] = [];
  private isIndexed = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly types: TypeReader,
    private readonly constants: ConstantReader,
  ) {}

  /** Reads `!name = !{...}`, or notes and checks `!7 = ...`. */
  define(module: ModuleDraft): void {
    const { scanner } = this;
    const { number, at } = scanner;
    if (number === NAMED) {
      const name = readName(scanner, Token.Metadata);
      for (const token of ['=', '!', '{']) scanner.expect(token);
      const members = readList(scanner, '}', () => this.readMember());
      module.addMetadata(name, members, at);
      return;
    }
    if (this.offsets[number] !== undefined) scanner.fail(`!${number} is defined twice`);
    scanner.nextPast('=');
    scanner.accept('metadata');
    const isDistinct = scanner.accept('distinct');
    this.offsets[number] = scanner.start;
    if (!this.skipPrinted(isDistinct)) this.skipContent(isDistinct);
  }

  /** Ends the indexing. From here on, a node must be defined when it is named. */
  checkReferences(): void {
    const { forwardUses, offsets } = this;
    this.isIndexed = true;
    for (let n = 0; n < forwardUses.length; n += 2) {
      if (offsets[forwardUses[n]] !== undefined) continue;
      // Reading the use again reports it.
      this.scanner.restart(forwardUses[n + 1]);
      if (!this.skipReference()) this.skipContent(true);
    }
  }

  /** Reads a node, or a reference to one. */
  readNode(): MetadataNode {
    const { number } = this.scanner;
    if (this.skipReference()) return this.numbered(number);
    const content = this.readContent(false);
    return new MetadataNode(() => content);
  }

  skipNode(): void {
    if (!this.skipReference()) this.skipContent(false);
  }

  /** Whether the current token names a location within an inlined call. */
  isAtInlinedLocation(): boolean {
    const { token, number, text } = this.scanner;
    const offset = token === Token.Metadata ? this.offsets[number] : undefined;
    if (offset === undefined || !text.startsWith('!DILocation', offset)) return false;
    return fieldOf(this.numbered(number), 'inlinedAt') !== undefined;
  }

  /** Reads `{...}`. */
  readOperands(): Metadata[] {
    this.scanner.expect('{');
    return readList(this.scanner, '}', () => this.readOperand());
  }

  readOperand(): Metadata {
    const { scanner } = this;
    // Before LLVM 3.6, nodes and strings were values of the type `metadata`.
    scanner.accept('metadata');
    if (scanner.token === Token.Metadata) return this.readNode();
    if (scanner.accept('null')) return undefined;
    const { start } = scanner;
    if (!scanner.accept('!')) return this.readConstant();
    if (scanner.is(Token.String)) return readString(scanner);
    scanner.seek(start);
    return this.readNode();
  }

  private readMember(): MetadataNode {
    const { scanner } = this;
    const isInline = scanner.is('!') || (scanner.number === NAMED && scanner.spelling() !== '!DIExpression');
    if (isInline) scanner.expected('the number of a node');
    return this.readNode();
  }

  private skipReference(): boolean {
    const { scanner } = this;
    const { token, number } = scanner;
    if (token !== Token.Metadata || number === NAMED) return false;
    if (this.offsets[number] === undefined) {
      if (this.isIndexed) scanner.fail(`!${number} is not defined`);
      this.forwardUses.push(number, scanner.start);
    }
    scanner.next();
    return true;
  }

  private numbered(number: number): MetadataNode {
    let node = this.nodes.get(number);
    if (node === undefined) {
      node = new MetadataNode(() => this.scanner.detour(this.offsets[number], () => this.readContent(true)));
      this.nodes.set(number, node);
    }
    return node;
  }

  /** Steps over a debug-info node that is written as LLVM prints it, and tells whether there was one. */
  private skipPrinted(isDistinct: boolean): boolean {
    const { scanner, named } = this;
    if (scanner.token !== Token.Metadata) return false;
    const kind = scanner.spelling();
    named.length = 0;
    const end = (this.patterns.get(kind) ?? this.addPattern(kind))?.match(
      scanner.text,
      scanner.end,
      isDistinct,
      named,
    );
    if (!end) return false;
    for (let n = 0; n < named.length; n++) {
      if (this.offsets[named[n]] === undefined) this.forwardUses.push(named[n], scanner.start);
    }
    scanner.seek(end);
    return true;
  }

  private addPattern(kind: string): NodePattern | undefined {
    const schema = schemaNamed(kind.slice(1));
    if (schema?.usual.length) this.patterns.set(kind, new NodePattern(schema));
    return this.patterns.get(kind);
  }

  private skipContent(isDistinct: boolean): void {
    const { scanner } = this;
    if (scanner.accept('!')) {
      scanner.expect('{');
      readList(scanner, '}', () => this.skipReference() || this.readOperand());
    } else this.readContent(isDistinct);
  }

  private readContent(isDistinct: boolean): NodeContent {
    const { scanner } = this;
    if (scanner.accept('!')) return { operands: this.readOperands() };
    if (scanner.token !== Token.Metadata) scanner.expected('metadata');
    const kind = nameOf(scanner);
    if (kind !== 'DIExpression')
      return { fields: readFields(scanner, this, this.schemaOf(kind), isDistinct) };
    skipExpression(scanner);
    return {};
  }

  private schemaOf(kind: string): Schema {
    return schemaNamed(kind) ?? this.scanner.expected('a tuple or a kind of debug-info node');
  }

  /**
   * Metadata alone may name an intrinsic without calling it, or hold a
   * constant of a type that NVPTX lacks.
   */
  private readConstant(): Metadata {
    const { scanner } = this;
    const { at, start } = scanner;
    const type = this.types.check();
    // A symbol or an integer that was dropped here could be an annotation or a hint, so its type is refused.
    if (!type && (scanner.is(Token.Global) || integerBits(scanner.spelling()) !== undefined)) {
      scanner.detour(start, () => this.types.read());
    }
    const isOfIntrinsic = type === POINTER && scanner.is(Token.Global) && isIntrinsic(nameOf(scanner));
    if (type && !isOfIntrinsic) return this.constants.read(sized(type, at));
    if (scanner.is(',') || scanner.is(')') || scanner.is('}')) scanner.expected('a constant');
    skipItem(scanner);
    return undefined;
  }
}
