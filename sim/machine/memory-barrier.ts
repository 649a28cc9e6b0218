/** The state of an `mbarrier` object (PTX ISA, "Contents of the mbarrier object"). */
import { fail } from '../errors.ts';
import type { Copy } from './copies.ts';
import type { Scheduler } from './scheduler.ts';

const MAX_COUNT = 2 ** 20 - 1;

export class MemoryBarrier {
  phase = 0;
  pending: number;
  private transactions = 0;
  /** Each of these is an arrival that happens once its copies are complete. */
  private readonly deferred: (readonly Copy[])[] = [];

  constructor(
    public expected: number,
    private readonly scheduler: Scheduler,
  ) {
    if (expected < 1 || expected > MAX_COUNT)
      fail('undefined', `an mbarrier cannot expect ${expected} arrivals`);
    this.pending = expected;
  }

  arrive(count: number): void {
    if (count > this.pending)
      fail('undefined', `${count} arrivals at an mbarrier that awaits ${this.pending}`);
    this.pending -= count;
    this.advance();
  }

  expectTransactions(change: number): void {
    this.transactions += change;
    this.advance();
  }

  arriveAfter(copies: readonly Copy[]): void {
    this.deferred.push(copies);
    this.advance();
  }

  /** Lets the deferred arrivals happen, but only once the phase lacks nothing else. */
  settle(): void {
    if (this.deferred.length < this.pending) return;
    for (const copies of this.deferred.splice(0, this.pending)) {
      for (const copy of copies) copy.complete();
      this.arrive(1);
    }
  }

  private advance(): void {
    if (this.pending === 0 && this.transactions === 0) {
      this.phase++;
      this.pending = this.expected;
    } else if (this.deferred.length < this.pending) {
      return;
    }
    this.scheduler.wakeDozers();
  }
}
