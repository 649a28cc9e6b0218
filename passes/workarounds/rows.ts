/** How the workarounds find the instructions that ptxas gets wrong. */
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Opcode, textOf } from '../../ir/ptx/opcode.ts';
import { defineForm, type Form } from '../forms.ts';

export type Machine = Instruction<Op.Machine>;
export type RowTest = (row: Opcode) => boolean;

/** Judges each row once, by its text, so that inline asm counts too. */
export function byRowText<Answer>(question: (text: string, row: Opcode) => Answer): (row: Opcode) => Answer {
  const answers = new WeakMap<Opcode, Answer>();
  return (row) => {
    let answer = answers.get(row);
    if (answer === undefined) {
      answer = question(textOf(row), row);
      answers.set(row, answer);
    }
    return answer;
  };
}

export function rowsMatching(pattern: RegExp): RowTest {
  return byRowText((text) => pattern.test(text));
}

export function formOfRows(name: string, test: RowTest): Form<Op.Machine> {
  return defineForm({ name, ops: [Op.Machine], test: ({ detail }) => test(detail) });
}

/** The workarounds seldom change a function, so one walk serves several. */
const indexes = new WeakMap<IrFunction, ReadonlyMap<Opcode, readonly Machine[]>>();

function indexByRow({ blocks }: IrFunction): Map<Opcode, Machine[]> {
  const index = new Map<Opcode, Machine[]>();
  for (let position = 0; position < blocks.length; position++) {
    const { instructions } = blocks[position];
    for (let n = 0; n < instructions.length - 1; n++) {
      const instruction = instructions[n] as Machine;
      if (!index.get(instruction.detail)?.push(instruction)) index.set(instruction.detail, [instruction]);
    }
  }
  return index;
}

export function instructionsWith(fn: IrFunction, test: RowTest): Machine[] {
  const index = indexes.get(fn) ?? indexByRow(fn);
  indexes.set(fn, index);
  return [...index.keys()].filter(test).flatMap((row) => index.get(row) ?? []);
}
