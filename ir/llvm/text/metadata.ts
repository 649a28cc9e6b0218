/** Reads metadata. Indexing only notes where each numbered node stands. */
import type { Position } from '../../source.ts';
import { type Metadata, MetadataNode, type NodeContent } from '../metadata.ts';
import type { ModuleDraft } from '../module.ts';
import { METADATA } from '../type-table.ts';
import type { ConstantReader } from './constants.ts';
import { readList, readName, readString, skipItem } from './literals.ts';
import { NAMED, type Scanner, Token } from './scanner.ts';

export class MetadataReader {
  private readonly offsets = new Map<number, number>();
  private readonly nodes = new Map<number, MetadataNode>();

  constructor(
    private readonly scanner: Scanner,
    private readonly constants: ConstantReader,
  ) {}

  /** Reads `!name = !{...}`, or notes and skips `!7 = ...`. */
  define(module: ModuleDraft): void {
    const { scanner } = this;
    const { number, at } = scanner;
    const name = readName(scanner, Token.Metadata);
    scanner.expect('=');
    if (number === NAMED) {
      module.addMetadata(name, this.readNode().operands ?? []);
      return;
    }
    if (this.offsets.has(number)) scanner.fail(`!${name} is defined twice`, at);
    scanner.accept('metadata');
    scanner.accept('distinct');
    this.offsets.set(number, scanner.start);
    this.skipNode();
  }

  read(): Metadata {
    const { scanner } = this;
    // Before LLVM 3.6, nodes and strings were values of the type `metadata`.
    if (scanner.word.type === METADATA) scanner.next();
    if (scanner.accept('null')) return undefined;
    scanner.accept('distinct');
    const { number, start, at } = scanner;
    if (number !== NAMED && scanner.accept(Token.Metadata)) return this.numbered(number, at);
    if (!scanner.is('!') && !scanner.is(Token.Metadata)) return this.constants.readTyped();
    if (scanner.accept('!') && scanner.is(Token.String)) return readString(scanner);
    scanner.seek(start);
    this.skipNode();
    return new MetadataNode(() => scanner.detour(start, () => this.readNode()));
  }

  /** Skips a node, or a reference to one. */
  skip(): void {
    const { scanner } = this;
    if (scanner.number !== NAMED && scanner.accept(Token.Metadata)) return;
    this.skipNode();
  }

  private skipNode(): void {
    const { scanner } = this;
    const isTuple = scanner.is('!');
    if (!isTuple && !scanner.is(Token.Metadata)) scanner.expected('metadata');
    scanner.next();
    if (!scanner.is(isTuple ? '{' : '(')) scanner.expected(isTuple ? "'{'" : "'('");
    skipItem(scanner);
  }

  private numbered(number: number, at: Position): MetadataNode {
    const { scanner } = this;
    let node = this.nodes.get(number);
    if (node === undefined) {
      node = new MetadataNode(() => {
        const offset = this.offsets.get(number) ?? scanner.fail(`!${number} is not defined`, at);
        return scanner.detour(offset, () => this.readNode());
      });
      this.nodes.set(number, node);
    }
    return node;
  }

  private readNode(): NodeContent {
    const { scanner } = this;
    if (scanner.accept('!')) {
      scanner.expect('{');
      return { operands: readList(scanner, '}', () => this.read()) };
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

  /** A keyword's value is its spelling. */
  private readField(): Metadata {
    const { scanner } = this;
    const { token, number } = scanner;
    if (token === Token.String) return readString(scanner);
    if (token === '!' || token === Token.Metadata || token === 'distinct' || token === 'null')
      return this.read();
    skipItem(scanner);
    return token === Token.Integer ? number : token;
  }
}
