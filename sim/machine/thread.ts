/** A thread: its place in the grid, its call stack, and whether it can run. */
import type { Dimensions } from '../dimensions.ts';
import { fail, type ThreadId } from '../errors.ts';
import { type Registers, type Slot, writeNumber } from '../numbers/types.ts';
import type { Block } from './block.ts';
import { CopyQueue } from './copies.ts';
import type { Grid } from './grid.ts';
import type { Segment } from './segment.ts';
import { WARP_SIZE, type Warp } from './warp.ts';

/** What one decoded instruction does. */
export type Step = (registers: Registers, thread: Thread) => void;

/** A 64-bit value that is fixed for the length of a call, such as `%tid.x` or a local variable's address. */
export interface Binding {
  readonly slot: Slot;
  readonly compute: (thread: Thread) => number;
}

/** A parameter, argument or result. One in memory has its local address in the slot. */
export interface Carrier {
  readonly slot: Slot;
  readonly size: number;
  readonly isInMemory: boolean;
}

/** A decoded function. */
export interface Routine {
  readonly steps: readonly Step[];
  readonly lines: readonly number[];
  /** The constants, and garbage in every register. */
  readonly initialRegisters: Registers;
  readonly bindings: readonly Binding[];
  readonly parameters: readonly Carrier[];
  readonly results: readonly Carrier[];
}

/** A caller that waits for its callee. */
interface Frame {
  readonly routine: Routine;
  readonly registers: Registers;
  readonly next: number;
  readonly stackTop: number;
  readonly results: readonly Carrier[];
}

const MAX_CALL_DEPTH = 10_000;

export class Thread {
  readonly grid: Grid;
  readonly block: Block;
  readonly lane: number;
  readonly local: Segment;
  readonly copies = new CopyQueue();
  readonly callers: Frame[] = [];
  registers: Registers;
  /** The index of the next step. */
  next = 0;
  /** The condition code that `add.cc` and its kin set. */
  carry = 0;
  /** How many instructions the present turn may last. */
  turn = 0;
  state: 'ready' | 'waiting' | 'exited' = 'ready';
  isQueued = false;
  /** The phase of the cluster's barrier at which it has arrived, until it waits for that phase. */
  clusterPhase: number | undefined;

  constructor(
    readonly warp: Warp,
    readonly index: number,
    readonly position: Dimensions,
    public routine: Routine,
  ) {
    this.block = warp.block;
    this.grid = warp.block.cluster.grid;
    this.lane = index % WARP_SIZE;
    this.local = this.grid.program.local.copy();
    this.registers = routine.initialRegisters;
  }

  get id(): ThreadId {
    return { thread: this.position, block: this.block.position };
  }

  /** The line of the instruction that it is executing or waiting at. */
  get line(): number {
    return this.routine.lines[Math.max(this.next - 1, 0)];
  }

  /** Starts a routine with fresh registers and local variables. */
  enter(routine: Routine): void {
    this.grid.program.budget.claim(routine.initialRegisters.byteLength);
    const registers = routine.initialRegisters.slice();
    for (const { slot, compute } of routine.bindings) writeNumber(registers, slot, 64, compute(this));
    this.routine = routine;
    this.registers = registers;
    this.next = 0;
  }

  call(callee: Routine, results: readonly Carrier[]): void {
    if (this.callers.length >= MAX_CALL_DEPTH)
      fail('limit', `calls nest deeper than the limit of ${MAX_CALL_DEPTH}`);
    const { routine, registers, next } = this;
    this.callers.push({ routine, registers, next, stackTop: this.local.top, results });
    this.enter(callee);
  }

  returnTo(caller: Frame): void {
    this.grid.program.budget.release(this.registers.byteLength);
    this.local.popTo(caller.stackTop);
    this.routine = caller.routine;
    this.registers = caller.registers;
    this.next = caller.next;
  }

  suspend(): void {
    this.state = 'waiting';
    this.turn = 0;
  }

  wake(): void {
    this.state = 'ready';
    this.grid.scheduler.enqueue(this);
  }

  exit(): void {
    this.copies.completeAll();
    for (const { registers } of [this, ...this.callers])
      this.grid.program.budget.release(registers.byteLength);
    this.local.dispose();
    this.state = 'exited';
    this.turn = 0;
    this.warp.remove(this);
    this.block.cluster.remove(this);
  }
}
