/**
 * Splits LLVM's text into tokens. The scanner's own fields are the current token, so nothing is
 * allocated, and a name becomes a string only when it is asked for.
 */
import { type Position, Rejection } from '../../source.ts';
import { NESTING, withinLimit } from '../limits.ts';
import { checkedInteger } from '../type-table.ts';
import { lookUpWord, NO_WORD, type Word } from './words.ts';

/** The classes of token. A word or a punctuation mark is its own spelling. */
export enum Token {
  Local = 'a %name',
  Global = 'an @name',
  Comdat = 'a $name',
  Metadata = 'a !name',
  AttributeGroup = 'a #number',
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
  Quote = 34,
  Star = 42,
  Plus = 43,
  Minus = 45,
  Zero = 48,
  Colon = 58,
}

/** The characters from `Digit` on make up names. */
enum Class {
  Other,
  Space,
  Comment,
  Mark,
  Sigil,
  Quote,
  Digit,
  Sign,
  Letter,
}

const CLASSES = new Uint8Array(128);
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
classify(',=*|:()[]{}<>^+', Class.Mark);
classify('%@!#', Class.Sigil);
classify('"', Class.Quote);
classify('0123456789', Class.Digit);
classify('-', Class.Sign);
classify('abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ$._\\', Class.Letter);
const SIGILS = { '%': Token.Local, '@': Token.Global, '!': Token.Metadata, '#': Token.AttributeGroup };
for (const [sigil, token] of Object.entries(SIGILS)) TOKENS[sigil.charCodeAt(0)] = token;

const MAX_DIGITS = 9;
const RECENT_WORDS = 1024;
const NUMERAL = /[-+]?(?:0x\w+|\d+(?:\.\d*(?:[eE][-+]?\d+)?)?)/y;
/** Runs up to the next bracket that is outside strings and comments. The count bounds the matcher's stack. */
const UP_TO_BRACE = /(?:[^{}";/]+|"[^"]*"|;.*|\/\*[\s\S]*?\*\/){0,999}/y;
const UP_TO_PARENTHESIS = /(?:[^()";/]+|"[^"]*"|;.*|\/\*[\s\S]*?\*\/){0,999}/y;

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
  start = 0;
  end = 0;
  private depth = 0;
  private readonly codes: Uint8Array;
  /** The last word with each hash, and where it stood. */
  private readonly recentWords = new Array<Word>(RECENT_WORDS).fill(NO_WORD);
  private readonly recentStarts = new Int32Array(RECENT_WORDS);

  constructor(
    readonly text: string,
    /** The position of the text's first character. */
    readonly base: Position,
  ) {
    this.codes = codesOf(text);
  }

  next(): void {
    const { codes } = this;
    let start = this.end;
    let kind = CLASSES[codes[start]];
    while (kind === Class.Space || kind === Class.Comment) {
      start = kind === Class.Space ? start + 1 : this.endOfComment(start);
      kind = CLASSES[codes[start]];
    }
    this.start = start;
    this.word = NO_WORD;
    if (kind === Class.Letter) this.scanWord(start);
    else if (kind === Class.Sigil) this.scanName(start);
    else if (kind === Class.Mark && codes[start] !== Code.Plus) this.found(TOKENS[codes[start]], start + 1);
    else if (kind === Class.Quote) this.foundUnlessLabel(Token.String, this.endOfString(start));
    else if (kind !== Class.Other) this.scanNumber(start);
    else if (start >= this.text.length) this.found(Token.End, start);
    else this.fail(`unexpected character ${JSON.stringify(this.text[start])}`);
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

  private scanWord(start: number): void {
    const { codes } = this;
    let end = start;
    let hash = 0;
    while (CLASSES[codes[end]] >= Class.Digit) hash = (hash * 37 + codes[end++]) & (RECENT_WORDS - 1);
    let word = this.recentWords[hash];
    let same = word.spelling.length === end - start ? start : -1;
    for (let other = this.recentStarts[hash]; same >= 0 && same < end; same++) {
      if (codes[same] !== codes[other++]) break;
    }
    if (same !== end || word === NO_WORD || codes[end] === Code.Colon) word = this.scanNewWord(end, hash);
    else this.found(word.spelling, end);
    this.word = word;
  }

  private scanNewWord(end: number, hash: number): Word {
    const { start, codes } = this;
    const spelling = this.text.slice(start, end);
    if (spelling[0] === '$' || codes[end] === Code.Colon) {
      this.foundUnlessLabel(Token.Comdat, codes[end] === Code.Quote ? this.endOfString(end) : end);
      return NO_WORD;
    }
    const integer = /^i\d+$/.test(spelling) ? checkedInteger(Number(spelling.slice(1)), this.at) : undefined;
    const word = lookUpWord(spelling, integer);
    this.recentWords[hash] = word;
    this.recentStarts[hash] = start;
    this.found(word.spelling, end);
    return word;
  }

  private scanName(start: number): void {
    const { codes } = this;
    const token = TOKENS[codes[start]];
    let end = this.scanDigits(start + 1);
    if (end === start + 1 || CLASSES[codes[end]] >= Class.Digit) {
      this.number = NAMED;
      while (CLASSES[codes[end]] >= Class.Digit) end++;
      if (end === start + 1 && codes[end] === Code.Quote && token !== Token.Metadata)
        end = this.endOfString(end);
    }
    this.found(end === start + 1 ? this.text[start] : token, end);
  }

  private scanNumber(start: number): void {
    const { codes } = this;
    const first = codes[start] === Code.Minus ? start + 1 : start;
    let end = this.scanDigits(first);
    if (end > first && CLASSES[codes[end]] < Class.Digit) {
      const isLabel = codes[end] === Code.Colon;
      if (first > start) this.number = isLabel ? NAMED : 0 - this.number;
      this.found(isLabel ? Token.Label : Token.Integer, isLabel ? end + 1 : end);
      return;
    }
    while (CLASSES[codes[end]] >= Class.Digit) end++;
    NUMERAL.lastIndex = start;
    if (codes[end] !== Code.Colon && !NUMERAL.test(this.text)) this.fail('this is not a number');
    this.foundUnlessLabel(Token.Numeral, codes[end] === Code.Colon ? end : NUMERAL.lastIndex);
  }

  /** Reads as many digits into `number` as a small integer holds, and gives their end. */
  private scanDigits(start: number): number {
    const { codes } = this;
    let end = start;
    let number = 0;
    while (CLASSES[codes[end]] === Class.Digit && end < start + MAX_DIGITS) {
      number = number * 10 + codes[end++] - Code.Zero;
    }
    this.number = number;
    return end;
  }

  private endOfString(quote: number): number {
    return this.text.indexOf('"', quote + 1) + 1 || this.fail('this string has no closing quote');
  }

  private endOfComment(start: number): number {
    const { text } = this;
    if (text[start] === ';') return text.indexOf('\n', start) + 1 || text.length;
    const close = this.codes[start + 1] === Code.Star ? text.indexOf('*/', start + 2) : -1;
    if (close < 0) this.fail('a comment starts with ; or lies between /* and */', this.base + start);
    return close + 2;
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
      if (found === token) depth++;
      else if (found === close) depth--;
      else if (pattern.lastIndex === offset) this.fail(`this '${token}' has no closing '${close}'`);
      offset = found === token || found === close ? pattern.lastIndex + 1 : pattern.lastIndex;
    }
    return offset;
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

  get at(): Position {
    return this.base + this.start;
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
