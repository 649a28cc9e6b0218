import type { IrFunction } from '../../ir/function.ts';
import { type Instruction, makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import { arithmeticOpcode, unpackOpcode } from '../../ir/ptx/table/arithmetic.ts';
import type { Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

/** The rows that take the low and the high half of a register. */
const LOW_32 = arithmeticOpcode('trunc.32', 'i16');
const LOW_64 = arithmeticOpcode('trunc.64', 'i32');
const ROWS: readonly Opcode[] = [
  LOW_32,
  LOW_64,
  arithmeticOpcode('high', 'i32'),
  arithmeticOpcode('high', 'i64'),
];

const HALF = defineForm({ name: 'Half', ops: [Op.Machine], test: ({ detail }) => ROWS.includes(detail) });

/** For the first of two halves in a block, the instruction that does both. For the second, null. */
type Pairs = Map<Instruction, Instruction | null>;

function unpack(first: Instruction<Op.Machine>, second: Instruction<Op.Machine>): Instruction {
  const [low, high] = first.detail === LOW_32 || first.detail === LOW_64 ? [first, second] : [second, first];
  const row = unpackOpcode(low.detail.results[0].bits);
  const results = [low.results[0], high.results[0]];
  return makeInstruction(Op.Machine, results, first.operands, Flag.None, row, first.at);
}

function findPairs({ blocks }: IrFunction): Pairs | undefined {
  const pairs: Pairs = new Map();
  const waiting = new Map<Value, Instruction<Op.Machine>>();
  for (const { instructions } of blocks) {
    for (let n = 0; n < instructions.length; n++) {
      const second = instructions[n];
      if (second.operands.length !== 1 || second.op !== Op.Machine || !ROWS.includes(second.detail)) continue;
      const [whole] = second.operands;
      const first = waiting.get(whole);
      waiting.set(whole, second);
      if (first === undefined || first.detail === second.detail) continue;
      pairs.set(first, unpack(first, second));
      pairs.set(second, null);
      waiting.delete(whole);
    }
    if (waiting.size > 0) waiting.clear();
  }
  return pairs.size > 0 ? pairs : undefined;
}

/** An e-node has one result, so selection takes the two halves of a register one at a time. */
export const pairHalves = definePass({
  name: 'pair-halves',
  summary: 'takes both halves of a register with one mov',
  visits: [HALF],
  isUnconditional: true,
  level: 1,
  prepare: findPairs,
  rewrite(half, build, pairs) {
    const both = pairs.get(half);
    if (both) build.append(both);
    return both === undefined ? undefined : half.results;
  },
});
