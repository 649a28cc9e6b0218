/** Splits PTX text into tokens (PTX ISA, "Syntax"). */
import { PtxSyntaxError } from './parse-tree.ts';

/** A directive is any dotted word, so `ld.global.b32` is a word and two directives. */
export type TokenKind = 'word' | 'directive' | 'number' | 'string' | 'punctuation' | 'end';

const MAX_NESTING = 200;
const BLANK = /\s+|(?:\/\/|#|@@)[^\n]*|\/\*[\s\S]*?\*\//y;
const PATTERNS: readonly { readonly kind: TokenKind; readonly pattern: RegExp }[] = [
  { kind: 'word', pattern: /[A-Za-z_$][\w$]*|%[\w$]+/y },
  { kind: 'punctuation', pattern: /<<|>>|[<>=!]=|&&|\|\||\/(?!\*)|[-+*%&|^~!?:;,=@<>(){}[\]]/y },
  { kind: 'number', pattern: /0[xXbBfFdD]\w+|(?:\d+\.?\d*|\.\d+(?![^\WeE]))(?:[eE][-+]?\d+)?U?/y },
  { kind: 'directive', pattern: /\.\w+(?:::\w+)*/y },
  { kind: 'string', pattern: /"(?:[^"\\\n]|\\.)*"/y },
];

export class Tokens {
  kind: TokenKind = 'end';
  text = '';
  line = 1;
  private position = 0;
  private depth = 0;

  constructor(private readonly source: string) {
    this.next();
  }

  /** Moves on, and returns the text of the token that it leaves. */
  next(): string {
    const left = this.text;
    this.skipBlanks();
    for (const { kind, pattern } of PATTERNS) {
      pattern.lastIndex = this.position;
      if (!pattern.test(this.source)) continue;
      this.kind = kind;
      this.text = this.source.slice(this.position, pattern.lastIndex);
      this.position = pattern.lastIndex;
      return left;
    }
    if (this.position < this.source.length) this.fail(`stray ${JSON.stringify(this.source[this.position])}`);
    this.kind = 'end';
    this.text = '';
    return left;
  }

  private skipBlanks(): void {
    BLANK.lastIndex = this.position;
    while (BLANK.test(this.source)) {
      for (; this.position < BLANK.lastIndex; this.position++) {
        if (this.source[this.position] === '\n') this.line++;
      }
    }
  }

  is(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  at(text: string): boolean {
    return this.text === text;
  }

  accept(text: string): boolean {
    if (!this.at(text)) return false;
    this.next();
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`'${text}'`);
  }

  take(kind: TokenKind, description: string): string {
    return this.is(kind) ? this.next() : this.expected(description);
  }

  /** One or more items with commas between them. */
  separated<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** Any number of items with commas between them, and then the closing token. */
  listUntil<T>(closing: string, item: () => T): T[] {
    const items = this.at(closing) ? [] : this.nested(() => this.separated(item));
    this.expect(closing);
    return items;
  }

  /** Bounds the parser's recursion. */
  nested<T>(parse: () => T): T {
    if (++this.depth > MAX_NESTING) this.fail(`nesting is deeper than the limit of ${MAX_NESTING}`);
    const result = parse();
    this.depth--;
    return result;
  }

  expected(description: string): never {
    const found = this.is('end') ? 'the end of the file' : `'${this.text.slice(0, 40)}'`;
    return this.fail(`expected ${description}, found ${found}`);
  }

  fail(reason: string, line = this.line): never {
    throw new PtxSyntaxError(line, reason);
  }
}
