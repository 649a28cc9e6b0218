/** The building blocks of compare-and-swap loops. */
import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import type { AtomicAccess, Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { integerType, type Type } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { updatedValue } from './updated-value.ts';

/** An integer in memory that other threads may be changing. */
export class AtomicCell {
  constructor(
    private readonly build: Builder,
    private readonly address: Value,
    private readonly type: Type,
    private readonly access: AtomicAccess,
  ) {}

  /** A first guess for a loop. It needs no ordering, but a plain load would be a data race. */
  peek(): Value {
    return this.build.value(Op.AtomicLoad, this.type, [this.address], {
      ...this.access,
      ordering: 'relaxed',
    });
  }

  /** Gives the value that was there. */
  compareExchange(expected: Value, desired: Value): Value {
    return this.build.value(Op.CmpXchg, this.type, [this.address, expected, desired], this.access);
  }

  /** Replaces the value by a function of it, trying until no thread comes between. Gives the old value. */
  update(change: (old: Value) => Value): Value {
    const { build } = this;
    const last = build.loop([this.peek()], ([expected]) => {
      const found = this.compareExchange(expected, change(expected));
      return { next: [found], repeatWhile: build.icmp('ne', found, expected) };
    });
    return last.next[0];
  }
}

/** A read-modify-write as a loop. It compares bits, since a NaN would never equal itself. */
export function updateInLoop({ type, operands, detail }: Instruction<Op.AtomicRmw>, build: Builder): Value {
  const [address, operand] = operands;
  const cell = new AtomicCell(build, address, integerType(build.layout.bitsOf(type)), detail);
  const old = cell.update((bits) =>
    toBits(build, updatedValue(build, detail.operation, fromBits(build, bits, type), operand)),
  );
  return fromBits(build, old, type);
}
