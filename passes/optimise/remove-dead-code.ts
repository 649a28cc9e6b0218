import { positionsById } from '../../ir/control-flow.ts';
import {
  type Block,
  type IrFunction,
  makeBlock,
  terminatorOf,
  withChanges,
  withParameters,
} from '../../ir/function.ts';
import { type Instruction, isRemovable, withOperands } from '../../ir/instruction.ts';
import { mapped } from '../../ir/lists.ts';
import { Op } from '../../ir/operations.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { defineFunctionPass } from '../pass.ts';

/**
 * Walks backward, so that a use is met before its definition. Only the arguments of back edges come to
 * life after their definitions were passed, and those are followed with a worklist.
 */
class LiveValues {
  readonly isLive: Uint8Array;
  /** By block id: whether an instruction was dead when it was passed. */
  readonly hasSleepers: Uint8Array;
  /** For each variable that was passed while dead, the values that it would need. */
  private readonly sleeping: (readonly Value[] | undefined)[];
  private readonly positions: Int32Array;

  constructor(private readonly fn: IrFunction) {
    this.isLive = new Uint8Array(fn.valueCount);
    this.hasSleepers = new Uint8Array(fn.blockCount);
    this.sleeping = new Array(fn.valueCount);
    this.positions = positionsById(fn.blocks, fn.blockCount);
    for (let index = fn.blocks.length - 1; index >= 0; index--) this.visit(fn.blocks[index]);
  }

  parametersAfter(block: Block): readonly Value[] {
    return this.fn.blocks[this.positions[block.successors[0]]].parameters;
  }

  areAllLive(values: readonly Value[]): boolean {
    for (let n = 0; n < values.length; n++) if (!this.isLive[values[n].id]) return false;
    return true;
  }

  needs(instruction: Instruction): boolean {
    const { results } = instruction;
    for (let n = 0; n < results.length; n++) if (this.isLive[results[n].id]) return true;
    return !isRemovable(instruction);
  }

  private visit(block: Block): void {
    const { instructions } = block;
    const { op, operands } = terminatorOf(block);
    if (op !== Op.Jump) this.markAll(operands);
    else if (operands.length > 0) this.visitArguments(this.parametersAfter(block), operands);
    for (let index = instructions.length - 2; index >= 0; index--) {
      const instruction = instructions[index];
      const { results, operands } = instruction;
      if (this.needs(instruction)) this.markAll(operands);
      else {
        this.hasSleepers[block.id] = 1;
        for (let n = 0; n < results.length; n++) this.sleeping[results[n].id] = operands;
      }
    }
  }

  private visitArguments(parameters: readonly Value[], values: readonly Value[]): void {
    for (let n = 0; n < values.length; n++) {
      const { id } = parameters[n];
      if (this.isLive[id]) this.markAll([values[n]]);
      else if (this.sleeping[id] === undefined) this.sleeping[id] = [values[n]];
      else (this.sleeping[id] as Value[]).push(values[n]);
    }
  }

  private markAll(first: readonly Value[]): void {
    const { isLive, sleeping } = this;
    let pending: (readonly Value[])[] | undefined;
    for (let values: readonly Value[] | undefined = first; values !== undefined; values = pending?.pop()) {
      for (let n = 0; n < values.length; n++) {
        const { id } = values[n];
        if (id < 0 || isLive[id]) continue;
        isLive[id] = 1;
        const woken = sleeping[id];
        if (woken === undefined) continue;
        pending ??= [];
        pending.push(woken);
      }
    }
  }
}

function sweep(block: Block, live: LiveValues, isEntry: boolean): Block {
  const { id, successors } = block;
  const { isLive } = live;
  const parameters =
    isEntry || live.areAllLive(block.parameters)
      ? block.parameters
      : block.parameters.filter((given) => isLive[given.id]);
  let instructions = live.hasSleepers[id] ? block.instructions.filter(live.needs, live) : block.instructions;
  const jump = terminatorOf(block);
  const receivers = jump.op === Op.Jump ? live.parametersAfter(block) : NO_VALUES;
  if (!live.areAllLive(receivers)) {
    const passed = jump.operands.filter((_, n) => isLive[receivers[n].id]);
    instructions = instructions.with(-1, withOperands(jump, passed));
  } else if (parameters === block.parameters && instructions.length === block.instructions.length)
    return block;
  return makeBlock(withParameters(block, parameters), instructions, successors);
}

export const removeDeadCode = defineFunctionPass({
  name: 'remove-dead-code',
  summary: 'drops the instructions and block parameters that no effect depends on',
  transform(fn) {
    const live = new LiveValues(fn);
    const blocks = mapped(fn.blocks, (block, index) => sweep(block, live, index === 0));
    return blocks.every((block, index) => block === fn.blocks[index]) ? fn : withChanges(fn, { blocks });
  },
});
