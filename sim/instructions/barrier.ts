/** `bar` and `barrier`: the barriers of warps, blocks and clusters. */
import type { Decoder } from '../decode/decoder.ts';
import type { Barrier } from '../machine/block.ts';
import type { Step } from '../machine/thread.ts';
import { ALL_LANES } from '../machine/warp.ts';
import { PREDICATE, U32 } from '../numbers/types.ts';
import { takeRendezvous } from './collective.ts';
import { doNothing } from './shapes.ts';

const REDUCTIONS: Readonly<Record<string, (votes: Barrier['votes']) => number>> = {
  popc: ([, yes]) => yes,
  and: ([no]) => Number(no === 0),
  or: ([, yes]) => Number(yes > 0),
};

function warpBarrier(decoder: Decoder): Step {
  const rendezvous = takeRendezvous(decoder);
  return (registers, thread) => thread.warp.meet(thread, rendezvous(registers), 0, doNothing);
}

function clusterBarrier(decoder: Decoder): Step {
  decoder.ignore(/^(aligned|relaxed|release|acquire)$/);
  const action = decoder.choose('arrive', 'wait') ?? decoder.unmodelled();
  return (_, thread) => thread.block.cluster[action](thread);
}

/** A warp arrives when all its live threads have. At an aligned barrier they must be at one instruction. */
function blockBarrier(decoder: Decoder): Step {
  decoder.has('cta');
  const isAligned = decoder.has('aligned') || decoder.instruction.mnemonic === 'bar';
  const action = decoder.choose('sync', 'arrive', 'red') ?? decoder.unmodelled();
  const reduce = action === 'red' ? (decoder.lookUp(REDUCTIONS) ?? decoder.unmodelled()) : undefined;
  const result = reduce && decoder.target(decoder.type(/^(u32|pred)$/));
  const number = decoder.source(U32);
  const count = decoder.remaining > (reduce ? 1 : 0) ? decoder.source(U32) : undefined;
  const vote = reduce && decoder.source(PREDICATE);
  return (registers, thread) => {
    const { block, warp } = thread;
    const key = isAligned ? decoder.instruction : registers[number];
    warp.meet(thread, { key, mask: ALL_LANES, isOptional: false }, 0, (_values, _present, isLast) => {
      const expectedThreads = count === undefined ? undefined : registers[count] >>> 0;
      const barrier = block.barrier(registers[number] >>> 0, expectedThreads);
      if (vote !== undefined) barrier.votes[registers[vote]]++;
      if (action !== 'arrive') {
        thread.suspend();
        barrier.onRelease.push(() => {
          if (reduce && result !== undefined) registers[result] = reduce(barrier.votes);
          thread.wake();
        });
      }
      if (isLast) block.arrive(barrier);
    });
  };
}

export function barrier(decoder: Decoder): Step {
  if (decoder.has('warp')) return warpBarrier(decoder);
  return decoder.has('cluster') ? clusterBarrier(decoder) : blockBarrier(decoder);
}
