/** A cluster of blocks, which start together. A launch without clusters has one block in each. */
import { type Dimensions, positionOf, volume } from '../dimensions.ts';
import { fail } from '../errors.ts';
import { Block } from './block.ts';
import type { Grid } from './grid.ts';
import { Thread } from './thread.ts';
import { WARP_SIZE, Warp } from './warp.ts';

export class Cluster {
  readonly blocks: Block[] = [];
  readonly threads: Thread[] = [];
  private liveThreads = 0;
  private phase = 0;
  /** The live threads that have arrived in this phase of the cluster's barrier. */
  private arrived = 0;
  private waiting: Thread[] = [];

  constructor(
    readonly grid: Grid,
    readonly position: Dimensions,
  ) {
    const size = grid.shape.cluster;
    for (let rank = 0; rank < volume(size); rank++) {
      const [x, y, z] = positionOf(rank, size).map((within, axis) => position[axis] * size[axis] + within);
      this.addBlock(new Block(this, rank, [x, y, z]));
    }
    this.liveThreads = this.threads.length;
  }

  private addBlock(block: Block): void {
    const { shape, kernel } = this.grid;
    this.blocks.push(block);
    for (let first = 0; first < volume(shape.block); first += WARP_SIZE) {
      const warp = new Warp(block);
      block.liveWarps++;
      for (let index = first; index < Math.min(first + WARP_SIZE, volume(shape.block)); index++) {
        warp.live |= 1 << (index - first);
        this.threads.push(new Thread(warp, index, positionOf(index, shape.block), kernel));
      }
    }
  }

  arrive(thread: Thread): void {
    if (thread.clusterPhase !== undefined)
      fail('undefined', "a second arrival at the cluster's barrier before a wait");
    thread.clusterPhase = this.phase;
    this.arrived++;
    this.releaseBarrier();
  }

  wait(thread: Thread): void {
    if (thread.clusterPhase === undefined)
      fail('deadlock', "a wait at the cluster's barrier without an arrival");
    if (thread.clusterPhase === this.phase) {
      this.waiting.push(thread);
      thread.suspend();
    }
    thread.clusterPhase = undefined;
  }

  private releaseBarrier(): void {
    if (this.arrived < this.liveThreads) return;
    this.phase++;
    this.arrived = 0;
    for (const thread of this.waiting) thread.wake();
    this.waiting = [];
  }

  remove(thread: Thread): void {
    this.liveThreads--;
    if (thread.clusterPhase === this.phase) this.arrived--;
    this.releaseBarrier();
    if (this.liveThreads > 0) return;
    for (const block of this.blocks) block.shared.dispose();
    this.grid.replace(this);
  }
}
