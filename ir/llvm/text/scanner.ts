/**
 * Splits LLVM's text into tokens. The scanner's own fields are the current token, so nothing is
 * allocated, and a name becomes a string only when it is asked for.
 */
import { type Position, Rejection } from '../../source.ts';
import { NESTING, withinLimit } from '../limits.ts';
import { LETTER_TRIE, learnWord, NO_WORD, TRIE_ROOT, TRIE_WORDS } from './words.ts';

/** The classes of token. A word or a punctuation mark is its own spelling. */
export enum Token {
  Local = 'a %name',
  Global = 'an @name',
  Comdat = 'a $name',
  Metadata = 'a !name',
  AttributeGroup = 'a #number',
  DebugRecord = 'a #name',
  Label = 'a label',
  /** Of at most nine digits, with its value in `number`. */
  Integer = 'an integer',
  /** Any other literal that starts like a number. */
  Numeral = 'a number',
  String = 'a string',
  End = 'the end of the file',
}

/** The `number` of a name that is not one. */
export const NAMED = -1;

enum Code {
  Space = 32,
  Quote = 34,
  Comma = 44,
  Minus = 45,
  Zero = 48,
  Colon = 58,
  Equals = 61,
  Backslash = 92,
}

/** The characters from `Digit` on make up names. */
enum Class {
  Space,
  Comment,
  Other,
  Mark,
  Sigil,
  Quote,
  Digit,
  Sign,
  Letter,
}

const CLASSES = new Uint8Array(128).fill(Class.Other);
/** The token that each mark or sigil starts. */
const TOKENS = new Array<string>(128).fill('');

function classify(characters: Iterable<string>, kind: Class): void {
  for (const character of characters) {
    CLASSES[character.charCodeAt(0)] = kind;
    TOKENS[character.charCodeAt(0)] = character;
  }
}

classify(' \t\r\n', Class.Space);
classify(';/', Class.Comment);
classify(',=*|:()[]{}<>^', Class.Mark);
classify('%@!#', Class.Sigil);
classify('"', Class.Quote);
classify('0123456789', Class.Digit);
classify('-', Class.Sign);
classify('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$._', Class.Letter);
TOKENS.fill(Token.Integer, Code.Zero, Code.Zero + 10);
const SIGILS = { '%': Token.Local, '@': Token.Global, '!': Token.Metadata, '#': Token.AttributeGroup };
for (const [sigil, token] of Object.entries(SIGILS)) TOKENS[sigil.charCodeAt(0)] = token;

const MAX_DIGITS = 9;
const SMALL_INTEGER = 2 ** 30 - 1;

const NUMERAL = /[-+]?(?:0x\w*|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?)/y;
const COMMENT = /;[^\r\n]*|\/\*[\s\S]*?\*\//y;
const UP_TO_BRACE = upTo('{}');
const UP_TO_PARENTHESIS = upTo('()');

/** Runs up to the next bracket that is outside strings and comments. The count bounds the matcher's stack. */
function upTo(brackets: string): RegExp {
  return new RegExp(`(?:[^${brackets}";/]+|"[^"]*"|${COMMENT.source}){0,999}`, 'y');
}

/** One byte for each of the text's code units, and a zero after them. */
function codesOf(text: string): Uint8Array {
  const codes = new Uint8Array(text.length + 1);
  const encoder = new TextEncoder();
  const { read, written } = encoder.encodeInto(text, codes);
  if (read !== text.length || written !== read) encoder.encodeInto(text.replace(/[^ -~\t\r\n]/g, '?'), codes);
  codes[text.length] = 0;
  return codes;
}

export class Scanner {
  token: string = Token.End;
  word = NO_WORD;
  /** The value of an integer, or the number of a numbered name or label. */
  number = 0;
  /** Its offsets in the text, and its position. */
  start = 0;
  end = 0;
  at: Position = 0;
  /** How deeply what is being read is nested. */
  depth = 0;
  private readonly codes: Uint8Array;

