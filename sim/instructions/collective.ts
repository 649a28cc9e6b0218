/** The instructions by which the threads of a warp exchange values. */
import type { Decoder, Definitions } from '../decode/decoder.ts';
import type { Step } from '../machine/thread.ts';
import { ALL_LANES, type Rendezvous } from '../machine/warp.ts';
import { singleOf, wordOfSingle } from '../numbers/formats.ts';
import { PREDICATE, type Registers, readInteger, U32, writeInteger } from '../numbers/types.ts';
import { INTEGER_UPDATES } from './atomic.ts';
import { dropsNaN } from './float.ts';

/**
 * Takes the member mask. With `.sync`, threads meet at any instructions of one spelling. Without it, those
 * that reach this very instruction take part.
 */
export function takeRendezvous(decoder: Decoder): (registers: Registers) => Rendezvous {
  if (!decoder.has('sync')) return () => ({ key: decoder.instruction, mask: ALL_LANES, isOptional: true });
  const { name } = decoder;
  const mask = decoder.source(U32);
  return (registers) => ({ key: name, mask: registers[mask], isOptional: false });
}

function maskWhere<T>(values: readonly T[], test: (value: T) => boolean): number {
  return values.reduce((mask, value, lane) => (test(value) ? mask | (1 << lane) : mask), 0);
}

type SourceLane = (lane: number, operand: number, segmentMask: number) => number;

const SHUFFLES: Readonly<Record<string, SourceLane>> = {
  up: (lane, operand) => lane - operand,
  down: (lane, operand) => lane + operand,
  bfly: (lane, operand) => lane ^ operand,
  idx: (lane, operand, segmentMask) => (lane & segmentMask) | (operand & ~segmentMask),
};

/** Reading a lane that does not take part gives garbage. */
function shuffle(decoder: Decoder): Step {
  const type = decoder.type(/^b32$/);
  const sourceLane = decoder.lookUp(SHUFFLES) ?? decoder.unmodelled();
  const [result, inRange] = decoder.targetPair(type, PREDICATE);
  const [a, b, c] = [type, U32, U32].map((each) => decoder.source(each));
  const rendezvous = takeRendezvous(decoder);
  const garbage = decoder.frame.temporary(32);
  return (registers, thread) => {
    const { lane } = thread;
    const segmentMask = (registers[c] >> 8) & 31;
    const bound = (lane & segmentMask) | (registers[c] & 31 & ~segmentMask);
    const source = sourceLane(lane, registers[b] & 31, segmentMask);
    const isInRange = sourceLane === SHUFFLES.up ? source >= bound : source <= bound;
    thread.warp.meet(thread, rendezvous(registers), registers[a], (values) => {
      registers[result] = values[isInRange ? source : lane] ?? registers[garbage];
      registers[inRange] = Number(isInRange);
    });
  };
}

const VOTES: Readonly<Record<string, (ballot: number, present: number) => number>> = {
  ballot: (ballot) => ballot,
  any: (ballot) => Number(ballot !== 0),
  all: (ballot, present) => Number(ballot === present),
  uni: (ballot, present) => Number(ballot === present || ballot === 0),
};

function vote(decoder: Decoder): Step {
  const decide = decoder.lookUp(VOTES) ?? decoder.unmodelled();
  const result = decoder.target(decoder.type(decide === VOTES.ballot ? /^b32$/ : /^pred$/));
  const a = decoder.source(PREDICATE);
  const rendezvous = takeRendezvous(decoder);
  return (registers, thread) => {
    thread.warp.meet(thread, rendezvous(registers), registers[a], (values, present) => {
      registers[result] = decide(maskWhere(values, Boolean), present);
    });
  };
}

function match(decoder: Decoder): Step {
  const needsAll = (decoder.choose('any', 'all') ?? decoder.unmodelled()) === 'all';
  const type = decoder.type(/^b(32|64)$/);
  const [result, allMatch] = decoder.targetPair(U32, PREDICATE);
  const a = decoder.source(type);
  const rendezvous = takeRendezvous(decoder);
  return (registers, thread) => {
    const own = readInteger(registers, a, type);
    thread.warp.meet(thread, rendezvous(registers), own, (values, present) => {
      const same = maskWhere(values, (value) => value === own);
      registers[result] = needsAll && same !== present ? 0 : same;
      registers[allMatch] = Number(same === present);
    });
  };
}

function fold<T>(values: readonly (T | undefined)[], combine: (a: T, b: T) => T): T {
  return values.filter((value): value is T => value !== undefined).reduce((a, b) => combine(a, b));
}

function reduce(decoder: Decoder): Step {
  const type = decoder.type(/^[busf]32$/);
  const result = decoder.target(type);
  const a = decoder.source(type);
  const rendezvous = takeRendezvous(decoder);
  if (type.kind === 'f') {
    const pick = decoder.lookUp({ min: Math.min, max: Math.max }) ?? decoder.unmodelled();
    const combine = decoder.has('NaN') ? pick : dropsNaN(pick);
    const keptBits = decoder.has('abs') ? 0x7fffffff : -1;
    return (registers, thread) =>
      thread.warp.meet(thread, rendezvous(registers), singleOf(registers[a] & keptBits), (values) => {
        registers[result] = wordOfSingle(fold(values, combine));
      });
  }
  const combine =
    INTEGER_UPDATES[decoder.choose('add', 'min', 'max', 'and', 'or', 'xor') ?? decoder.unmodelled()];
  return (registers, thread) =>
    thread.warp.meet(thread, rendezvous(registers), readInteger(registers, a, type), (values) => {
      writeInteger(registers, result, 32, fold(values, combine));
    });
}

function activeMask(decoder: Decoder): Step {
  const result = decoder.target(decoder.type(/^b32$/));
  const rendezvous = takeRendezvous(decoder);
  return (registers, thread) =>
    thread.warp.meet(thread, rendezvous(registers), 0, (_, present) => {
      registers[result] = present;
    });
}

function elect(decoder: Decoder): Step {
  const [leader, isLeader] = decoder.targetPair(U32, PREDICATE);
  const rendezvous = takeRendezvous(decoder);
  return (registers, thread) =>
    thread.warp.meet(thread, rendezvous(registers), 0, (_, present) => {
      registers[leader] = 31 - Math.clz32(present & -present);
      registers[isLeader] = Number(registers[leader] === thread.lane);
    });
}

export function collectiveDefinitions(): Definitions {
  return { shfl: shuffle, vote, match, redux: reduce, activemask: activeMask, elect };
}
