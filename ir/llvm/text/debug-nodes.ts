/**
 * Reads the inside of a debug-info node. As in LLVM, only its form can
 * be an error, and not what it means.
 */
import type { Metadata } from '../metadata.ts';
import { DEFINITION, isKeyword, KEYWORDS, type Keywords } from './debug-keywords.ts';
import type { Schema, Syntax } from './debug-schema.ts';
import { isAtInteger, nameOf, readInteger, readList, readOneOf, readString } from './literals.ts';
import type { MetadataReader } from './metadata.ts';
import { type Scanner, Token } from './scanner.ts';

type Fields = Record<string, Metadata>;

const BOOLEANS = ['true', 'false'];

function readUnsigned(scanner: Scanner, bits: number): number {
  const { token, number, at } = scanner;
  if (token === Token.Integer && number >= 0 && number < 2 ** bits) {
    scanner.next();
    return number;
  }
  const value = readInteger(scanner);
  if (value !== BigInt.asUintN(bits, value))
    scanner.fail(`this is not an unsigned integer of ${bits} bits`, at);
  return Number(value);
}

/** A keyword's value is its spelling, and a number may stand for it. */
function readKeyword(scanner: Scanner, keywords: Keywords): string | number {
  const { token, at } = scanner;
  const { what, highest } = keywords;
  if (highest !== undefined && isAtInteger(scanner)) {
    const number = readUnsigned(scanner, 64);
    return number <= highest ? number : scanner.fail(`the number of ${what} is at most ${highest}`, at);
  }
  if (!isKeyword(keywords, scanner.word.spelling)) scanner.expected(what);
  scanner.next();
  return token;
}

function readKeywords(scanner: Scanner, keywords: Keywords): Metadata {
  let value = readKeyword(scanner, keywords);
  while (keywords.areFlags && scanner.accept('|')) value += ` ${readKeyword(scanner, keywords)}`;
  return value;
}

function readValue(scanner: Scanner, metadata: MetadataReader, syntax: Syntax): Metadata {
  switch (syntax) {
    case 'u16':
      return readUnsigned(scanner, 16);
    case 'u32':
      return readUnsigned(scanner, 32);
    case 'u64':
      return readUnsigned(scanner, 64);
    case 'integer':
      return Number(readInteger(scanner));
    case 'string':
      return readString(scanner);
    case 'boolean':
      return readOneOf(scanner, BOOLEANS, 'true or false');
    case 'node':
      return scanner.is('null') ? scanner.fail('this field cannot be null') : metadata.readOperand();
    case 'metadata':
      return metadata.readOperand();
    case 'size':
      return isAtInteger(scanner) ? readUnsigned(scanner, 64) : metadata.readOperand();
    case 'bound':
      return isAtInteger(scanner) ? Number(readInteger(scanner)) : metadata.readOperand();
    case 'list':
      metadata.readOperands();
      return undefined;
    default:
      return readKeywords(scanner, syntax);
  }
}

/** The fields that are tested here came later than the need for `distinct`, so older nodes pass. */
function mustBeDistinct(kind: string, { spFlags, emissionKind, isDefinition, unit }: Fields): boolean {
  if (kind === 'DISubprogram')
    return String(spFlags).includes(DEFINITION) || (isDefinition === 'true' && unit !== undefined);
  return kind === 'DIAssignID' || (kind === 'DICompileUnit' && typeof emissionKind === 'string');
}

function faultOf({ name, required }: Schema, fields: Fields, isDistinct: boolean): string | undefined {
  for (let n = 0; n < required.length; n++) {
    if (!(required[n].name in fields)) return `needs the field ${required[n].name}`;
  }
  if (!isDistinct && mustBeDistinct(name, fields)) return 'must be distinct';
  if (name === 'DIEnumerator' && fields.isUnsigned === 'true' && Number(fields.value) < 0) {
    return 'is unsigned, so it cannot be negative';
  }
  if (name === 'DIGlobalVariable' && fields.name === '') return 'cannot have an empty name';
  if (name === 'DIFile' && 'checksum' in fields !== 'checksumkind' in fields) {
    return 'needs both checksum and checksumkind, or neither';
  }
  if (name === 'DICompileUnit' && 'language' in fields === 'sourceLanguageName' in fields) {
    return 'needs either language or sourceLanguageName';
  }
  return undefined;
}

/** Reads `!Kind(name: value, ...)`. */
export function readFields(
  scanner: Scanner,
  metadata: MetadataReader,
  schema: Schema,
  isDistinct: boolean,
): Fields {
  const { at } = scanner;
  const fields: Fields = {};
  scanner.next();
  scanner.expect('(');
  readList(scanner, ')', () => {
    if (!scanner.is(Token.Label)) scanner.expected('the name of a field');
    const written = nameOf(scanner);
    const { name, syntax } =
      schema.fields.get(written) ?? scanner.fail(`!${schema.name} has no field ${written}`);
    if (name in fields) scanner.fail(`the field ${name} is given twice`);
    scanner.next();
    fields[name] = readValue(scanner, metadata, syntax);
  });
  const fault = faultOf(schema, fields, isDistinct);
  return fault === undefined ? fields : scanner.fail(`this !${schema.name} ${fault}`, at);
}

/** Reads `!DIExpression(...)`. */
export function skipExpression(scanner: Scanner): void {
  scanner.next();
  scanner.expect('(');
  readList(scanner, ')', () => {
    if (isAtInteger(scanner)) readUnsigned(scanner, 64);
    else readKeyword(scanner, scanner.token.startsWith('DW_ATE') ? KEYWORDS.encoding : KEYWORDS.operation);
  });
}
