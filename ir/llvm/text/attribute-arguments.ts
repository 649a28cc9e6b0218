/**
 * Reads what attributes have in parentheses. Only their form is checked:
 * they are promises, which PTX can do without.
 */

import { nextPowerOfTwo } from '../../layout.ts';
import { type Type, TypeKind } from '../../types.ts';
import { CAPTURES, mayBeBare } from '../attribute-table.ts';
import { sized } from '../type-table.ts';
import { acceptLabel, readCount, readInteger, readOffsets, readOneOf, readString } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

/** `bearer` is the type of the value that has the attribute, if that is to be checked. */
type ArgumentReader = (scanner: Scanner, types: TypeReader, bearer: Type | undefined) => void;

const ACCESSES = ['none', 'read', 'write', 'readwrite'];
const LOCATIONS = ['argmem', 'inaccessiblemem', 'errnomem', 'target_mem0', 'target_mem1'];
// biome-ignore format: a table
const FLOAT_CLASSES = [
  'all', 'nan', 'snan', 'qnan', 'inf', 'ninf', 'pinf', 'norm', 'nnorm', 'pnorm', 'sub', 'nsub', 'psub',
  'zero', 'nzero', 'pzero',
];
const ALL_FLOAT_CLASSES = 1023;
const ALLOCATORS = ['alloc', 'realloc', 'free'];
const ALLOCATION_TRAITS = ['uninitialized', 'zeroed', 'aligned'];

function readSizedType({ at }: Scanner, types: TypeReader): void {
  const type = types.check();
  if (type !== undefined) sized(type, at);
}

function readType(_: Scanner, types: TypeReader): void {
  types.check();
}

function readByteCount(scanner: Scanner): void {
  const { at } = scanner;
  if (readCount(scanner) === 0) scanner.fail('at least one byte must be dereferenceable', at);
}

function readBound(scanner: Scanner, { bits, name }: Type): bigint {
  const { at } = scanner;
  const bound = readInteger(scanner);
  const wrapped = BigInt.asUintN(bits, bound);
  if (bound !== wrapped && bound !== BigInt.asIntN(bits, bound))
    scanner.fail(`this does not fit ${name}`, at);
  return wrapped;
}

function readRange(scanner: Scanner, types: TypeReader, bearer: Type | undefined): void {
  const { at } = scanner;
  const type = types.read();
  if (type.kind !== TypeKind.Integer) scanner.fail('a range is one of integers', at);
  if (bearer && bearer.element !== type) scanner.fail(`this range must be of ${bearer.element.name}`, at);
  const low = readBound(scanner, type);
  scanner.expect(',');
  if (readBound(scanner, type) === low && low !== 0n) scanner.fail('an empty range is written 0, 0', at);
}

function readByteRanges(scanner: Scanner): void {
  let previous: bigint | undefined;
  do {
    const { at } = scanner;
    const [start, end] = readOffsets(scanner);
    if (previous !== undefined && start <= previous)
      scanner.fail('the ranges must rise, with gaps between them', at);
    previous = end;
  } while (scanner.accept(','));
}

/** What is captured, and then after `ret:` what the result captures. Each is `none` or a list. */
function readCaptures(scanner: Scanner): void {
  let isOfResult = false;
  let earlier: string | undefined;
  do {
    if (!isOfResult && acceptLabel(scanner, 'ret')) [isOfResult, earlier] = [true, undefined];
    const { token } = scanner;
    if (earlier && (earlier === 'none' || token === 'none')) scanner.fail('none must stand alone');
    if (!scanner.accept('none')) readOneOf(scanner, CAPTURES, 'a part of a pointer');
    earlier = token;
  } while (scanner.accept(','));
}

function readFloatClasses(scanner: Scanner): void {
  if (scanner.is(Token.Integer) && scanner.number > 0 && scanner.number <= ALL_FLOAT_CLASSES) scanner.next();
  else {
    do readOneOf(scanner, FLOAT_CLASSES, 'a class of floats');
    while (!scanner.is(')'));
  }
}

function readMemoryEffects(scanner: Scanner): void {
  let hasLocation = false;
  do {
    if (LOCATIONS.some((location) => acceptLabel(scanner, location))) hasLocation = true;
    else if (hasLocation) scanner.expected('a kind of memory');
    readOneOf(scanner, ACCESSES, 'none, read, write or readwrite');
  } while (scanner.accept(','));
}

function readAllocationKind(scanner: Scanner): void {
  const { at } = scanner;
  const words = new Set(readString(scanner).split(','));
  const [action, ...others] = [...words].filter((word) => !ALLOCATION_TRAITS.includes(word));
  if (!ALLOCATORS.includes(action) || others.length > 0 || (action === 'free' && words.size > 1)) {
    scanner.fail(`allockind is free, or alloc or realloc with any of ${ALLOCATION_TRAITS.join(', ')}`, at);
  }
}

function readSizeIndices(scanner: Scanner): void {
  const { at } = scanner;
  const first = readCount(scanner);
  if (scanner.accept(',') && readCount(scanner) === first) scanner.fail('these are the same parameter', at);
}

/** A greatest scale of 0 is no bound. */
function readScales(scanner: Scanner): void {
  const { at } = scanner;
  const least = readCount(scanner);
  const most = (scanner.accept(',') && readCount(scanner)) || least;
  const areScales = least <= most && least === nextPowerOfTwo(least) && most === nextPowerOfTwo(most);
  // Before LLVM 14, the least could be 0 too.
  if (!areScales && least !== 0) scanner.fail('the scales are powers of two, the least first', at);
}

function readTableKind(scanner: Scanner): void {
  readOneOf(scanner, ['sync', 'async'], 'sync or async');
}

// biome-ignore format: a table
const READERS = new Map(Object.entries<ArgumentReader>({
  byref: readSizedType, inalloca: readSizedType, preallocated: readSizedType, sret: readSizedType,
  elementtype: readType,
  dereferenceable: readByteCount, dereferenceable_or_null: readByteCount, range: readRange,
  initializes: readByteRanges, captures: readCaptures, nofpclass: readFloatClasses, memory: readMemoryEffects,
  allockind: readAllocationKind, allocsize: readSizeIndices, vscale_range: readScales, uwtable: readTableKind,
}));

/** Reads the arguments of an attribute whose name has just been read, and gives their text. */
export function readArguments(scanner: Scanner, types: TypeReader, name: string, bearer?: Type): string {
  const read = READERS.get(name);
  if (read === undefined || (!scanner.is('(') && mayBeBare(name))) return '';
  scanner.expect('(');
  const { start } = scanner;
  read(scanner, types, bearer);
  const text = scanner.text.slice(start, scanner.start);
  scanner.expect(')');
  return text;
}