  constructor(
    readonly text: string,
    /** The position of the text's first character. */
    readonly base: Position,
  ) {
    this.codes = codesOf(text);
  }

  /** Marks, known words and short numbered names are nearly all the tokens, so they take no further call. */
  next(): void {
    const { codes } = this;
    let start = this.end;
    let code = codes[start];
    while (code === Code.Space) code = codes[++start];
    let kind = CLASSES[code];
    while (kind <= Class.Comment) {
      start = kind === Class.Space ? start + 1 : this.endOfComment(start);
      code = codes[start];
      kind = CLASSES[code];
    }
    let end = start + 1;
    let token = TOKENS[code];
    let word = NO_WORD;
    let isCommon = kind === Class.Mark;
    if (kind === Class.Letter) {
      let node = LETTER_TRIE[TRIE_ROOT + code];
      for (code = codes[end]; CLASSES[code] >= Class.Digit; code = codes[++end])
        node = LETTER_TRIE[node + code];
      word = TRIE_WORDS[node >> 7];
      token = word.spelling;
      isCommon = word !== NO_WORD && code !== Code.Colon;
    } else if (kind === Class.Sigil || kind === Class.Digit) {
      const first = kind === Class.Sigil ? end : start;
      let number = 0;
      end = first;
      for (code = codes[end]; CLASSES[code] === Class.Digit; code = codes[++end]) {
        number = (number * 10 + code - Code.Zero) & SMALL_INTEGER;
      }
      this.number = number;
      isCommon =
        end > first && end - first <= MAX_DIGITS && CLASSES[code] < Class.Digit && code !== Code.Colon;
    }
    this.start = start;
    this.at = this.base + start;
    this.end = end;
    this.token = token;
    this.word = word;
    if (!isCommon) this.scanOther(kind);
  }

  private scanOther(kind: Class): void {
    const { start, text } = this;
    this.word = NO_WORD;
    if (kind === Class.Sigil) this.scanName();
    else if (kind === Class.Letter) this.scanWord();
    else if (kind === Class.Quote) this.foundUnlessLabel(Token.String, this.endOfString(start));
    else if (kind !== Class.Other || text[start] === '+') this.scanNumber();
    else if (start >= text.length) this.found(Token.End, start);
    else this.fail(`unexpected character ${JSON.stringify(text[start])}`);
  }

  private found(token: string, end: number): void {
    this.token = token;
    this.end = end;
  }

  private foundUnlessLabel(token: string, end: number): void {
    const isLabel = this.codes[end] === Code.Colon;
    this.number = NAMED;
    this.found(isLabel ? Token.Label : token, isLabel ? end + 1 : end);
  }

  private scanWord(): void {
    const { start, end, codes, text } = this;
    if (text[start] === '$' || codes[end] === Code.Colon) {
      this.foundUnlessLabel(Token.Comdat, codes[end] === Code.Quote ? this.endOfString(end) : end);
    } else {
      this.word = learnWord(text.slice(start, end));
      this.token = this.word.spelling;
    }
  }

  /** A sigil that no name follows is a mark. */
  private scanName(): void {
    const { start, codes, token } = this;
    let end = this.endOfName(start + 1);
    // Only the names of metadata have escapes without quotes.
    while (token === Token.Metadata && codes[end] === Code.Backslash) end = this.endOfName(end + 1);
    this.number = NAMED;
    if (CLASSES[codes[start + 1]] === Class.Digit && /\D/.test(this.text.slice(start + 1, end))) {
      this.fail('a name that starts with a digit needs quotes');
    }
    if (end > start + 1) this.found(token === Token.AttributeGroup ? Token.DebugRecord : token, end);
    else if (codes[end] === Code.Quote && token !== Token.Metadata) this.end = this.endOfString(end);
    else this.token = this.text[start];
  }

