/** Which opcodes may occur in a function, with which traits and callees: enough to skip most passes. */
import type { Block, IrFunction } from '../ir/function.ts';
import { OP_COUNT, Op } from '../ir/operations.ts';
import { Trait } from '../ir/types.ts';
import { calleeOf, type Form, startsWithOneOf } from './forms.ts';

/** It follows one function through the pipeline. It only ever grows, so each block is counted once. */
export class Census {
  private readonly traitsByOp = new Int32Array(OP_COUNT);
  private readonly callees = new Set<string>();
  /** The block that was last counted under each id. V8 would take an empty list for one of integers. */
  private readonly counted: (Block | undefined)[] = [undefined];
  private latest: IrFunction | undefined = undefined;

  /** Whether the function may have an instruction of one of the forms. */
  mayHold(fn: IrFunction, forms: readonly Form[]): boolean {
    if (fn !== this.latest) this.update(fn);
    for (let n = 0; n < forms.length; n++) if (this.has(forms[n])) return true;
    return false;
  }

  private update(fn: IrFunction): void {
    const { counted, traitsByOp } = this;
    const { blocks } = fn;
    this.latest = fn;
    while (counted.length < fn.blockCount) counted.push(undefined);
    for (let index = 0; index < blocks.length; index++) {
      const block = blocks[index];
      if (counted[block.id] === block) continue;
      counted[block.id] = block;
      const { instructions } = block;
      for (let n = instructions.length - 1; n >= 0; n--) {
        const { op, traits } = instructions[n];
        traitsByOp[op] |= traits;
        if (op === Op.Intrinsic || op === Op.Call) this.callees.add(calleeOf(instructions[n]));
      }
    }
  }

  private has({ ops, traits = Trait.Always, callees }: Form): boolean {
    for (let n = 0; n < ops.length; n++) {
      if (this.traitsByOp[ops[n]] & traits) return callees === undefined || this.calls(callees);
    }
    return false;
  }

  private calls(prefixes: readonly string[]): boolean {
    for (const name of this.callees) if (startsWithOneOf(name, prefixes)) return true;
    return false;
  }
}
