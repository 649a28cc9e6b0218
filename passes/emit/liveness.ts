/** Where the variables that take part in block arguments or tied operands are live. */
import { ControlFlow } from '../../ir/control-flow.ts';
import type { IrFunction } from '../../ir/function.ts';
import { type Instruction, tiesOf } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Value, ValueKind, type Variable } from '../../ir/values.ts';
import type { LiveRange } from './live-ranges.ts';

/** The search for live blocks takes at most this many steps an instruction. Past that, nothing is known. */
const STEPS_PER_INSTRUCTION = 200;

export class Liveness {
  readonly flow: ControlFlow;
  /** The time at which each block starts. One more entry ends the last. */
  readonly starts: Int32Array;
  /** By instruction number: whether it reads or writes a variable of interest. */
  readonly isCopied: Uint8Array;
  /** Each tied operand that is a variable, with its result. */
  readonly tied: [operand: Variable, result: Variable][] = [];
  private readonly definitionTimes: Int32Array;
  private readonly definitionBlocks: Int32Array;
  /** For each variable of interest: block, time, block, time of its uses. */
  private readonly uses: (number[] | undefined)[];
  /** By block: until when the variable being traced is live in it, and which variable that is, plus one. */
  private readonly liveUntil: Int32Array;
  private readonly marks: Int32Array;
  private readonly pending: Int32Array;
  private steps: number;

  constructor(fn: IrFunction) {
    const { blocks, valueCount } = fn;
    this.flow = ControlFlow.of(fn);
    this.starts = new Int32Array(blocks.length + 1);
    this.definitionTimes = new Int32Array(valueCount);
    this.definitionBlocks = new Int32Array(valueCount);
    this.uses = new Array(valueCount);
    this.liveUntil = new Int32Array(blocks.length);
    this.pending = new Int32Array(blocks.length);
    this.marks = new Int32Array(blocks.length);
    let size = 0;
    for (let block = 0; block < blocks.length; block++) {
      const { parameters, instructions } = blocks[block];
      const { op, operands } = instructions[instructions.length - 1];
      size += instructions.length;
      for (let n = 0; n < parameters.length; n++) this.uses[parameters[n].id] = [];
      for (let n = 0; n < instructions.length - 1; n++) {
        if ((instructions[n] as Instruction<Op.Machine>).detail.ties.length > 0)
          this.noteTies(instructions[n]);
      }
      if (op !== Op.Jump) continue;
      for (let n = 0; n < operands.length; n++) if (operands[n].id >= 0) this.uses[operands[n].id] = [];
    }
    this.isCopied = new Uint8Array(size);
    for (let block = 0; block < blocks.length; block++) this.scan(fn, block);
    this.steps = STEPS_PER_INSTRUCTION * (this.starts[blocks.length] >> 1);
  }

  private noteTies(instruction: Instruction): void {
    const ties = tiesOf(instruction);
    for (let n = 0; n < ties.length; n++) {
      const [tie, operand] = [ties[n], instruction.operands[n]];
      if (tie === undefined) continue;
      this.uses[instruction.results[tie].id] = [];
      if (operand.kind !== ValueKind.Variable) continue;
      this.uses[operand.id] = [];
      this.tied.push([operand, instruction.results[tie]]);
    }
  }

  private scan({ blocks }: IrFunction, block: number): void {
    const { parameters, instructions } = blocks[block];
    const { uses, isCopied } = this;
    let time = this.starts[block];
    for (let n = 0; n < parameters.length; n++) this.define(parameters[n], block, time);
    for (let index = 0; index < instructions.length; index++, time += 2) {
      const instruction = instructions[index];
      const { operands, results } = instruction;
      for (let n = 0; n < operands.length; n++) {
        const { id } = operands[n];
        if (id < 0 || uses[id] === undefined) continue;
        uses[id].push(block, readsLate(instruction, n) ? time + 2 : time + 1);
        isCopied[time >> 1] = 1;
      }
      for (let n = 0; n < results.length; n++) {
        if (uses[results[n].id] === undefined) continue;
        this.define(results[n], block, time + 2);
        isCopied[time >> 1] = 1;
      }
    }
    this.starts[block + 1] = time;
  }

  private define({ id }: Value, block: number, time: number): void {
    this.definitionTimes[id] = time;
    this.definitionBlocks[id] = block;
  }

  /** Ask once for each variable. */
  rangeOf({ id }: Value): LiveRange {
    const { starts, liveUntil, marks } = this;
    if (this.steps < 0) return [0, starts[starts.length - 1]];
    const home = this.definitionBlocks[id];
    const last = this.markLiveBlocks(id, home);
    const range: LiveRange = [this.definitionTimes[id], liveUntil[home]];
    for (let block = home + 1; block <= last; block++) {
      if (marks[block] !== id + 1) continue;
      if (range[range.length - 1] === starts[block]) range[range.length - 1] = liveUntil[block];
      else range.push(starts[block], liveUntil[block]);
    }
    this.steps -= last - home;
    return range;
  }

  /** Walks back from each use to the definition. Returns the last of the blocks, which all follow `home`. */
  private markLiveBlocks(id: number, home: number): number {
    const { starts, liveUntil, marks, pending } = this;
    const { predecessors } = this.flow;
    const uses = this.uses[id] ?? [];
    const mark = id + 1;
    let count = 0;
    let last = home;
    marks[home] = mark;
    liveUntil[home] = this.definitionTimes[id] + 1;
    for (let n = 0; n < uses.length; n += 2) {
      last = uses[n];
      const isMarked = marks[last] === mark;
      if (!isMarked) pending[count++] = last;
      marks[last] = mark;
      liveUntil[last] = Math.max(isMarked ? liveUntil[last] : 0, uses[n + 1] + 1);
    }
    while (count > 0) {
      const sources = predecessors[pending[--count]];
      for (let n = 0; n < sources.length; n++) {
        const source = sources[n];
        if (marks[source] !== mark) pending[count++] = source;
        marks[source] = mark;
        liveUntil[source] = starts[source + 1];
        if (source > last) last = source;
      }
    }
    return last;
  }
}

/** A sequence may write its results first, so its operands must outlive that. A tied one is its result. */
function readsLate(instruction: Instruction, operand: number): boolean {
  return (
    instruction.op === Op.Machine &&
    instruction.detail.isSequence &&
    instruction.detail.ties[operand] === undefined
  );
}
