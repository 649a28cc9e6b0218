/** Reads the instructions that touch memory. */
import type { Synchronization } from '../../instruction.ts';
import { ATOMIC_OPERATIONS, Flag, Op, type Ordering, type Scope } from '../../operations.ts';
import { I32, POINTER } from '../../types.ts';
import { scalar, type Value } from '../../values.ts';
import {
  type AccessOptions,
  buildAlloca,
  buildExchange,
  buildLoad,
  buildStore,
  buildUpdate,
  checkErrorSlot,
  mergeOrderings,
  scopeNamed,
  unorderedUpdate,
} from '../memory.ts';
import { readPointee } from './constants.ts';
import { continues, readAlignment, readOneOf, readString } from './literals.ts';
import { AND_COMMA, type OperandReader } from './operands.ts';
import type { Scanner } from './scanner.ts';

const ORDERINGS = ['acquire', 'release', 'acq_rel', 'seq_cst'] as const;
const ONE = scalar(I32, 1);

function readVolatile(scanner: Scanner): Flag {
  return scanner.accept('volatile') ? Flag.Volatile : Flag.None;
}

function readOrdering(scanner: Scanner): Ordering {
  if (scanner.is('unordered')) throw unorderedUpdate(scanner.at);
  if (scanner.accept('monotonic')) return 'relaxed';
  return readOneOf(scanner, ORDERINGS, 'an atomic ordering');
}

function readScope(scanner: Scanner): Scope {
  if (scanner.accept('singlethread')) return 'singlethread';
  if (!scanner.accept('syncscope')) return 'system';
  scanner.expect('(');
  const { at } = scanner;
  const scope = scopeNamed(readString(scanner), at);
  scanner.expect(')');
  return scope;
}

function readSynchronization(scanner: Scanner, mayBeUnordered = false): Synchronization {
  const scope = readScope(scanner);
  return {
    ordering: mayBeUnordered && scanner.accept('unordered') ? 'relaxed' : readOrdering(scanner),
    scope,
  };
}

function readOptionalAlignment(scanner: Scanner): number | undefined {
  if (!continues(scanner)) return undefined;
  scanner.expect('align');
  return readAlignment(scanner);
}

/** Reads what follows the address of a load or a store. */
function readOptions({ scanner, body }: OperandReader, isAtomic: boolean, flags: Flag): AccessOptions {
  const synchronization = isAtomic ? readSynchronization(scanner, true) : undefined;
  const alignment = readOptionalAlignment(scanner);
  if (isAtomic && alignment === undefined) body.reject('an atomic load or store must state its alignment');
  return { flags, alignment, synchronization };
}

export function readAlloca(reader: OperandReader): void {
  const { scanner, types } = reader;
  scanner.accept('inalloca');
  const isErrorSlot = scanner.accept('swifterror');
  const element = types.readSized();
  let hasMore = continues(scanner);
  const count = hasMore && !scanner.is('align') && !scanner.is('addrspace') ? reader.typed() : undefined;
  if (count !== undefined) hasMore = continues(scanner);
  const isAligned = hasMore && scanner.accept('align');
  const alignment = isAligned ? readAlignment(scanner) : undefined;
  if (isAligned) hasMore = continues(scanner);
  if (hasMore && !scanner.is('addrspace')) scanner.fail('an alloca has one count, then one alignment');
  const pointer = hasMore ? types.readAddressSpace() : POINTER;
  if (isErrorSlot) checkErrorSlot(reader.body, element, count ?? ONE);
  buildAlloca(reader.body, pointer, element, count ?? ONE, alignment);
}

export function readLoad(reader: OperandReader): void {
  const { scanner } = reader;
  const isAtomic = scanner.accept('atomic');
  const flags = readVolatile(scanner);
  const type = readPointee(scanner, reader.types);
  const address = reader.typed();
  buildLoad(reader.body, type, address, readOptions(reader, isAtomic, flags));
}

export function readStore(reader: OperandReader): void {
  const { scanner } = reader;
  const isAtomic = scanner.accept('atomic');
  const flags = readVolatile(scanner);
  const value = reader.typed(AND_COMMA);
  const address = reader.typed();
  buildStore(reader.body, address, value, readOptions(reader, isAtomic, flags));
}

export function readUpdate(reader: OperandReader): void {
  const { scanner } = reader;
  const flags = readVolatile(scanner);
  const operation = readOneOf(scanner, ATOMIC_OPERATIONS, 'an atomic operation');
  const address = reader.typed(AND_COMMA);
  const value = reader.typed();
  const synchronization = readSynchronization(scanner);
  const alignment = readOptionalAlignment(scanner);
  buildUpdate(reader.body, operation, address, value, { flags, alignment, synchronization });
}

export function readExchange(reader: OperandReader): void {
  const { scanner, body } = reader;
  scanner.accept('weak');
  const flags = readVolatile(scanner);
  const operands: [Value, Value, Value] = [reader.typed(AND_COMMA), reader.typed(AND_COMMA), reader.typed()];
  const { ordering, scope } = readSynchronization(scanner);
  const synchronization = { ordering: mergeOrderings(ordering, readOrdering(scanner), body.at), scope };
  buildExchange(body, operands, { flags, alignment: readOptionalAlignment(scanner), synchronization });
}

export function readFence({ scanner, body }: OperandReader): void {
  body.perform(Op.Fence, [], readSynchronization(scanner), Flag.None);
}