  private scanNumber(): void {
    const { start, text, codes } = this;
    const first = codes[start] === Code.Minus ? start + 1 : start;
    let end = first;
    let number = 0;
    for (; CLASSES[codes[end]] === Class.Digit && end - first < MAX_DIGITS; end++) {
      number = number * 10 + codes[end] - Code.Zero;
    }
    const isShort = end > first && CLASSES[codes[end]] < Class.Digit;
    if (!isShort) end = this.endOfName(start + 1);
    const isLabel = codes[end] === Code.Colon;
    if (isShort && !(isLabel && first > start)) {
      this.number = first > start ? 0 - number : number;
      this.found(isLabel ? Token.Label : Token.Integer, isLabel ? end + 1 : end);
      return;
    }
    if (!isLabel) {
      NUMERAL.lastIndex = start;
      end = NUMERAL.test(text) ? NUMERAL.lastIndex : this.fail('this is not a number');
    }
    this.foundUnlessLabel(Token.Numeral, end);
  }

  private endOfName(start: number): number {
    const { codes } = this;
    let end = start;
    while (CLASSES[codes[end]] >= Class.Digit) end++;
    return end;
  }

  private endOfString(quote: number): number {
    return this.text.indexOf('"', quote + 1) + 1 || this.fail('this string has no closing quote');
  }

  private endOfComment(start: number): number {
    COMMENT.lastIndex = start;
    if (!COMMENT.test(this.text))
      this.fail('a comment starts with ; or lies between /* and */', this.base + start);
    return COMMENT.lastIndex;
  }

  /** Where the `{...}` or `(...)` that opens at the current token ends. It is not tokenized. */
  endOfGroup(): number {
    const { text, token } = this;
    const pattern = token === '{' ? UP_TO_BRACE : UP_TO_PARENTHESIS;
    const close = token === '{' ? '}' : ')';
    let offset = this.end;
    for (let depth = 1; depth > 0; ) {
      pattern.lastIndex = offset;
      pattern.test(text);
      const found = text[pattern.lastIndex];
      if (found === token) withinLimit(++depth, NESTING, this.at);
      else if (found === close) depth--;
      else if (pattern.lastIndex === offset) this.fail(`this '${token}' has no closing '${close}'`);
      offset = found === token || found === close ? pattern.lastIndex + 1 : pattern.lastIndex;
    }
    return offset;
  }

  /** Steps over the current token, and then over a `,` or an `=` that must follow it. */
  nextPast(mark: ',' | '='): void {
    const { codes, end } = this;
    const offset = codes[end] === Code.Space ? end + 1 : end;
    const isThere = codes[offset] === (mark === ',' ? Code.Comma : Code.Equals);
    if (isThere) this.end = offset + 1;
    this.next();
    if (!isThere) this.expect(mark);
  }

  /** Makes the token at an offset of the text the current one. */
  seek(offset: number): void {
    this.end = offset;
    this.next();
  }

  /** Starts on an entity of the module, at no depth of nesting. */
  restart(offset: number): void {
    this.depth = 0;
    this.seek(offset);
  }

  /** Reads something elsewhere in the text, and comes back. */
  detour<Result>(offset: number, read: () => Result): Result {
    const { start } = this;
    this.seek(offset);
    const result = read();
    this.seek(start);
    return result;
  }

  descend(): void {
    withinLimit(++this.depth, NESTING, this.at);
  }

  ascend(): void {
    this.depth--;
  }

  is(token: string): boolean {
    return this.token === token;
  }

  accept(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  expect(token: string): void {
    if (this.token !== token) this.expected(token.includes(' ') ? token : `'${token}'`);
    this.next();
  }

  /** The current token as it is written. */
  spelling(): string {
    return this.text.slice(this.start, this.end);
  }

  expected(what: string): never {
    const spelling = this.spelling().split('\n')[0];
    const found = this.is(Token.End) ? this.token : `'${spelling.slice(0, 40)}'`;
    this.fail(`expected ${what}, but found ${found}`);
  }

  fail(reason: string, at = this.at): never {
    throw new Rejection(at, reason);
  }
}
