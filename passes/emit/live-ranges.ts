/** Where the variables that take part in block arguments or tied operands are live. */
import { ControlFlow } from '../../ir/control-flow.ts';
import type { IrFunction } from '../../ir/function.ts';
import { type Instruction, tiesOf } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Value, ValueKind, type Variable } from '../../ir/values.ts';

/**
 * Sorted bounds of half-open intervals: start, end, start, end. Instruction n reads at time 2n + 1 and
 * writes at 2n + 2; a block's parameters are written at the time before its first read.
 */
export type LiveRange = number[];

/** The index of the first interval that ends after `time`. */
function search(range: LiveRange, time: number): number {
  let low = 0;
  let high = range.length >> 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (range[2 * middle + 1] <= time) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

export function covers(range: LiveRange, time: number): boolean {
  const index = search(range, time);
  return index < range.length && range[index] <= time;
}

/** Takes time in the length of `small`. */
export function overlap(large: LiveRange, small: LiveRange): boolean {
  for (let n = 0; n < small.length; n += 2) {
    const index = search(large, small[n]);
    if (index < large.length && large[index] < small[n + 1]) return true;
  }
  return false;
}

/** Adds a range that does not overlap it to `large`. */
export function absorb(large: LiveRange, small: LiveRange): void {
  for (let n = 0; n < small.length; n += 2) {
    const index = search(large, small[n]);
    if (large[index - 1] === small[n]) large[index - 1] = small[n + 1];
    else if (large[index] === small[n + 1]) large[index] = small[n];
    else large.splice(index, 0, small[n], small[n + 1]);
  }
}

/** The search for live blocks takes at most this many steps an instruction. Past that, nothing is known. */
const STEPS_PER_INSTRUCTION = 200;

export class Liveness {
  readonly flow: ControlFlow;
  /** The time at which each block starts. One more entry ends the last. */
  readonly starts: Int32Array;
  /** Each tied operand that is a variable, with its result. */
  readonly tied: [operand: Variable, result: Variable][] = [];
  private readonly definitionTimes: Int32Array;
  private readonly definitionBlocks: Int32Array;
  /** For each variable of interest: block, time, block, time of its uses. */
  private readonly uses: (number[] | undefined)[];
  /** By block: until when the variable being traced is live in it, and which variable that is, plus one. */
  private readonly liveUntil: Int32Array;
  private readonly marks: Int32Array;
  private steps: number;

  constructor(fn: IrFunction) {
    const { blocks, valueCount } = fn;
    this.flow = new ControlFlow(fn);
    this.starts = new Int32Array(blocks.length + 1);
    this.definitionTimes = new Int32Array(valueCount);
    this.definitionBlocks = new Int32Array(valueCount);
    this.uses = new Array(valueCount);
    this.liveUntil = new Int32Array(blocks.length);
    this.marks = new Int32Array(blocks.length);
    for (const { parameters, instructions } of blocks) {
      const { op, operands } = instructions[instructions.length - 1];
      for (let n = 0; n < parameters.length; n++) this.uses[parameters[n].id] = [];
      for (let index = 0; index < instructions.length; index++) this.noteTies(instructions[index]);
      if (op !== Op.Jump) continue;
      for (let n = 0; n < operands.length; n++) if (operands[n].id >= 0) this.uses[operands[n].id] = [];
    }
    for (let block = 0; block < blocks.length; block++) this.scan(fn, block);
    this.steps = STEPS_PER_INSTRUCTION * (this.starts[blocks.length] >> 1);
  }

  private noteTies(instruction: Instruction): void {
    const ties = tiesOf(instruction);
    for (let n = 0; n < ties.length; n++) {
      const [tie, operand] = [ties[n], instruction.operands[n]];
      if (tie === undefined || operand.kind !== ValueKind.Variable) continue;
      this.uses[operand.id] = [];
      this.uses[instruction.results[tie].id] = [];
      this.tied.push([operand, instruction.results[tie]]);
    }
  }

  private scan({ blocks }: IrFunction, block: number): void {
    const { parameters, instructions } = blocks[block];
    let time = this.starts[block];
    this.define(parameters, block, time);
    for (let index = 0; index < instructions.length; index++, time += 2) {
      const instruction = instructions[index];
      const { operands } = instruction;
      const isSequence = instruction.op === Op.Machine && instruction.detail.isSequence;
      for (let n = 0; n < operands.length; n++) {
        const readsLate = isSequence && instruction.detail.ties[n] === undefined;
        if (operands[n].id >= 0) this.uses[operands[n].id]?.push(block, readsLate ? time + 2 : time + 1);
      }
      this.define(instruction.results, block, time + 2);
    }
    this.starts[block + 1] = time;
  }

  private define(variables: readonly Value[], block: number, time: number): void {
    for (let n = 0; n < variables.length; n++) {
      this.definitionTimes[variables[n].id] = time;
      this.definitionBlocks[variables[n].id] = block;
    }
  }

  /** Walks back from each use to the definition. Ask once for each variable. */
  rangeOf({ id }: Value): LiveRange {
    const { starts, liveUntil, marks, flow } = this;
    if (this.steps < 0) return [0, starts[starts.length - 1]];
    const home = this.definitionBlocks[id];
    const blocks = [home];
    marks[home] = id + 1;
    liveUntil[home] = this.definitionTimes[id] + 1;
    const reach = (block: number, until: number): void => {
      if (marks[block] !== id + 1) {
        marks[block] = id + 1;
        liveUntil[block] = until;
        blocks.push(block);
      } else if (liveUntil[block] < until) liveUntil[block] = until;
    };
    const uses = this.uses[id] ?? [];
    for (let n = 0; n < uses.length; n += 2) reach(uses[n], uses[n + 1] + 1);
    for (let next = 1; next < blocks.length; next++) {
      const sources = flow.predecessors[blocks[next]];
      for (let n = 0; n < sources.length; n++) reach(sources[n], starts[sources[n] + 1]);
    }
    this.steps -= blocks.length;
    if (blocks.length > 1) blocks.sort((a, b) => a - b);
    const range: LiveRange = [];
    for (const block of blocks) {
      const start = block === home ? this.definitionTimes[id] : starts[block];
      if (range.length > 0 && range[range.length - 1] === start) range[range.length - 1] = liveUntil[block];
      else range.push(start, liveUntil[block]);
    }
    return range;
  }
}
