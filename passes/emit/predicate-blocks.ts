import { ControlFlow } from '../../ir/control-flow.ts';
import { type Block, type BlockId, makeBlock, terminatorOf, withChanges } from '../../ir/function.ts';
import { type Instruction, makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { Effect } from '../../ir/ptx/opcode.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { BLOCK_ARGUMENTS } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';

const GUARDS = Flag.IfTrue | Flag.IfFalse;

/** A guard covers one instruction, and must stay as it is until the last. */
function canTakeGuard(instruction: Instruction, condition: Value): boolean {
  if (instruction.op !== Op.Machine) return instruction.op === Op.Jump;
  const { detail, flags, results } = instruction;
  const isPlain = !detail.isSequence && (detail.effects & Effect.Convergent) === 0 && (flags & GUARDS) === 0;
  return isPlain && !results.some((result) => result === condition);
}

function guarded({ instructions }: Block, condition: Value, guard: Flag): Instruction[] {
  return instructions
    .slice(0, -1)
    .map(({ op, results, operands, detail, at }) =>
      makeInstruction(op, results, [...operands, condition], guard, detail, at),
    );
}

/** ptxas does this by itself, and better, so only a cost model that counts PTX asks for it. */
export const predicateBlocks = defineFunctionPass({
  name: 'predicate-blocks',
  summary: 'guards the instructions of short blocks instead of branching around them, if the cost model asks',
  excludes: [BLOCK_ARGUMENTS],
  level: 1,
  transform(fn, { options }) {
    const limit = options.costModel?.predicationLimit ?? 0;
    if (limit === 0) return fn;
    const { positions, predecessors } = ControlFlow.of(fn);
    const absorbed = new Set<Block>();

    /** A block that enters a loop needs no `bra` of its own, so guarding it would save none. */
    function fallsInto(from: BlockId, to: BlockId): boolean {
      const sources = predecessors[positions[to]];
      return positions[from] < positions[to] && sources[sources.length - 1] >= positions[to];
    }

    function flatten(block: Block): Block {
      const branch = terminatorOf(block);
      const { op, operands, at } = branch;
      if (op !== Op.Branch) return block;
      const [condition] = operands;
      const ways = block.successors.map((id) => fn.blocks[positions[id]]);
      const isArm = ({ id, instructions, successors }: Block): boolean =>
        predecessors[positions[id]].length === 1 &&
        instructions.length <= limit + 1 &&
        instructions.every((instruction) => canTakeGuard(instruction, condition)) &&
        !fallsInto(id, successors[0]);
      const arms = ways.filter(isArm);
      if (arms.length === 0) return block;
      for (const arm of arms) absorbed.add(arm);
      const body = arms.flatMap((arm) =>
        guarded(arm, condition, arm === ways[0] ? Flag.IfTrue : Flag.IfFalse),
      );
      const ends = ways.map((way) => (arms.includes(way) ? way.successors[0] : way.id));
      const rejoins = ends[0] === ends[1];
      const last = rejoins
        ? makeInstruction(Op.Jump, NO_VALUES, NO_VALUES, Flag.None, undefined, at)
        : branch;
      return makeBlock(
        block,
        [...block.instructions.slice(0, -1), ...body, last],
        rejoins ? [ends[0]] : ends,
      );
    }

    const blocks = fn.blocks.map(flatten).filter((block) => !absorbed.has(block));
    return absorbed.size > 0 ? withChanges(fn, { blocks }) : fn;
  },
});
