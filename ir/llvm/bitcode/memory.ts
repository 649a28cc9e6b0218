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
  checkErrorSlot,
  checkedAlignment,
  mergeOrderings,
  scopeNamed,
  unorderedUpdate,
} from '../memory.ts';
import { checkedPointer } from '../type-table.ts';
import type { Operands } from './operands.ts';
import { type BitRecord, malformed } from './record.ts';

const UNORDERED = 1;
// The flags of an alloca. The first is set since LLVM 3.7.
const HAS_ELEMENT_TYPE = 1 << 6;
const IS_ERROR_SLOT = 1 << 7;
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

function takeOrdering(record: BitRecord, mayBeUnordered = false): Ordering {
  if (!mayBeUnordered && record.peek(0) === UNORDERED) throw unorderedUpdate(record.at);
  return record.takeOneOf(ORDERINGS, 'ordering');
}

function takeSynchronization(
  { module }: Operands,
  record: BitRecord,
  mayBeUnordered = false,
): Synchronization {
  const ordering = takeOrdering(record, mayBeUnordered);
  return { ordering, scope: scopeNamed(record.takeOneOf(module.scopeNames, 'scope'), record.at) };
}

/** The record of an atomic access is that of a plain one, and two operands more. */
function takeOptions(reader: Operands, record: BitRecord, isAtomic: boolean): AccessOptions {
  const alignment = decodeAlignment(record.take(), record);
  const flags = takeVolatile(record);
  const synchronization = isAtomic ? takeSynchronization(reader, record, true) : undefined;
  return { flags, alignment, synchronization };
}

export function decodeAlloca(reader: Operands, record: BitRecord): void {
  const { types, allocaSpace } = reader.module;
  const element = types.takeSized(record);
  const countType = types.takeSized(record);
  const count = reader.valueOf(record.take(), countType);
  // Three flags lie between the low five bits of the alignment and its high three.
  const packed = record.take();
  if (!(packed & HAS_ELEMENT_TYPE)) malformed(record.at, 'an alloca lacks the type of its element');
  if (packed & IS_ERROR_SLOT) checkErrorSlot(reader.body, element, count);
  const alignment = decodeAlignment((packed & 31) | ((packed >> 3) & 0xe0), record);
  const pointer = checkedPointer(record.remaining > 0 ? record.take() : allocaSpace, record.at);
  buildAlloca(reader.body, pointer, element, count, alignment);
}

export function decodeLoad(reader: Operands, record: BitRecord, isAtomic = false): void {
  const address = reader.typed(record);
  const type = reader.module.types.takeSized(record);
  buildLoad(reader.body, type, address, takeOptions(reader, record, isAtomic));
}

export function decodeStore(reader: Operands, record: BitRecord, isAtomic = false): void {
  buildStore(reader.body, reader.typed(record), reader.typed(record), takeOptions(reader, record, isAtomic));
}

/** Before LLVM 13, the pointer implied the value's type. */
export function decodeOldUpdate(reader: Operands, record: BitRecord): void {
  const address = reader.typed(record);
  const id = reader.takeId(record);
  if (id >= reader.nextId) reader.body.reject('the operand of this atomicrmw is defined after it', record.at);
  finishUpdate(reader, record, address, reader.typed(record, id));
}

export function decodeUpdate(reader: Operands, record: BitRecord): void {
  finishUpdate(reader, record, reader.typed(record), reader.typed(record));
}

function finishUpdate(reader: Operands, record: BitRecord, address: Value, value: Value): void {
  const operation = record.takeOneOf(OPERATIONS, 'atomic operation');
  const flags = takeVolatile(record);
  const synchronization = takeSynchronization(reader, record);
  const alignment = decodeAlignment(record.takeOptional(), record);
  buildUpdate(reader.body, operation, address, value, { flags, alignment, synchronization });
}

export function decodeExchange(reader: Operands, record: BitRecord): void {
  const address = reader.typed(record);
  const expected = reader.typed(record);
  const values: [Value, Value, Value] = [address, expected, reader.value(record, expected.type)];
  const flags = takeVolatile(record);
  const { ordering: success, scope } = takeSynchronization(reader, record);
  const ordering = mergeOrderings(success, takeOrdering(record), record.at);
  // A strong exchange serves for a weak one.
  record.take();
  const alignment = decodeAlignment(record.takeOptional(), record);
  buildExchange(reader.body, values, { flags, alignment, synchronization: { ordering, scope } });
}

export function decodeFence(reader: Operands, record: BitRecord): void {
  reader.body.perform(Op.Fence, [], takeSynchronization(reader, record), Flag.None);
}
