/** A record of a bitstream: a code, and operands that are taken in order. */
import { type Position, Rejection } from '../../source.ts';

export function malformed(at: Position, what: string): never {
  throw new Rejection(at, `the bitcode is damaged: ${what}`);
}

export function malformedOrNewer(at: Position): never {
  throw new Rejection(at, 'this bitcode is damaged, or newer than LLVM 22');
}

const DECODER = new TextDecoder();

export function decodeText(bytes: Uint8Array | readonly number[]): string {
  return DECODER.decode(new Uint8Array(bytes));
}

export class BitRecord {
  code = 0;
  /** Exact up to 53 bits. */
  readonly operands: number[] = [];
  /** The operands that have more, by index. */
  wide: Map<number, bigint> | undefined = undefined;
  blob: Uint8Array | undefined = undefined;
  private taken = 0;

  constructor(readonly at: Position) {}

  get remaining(): number {
    return this.operands.length - this.taken;
  }

  take(): number {
    return this.taken < this.operands.length
      ? this.operands[this.taken++]
      : malformed(this.at, 'a record is too short');
  }

  /** Takes an operand that older versions leave out, and that is then 0. */
  takeOptional(): number {
    return this.taken < this.operands.length ? this.operands[this.taken++] : 0;
  }

  takeWide(): bigint {
    const exact = this.wide?.get(this.taken);
    const operand = this.take();
    return exact ?? BigInt(operand);
  }

  /** Takes a 64-bit integer whose lowest bit is its sign. A negative zero is the least integer. */
  takeSigned(): bigint {
    const bits = this.takeWide();
    return (bits & 1n) === 0n ? bits >> 1n : -(bits >> 1n || 1n << 63n);
  }

  /** Takes an index into a table of choices. */
  takeOneOf<Choice>(choices: readonly (Choice | undefined)[], what: string): Choice {
    return choices[this.take()] ?? malformed(this.at, `there is no such ${what}`);
  }

  takeMany(count = this.remaining): number[] {
    if (count > this.remaining) malformed(this.at, 'a record is too short');
    this.taken += count;
    return this.operands.slice(this.taken - count, this.taken);
  }

  takeText(length = this.remaining): string {
    return decodeText(this.takeMany(length));
  }

  /** Takes a text that ends with a zero. */
  takeTerminated(): string {
    const end = this.operands.indexOf(0, this.taken);
    const text = this.takeText(end < 0 ? this.remaining : end - this.taken);
    this.take();
    return text;
  }

  /** Looks at an operand that is not taken yet. */
  peek(distance: number): number {
    return this.operands[this.taken + distance] ?? 0;
  }

  /** Makes the operands from an index on those that remain. */
  from(index: number): this {
    this.taken = index;
    return this;
  }
}
