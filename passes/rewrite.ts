/** The one traversal behind the passes: it copies only the blocks and instructions that change. */
import { Builder } from '../ir/builder.ts';
import type { Block, IrFunction } from '../ir/function.ts';
import type { Instruction } from '../ir/instruction.ts';
import type { Op } from '../ir/operations.ts';
import type { Target } from '../ir/ptx/target.ts';
import { Substitution } from '../ir/substitution.ts';
import type { Value } from '../ir/values.ts';
import { ALL_OPS, type Form, meetsConditions } from './forms.ts';

/**
 * The values that stand for an instruction's results from now on, or undefined to keep it, after
 * anything that was built. To replace a terminator, build one: either close the block with
 * `build.jump` or `build.branch`, or append it and leave the successors as they are.
 */
export type Replacement = Value | readonly Value[] | undefined;

/** For each opcode, the forms that its instructions may have. */
export type Selector = readonly (readonly Form[] | undefined)[];

export function selectorFor(forms: readonly Form[]): Selector {
  const selector: (Form[] | undefined)[] = ALL_OPS.map(() => undefined);
  for (const form of forms) for (const op of form.ops) selector[op] = [...(selector[op] ?? []), form];
  return selector;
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

  private selects(instruction: Instruction): boolean {
    const forms = this.selector[instruction.op];
    if (forms === undefined) return false;
    for (let n = 0; n < forms.length; n++) {
      if (meetsConditions(instruction, forms[n], this.build.target)) return true;
    }
    return false;
  }

  /** Tells whether the block changed. */
  visit(block: Block): boolean {
    const { build, substitution } = this;
    const { instructions } = block;
    let index = 0;
    let instruction = substitution.apply(instructions[0]);
    while (instruction === instructions[index] && !this.selects(instruction)) {
      if (++index === instructions.length) return this.keep(block);
      instruction = substitution.apply(instructions[index]);
    }
    const blocksBefore = build.blocks.length;
    const copied = instructions.slice(0, index);
    build.enter(block, copied);
    build.successors = block.successors;
    let isSame = true;
    for (; index < instructions.length; index++) {
      instruction = substitution.apply(instructions[index]);
      const isReplaced = this.selects(instruction) && this.replace(instruction);
      if (!isReplaced) build.append(instruction);
      isSame &&= !isReplaced && instruction === instructions[index];
    }
    if (isSame && build.blocks.length === blocksBefore && copied.length === index) return this.keep(block);
    if (build.isOpen) build.close(block.successors);
    return true;
  }

  private keep(block: Block): boolean {
    this.build.blocks.push(block);
    return false;
  }

  private replace(instruction: Instruction): boolean {
    this.build.at = instruction.at;
    const replacement = this.rewrite(instruction as Instruction<O>, this.build, this.state);
    if (replacement === undefined) return false;
    const { results } = instruction;
    if (isList(replacement)) {
      for (let n = 0; n < results.length; n++) this.substitution.set(results[n], replacement[n]);
    } else this.substitution.set(results[0], replacement);
    return true;
  }
}

function isList(replacement: Value | readonly Value[]): replacement is readonly Value[] {
  return Array.isArray(replacement);
}

export function rewriteInstructions<O extends Op, State>(
  fn: IrFunction,
  target: Target,
  selector: Selector,
  rewrite: Rewriter<O, State>,
  state: State,
): IrFunction {
  const build = new Builder(fn, target);
  const walk = new Walk(build, selector, rewrite, state);
  let changed = false;
  for (let index = 0; index < fn.blocks.length; index++) changed = walk.visit(fn.blocks[index]) || changed;
  return changed ? build.finish() : fn;
}
