/** Calling conventions (LangRef, "Calling Conventions"). Only that of a kernel changes the PTX. */
import type { Signature } from '../module.ts';
import { type Position, Rejection } from '../source.ts';
import { VOID } from '../types.ts';

/** Those for which LLVM has rules, as text spells them and as bitcode numbers them. */
// biome-ignore format: a table
export enum Convention {
  ccc = 0, fastcc = 8, coldcc, tailcc = 18, swifttailcc = 20, ptx_kernel = 71, ptx_device, spir_kernel = 76,
  intel_ocl_bicc, amdgpu_kernel = 91,
}

/** Bitcode has ten bits for one. */
export const HIGHEST_CONVENTION = 1023;
const RETURNING_NOTHING = [Convention.spir_kernel, Convention.amdgpu_kernel];
const NEVER_VARIADIC = [
  Convention.fastcc,
  Convention.coldcc,
  Convention.ptx_kernel,
  Convention.ptx_device,
  Convention.intel_ocl_bicc,
  ...RETURNING_NOTHING,
];

export function checkedConvention(number: number, at: Position): Convention {
  if (number <= HIGHEST_CONVENTION) return number;
  throw new Rejection(at, `the number of a calling convention is at most ${HIGHEST_CONVENTION}`);
}

export function checkConvention(
  convention: Convention,
  { result, isVariadic }: Signature,
  at: Position,
): void {
  if (isVariadic && NEVER_VARIADIC.includes(convention)) {
    throw new Rejection(at, `a ${Convention[convention]} function cannot be variadic`);
  }
  if (result.type !== VOID && RETURNING_NOTHING.includes(convention)) {
    throw new Rejection(at, `a ${Convention[convention]} function must return void`);
  }
}
