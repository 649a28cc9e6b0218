/** Rewrites that need new stack slots. These go to the entry block, where they count as static. */
import type { Builder } from '../ir/builder.ts';
import { type IrFunction, makeBlock, withChanges } from '../ir/function.ts';
import { type Instruction, makeInstruction } from '../ir/instruction.ts';
import { Flag, Op } from '../ir/operations.ts';
import type { Position } from '../ir/source.ts';
import { I32, POINTER, type Type } from '../ir/types.ts';
import { scalar, type Value, type Variable } from '../ir/values.ts';

export function makeAlloca(slot: Variable, element: Type, alignment: number, at: Position): Instruction {
  return makeInstruction(Op.Alloca, [slot], [scalar(I32, 1)], Flag.None, { element, alignment }, at);
}

export class NewSlots {
  private readonly allocas: Instruction[] = [];

  add(alloca: Instruction): void {
    this.allocas.push(alloca);
  }

  allocate(build: Builder, element: Type, alignment: number): Value {
    const slot = build.variable(POINTER);
    this.add(makeAlloca(slot, element, alignment, build.at));
    return slot;
  }

  declareIn(fn: IrFunction): IrFunction {
    if (this.allocas.length === 0) return fn;
    const [entry] = fn.blocks;
    const opened = makeBlock(entry, [...this.allocas, ...entry.instructions], entry.successors);
    return withChanges(fn, { blocks: fn.blocks.with(0, opened) });
  }
}
