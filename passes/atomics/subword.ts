/** An 8- or 16-bit value, seen as a field of the aligned word around it. */
import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import type { AtomicAccess } from '../../ir/instruction.ts';
import { I32, integerType, type Type } from '../../ir/types.ts';
import { scalar, type Value } from '../../ir/values.ts';
import { type Atomic, WORD_BITS } from './accesses.ts';
import { AtomicCell } from './atomic-cell.ts';

const WORD_BYTES = WORD_BITS / 8;

/** The address of the word around `address`, and the number of bits below the field. */
function locate(build: Builder, address: Value, alignment: number): [word: Value, shift: Value] {
  if (alignment >= WORD_BYTES) return [address, scalar(I32, 0)];
  const bits = toBits(build, address);
  const byte = build.and(build.resize(bits, I32), WORD_BYTES - 1);
  return [fromBits(build, build.and(bits, -WORD_BYTES), address.type), build.shl(byte, 3)];
}

export class Subword {
  readonly wordAddress: Value;
  readonly wordAccess: AtomicAccess;
  readonly word: AtomicCell;
  /** Ones over the field. */
  readonly mask: Value;
  /** Ones over the rest of the word. */
  readonly neighbourMask: Value;
  private readonly shift: Value;
  private readonly type: Type;
  private readonly bits: Type;

  constructor(
    private readonly build: Builder,
    { type, operands, detail }: Atomic,
  ) {
    this.type = type;
    this.bits = integerType(build.layout.bitsOf(type));
    [this.wordAddress, this.shift] = locate(build, operands[0], detail.alignment);
    this.wordAccess = { ...detail, alignment: WORD_BYTES };
    this.word = new AtomicCell(build, this.wordAddress, I32, this.wordAccess);
    this.mask = this.place(scalar(this.bits, -1));
    this.neighbourMask = build.not(this.mask);
  }

  /** A word with `value` in the field, and zeros around it. */
  place(value: Value): Value {
    const { build } = this;
    return build.shl(build.resize(toBits(build, value), I32), this.shift);
  }

  extract(word: Value): Value {
    const { build } = this;
    return fromBits(build, build.resize(build.lshr(word, this.shift), this.bits), this.type);
  }

  neighbours(word: Value): Value {
    return this.build.and(word, this.neighbourMask);
  }
}
