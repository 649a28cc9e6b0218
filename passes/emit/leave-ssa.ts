import { Builder } from '../../ir/builder.ts';
import { type Block, type IrFunction, terminatorOf, withParameters } from '../../ir/function.ts';
import { type Instruction, makeInstruction, tiesOf, withOperands } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { isScalar, NO_VALUES, type Value, ValueKind, type Variable } from '../../ir/values.ts';
import { BLOCK_ARGUMENTS } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';
import { UNSELECTED } from '../select/select-instructions.ts';
import { Coalescing } from './coalesce.ts';
import { type Copy, moveInParallel } from './copies.ts';

function constantMovedBy(instruction: Instruction): bigint | undefined {
  const { op, detail, operands } = instruction;
  const isMove = op === Op.Machine && detail.slots.length === 1 && detail.name.startsWith('mov.');
  return isMove && isScalar(operands[0]) ? operands[0].content : undefined;
}

/** How many instructions are searched for the constant that a register holds. */
const LOOK_BACK = 24;

class Destruction {
  private readonly coalescing: Coalescing;
  /** The blocks whose copies were made before the branch to them. */
  private readonly hoisted = new Set<Block>();
  /** The number of the next instruction, through all blocks. */
  private position = 0;

  constructor(
    private readonly fn: IrFunction,
    private readonly build: Builder,
  ) {
    this.coalescing = new Coalescing(fn);
  }

  rewrite(block: Block, index: number): void {
    const { build } = this;
    const { parameters, instructions } = block;
    const terminator = terminatorOf(block);
    build.enter(parameters.length === 0 ? block : withParameters(block, NO_VALUES));
    const { isCopied } = this.coalescing.liveness;
    for (let n = 0; n < instructions.length - 1; n++, this.position++) {
      const instruction = isCopied[this.position] ? this.tie(this.rename(instructions[n])) : instructions[n];
      build.instructions.push(instruction);
    }
    this.position++;
    build.at = terminator.at;
    if (terminator.op === Op.Branch) this.hoistCopies(block, index);
    if (terminator.op === Op.Jump && terminator.operands.length > 0) {
      if (!this.hoisted.has(block)) moveInParallel(build, this.copiesOf(block, index));
      build.append(withOperands(terminator, NO_VALUES));
    } else build.append(this.rename(terminator));
    build.close(block.successors);
  }

  private blockWithId(id: number): Block {
    return this.fn.blocks[this.coalescing.liveness.flow.positions[id]];
  }

  /** The copies for a block's jump, if they are made at the end of the open block, whose index is given. */
  private copiesOf(block: Block, index: number): Copy[] {
    const { parameters } = this.blockWithId(block.successors[0]);
    const { operands } = terminatorOf(block);
    const copies: Copy[] = [];
    for (let n = 0; n < operands.length; n++) {
      const to = this.coalescing.registerOf(parameters[n]);
      const from = this.coalescing.registerOf(operands[n]);
      if (to === from || from.kind === ValueKind.Undefined) continue;
      if (!isScalar(from) || this.constantIn(to, index) !== from.content) copies.push({ to, from });
    }
    return copies;
  }

  /** The constant that was last moved into a register, if that was a short way back on the only path. */
  private constantIn(register: Variable, index: number): bigint | undefined {
    const { predecessors } = this.coalescing.liveness.flow;
    let instructions: readonly Instruction[] = this.build.instructions;
    let steps = LOOK_BACK;
    for (let block = index; ; ) {
      for (let n = instructions.length - 1; n >= 0; n--) {
        if (instructions[n].results.includes(register)) return constantMovedBy(instructions[n]);
        if (--steps === 0) return undefined;
      }
      if (predecessors[block].length !== 1) return undefined;
      [block] = predecessors[block];
      ({ instructions } = this.build.blocks[block]);
    }
  }

  /** An edge's copies go before the branch if the other way does not mind. That saves the edge its jump. */
  private hoistCopies(block: Block, index: number): void {
    const { coalescing } = this;
    const { flow, starts } = coalescing.liveness;
    const condition = coalescing.registerOf(terminatorOf(block).operands[0]);
    for (let side = 0; side < 2; side++) {
      const edge = this.blockWithId(block.successors[side]);
      const isEdge = edge.instructions.length === 1 && edge.instructions[0].op === Op.Jump;
      if (!isEdge || flow.predecessors[flow.positions[edge.id]].length > 1) continue;
      const leavesLoop = flow.loopDepths[flow.positions[edge.id]] < flow.loopDepths[index];
      const copies = leavesLoop ? [] : this.copiesOf(edge, index);
      const otherStart = starts[flow.positions[block.successors[1 - side]]];
      const disturbs = copies.some(({ to }) => to === condition || coalescing.isBusy(to, otherStart));
      if (copies.length === 0 || disturbs) continue;
      moveInParallel(this.build, copies);
      this.hoisted.add(edge);
      return;
    }
  }

  /** Brings each tied operand into its result's register, unless coalescing has put it there. */
  private tie(instruction: Instruction): Instruction {
    const ties = tiesOf(instruction);
    if (ties.length === 0) return instruction;
    const copies: Copy[] = [];
    const operands = instruction.operands.map((from, n) => {
      const tie = ties[n];
      const to = tie === undefined ? undefined : instruction.results[tie];
      if (to && to !== from && from.kind !== ValueKind.Undefined) copies.push({ to, from });
      return to ?? from;
    });
    this.build.at = instruction.at;
    moveInParallel(this.build, copies);
    return withOperands(instruction, operands);
  }

  private rename(instruction: Instruction): Instruction {
    const results = this.renameAll(instruction.results);
    const operands = this.renameAll(instruction.operands);
    if (results === instruction.results && operands === instruction.operands) return instruction;
    const { op, flags, detail, at } = instruction;
    return makeInstruction(op, results, operands, flags, detail, at);
  }

  private renameAll<Given extends Value>(values: readonly Given[]): readonly (Given | Variable)[] {
    let renamed: (Given | Variable)[] | undefined;
    for (let n = 0; n < values.length; n++) {
      const register = this.coalescing.registerOf(values[n]);
      if (register === values[n]) continue;
      renamed ??= values.slice();
      renamed[n] = register;
    }
    return renamed ?? values;
  }
}

/** From here on a variable is a register, which several instructions may write. */
export const leaveSsa = defineFunctionPass({
  name: 'leave-ssa',
  summary: 'turns block arguments into copies, and coalesces most of those away',
  removes: [BLOCK_ARGUMENTS],
  excludes: [UNSELECTED],
  isUnconditional: true,
  transform(fn, { target }) {
    const build = new Builder(fn, target);
    const destruction = new Destruction(fn, build);
    for (let index = 0; index < fn.blocks.length; index++) destruction.rewrite(fn.blocks[index], index);
    return build.finish();
  },
});
