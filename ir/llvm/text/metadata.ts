/** Reads metadata. Indexing notes where each numbered node stands, and its content is built on demand. */
import type { Position } from '../../source.ts';
import { isIntrinsic } from '../intrinsics.ts';
import { type Metadata, MetadataNode, type NodeContent } from '../metadata.ts';
import type { ModuleDraft } from '../module.ts';
import type { ConstantReader } from './constants.ts';
import { nameOf, readList, readName, readString, skipItem } from './literals.ts';
import { NAMED, type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

export class MetadataReader {
  /** Where the content of each numbered node starts. */
  private readonly offsets: number[] = [];
  private readonly nodes = new Map<number, MetadataNode>();
  /** The references to nodes that come later: number, position, number, position. */
  private readonly forwardUses: number[] = [];
  private isIndexed = false;

  constructor(
    private readonly scanner: Scanner,
    private readonly types: TypeReader,
    private readonly constants: ConstantReader,
  ) {}

  /** Reads `!name = !{...}`, or notes and skips `!7 = ...`. */
  define(module: ModuleDraft): void {
    const { scanner } = this;
    const { number, at } = scanner;
    if (number === NAMED) {
      const name = readName(scanner, Token.Metadata);
      for (const token of ['=', '!', '{']) scanner.expect(token);
      const members = readList(scanner, '}', () => this.readNode());
      module.addMetadata(name, members, at);
      return;
    }
    if (this.offsets[number] !== undefined) scanner.fail(`!${number} is defined twice`);
    scanner.nextPast('=');
    scanner.accept('metadata');
    scanner.accept('distinct');
    this.offsets[number] = scanner.start;
    this.skipContent();
  }

  /** Ends the indexing. From here on, a node must be defined when it is named. */
  checkReferences(): void {
    const { forwardUses } = this;
    this.isIndexed = true;
    for (let n = 0; n < forwardUses.length; n += 2) this.checkReference(forwardUses[n], forwardUses[n + 1]);
  }

  private checkReference(number: number, at: Position): void {
    if (this.offsets[number] !== undefined) return;
    if (this.isIndexed) this.scanner.fail(`!${number} is not defined`, at);
    this.forwardUses.push(number, at);
  }

  /** Reads a node, or a reference to one. */
  readNode(): MetadataNode {
    const { scanner } = this;
    const { number, start } = scanner;
    if (this.skipReference()) return this.numbered(number);
    this.skipContent();
    return new MetadataNode(() => scanner.detour(start, () => this.readContent()));
  }

  skipNode(): void {
    if (!this.skipReference()) this.skipContent();
  }

  private skipReference(): boolean {
    const { scanner } = this;
    if (scanner.token !== Token.Metadata || scanner.number === NAMED) return false;
    this.checkReference(scanner.number, scanner.at);
    scanner.next();
    return true;
  }

  private numbered(number: number): MetadataNode {
    let node = this.nodes.get(number);
    if (node === undefined) {
      node = new MetadataNode(() => this.scanner.detour(this.offsets[number], () => this.readContent()));
      this.nodes.set(number, node);
    }
    return node;
  }

  /** A tuple is checked. A node of debug info is not: there are many, and few are needed. */
  private skipContent(): void {
    const { scanner } = this;
    if (scanner.accept('!')) {
      scanner.expect('{');
      readList(scanner, '}', () => this.skipReference() || this.readOperand());
      return;
    }
    if (!scanner.accept(Token.Metadata)) scanner.expected('metadata');
    if (!scanner.is('(')) scanner.expected("'('");
    skipItem(scanner);
  }

  private readContent(): NodeContent {
    const { scanner } = this;
    if (scanner.accept('!')) {
      scanner.expect('{');
      return { operands: readList(scanner, '}', () => this.readOperand()) };
    }
    scanner.expect(Token.Metadata);
    scanner.expect('(');
    const fields: Record<string, Metadata> = {};
    while (!scanner.accept(')')) {
      if (scanner.is(Token.Label)) fields[readName(scanner, Token.Label)] = this.readField();
      else skipItem(scanner);
    }
    return { fields };
  }

  private readOperand(): Metadata {
    const { scanner } = this;
    // Before LLVM 3.6, nodes and strings were values of the type `metadata`.
    scanner.accept('metadata');
    if (scanner.accept('null')) return undefined;
    scanner.accept('distinct');
    const { start } = scanner;
    if (scanner.accept('!')) {
      if (scanner.is(Token.String)) return readString(scanner);
      scanner.seek(start);
    } else if (!scanner.is(Token.Metadata)) return this.readConstant();
    return this.readNode();
  }

  /** Metadata alone may name an intrinsic without calling it. */
  private readConstant(): Metadata {
    const { scanner } = this;
    const type = this.types.readSized();
    if (!scanner.is(Token.Global) || !isIntrinsic(nameOf(scanner))) return this.constants.read(type);
    scanner.next();
    return undefined;
  }

  /** A keyword's value is its spelling. */
  private readField(): Metadata {
    const { scanner } = this;
    const { token, number } = scanner;
    if (token === Token.String) return readString(scanner);
    if (token === '!' || token === Token.Metadata || token === 'distinct' || token === 'null')
      return this.readOperand();
    skipItem(scanner);
    return token === Token.Integer ? number : token;
  }
}
