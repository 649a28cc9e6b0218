/** The one traversal behind the passes: it copies only the blocks and instructions that change. */

import { Builder } from '../ir/builder.ts';
import type { Block, IrFunction } from '../ir/function.ts';
import type { Instruction } from '../ir/instruction.ts';
import { OP_COUNT, type Op } from '../ir/operations.ts';
import type { Target } from '../ir/ptx/target.ts';
import { Substitution } from '../ir/substitution.ts';
import { Trait } from '../ir/types.ts';
import type { Value } from '../ir/values.ts';
import { type Form, meetsConditions } from './forms.ts';

/**
 * The values that stand for an instruction's results from now on, or undefined to keep it, after
 * anything that was built. To replace a terminator, build one: either close the block with
 * `build.jump` or `build.branch`, or append it and leave the successors as they are.
 */
export type Replacement = Value | readonly Value[] | undefined;

/** Finds the instructions that have one of some forms. */
export class Selector {
  /** By opcode: an instruction without any of these traits has none of the forms. */
  readonly traitsByOp = new Int32Array(OP_COUNT);
  private readonly formsByOp: Form[][] = [];
  /** Whether opcode and traits settle it. */
  readonly isExact: boolean;

  constructor(forms: readonly Form[]) {
    this.isExact = forms.every(({ test, callees }) => test === undefined && callees === undefined);
    for (const form of forms) {
      for (const op of form.ops) {
        this.traitsByOp[op] |= form.traits ?? Trait.Always;
        if (!this.isExact) this.formsByOp[op] = [...(this.formsByOp[op] ?? []), form];
      }
    }
  }

  /** For an instruction that `traitsByOp` lets through. */
  confirms(instruction: Instruction, target: Target): boolean {
    const forms = this.formsByOp[instruction.op];
    for (let n = 0; n < forms.length; n++) if (meetsConditions(instruction, forms[n], target)) return true;
    return false;
  }
}

/** Made on first use, since a small module needs few of the passes. */
export function selectorFor(forms: readonly Form[]): () => Selector {
  let selector: Selector | undefined;
  return () => {
    selector ??= new Selector(forms);
    return selector;
  };
}

type Rewriter<O extends Op, State> = (
  instruction: Instruction<O>,
  build: Builder,
  state: State,
) => Replacement;

class Walk<O extends Op, State> {
  private readonly substitution: Substitution;

  constructor(
    private readonly build: Builder,
    private readonly selector: Selector,
    private readonly rewrite: Rewriter<O, State>,
    private readonly state: State,
  ) {
    this.substitution = new Substitution(build.valueCount);
  }

  /** Tells whether anything changed. */
  run(blocks: readonly Block[]): boolean {
    const { build, substitution } = this;
    const { traitsByOp } = this.selector;
    let changed = false;
    for (let position = 0; position < blocks.length; position++) {
      const block = blocks[position];
      const { instructions } = block;
      const count = instructions.length;
      let index = 0;
      if (substitution.isEmpty) {
        while (index < count && (traitsByOp[instructions[index].op] & instructions[index].traits) === 0)
          index++;
      }
      if (index < count && this.visit(block, index)) changed = true;
      else build.blocks.push(block);
    }
    return changed;
  }

  /** Builds the block anew and returns true, unless nothing changes from the instruction at `first` on. */
  private visit(block: Block, first: number): boolean {
    const { build, substitution, selector } = this;
    const { traitsByOp, isExact } = selector;
    const { instructions } = block;
    const finished = build.blocks.length;
    let isCopying = false;
    let changed = false;
    for (let index = first; index < instructions.length; index++) {
      const original = instructions[index];
      const instruction = substitution.isEmpty ? original : substitution.apply(original);
      const isSelected =
        (traitsByOp[instruction.op] & instruction.traits) !== 0 &&
        (isExact || selector.confirms(instruction, build.target));
      if (instruction !== original) changed = true;
      else if (!isSelected && !isCopying) continue;
      if (!isCopying) build.reopen(block, index);
      isCopying = true;
      if (isSelected && this.replace(instruction)) changed = true;
      else build.instructions.push(instruction);
    }
    changed ||=
      isCopying && (build.blocks.length > finished || build.instructions.length > instructions.length);
    if (changed && build.isOpen) build.close(block.successors);
    return changed;
  }

  private replace(instruction: Instruction): boolean {
    const { build, substitution } = this;
    build.at = instruction.at;
    const replacement = this.rewrite(instruction as Instruction<O>, build, this.state);
    const { results } = instruction;
    if (replacement === undefined || replacement === results) return replacement !== undefined;
    if (!isList(replacement)) substitution.set(results[0], replacement);
    else for (let n = 0; n < results.length; n++) substitution.set(results[n], replacement[n]);
    return true;
  }
}

function isList(replacement: Value | readonly Value[]): replacement is readonly Value[] {
  return Array.isArray(replacement);
}

export function rewriteInstructions<O extends Op, State>(
  fn: IrFunction,
  target: Target,
  selector: () => Selector,
  rewrite: Rewriter<O, State>,
  state: State,
): IrFunction {
  const build = new Builder(fn, target);
  return new Walk(build, selector(), rewrite, state).run(fn.blocks) ? build.finish() : fn;
}
