/** `mbarrier` and `cp.async`. */
import { type Address, ignoreCacheHints, ignoreOrdering, takeAddress, takeSpace } from '../decode/address.ts';
import type { Decoder, Definitions } from '../decode/decoder.ts';
import { fail } from '../errors.ts';
import { checkAlignment } from '../machine/access.ts';
import { Copy } from '../machine/copies.ts';
import { MemoryBarrier } from '../machine/memory-barrier.ts';
import { rankOf } from '../machine/spaces.ts';
import type { Step, Thread } from '../machine/thread.ts';
import { setPair } from '../numbers/pairs.ts';
import { PREDICATE, type Registers, U32, U64 } from '../numbers/types.ts';
import { onSlots } from './shapes.ts';

const BARRIER_SIZE = 8;

/** The table that holds the `mbarrier` at an address, and its key there. */
function homeOf(
  address: Address,
  registers: Registers,
  thread: Thread,
): [Map<number, MemoryBarrier>, number] {
  const { segment, offset } = address.locate(registers, thread, BARRIER_SIZE, 'write');
  if (segment.extent.space !== 'shared') fail('memory', 'an mbarrier must be in shared memory');
  return [thread.block.cluster.blocks[rankOf(segment.extent.base)].memoryBarriers, offset];
}

function takeBarrier(decoder: Decoder): (...state: Parameters<Step>) => MemoryBarrier {
  const address = takeAddress(decoder, takeSpace(decoder));
  return (registers, thread) => {
    const [barriers, key] = homeOf(address, registers, thread);
    return barriers.get(key) ?? fail('undefined', 'the mbarrier is not initialised');
  };
}

function initialize(decoder: Decoder): Step {
  const address = takeAddress(decoder, takeSpace(decoder));
  const count = decoder.source(U32);
  return (registers, thread) => {
    const [barriers, key] = homeOf(address, registers, thread);
    barriers.set(key, new MemoryBarrier(registers[count] >>> 0, thread.grid.scheduler));
  };
}

function invalidate(decoder: Decoder): Step {
  const address = takeAddress(decoder, takeSpace(decoder));
  return (registers, thread) => {
    const [barriers, key] = homeOf(address, registers, thread);
    barriers.delete(key);
  };
}

/** The state that it returns is the phase, with the pending count above it. */
function arrive(decoder: Decoder, drops: boolean): Step {
  const expectsBytes = decoder.has('expect_tx');
  const mustNotComplete = decoder.has('noComplete');
  const state = decoder.target(U64);
  const barrierOf = takeBarrier(decoder);
  const operand = decoder.remaining > 0 ? decoder.source(U32) : undefined;
  return (registers, thread) => {
    const barrier = barrierOf(registers, thread);
    const { phase, pending } = barrier;
    const given = operand === undefined ? 1 : registers[operand] >>> 0;
    const count = expectsBytes ? 1 : given;
    if (expectsBytes) barrier.expectTransactions(given);
    if (drops) barrier.expected -= count;
    barrier.arrive(count);
    if (mustNotComplete && barrier.phase !== phase)
      fail('undefined', 'a .noComplete arrival completes the phase');
    setPair(registers, state, phase, pending);
  };
}

function transact(decoder: Decoder, sign: 1 | -1): Step {
  const barrierOf = takeBarrier(decoder);
  const bytes = decoder.source(U32);
  return (registers, thread) => barrierOf(registers, thread).expectTransactions(sign * registers[bytes]);
}

function testWait(decoder: Decoder): Step {
  const result = decoder.target(PREDICATE);
  const barrierOf = takeBarrier(decoder);
  const phase = decoder.source(decoder.has('parity') ? U32 : U64);
  // A limit on the time of the wait.
  if (decoder.remaining > 0) decoder.source(U32);
  return (registers, thread) => {
    const barrier = barrierOf(registers, thread);
    if (((barrier.phase ^ registers[phase]) & 1) === 0) barrier.settle();
    registers[result] = (barrier.phase ^ registers[phase]) & 1;
    if (!registers[result]) thread.grid.scheduler.doze(thread);
  };
}

