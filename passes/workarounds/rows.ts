/** How the workarounds find the instructions that ptxas gets wrong. */
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import { byRowText, type RowTest } from '../../ir/ptx/row-text.ts';
import { defineForm, type Form } from '../forms.ts';

export type Machine = Instruction<Op.Machine>;

/** For a test that relies on what a row computes from which operands. Inline asm only looks the same. */
export function tableRowsMatching(pattern: RegExp): RowTest {
  return byRowText((text, { id }) => id >= 0 && pattern.test(text));
}

export function formOfRows(name: string, test: RowTest): Form<Op.Machine> {
  return defineForm({ name, ops: [Op.Machine], test: ({ detail }) => test(detail) });
}

/** The workarounds seldom change a function, so one walk serves several. */
const rowsByFunction = new WeakMap<IrFunction, readonly Opcode[]>();

function distinctRows({ blocks }: IrFunction): Opcode[] {
  const rows = new Set<Opcode>();
  for (let position = 0; position < blocks.length; position++) {
    const { instructions } = blocks[position];
    for (let n = 0; n < instructions.length - 1; n++) {
      const { detail } = instructions[n] as Machine;
      // Each call has a row of its own, and none is of interest.
      if (detail.id >= 0 || detail.name !== 'call') rows.add(detail);
    }
  }
  return [...rows];
}

/** Whether each test holds for some instruction of a function that has been selected. */
export function hasAll(fn: IrFunction, ...tests: readonly RowTest[]): boolean {
  const rows = rowsByFunction.get(fn) ?? distinctRows(fn);
  rowsByFunction.set(fn, rows);
  return tests.every((test) => rows.some(test));
}

export function instructionsWith({ blocks }: IrFunction, test: RowTest): Machine[] {
  const found: Machine[] = [];
  for (const { instructions } of blocks) {
    for (let n = 0; n < instructions.length - 1; n++) {
      const instruction = instructions[n] as Machine;
      if (test(instruction.detail)) found.push(instruction);
    }
  }
  return found;
}
