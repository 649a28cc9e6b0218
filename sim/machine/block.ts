/** A block of threads, with its shared memory and its barriers. */
import type { Dimensions } from '../dimensions.ts';
import { fail } from '../errors.ts';
import type { Cluster } from './cluster.ts';
import type { MemoryBarrier } from './memory-barrier.ts';
import type { Segment } from './segment.ts';
import { sharedExtent } from './spaces.ts';
import { WARP_SIZE } from './warp.ts';

const BARRIERS = 16;

/** One phase of a numbered barrier. It counts whole warps (PTX ISA, "bar, barrier"). */
export interface Barrier {
  /** Absent where every live warp takes part. */
  readonly expectedThreads: number | undefined;
  arrivedWarps: number;
  /** How many of the threads brought a false and a true predicate. */
  readonly votes: [number, number];
  readonly onRelease: (() => void)[];
}

export class Block {
  readonly shared: Segment;
  /** The `mbarrier` objects, by their offset in shared memory. */
  readonly memoryBarriers = new Map<number, MemoryBarrier>();
  liveWarps = 0;
  private readonly barriers = new Map<number, Barrier>();

  constructor(
    readonly cluster: Cluster,
    readonly rank: number,
    readonly position: Dimensions,
  ) {
    this.shared = cluster.grid.program.shared.copy(sharedExtent(rank));
  }

  barrier(number: number, expectedThreads: number | undefined): Barrier {
    if (number >= BARRIERS) fail('undefined', `there is no barrier ${number}`);
    if (expectedThreads !== undefined && (expectedThreads === 0 || expectedThreads % WARP_SIZE !== 0)) {
      fail('undefined', `a barrier's thread count is ${expectedThreads}, not a multiple of the warp size`);
    }
    const barrier = this.barriers.get(number) ?? {
      expectedThreads,
      arrivedWarps: 0,
      votes: [0, 0],
      onRelease: [],
    };
    this.barriers.set(number, barrier);
    return barrier;
  }

  /** Counts a warp's arrival. */
  arrive(barrier: Barrier): void {
    barrier.arrivedWarps++;
    this.releaseBarriers();
  }

  private releaseBarriers(): void {
    for (const [number, { expectedThreads, arrivedWarps, onRelease }] of this.barriers) {
      if (arrivedWarps < (expectedThreads === undefined ? this.liveWarps : expectedThreads / WARP_SIZE))
        continue;
      this.barriers.delete(number);
      for (const release of onRelease) release();
    }
  }

  removeWarp(): void {
    this.liveWarps--;
    this.releaseBarriers();
  }
}
