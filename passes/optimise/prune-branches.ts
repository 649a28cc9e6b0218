/** Decides the branches whose conditions are constant, and drops the blocks that are then unreachable. */
import { positionsById, sortBlocks } from '../../ir/control-flow.ts';
import {
  type Block,
  type BlockId,
  type IrFunction,
  makeBlock,
  terminatorOf,
  withChanges,
} from '../../ir/function.ts';
import { type Instruction, makeInstruction } from '../../ir/instruction.ts';
import { Flag, type IntegerPredicate, Op } from '../../ir/operations.ts';
import { TypeKind } from '../../ir/types.ts';
import { isScalar, NO_VALUES, type Value } from '../../ir/values.ts';

type Fold = (operands: readonly bigint[], bits: number) => bigint | undefined;

/** The operations with which code asks about its target. Operands are unsigned and `bits` wide. */
const FOLDS: Partial<Record<Op, Fold>> = {
  [Op.Add]: ([a, b]) => a + b,
  [Op.Sub]: ([a, b]) => a - b,
  [Op.Mul]: ([a, b]) => a * b,
  [Op.UDiv]: ([a, b]) => (b ? a / b : undefined),
  [Op.SDiv]: ([a, b], bits) => (b ? BigInt.asIntN(bits, a) / BigInt.asIntN(bits, b) : undefined),
  [Op.And]: ([a, b]) => a & b,
  [Op.Or]: ([a, b]) => a | b,
  [Op.Xor]: ([a, b]) => a ^ b,
  [Op.Select]: ([condition, a, b]) => (condition ? a : b),
  [Op.Freeze]: ([a]) => a,
  [Op.Trunc]: ([a]) => a,
  [Op.ZExt]: ([a]) => a,
  [Op.SExt]: ([a], bits) => BigInt.asIntN(bits, a),
};

function compare(predicate: IntegerPredicate, operands: readonly bigint[], bits: number): boolean {
  const [a, b] = predicate[0] === 's' ? operands.map((operand) => BigInt.asIntN(bits, operand)) : operands;
  if (a === b) return predicate === 'eq' || (predicate !== 'ne' && predicate.endsWith('e'));
  return predicate === 'ne' || predicate[1] === (a < b ? 'l' : 'g');
}

/** The integer variables that are known to be constant, by id. */
type Constants = (bigint | undefined)[];

function constantOf(value: Value, constants: Constants): bigint | undefined {
  if (value.type.kind !== TypeKind.Integer) return undefined;
  return isScalar(value) ? value.content : constants[value.id];
}

function evaluate(instruction: Instruction, constants: Constants): void {
  const { op, type, operands, results, detail } = instruction;
  if (type.kind !== TypeKind.Integer || (op !== Op.ICmp && !FOLDS[op])) return;
  if (constantOf(operands[0], constants) === undefined) return;
  const known = operands.map((operand) => constantOf(operand, constants));
  if (!known.every((operand) => operand !== undefined)) return;
  const { bits } = operands[0].type;
  const result = op === Op.ICmp ? BigInt(compare(detail, known, bits)) : FOLDS[op]?.(known, bits);
  if (result !== undefined) constants[results[0].id] = BigInt.asUintN(type.bits, result);
}

/** The one successor that a `Branch` or a `Switch` takes, if that is known. */
function decide(block: Block, constants: Constants): BlockId | undefined {
  const { op, operands, detail } = terminatorOf(block);
  const value = op === Op.Branch || op === Op.Switch ? constantOf(operands[0], constants) : undefined;
  if (value === undefined) return undefined;
  return block.successors[op === Op.Switch ? detail.indexOf(value) + 1 : 1 - Number(value)];
}

function jumpTo(block: Block, successor: BlockId): Block {
  const jump = makeInstruction(Op.Jump, NO_VALUES, NO_VALUES, Flag.None, undefined, terminatorOf(block).at);
  return makeBlock(block, block.instructions.with(-1, jump), [successor]);
}

/** One sweep suffices: the target of a back edge counts as reached, with unknown parameters. */
export function pruneBranches(fn: IrFunction): IrFunction {
  const positions = positionsById(fn.blocks, fn.blockCount);
  const constants: Constants = new Array(fn.valueCount);
  const isReached = new Uint8Array(fn.blocks.length).fill(1, 0, 1);
  fn.blocks.forEach(({ successors }, position) => {
    for (const successor of successors)
      if (positions[successor] <= position) isReached[positions[successor]] = 1;
  });

  function reach(id: BlockId, values: readonly Value[]): void {
    const position = positions[id];
    fn.blocks[position].parameters.forEach((parameter, n) => {
      const value = constantOf(values[n], constants);
      constants[parameter.id] = !isReached[position] || constants[parameter.id] === value ? value : undefined;
    });
    isReached[position] = 1;
  }

  const blocks = fn.blocks.map((block, position) => {
    if (!isReached[position]) return block;
    for (const instruction of block.instructions) evaluate(instruction, constants);
    const taken = decide(block, constants);
    const pruned = taken === undefined ? block : jumpTo(block, taken);
    for (const successor of pruned.successors) reach(successor, terminatorOf(pruned).operands);
    return pruned;
  });
  return withChanges(fn, { blocks: sortBlocks(blocks, fn.blockCount) });
}
