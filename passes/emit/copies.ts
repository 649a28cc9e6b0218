/** Copies between registers that happen all at once, as a sequence of `mov`s. */
import type { Builder } from '../../ir/builder.ts';
import { makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { moveOpcode } from '../../ir/ptx/table/arithmetic.ts';
import type { Value, Variable } from '../../ir/values.ts';

export interface Copy {
  readonly to: Variable;
  from: Value;
}

function move(build: Builder, to: Variable, from: Value): void {
  const row = moveOpcode(to.type, build.layout.bitsOf(to.type));
  build.append(makeInstruction(Op.Machine, [to], [from], Flag.None, row, build.at));
}

/** A register is written once nothing is left to read it. A cycle is broken with a spare register. */
function moveInOrder(build: Builder, copies: readonly Copy[]): void {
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

export function moveInParallel(build: Builder, copies: readonly Copy[]): void {
  if (copies.length === 1) move(build, copies[0].to, copies[0].from);
  else if (copies.length > 1) moveInOrder(build, copies);
}
