/** Works out the bytes of a variable's initialiser, and the addresses that the loader puts among them. */
import type { Layout } from './layout.ts';
import { Op } from './operations.ts';
import { type Position, Rejection } from './source.ts';
import { memberType, Space, type Type, TypeKind } from './types.ts';
import { type ConstantExpression, constantMember, type Value, ValueKind } from './values.ts';

/** A number, or a symbol's address plus a number. */
export interface Quantity {
  readonly symbol?: string;
  /** Whether the address is the generic one, not that within the symbol's state space. */
  readonly isGeneric?: boolean;
  readonly addend: bigint;
}

export interface Relocation extends Quantity {
  readonly symbol: string;
  readonly offset: number;
  readonly size: number;
}

const MAX_IMAGE_BYTES = 1 << 26;

const ARITHMETIC: Partial<Record<Op, (a: bigint, b: bigint) => bigint>> = {
  [Op.Add]: (a, b) => a + b,
  [Op.Sub]: (a, b) => a - b,
  [Op.Mul]: (a, b) => a * b,
  [Op.And]: (a, b) => a & b,
  [Op.Or]: (a, b) => a | b,
  [Op.Xor]: (a, b) => a ^ b,
};

export class Evaluator {
  constructor(
    private readonly layout: Layout,
    private readonly at: Position,
  ) {}

  /** The value of a scalar constant, or the bits of a vector. A plain number comes out unsigned. */
  evaluate(constant: Value): Quantity {
    const { type } = constant;
    if (constant.kind === ValueKind.Scalar) return { addend: constant.content };
    if (constant.kind === ValueKind.Composite) return { addend: this.pack(constant) };
    if (constant.kind === ValueKind.Symbol) {
      return { symbol: constant.content, isGeneric: type.space === Space.Generic, addend: 0n };
    }
    if (constant.kind !== ValueKind.Expression) return { addend: 0n };
    const result = this.apply(constant.content, type);
    return result.symbol === undefined
      ? { addend: BigInt.asUintN(this.layout.bitsOf(type), result.addend) }
      : result;
  }

  private apply(expression: ConstantExpression, type: Type): Quantity {
    const { op, operands } = expression;
    const first = this.evaluate(operands[0]);
    if (op === Op.BitCast) return first;
    if (type.kind === TypeKind.Vector) return this.refuse('a vector expression');
    if (op === Op.AddrSpaceCast) return { ...first, isGeneric: type.space === Space.Generic };
    if (op === Op.GetElementPtr) return { ...first, addend: first.addend + this.offsetOf(expression) };
    if (op === Op.SExt) return { addend: this.signed(operands[0]) };
    if (op === Op.PtrToInt || op === Op.IntToPtr || op === Op.Trunc || op === Op.ZExt) {
      const from = this.layout.bitsOf(operands[0].type);
      const widensPart = from < this.layout.bitsOf(type) && from < this.layout.addressBits;
      return first.symbol !== undefined && widensPart ? this.refuse('a part of an address, extended') : first;
    }
    const compute = ARITHMETIC[op] ?? this.refuse(`the result of ${Op[op].toLowerCase()}`);
    const second = this.evaluate(operands[1]);
    const addend = compute(first.addend, second.addend);
    if (op === Op.Sub && first.symbol === second.symbol && first.isGeneric === second.isGeneric)
      return { addend };
    if (second.symbol === undefined && (first.symbol === undefined || op === Op.Add || op === Op.Sub)) {
      return { ...first, addend };
    }
    if (op === Op.Add && first.symbol === undefined) return { ...second, addend };
    return this.refuse('arithmetic on addresses, other than an offset');
  }

  private offsetOf({ operands, element }: ConstantExpression): bigint {
    let indexed = element ?? operands[0].type;
    let offset = 0n;
    for (let n = 1; n < operands.length; n++) {
      const index = this.signed(operands[n]);
      const outer = indexed;
      if (n > 1) indexed = memberType(outer, Number(index));
      const isField = n > 1 && outer.kind === TypeKind.Struct;
      offset += isField
        ? BigInt(this.layout.offsetOf(outer, Number(index)))
        : index * BigInt(n > 1 ? this.layout.strideOf(outer) : this.layout.sizeOf(indexed));
    }
    return offset;
  }

  private pack(vector: Value): bigint {
    const width = BigInt(this.layout.bitsOf(vector.type.element));
    let bits = 0n;
    for (let lane = vector.type.length - 1; lane >= 0; lane--) {
      bits = (bits << width) | this.number(constantMember(vector, lane));
    }
    return bits;
  }

  private number(constant: Value): bigint {
    const { symbol, addend } = this.evaluate(constant);
    return symbol === undefined ? addend : this.refuse('an address where a number is needed');
  }

  private signed(constant: Value): bigint {
    return BigInt.asIntN(this.layout.bitsOf(constant.type), this.number(constant));
  }

  private refuse(what: string): never {
    throw new Rejection(this.at, `a PTX initialiser cannot hold ${what}`);
  }
}

/** An initialiser in memory. Zeros and undefined bytes at its end are left out, and cost nothing. */
export class Image {
  /** In the order of their offsets. */
  readonly relocations: Relocation[] = [];
  private buffer = new Uint8Array(0);
  private length = 0;
  private readonly evaluator: Evaluator;

  constructor(
    initializer: Value | undefined,
    private readonly layout: Layout,
    private readonly at: Position,
  ) {
    this.evaluator = new Evaluator(layout, at);
    if (initializer) this.write(initializer, 0);
  }

  get bytes(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  private write(constant: Value, offset: number): void {
    const { type } = constant;
    if (constant.kind === ValueKind.Zero || constant.kind === ValueKind.Undefined) return;
    if (constant.kind === ValueKind.Bytes) {
      const used = constant.content.subarray(0, constant.content.findLastIndex(Boolean) + 1);
      if (used.length > 0) this.reach(offset + used.length).set(used, offset);
    } else if (constant.kind === ValueKind.Composite && type.kind !== TypeKind.Vector) {
      for (let n = 0; n < type.length; n++)
        this.write(constant.content[n], offset + this.layout.offsetOf(type, n));
    } else if (constant.kind === ValueKind.Composite && type.element.bits % 8 === 0) {
      const stride = this.layout.storeSizeOf(type.element);
      for (let n = 0; n < type.length; n++) this.write(constant.content[n], offset + n * stride);
    } else this.writeQuantity(this.evaluator.evaluate(constant), offset, this.layout.storeSizeOf(type));
  }

  private writeQuantity({ symbol, isGeneric, addend }: Quantity, offset: number, size: number): void {
    if (symbol !== undefined) {
      const kept = Math.min(size, this.layout.addressBits / 8);
      this.relocations.push({
        symbol,
        isGeneric,
        addend: BigInt.asIntN(kept * 8, addend),
        offset,
        size: kept,
      });
      this.reach(offset + kept);
      return;
    }
    for (let rest = addend, n = 0; rest > 0n && n < size; rest >>= 8n, n++) {
      this.reach(offset + n + 1)[offset + n] = Number(rest & 255n);
    }
  }

  /** Extends the image to `length` bytes. */
  private reach(length: number): Uint8Array {
    if (length > MAX_IMAGE_BYTES) {
      throw new Rejection(
        this.at,
        `an initialiser may hold at most ${MAX_IMAGE_BYTES >> 20} MiB before its trailing zeros`,
      );
    }
    if (length > this.buffer.length) {
      const grown = new Uint8Array(length * 2);
      grown.set(this.buffer);
      this.buffer = grown;
    }
    this.length = length;
    return this.buffer;
  }
}