function pendingCount(decoder: Decoder): Step {
  return onSlots(decoder, [U32, U64], (registers, result, state) => {
    registers[result] = registers[state + 1];
  });
}

const BARRIER_OPERATIONS: Definitions = {
  init: initialize,
  inval: invalidate,
  arrive: (decoder) => arrive(decoder, false),
  arrive_drop: (decoder) => arrive(decoder, true),
  expect_tx: (decoder) => transact(decoder, 1),
  complete_tx: (decoder) => transact(decoder, -1),
  test_wait: testWait,
  try_wait: testWait,
  pending_count: pendingCount,
};

function memoryBarrier(decoder: Decoder): Step {
  decoder.has('b64');
  ignoreOrdering(decoder);
  return (decoder.lookUp(BARRIER_OPERATIONS) ?? decoder.unmodelled())(decoder);
}

/** How many bytes a copy reads: all, a given number, or none if a predicate says so. Zeros fill the rest. */
function takeSourceSize(decoder: Decoder, size: number): (registers: Registers) => number {
  const operand = decoder.peek();
  const operandsForHint = decoder.instruction.modifiers.includes('L2::cache_hint') ? 1 : 0;
  if (!operand || decoder.remaining === operandsForHint) return () => size;
  const isPredicate = decoder.registerOf(operand)?.bits === PREDICATE.bits;
  const slot = decoder.source(isPredicate ? PREDICATE : U32);
  return isPredicate ? (registers) => (registers[slot] ? 0 : size) : (registers) => registers[slot] >>> 0;
}

function startCopy(decoder: Decoder): Step {
  if (takeSpace(decoder) !== 'shared' || takeSpace(decoder) !== 'global') decoder.unmodelled();
  const target = takeAddress(decoder, 'shared');
  const source = takeAddress(decoder, 'global');
  const size = decoder.immediate();
  if (![4, 8, 16].includes(size)) decoder.invalid('copies 4, 8 or 16 bytes');
  const sourceSize = takeSourceSize(decoder, size);
  ignoreCacheHints(decoder);
  return (registers, thread) => {
    const { segment, offset } = target.locate(registers, thread, size, 'write');
    const { global } = thread.grid.program;
    const from = source.value(registers);
    const length = sourceSize(registers);
    if (length > size) fail('undefined', `a copy of ${size} bytes cannot read ${length}`);
    if (length > 0) checkAlignment(from, size);
    const start = length > 0 ? global.locate(from, length) : 0;
    const transfer = (): void =>
      segment.bytes.fill(0, offset, offset + size).set(global.bytes.subarray(start, start + length), offset);
    thread.copies.add(new Copy(transfer));
  };
}

function arriveAfterCopies(decoder: Decoder): Step {
  const isCounted = decoder.has('noinc');
  decoder.ignore(/^(arrive|b64)$/);
  const barrierOf = takeBarrier(decoder);
  return (registers, thread) => {
    const barrier = barrierOf(registers, thread);
    if (!isCounted) barrier.pending++;
    barrier.arriveAfter(thread.copies.outstanding());
  };
}

function copy(decoder: Decoder): Step {
  if (!decoder.has('async') || decoder.has('bulk')) decoder.unmodelled();
  if (decoder.has('mbarrier')) return arriveAfterCopies(decoder);
  if (decoder.has('commit_group')) return (_, { copies }) => copies.commit();
  if (decoder.has('wait_all')) return (_, { copies }) => copies.completeAll();
  if (!decoder.has('wait_group')) return startCopy(decoder);
  const newestGroups = decoder.immediate() >>> 0;
  return (_, { copies }) => copies.completeAllBut(newestGroups);
}

export function asynchronousDefinitions(): Definitions {
  return { mbarrier: memoryBarrier, cp: copy };
}
