/** Questions about rows that only their text can answer. */
import type { Opcode } from './opcode.ts';

export type RowTest = (row: Opcode) => boolean;

/** A row's whole text, which for inline asm is the user's. A space stands for each hole. */
function textOf({ leading, holes }: Opcode): string {
  return holes.reduce((text, { following }) => `${text} ${following}`, leading);
}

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
