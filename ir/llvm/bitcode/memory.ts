/** Decodes the instructions that touch memory. */
import type { Synchronization } from '../../instruction.ts';
import { type AtomicOperation, Flag, Op, type Ordering } from '../../operations.ts';
import type { Value } from '../../values.ts';
import {
  type AccessOptions,
  buildAlloca,
  buildExchange,
  buildLoad,
  buildStore,
  buildUpdate,
  checkedAlignment,
  mergeOrderings,
  scopeNamed,
} from '../memory.ts';
import { checkedPointer } from '../type-table.ts';
import type { Operands } from './operands.ts';
import type { BitRecord } from './record.ts';

// biome-ignore format: a table
const ORDERINGS: readonly (Ordering | undefined)[] = [
  undefined, 'relaxed', 'relaxed', 'acquire', 'release', 'acq_rel', 'seq_cst',
];
// biome-ignore format: a table
const OPERATIONS: readonly AtomicOperation[] = [
  'xchg', 'add', 'sub', 'and', 'nand', 'or', 'xor', 'max', 'min', 'umax', 'umin', 'fadd', 'fsub', 'fmax',
  'fmin', 'uinc_wrap', 'udec_wrap', 'usub_cond', 'usub_sat', 'fmaximum', 'fminimum',
];

/** An alignment is one more than its logarithm, or 0 for none. */
export function decodeAlignment(code: number, { at }: BitRecord): number | undefined {
  return code === 0 ? undefined : checkedAlignment(code < 32 ? 1 << (code - 1) : 2 ** code, at);
}

function takeVolatile(record: BitRecord): Flag {
  return record.take() === 0 ? Flag.None : Flag.Volatile;
}

function takeSynchronization({ module }: Operands, record: BitRecord): Synchronization {
  const ordering = record.takeOneOf(ORDERINGS, 'ordering');
  return { ordering, scope: scopeNamed(record.takeOneOf(module.scopeNames, 'scope'), record.at) };
}

/** The record of an atomic access is that of a plain one, and two operands more. */
function takeOptions(operands: Operands, record: BitRecord): AccessOptions {
  const alignment = decodeAlignment(record.take(), record);
  const flags = takeVolatile(record);
  return {
    flags,
    alignment,
    synchronization: record.remaining > 0 ? takeSynchronization(operands, record) : undefined,
  };
}

export function decodeAlloca(operands: Operands, record: BitRecord): void {
  const { types, allocaSpace } = operands.module;
  const element = types.takeSized(record);
  const countType = types.takeSized(record);
  const count = operands.valueOf(record.take(), countType);
  // Three flags lie between the low five bits of the alignment and its high three.
  const packed = record.take();
  const alignment = decodeAlignment((packed & 31) | ((packed >> 3) & 0xe0), record);
  const pointer = checkedPointer(record.remaining > 0 ? record.take() : allocaSpace, record.at);
  buildAlloca(operands.body, pointer, element, count, alignment);
}

export function decodeLoad(operands: Operands, record: BitRecord): void {
  const address = operands.typed(record);
  buildLoad(operands.body, operands.module.types.takeSized(record), address, takeOptions(operands, record));
}

export function decodeStore(operands: Operands, record: BitRecord): void {
  buildStore(operands.body, operands.typed(record), operands.typed(record), takeOptions(operands, record));
}

/** Before LLVM 13, the pointer implied the value's type. */
export function decodeOldUpdate(operands: Operands, record: BitRecord): void {
  const address = operands.typed(record);
  const id = operands.takeId(record);
  if (id >= operands.nextId)
    operands.body.reject('the operand of this atomicrmw is defined after it', record.at);
  finishUpdate(operands, record, address, operands.typed(record, id));
}

export function decodeUpdate(operands: Operands, record: BitRecord): void {
  finishUpdate(operands, record, operands.typed(record), operands.typed(record));
}

function finishUpdate(operands: Operands, record: BitRecord, address: Value, value: Value): void {
  const operation = record.takeOneOf(OPERATIONS, 'atomic operation');
  const flags = takeVolatile(record);
  const synchronization = takeSynchronization(operands, record);
  const alignment = decodeAlignment(record.takeOptional(), record);
  buildUpdate(operands.body, operation, address, value, { flags, alignment, synchronization });
}

export function decodeExchange(operands: Operands, record: BitRecord): void {
  const address = operands.typed(record);
  const expected = operands.typed(record);
  const values: [Value, Value, Value] = [address, expected, operands.value(record, expected.type)];
  const flags = takeVolatile(record);
  const { ordering: success, scope } = takeSynchronization(operands, record);
  const ordering = mergeOrderings(success, record.takeOneOf(ORDERINGS, 'ordering'), record.at);
  // A strong exchange serves for a weak one.
  record.take();
  const alignment = decodeAlignment(record.takeOptional(), record);
  buildExchange(operands.body, values, { flags, alignment, synchronization: { ordering, scope } });
}

export function decodeFence(operands: Operands, record: BitRecord): void {
  operands.body.perform(Op.Fence, [], takeSynchronization(operands, record), Flag.None);
}
