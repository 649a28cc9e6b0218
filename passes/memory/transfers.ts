/** Transfers: the calls of llvm.memcpy, llvm.memmove and llvm.memset, and their `.inline` forms. */
import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { I64, type Type } from '../../ir/types.ts';
import { FALSE, isScalar, scalar, type Value, ValueKind } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';

/** (destination, source or byte, length, isVolatile). */
export type Transfer = Instruction<Op.Intrinsic>;

const TRANSFER_NAME = /^llvm\.mem(?:move|(?:cpy|set)(?:\.inline)?)\.p\d/;

export function isTransfer({ detail }: Instruction<Op.Intrinsic>): boolean {
  return TRANSFER_NAME.test(detail.name);
}

export const TRANSFER = defineForm({
  name: 'Transfer',
  ops: [Op.Intrinsic],
  callees: ['llvm.mem'],
  test: isTransfer,
});

export function isFill({ detail }: Transfer): boolean {
  return detail.name.startsWith('llvm.memset');
}

export function isMove({ detail }: Transfer): boolean {
  return detail.name.startsWith('llvm.memmove');
}

export function isVolatile({ operands }: Transfer): boolean {
  return operands[3].content !== 0n;
}

/** The length in bytes, or infinity if it is not known when compiling. */
export function constantLength({ operands }: Transfer): number {
  const length = operands[2];
  return isScalar(length) && length.content <= Number.MAX_SAFE_INTEGER ? Number(length.content) : Infinity;
}

export function declaredAlignment({ detail }: Transfer, operand: number): number {
  return detail.alignments[operand] || 1;
}

/** The integer of the given type that has `byte` in each of its bytes. */
export function repeatByte(build: Builder, byte: Value, type: Type): Value {
  const ones = ((1n << BigInt(type.bits)) - 1n) / 0xffn;
  if (byte.kind === ValueKind.Variable) return build.mul(build.resize(byte, type), ones);
  return scalar(type, isScalar(byte) ? byte.content * ones : 0n);
}

/** Copies a value of `type`, with its padding, between addresses that have this alignment. */
export function copyBytes(build: Builder, to: Value, from: Value, type: Type, alignment: number): void {
  const size = scalar(I64, build.layout.sizeOf(type));
  const name = `llvm.memcpy.p${to.type.space}.p${from.type.space}.i64`;
  build.emit(Op.Intrinsic, [], [to, from, size, FALSE], { name, alignments: [alignment, alignment, 0, 0] });
}
