/**
 * Function bodies in SSA form, with block parameters where LLVM has phis.
 *
 * Only a `Jump` passes arguments, so the successors of a `Branch` or a `Switch` have no parameters.
 * Every block is reachable, and blocks stand in reverse postorder: only a loop's back edge points to
 * an earlier block. A walk in order therefore meets each definition before all of its uses.
 */
import type { Instruction } from './instruction.ts';
import type { FunctionSymbol } from './module.ts';
import type { Variable } from './values.ts';

export type BlockId = number;

/** A block as its predecessors see it. */
export interface Label {
  readonly id: BlockId;
  readonly parameters: readonly Variable[];
  /** Set on a loop's header where the source forbids unrolling it. */
  readonly noUnroll: boolean;
}

export interface Block extends Label {
  /** The last one, and no other, is a terminator. */
  readonly instructions: readonly Instruction[];
  readonly successors: readonly BlockId[];
}

export interface IrFunction {
  readonly symbol: FunctionSymbol;
  /** The first is the entry. It has no predecessors, and its parameters are the function's. */
  readonly blocks: readonly Block[];
  /** Above every variable's id. */
  readonly valueCount: number;
  /** Above every block's id. */
  readonly blockCount: number;
  /** PTX directives that open the body, such as the declaration of the stack frame. */
  readonly declarations: readonly string[];
}

export function withParameters({ id, noUnroll }: Label, parameters: readonly Variable[]): Label {
  return { id, parameters, noUnroll };
}

export function makeBlock(
  label: Label,
  instructions: readonly Instruction[],
  successors: readonly BlockId[],
): Block {
  return { id: label.id, parameters: label.parameters, noUnroll: label.noUnroll, instructions, successors };
}

/** A changed copy. Unlike a spread, it gives every function one object shape, which keeps the passes fast. */
export function withChanges(fn: IrFunction, changes: Partial<IrFunction>): IrFunction {
  const { symbol = fn.symbol, blocks = fn.blocks, declarations = fn.declarations } = changes;
  const { valueCount = fn.valueCount, blockCount = fn.blockCount } = changes;
  return { symbol, blocks, valueCount, blockCount, declarations };
}

export function terminatorOf(block: Block): Instruction {
  return block.instructions[block.instructions.length - 1];
}

export function countInstructions({ blocks }: IrFunction): number {
  return blocks.reduce((total, { instructions }) => total + instructions.length, 0);
}

/** The instruction that defines each variable, by id. A block's parameter has none. */
export type Definitions = readonly (Instruction | undefined)[];

export function findDefinitions(fn: IrFunction): Definitions {
  const definitions = new Array<Instruction | undefined>(fn.valueCount);
  for (const { instructions } of fn.blocks) {
    for (let index = 0; index < instructions.length; index++) {
      const { results } = instructions[index];
      for (let n = 0; n < results.length; n++) definitions[results[n].id] = instructions[index];
    }
  }
  return definitions;
}

/** How often each variable is an operand, by id. */
export function countUses(fn: IrFunction): Int32Array {
  const counts = new Int32Array(fn.valueCount);
  for (const { instructions } of fn.blocks) {
    for (const { operands } of instructions) for (const { id } of operands) if (id >= 0) counts[id]++;
  }
  return counts;
}
