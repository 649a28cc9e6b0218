/** Checks the variables that LLVM itself reads (LangRef, "Intrinsic Global Variables"). */
import type { GlobalVariable } from '../module.ts';
import { Rejection } from '../source.ts';
import { I32, POINTER, type Type, TypeKind } from '../types.ts';
import { type Value, ValueKind } from '../values.ts';

const CONSTRUCTORS = ['llvm.global_ctors', 'llvm.global_dtors'];
const KEPT = ['llvm.used', 'llvm.compiler.used'];

/** The third field may be missing before LLVM 9. */
function isConstructor({ fields }: Type): boolean {
  const [priority, callee, data = POINTER] = fields;
  return fields.length <= 3 && priority === I32 && callee === POINTER && data.kind === TypeKind.Pointer;
}

function isAddress(value: Value): boolean {
  if (value.kind === ValueKind.Expression) return isAddress(value.content.operands[0]);
  return value.kind === ValueKind.Symbol && value.type.kind === TypeKind.Pointer;
}

function listsAddresses({ type, initializer }: GlobalVariable): boolean {
  const members = initializer?.kind === ValueKind.Composite ? initializer.content : undefined;
  return type.element.kind === TypeKind.Pointer && (members?.every(isAddress) ?? type.length === 0);
}

export function checkSpecialVariable(variable: GlobalVariable): void {
  const { name, linkage, type, initializer, at } = variable;
  const isOfConstructors = CONSTRUCTORS.includes(name);
  if (initializer === undefined || !(isOfConstructors || KEPT.includes(name))) return;
  if (linkage !== 'appending') throw new Rejection(at, `@${name} must have appending linkage`);
  if (isOfConstructors ? isConstructor(type.element) : listsAddresses(variable)) return;
  const members = isOfConstructors
    ? 'priorities and functions, as { i32, ptr, ptr }'
    : 'the addresses of symbols';
  throw new Rejection(at, `@${name} must list ${members}`);
}
