/**
 * Removes the instructions that only copy: a bitcast between typed pointers, and an `extractvalue` from
 * the struct that gathers an instruction's results. That struct goes too, unless it has another use.
 */

import { type IrFunction, makeBlock, withChanges } from '../function.ts';
import type { Instruction } from '../instruction.ts';
import { mapped } from '../lists.ts';
import { Op } from '../operations.ts';
import { Substitution } from '../substitution.ts';
import type { Value } from '../values.ts';

/** The members of each composed value, by its id. */
type Members = Map<number, readonly Value[]>;

function copiedValue(instruction: Instruction, members: Members): Value | undefined {
  const { type, operands } = instruction;
  if (instruction.op === Op.BitCast) return operands[0].type === type ? operands[0] : undefined;
  if (instruction.op !== Op.ExtractValue || instruction.detail.length > 1) return undefined;
  return members.get(operands[0].id)?.[instruction.detail[0]];
}

export function forwardCopies(fn: IrFunction): IrFunction {
  const substitution = new Substitution(fn.valueCount);
  const members: Members = new Map();
  const isUsed = new Uint8Array(fn.valueCount);
  const blocks = fn.blocks.map((block) => {
    const kept: Instruction[] = [];
    for (let index = 0; index < block.instructions.length; index++) {
      const instruction = substitution.apply(block.instructions[index]);
      const { op, results, operands } = instruction;
      const copied = copiedValue(instruction, members);
      if (copied !== undefined) {
        substitution.set(results[0], copied);
        continue;
      }
      kept.push(instruction);
      if (op === Op.Compose) members.set(results[0].id, operands);
      for (let n = 0; n < operands.length; n++) if (operands[n].id >= 0) isUsed[operands[n].id] = 1;
    }
    return kept;
  });
  const isNeeded = ({ op, results }: Instruction): boolean =>
    op !== Op.Compose || isUsed[results[0].id] === 1;
  const kept = mapped(fn.blocks, (block, n) =>
    makeBlock(block, blocks[n].filter(isNeeded), block.successors),
  );
  return withChanges(fn, { blocks: kept });
}
