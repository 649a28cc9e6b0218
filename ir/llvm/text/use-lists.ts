/** Checks and drops the orders of uses that `llvm-dis` may print (LangRef, "Use-list Order Directives"). */
import type { Type } from '../../types.ts';
import { readAssembly } from './calls.ts';
import type { ConstantReader } from './constants.ts';
import { readCount, readList } from './literals.ts';
import type { OperandReader } from './operands.ts';
import { type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

/** Reads `, { 1, 0, 2 }`. Only the uses of a block are counted. */
function skipPermutation(scanner: Scanner, useCount?: number): void {
  scanner.expect(',');
  const { at } = scanner;
  scanner.expect('{');
  const indices = readList(scanner, '}', () => readCount(scanner));
  const isPermutation = indices.toSorted((a, b) => a - b).every((index, n) => index === n);
  if (!isPermutation || indices.every((index, n) => index === n)) {
    scanner.fail('an order of uses lists each index once, and moves some', at);
  }
  if (useCount !== undefined && useCount !== indices.length)
    scanner.fail(`this block has ${useCount} uses`, at);
}

/** A symbol may be an intrinsic here, and a constant may be inline assembly or a token. */
function skipConstant(scanner: Scanner, constants: ConstantReader, type: Type): void {
  if (scanner.accept('asm')) readAssembly(scanner, constants);
  else if (!scanner.accept(Token.Global) && !scanner.accept('none')) constants.read(type);
}

/** Reads one in a module, if it is there. */
export function acceptUseList(scanner: Scanner, types: TypeReader, constants: ConstantReader): boolean {
  if (scanner.accept('uselistorder')) skipConstant(scanner, constants, types.read());
  else if (!scanner.accept('uselistorder_bb')) return false;
  else for (const token of [Token.Global, ',', Token.Local]) scanner.expect(token);
  skipPermutation(scanner);
  return true;
}

/** Reads those that end a body. */
export function skipUseLists(reader: OperandReader): void {
  const { scanner, types, constants } = reader;
  while (scanner.accept('uselistorder')) {
    if (scanner.accept('label')) {
      skipPermutation(scanner, reader.block().useCount);
      continue;
    }
    const type = types.read();
    if (scanner.is(Token.Local)) reader.mention(type);
    else skipConstant(scanner, constants, type);
    skipPermutation(scanner);
  }
  if (!scanner.is('}')) scanner.expected("'}'");
}
