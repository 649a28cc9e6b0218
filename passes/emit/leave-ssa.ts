import { Builder } from '../../ir/builder.ts';
import { type Block, type IrFunction, terminatorOf } from '../../ir/function.ts';
import { type Instruction, makeInstruction, tiesOf, withOperands } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { moveOpcode } from '../../ir/ptx/table/arithmetic.ts';
import { isScalar, NO_VALUES, type Value, ValueKind, type Variable } from '../../ir/values.ts';
import { BLOCK_ARGUMENTS } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';
import { UNSELECTED } from '../select/select-instructions.ts';
import { Coalescing } from './coalesce.ts';

interface Copy {
  readonly to: Variable;
  from: Value;
}

function move(build: Builder, to: Variable, from: Value): void {
  const row = moveOpcode(to.type, build.layout.bitsOf(to.type));
  build.append(makeInstruction(Op.Machine, [to], [from], Flag.None, row, build.at));
}

function constantMovedBy(instruction: Instruction): bigint | undefined {
  const { op, detail, operands } = instruction;
  const isMove = op === Op.Machine && detail.slots.length === 1 && detail.name.startsWith('mov.');
  return isMove && isScalar(operands[0]) ? operands[0].content : undefined;
}

const LOOK_BACK = 24;

/** Makes copies that happen all at once, one after the other. A cycle is broken with a spare register. */
function moveInParallel(build: Builder, copies: readonly Copy[]): void {
  const readers = new Map<Value, Copy[]>();
  const writers = new Map<Value, Copy>(copies.map((copy) => [copy.to, copy]));
  const unread = new Map<Value, number>();
  for (const copy of copies) {
    if (!readers.get(copy.from)?.push(copy)) readers.set(copy.from, [copy]);
    unread.set(copy.from, (unread.get(copy.from) ?? 0) + 1);
  }
  function drain(first: Copy): void {
    for (let copy: Copy | undefined = first; copy && !unread.get(copy.to); copy = writers.get(copy.from)) {
      move(build, copy.to, copy.from);
      writers.delete(copy.to);
      unread.set(copy.from, (unread.get(copy.from) ?? 1) - 1);
    }
  }
  for (const copy of copies) if (writers.has(copy.to)) drain(copy);
  for (const copy of writers.values()) {
    const spare = build.variable(copy.to.type);
    move(build, spare, copy.to);
    for (const reader of readers.get(copy.to) ?? []) reader.from = spare;
    unread.delete(copy.to);
    drain(copy);
  }
}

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
    const { instructions } = block;
    const terminator = terminatorOf(block);
    build.enter(
      block.parameters.length === 0
        ? block
        : { id: block.id, parameters: NO_VALUES, noUnroll: block.noUnroll },
    );
    const { isCopied } = this.coalescing.liveness;
    for (let n = 0; n < instructions.length - 1; n++, this.position++) {
      const instruction = isCopied[this.position] ? this.tie(this.rename(instructions[n])) : instructions[n];
      build.instructions.push(instruction);
    }
    this.position++;
    build.at = terminator.at;
    if (terminator.op === Op.Branch) this.hoistCopies(block, index);
    if (terminator.op === Op.Jump) {
      if (terminator.operands.length > 0 && !this.hoisted.has(block)) this.move(this.copiesOf(block, index));
      build.append(terminator.operands.length > 0 ? withOperands(terminator, NO_VALUES) : terminator);
    } else build.append(this.rename(terminator));
    build.close(block.successors);
  }

  private move(copies: readonly Copy[]): void {
    if (copies.length === 1) move(this.build, copies[0].to, copies[0].from);
    else if (copies.length > 1) moveInParallel(this.build, copies);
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
      if (
        copies.length === 0 ||
        copies.some(({ to }) => to === condition || coalescing.isBusy(to, otherStart))
      )
        continue;
      this.move(copies);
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
    this.move(copies);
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
