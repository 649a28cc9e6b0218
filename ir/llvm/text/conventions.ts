/**
 * Reads calling conventions. Only `ptx_kernel` changes the PTX, so a
 * misspelling of it must not pass for another.
 */
import { PTX_KERNEL } from '../module.ts';
import { readCount } from './literals.ts';
import type { Scanner } from './scanner.ts';

// biome-ignore format: a table
const CONVENTIONS = new Set([
  'ptx_kernel', 'ptx_device', 'ccc', 'fastcc', 'coldcc', 'tailcc', 'anyregcc', 'ghccc', 'graalcc', 'hhvmcc',
  'hhvm_ccc', 'swiftcc', 'swifttailcc', 'webkit_jscc', 'cxx_fast_tlscc', 'cfguard_checkcc', 'preserve_allcc',
  'preserve_mostcc', 'preserve_nonecc', 'spir_func', 'spir_kernel', 'win64cc', 'intel_ocl_bicc',
]);
/** Those of other targets, and those that go by a number. */
const OTHERS = /^(?:cc\d+|amdgpu_\w+|(?:x86|arm|avr|m68k|msp430|riscv)_\w+cc)$/;

/** Reads a calling convention if there is one, and tells whether it is that of a kernel. */
export function readCallingConvention(scanner: Scanner): boolean {
  const { token, word } = scanner;
  if (word.type !== undefined || word.attribute !== undefined) return false;
  if (scanner.accept('cc')) return readCount(scanner) === PTX_KERNEL;
  if (CONVENTIONS.has(token) || OTHERS.test(token)) scanner.next();
  return token === 'ptx_kernel' || token === `cc${PTX_KERNEL}`;
}
