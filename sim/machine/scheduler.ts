/**
 * Runs threads in a seeded random order, each for a turn of random length. A turn can end between any two
 * instructions, and ends before half of all atomic operations, so that compare-and-swap loops do retry.
 */
import { Fault, fail } from '../errors.ts';
import type { Random } from './random.ts';
import type { Thread } from './thread.ts';
import type { Warp } from './warp.ts';

/** Turns last up to 2 to this power of instructions, and each power is as likely as the next. */
const LONGEST_TURN_LOG = 10;
/** After this many turns, threads that wait only by choice go on, in case others are spinning on them. */
const PATIENCE = 1 << 16;

/** A thread's state at a failed poll. Finding the same state at the next shows that it only spins. */
interface Poll {
  readonly next: number;
  readonly registers: Int32Array;
  readonly isRepeat: boolean;
}

export class Scheduler {
  instructions = 0;
  /** The warps with a meeting that need not wait for every lane. */
  readonly lingering = new Set<Warp>();
  private readonly queue: Thread[] = [];
  private dozers: Thread[] = [];
  private readonly polls = new WeakMap<Thread, Poll>();

  constructor(
    readonly random: Random,
    private readonly maxInstructions: number,
  ) {}

  enqueue(thread: Thread): void {
    if (!thread.isQueued) this.queue.push(thread);
    thread.isQueued = true;
  }

  /** Tosses a coin on whether the instruction that a thread has begun is put off until its next turn. */
  postpones(thread: Thread): boolean {
    if (this.random.word() < 0) return false;
    thread.next--;
    thread.turn = 0;
    this.instructions--;
    return true;
  }

  /** Rests a thread that has polled an `mbarrier` in vain, so that spinning does not swell the count. */
  doze(thread: Thread): void {
    const { next, registers } = thread;
    const last = this.polls.get(thread);
    const isRepeat = last?.next === next && last.registers.every((word, slot) => word === registers[slot]);
    this.polls.set(thread, { next, registers: registers.slice(), isRepeat });
    this.dozers.push(thread);
    thread.suspend();
  }

  wakeDozers(): void {
    for (const thread of this.dozers) thread.wake();
    this.dozers = [];
  }

  /** Returns when no thread can go on: none is ready, or the same ones have only spun for two rounds. */
  run(): void {
    let spinners = 0;
    while (this.queue.length > 0) {
      for (let turns = 0; turns < PATIENCE && this.queue.length > 0; turns++) this.giveTurn();
      const isIdle = this.queue.length === 0 && this.lingering.size === 0;
      const allSpin = isIdle && this.dozers.every((thread) => this.polls.get(thread)?.isRepeat);
      if (allSpin && spinners === this.dozers.length) return;
      spinners = allSpin ? this.dozers.length : 0;
      for (const warp of this.lingering) if (!warp.stopLingering()) this.lingering.delete(warp);
      this.wakeDozers();
    }
  }

  private giveTurn(): void {
    const { queue, random } = this;
    const index = random.below(queue.length);
    const thread = queue[index];
    if (thread.state === 'ready') {
      const length = 1 + random.below(2 << random.below(LONGEST_TURN_LOG));
      thread.turn = Math.min(length, this.maxInstructions - this.instructions);
      this.execute(thread);
    }
    if (thread.state === 'ready') return;
    thread.isQueued = false;
    queue[index] = queue[queue.length - 1];
    queue.pop();
  }

  private execute(thread: Thread): void {
    try {
      if (!(thread.turn > 0)) {
        thread.next++;
        fail('limit', `the run has reached its limit of ${this.maxInstructions} instructions`);
      }
      let count = 0;
      for (; count < thread.turn; count++) thread.routine.steps[thread.next++](thread.registers, thread);
      this.instructions += count;
    } catch (error) {
      if (error instanceof Fault) {
        error.line ??= thread.line;
        error.thread = thread.id;
      }
      throw error;
    }
  }
}
