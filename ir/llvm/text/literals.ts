/** The small pieces that all parts of LLVM's text are made of: names, strings, counts, flags and lists. */
import { Flag, Op } from '../../operations.ts';
import { allowedFlags } from '../flags.ts';
import { checkedAlignment } from '../memory.ts';
import { keyOfName } from '../module.ts';
import { integerBits } from './numbers.ts';
import { NAMED, type Scanner, Token } from './scanner.ts';

/** In a quoted text, `\\` is a backslash and `\XX` any byte. */
const ESCAPE = /\\(\\|[\da-fA-F]{2})/g;
const ESCAPE_PAST_ASCII = /\\[89a-fA-F]/;

function escapedCharacter(_: string, digits: string): string {
  return digits === '\\' ? digits : String.fromCharCode(Number.parseInt(digits, 16));
}

function utf8Escapes(characters: string): string {
  return Array.from(new TextEncoder().encode(characters), (byte) => `\\${byte.toString(16)}`).join('');
}

export function unescapeBytes(text: string): Uint8Array {
  const characters = text.replace(/[\x80-\uffff]+/g, utf8Escapes).replace(ESCAPE, escapedCharacter);
  const data = new Uint8Array(characters.length);
  for (let n = 0; n < data.length; n++) data[n] = characters.charCodeAt(n);
  return data;
}

function unquote(text: string): string {
  if (text[0] !== '"') return text;
  const inner = text.slice(1, -1);
  if (!inner.includes('\\')) return inner;
  return ESCAPE_PAST_ASCII.test(inner)
    ? new TextDecoder().decode(unescapeBytes(inner))
    : inner.replace(ESCAPE, escapedCharacter);
}

/** What the current name or label says, without its sigil, colon or quotes. */
export function nameOf({ text, token, start, end }: Scanner): string {
  return unquote(token === Token.Label ? text.slice(start, end - 1) : text.slice(start + 1, end));
}

export function readName(scanner: Scanner, token: Token): string {
  const name = nameOf(scanner);
  scanner.expect(token);
  return name;
}

export function readGlobalName(scanner: Scanner): string {
  const { text, start, at } = scanner;
  const name = readName(scanner, Token.Global);
  if (text[start + 1] !== '"') return name;
  if (name.includes('\0')) scanner.fail('a name cannot hold a zero byte', at);
  return keyOfName(name);
}

/** Reads the `!kind` of an attachment. */
export function readKind(scanner: Scanner): string {
  if (scanner.token !== Token.Metadata || scanner.number !== NAMED) scanner.expected(Token.Metadata);
  const kind = scanner.text.slice(scanner.start + 1, scanner.end);
  scanner.next();
  return kind;
}

/** Reads `name:` if it is there. */
export function acceptLabel(scanner: Scanner, name: string): boolean {
  if (!scanner.accept(name))
    return scanner.is(Token.Label) && nameOf(scanner) === name && scanner.accept(Token.Label);
  scanner.expect(':');
  return true;
}

export function readString(scanner: Scanner): string {
  const spelling = scanner.spelling();
  scanner.expect(Token.String);
  return unquote(spelling);
}

export function readCount(scanner: Scanner): number {
  const { token, number } = scanner;
  const isLong = token === Token.Numeral && /^\d+$/.test(scanner.spelling());
  const count = isLong ? Number(scanner.spelling()) : number;
  if (!isLong && (token !== Token.Integer || count < 0)) scanner.expected('an unsigned integer');
  scanner.next();
  return count;
}

export function isAtInteger({ token }: Scanner): boolean {
  return token === Token.Integer || token === Token.Numeral || token.startsWith('0x', 1);
}

export function readInteger(scanner: Scanner): bigint {
  const value = scanner.is(Token.Integer) ? BigInt(scanner.number) : integerBits(scanner.spelling());
  if (value === undefined) scanner.expected('an integer');
  scanner.next();
  return value;
}

/** Reads `(start, end)`. */
export function readOffsets(scanner: Scanner): readonly [start: bigint, end: bigint] {
  const { at } = scanner;
  scanner.expect('(');
  const start = readInteger(scanner);
  scanner.expect(',');
  const end = readInteger(scanner);
  scanner.expect(')');
  return start < end ? [start, end] : scanner.fail('a range of offsets ends after its start', at);
}

/** Reads `N` or `(N)`. */
export function readAlignment(scanner: Scanner): number {
  const isEnclosed = scanner.token === '(';
  if (isEnclosed) scanner.next();
  const { at } = scanner;
  const alignment = readCount(scanner);
  if (isEnclosed) scanner.expect(')');
  return checkedAlignment(alignment, at);
}

/** Words that share their `Flag` with another, or have none, suit fewer operations than it does. */
function suitsOperation(word: string, op: Op): boolean {
  if (word === 'samesign') return op === Op.ICmp;
  return op === Op.GetElementPtr ? word !== 'nsw' : word !== 'nusw';
}

export function readFlags(scanner: Scanner, op: Op): Flag {
  let flags = Flag.None;
  for (; scanner.word.flag !== undefined; scanner.next()) {
    const { flag, spelling } = scanner.word;
    if (flag & ~allowedFlags(op) || !suitsOperation(spelling, op))
      scanner.fail(`this operation cannot be ${spelling}`);
    if (flag & flags & ~Flag.Fast && op !== Op.GetElementPtr) scanner.fail(`${spelling} is given twice`);
    flags |= flag;
  }
  return flags;
}

/** Reads a comma, unless the attachments of an instruction follow it. */
export function continues(scanner: Scanner): boolean {
  const { start } = scanner;
  if (!scanner.accept(',')) return false;
  if (!scanner.is(Token.Metadata)) return true;
  scanner.seek(start);
  return false;
}

export function readOneOf<Choice extends string>(
  scanner: Scanner,
  choices: readonly Choice[],
  what: string,
): Choice {
  const choice = choices[choices.indexOf(scanner.token as Choice)] ?? scanner.expected(what);
  scanner.next();
  return choice;
}

/** Reads items that commas separate, and the token that closes them. */
export function readList<Item>(scanner: Scanner, close: string, readItem: () => Item): Item[] {
  const items: Item[] = [];
  if (scanner.accept(close)) return items;
  scanner.descend();
  do items.push(readItem());
  while (scanner.accept(','));
  scanner.ascend();
  if (!scanner.accept(close)) scanner.expected(`',' or '${close}'`);
  return items;
}

/** Skips one token, or all that lies in the brackets that it opens. */
export function skipItem(scanner: Scanner): void {
  let depth = 0;
  do {
    const { token } = scanner;
    if (token === Token.End) scanner.expected('more');
    if (token === '[' || token === '<') depth++;
    if (token === ']' || token === '>') depth--;
    scanner.seek(token === '{' || token === '(' ? scanner.endOfGroup() : scanner.end);
  } while (depth > 0);
}
