/**
 * Reads calling conventions. Only `ptx_kernel` changes the PTX, so a
 * misspelling of it must not pass for another.
 */
import { Convention, checkedConvention } from '../conventions.ts';
import { readCount } from './literals.ts';
import type { Scanner } from './scanner.ts';

/** These have no rules of their own, and are read as `ccc`. So are those of other targets. */
// biome-ignore format: a table
const PLAIN = new Set([
  'anyregcc', 'ghccc', 'graalcc', 'hhvmcc', 'hhvm_ccc', 'swiftcc', 'webkit_jscc', 'cxx_fast_tlscc',
  'cfguard_checkcc', 'preserve_allcc', 'preserve_mostcc', 'preserve_nonecc', 'spir_func', 'win64cc',
]);
const FOREIGN = /^(?:amdgpu_\w+|(?:x86|arm|avr|m68k|msp430|riscv)_\w+cc)$/;

/** Reads a calling convention if there is one. */
export function readCallingConvention(scanner: Scanner): Convention {
  const { token, word, at } = scanner;
  if (word.type !== undefined || word.attribute !== undefined) return Convention.ccc;
  if (scanner.accept('cc')) return checkedConvention(readCount(scanner), at);
  if (Object.hasOwn(Convention, token)) {
    scanner.next();
    return Convention[token as keyof typeof Convention];
  }
  const isNumbered = /^cc\d+$/.test(token);
  if (isNumbered || PLAIN.has(token) || FOREIGN.test(token)) scanner.next();
  return isNumbered ? checkedConvention(Number(token.slice(2)), at) : Convention.ccc;
}
