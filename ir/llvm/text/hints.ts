/** Checks the parts of a body that are dropped: debug records, metadata arguments and operand bundles. */
import { attributeNamed } from '../attribute-table.ts';
import { constantOf } from '../metadata.ts';
import { METADATA } from '../type-table.ts';
import { readList, readString } from './literals.ts';
import type { OperandReader } from './operands.ts';
import { Token } from './scanner.ts';

/** The operands of each kind of record: `v` is a value or other metadata, and `n` a node. */
// biome-ignore format: a table
const RECORDS = new Map(Object.entries({
  '#dbg_value': 'vnnn', '#dbg_declare': 'vnnn', '#dbg_declare_value': 'vnnn', '#dbg_assign': 'vnnnvnn',
  '#dbg_label': 'nn',
}));
const TOKENS = ['none', 'undef', 'poison', 'zeroinitializer'];

/** Reads a typed value, or any metadata. */
function skipMetadata(reader: OperandReader): void {
  const { scanner, metadata } = reader;
  const { start } = scanner;
  if (scanner.is('null') || scanner.is('metadata')) scanner.expected('a value or a node');
  if (scanner.is(Token.Metadata) && scanner.text.startsWith('!DIArgList', start)) {
    scanner.next();
    scanner.expect('(');
    readList(scanner, ')', () => skipValue(reader));
  } else if (scanner.accept('!') && scanner.accept('{')) {
    // Before LLVM 3.6, a local value was wrapped in a tuple.
    readList(scanner, '}', () => skipValue(reader));
  } else {
    if (scanner.start !== start) scanner.seek(start);
    if (scanner.is(Token.Metadata)) metadata.skipNode();
    else skipValue(reader);
  }
}

/** Reads a local value with its type, or else what a tuple may hold. */
function skipValue(reader: OperandReader): void {
  const { scanner, types, metadata } = reader;
  const { start, token, word } = scanner;
  const isTyped = word.type === undefined ? '%[{<'.includes(scanner.text[start]) : token !== 'metadata';
  if (isTyped) {
    const type = types.check();
    if (type && scanner.is(Token.Local)) {
      reader.mention(type);
      return;
    }
    scanner.seek(start);
  }
  const constant = constantOf(metadata.readOperand());
  if (constant) reader.body.checkConstant(constant);
}

/** Reads what follows the type `metadata` or `token`. */
export function skipArgument(reader: OperandReader, type: string): void {
  const { scanner } = reader;
  if (type === 'metadata') skipMetadata(reader);
  else if (scanner.is(Token.Local)) reader.mention(METADATA);
  else if (TOKENS.includes(scanner.token)) scanner.next();
  else scanner.expected('a token');
}

export function skipDebugRecord(reader: OperandReader): void {
  const { scanner, metadata } = reader;
  const operands = RECORDS.get(scanner.spelling()) ?? scanner.expected('a kind of debug record');
  scanner.next();
  scanner.expect('(');
  for (let n = 0; n < operands.length; n++) {
    if (n > 0) scanner.expect(',');
    if (operands[n] === 'v') skipMetadata(reader);
    else metadata.skipNode();
  }
  scanner.expect(')');
}

function skipBundleOperand(reader: OperandReader): void {
  const { scanner, types, constants } = reader;
  const { token } = scanner;
  const type = types.read();
  if (type === METADATA) skipArgument(reader, token);
  else if (scanner.is(Token.Local)) reader.mention(type);
  else reader.body.checkConstant(constants.read(type));
}

/** What `llvm.assume` is told in a bundle is an attribute of the first operand, with its arguments. */
function isAssumption(tag: string, operandCount: number): boolean {
  if (tag === 'align') return operandCount === 2 || operandCount === 3;
  return tag === 'ignore' || tag === 'separate_storage' || attributeNamed(tag) !== undefined;
}

/** Reads `[ "tag"(operands), ... ]`. */
export function skipBundles(reader: OperandReader, areAssumed: boolean): void {
  const { scanner } = reader;
  scanner.expect('[');
  do {
    const { at } = scanner;
    const tag = readString(scanner);
    scanner.expect('(');
    const { length } = readList(scanner, ')', () => skipBundleOperand(reader));
    if (areAssumed && !isAssumption(tag, length))
      scanner.fail('this is not an attribute with its arguments', at);
  } while (scanner.accept(','));
  scanner.expect(']');
}
