/** Describes each pointer as a base plus a constant, so that `a[i]` and `a[i + 1]` have one base. */

import { type Definitions, findDefinitions, type IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { I32, Space } from '../../ir/types.ts';
import { isScalar, type Scalar, signedValue, type Value } from '../../ir/values.ts';

/** How a narrow index reaches the pointer's width. Under one, arithmetic counts only if it cannot wrap. */
export type Extension = Op.SExt | Op.ZExt | undefined;

export interface Term {
  readonly index: Value;
  readonly extension: Extension;
  readonly scale: number;
}

/** A root pointer plus terms. Equal sums are one object. */
export class Base {
  /** The constant first seen with it, and whether there were others. */
  private firstConstant: number | undefined = undefined;
  hasSeveralConstants = false;
  /** The bases that have one more term, by its index. Those of one index are chained. */
  private extended: Map<Value, Base> | undefined = undefined;

  constructor(
    readonly root: Value,
    private readonly last: Term | undefined = undefined,
    private readonly next: Base | undefined = undefined,
  ) {}

  plus(term: Term): Base {
    this.extended ??= new Map();
    const first = this.extended.get(term.index);
    for (let base = first; base !== undefined; base = base.next) {
      if (base.last?.scale === term.scale && base.last.extension === term.extension) return base;
    }
    const base = new Base(this.root, term, first);
    this.extended.set(term.index, base);
    return base;
  }

  note(constant: number): void {
    this.firstConstant ??= constant;
    this.hasSeveralConstants ||= constant !== this.firstConstant;
  }
}

export interface Address {
  readonly base: Base;
  readonly constant: number;
  /** What the pointer's own `PtrAdd` adds: the terms, and its part of the constant. */
  readonly terms: readonly Term[];
  readonly step: number;
}

const MAX_DEPTH = 5;
const MAX_TERMS = 3;
/** Constants and scales stay below this, so that their products and sums are exact. */
const LIMIT = 2 ** 24;
const NO_TERMS: readonly Term[] = [];

function cannotWrap({ op, flags }: Instruction, extension: Extension): boolean {
  if (op === Op.Or) return (flags & Flag.Disjoint) !== 0;
  return (
    extension === undefined ||
    (flags & (extension === Op.SExt ? Flag.NoSignedWrap : Flag.NoUnsignedWrap)) !== 0
  );
}

function numberOf(constant: Scalar, extension: Extension): number {
  const unsigned = Number(constant.content);
  const isUnsigned = extension === Op.ZExt || (unsigned < LIMIT && constant.type.bits >= 32);
  return isUnsigned ? unsigned : Number(signedValue(constant));
}

export class AddressAnalysis {
  readonly definitions: Definitions;
  private readonly addresses: (Address | undefined)[];
  /** Those of the offset that is being split. */
  private terms: Term[] = [];

  constructor(fn: IrFunction) {
    this.definitions = findDefinitions(fn);
    this.addresses = new Array(fn.valueCount);
    for (const { instructions } of fn.blocks) {
      for (let n = 0; n < instructions.length; n++) {
        const { op, results, operands, type, flags } = instructions[n];
        if (op === Op.PtrAdd && type.element === type)
          this.addresses[results[0].id] = this.describe(operands[0], operands[1], flags);
      }
    }
  }

  addressOf(pointer: Value): Address {
    const known = pointer.id >= 0 ? this.addresses[pointer.id] : undefined;
    if (known !== undefined) return known;
    const address = { base: new Base(pointer), constant: 0, terms: NO_TERMS, step: 0 };
    if (pointer.id >= 0) this.addresses[pointer.id] = address;
    return address;
  }

  private describe(pointer: Value, offset: Value, flags: Flag): Address | undefined {
    const from = this.addressOf(pointer);
    const terms: Term[] = [];
    this.terms = terms;
    const isSmall = (flags & Flag.InBounds) !== 0 && offset.id >= 0 && this.isShared(from.base.root);
    const step =
      (isSmall ? this.splitSmall(offset) : undefined) ?? this.split(offset, undefined, 1, MAX_DEPTH);
    const constant = from.constant + step;
    if (!(Math.abs(constant) < 64 * LIMIT) || terms.length > MAX_TERMS) return undefined;
    // Older values come first: they are the likelier to be invariant in a loop.
    if (terms.length > 1) terms.sort((a, b) => a.index.id - b.index.id);
    let { base } = from;
    for (let n = 0; n < terms.length; n++) base = base.plus(terms[n]);
    base.note(constant);
    return { base, constant: constant | 0, terms, step: step | 0 };
  }

  private definitionOf(value: Value): Instruction | undefined {
    return value.id >= 0 ? this.definitions[value.id] : undefined;
  }

  private isShared(root: Value): boolean {
    const definition = this.definitionOf(root);
    return (definition?.op === Op.AddrSpaceCast ? definition.operands[0] : root).type.space === Space.Shared;
  }

  /** An index into shared memory is far from the ends of an i32, so `i + 1` there has not wrapped. */
  private splitSmall(offset: Value): number | undefined {
    let extended = this.definitionOf(offset);
    let scale = 1;
    if (extended?.op === Op.Mul && extended.flags & Flag.NoSignedWrap && isScalar(extended.operands[1])) {
      scale = numberOf(extended.operands[1], Op.SExt);
      extended = this.definitionOf(extended.operands[0]);
    }
    if ((extended?.op !== Op.SExt && extended?.op !== Op.ZExt) || !(scale > 0 && scale < LIMIT))
      return undefined;
    const sum = this.definitionOf(extended.operands[0]);
    if (sum?.op !== Op.Add || sum.type !== I32 || !isScalar(sum.operands[1]) || cannotWrap(sum, extended.op))
      return undefined;
    return (
      this.split(sum.operands[0], Op.SExt, scale, MAX_DEPTH) + this.split(sum.operands[1], Op.SExt, scale, 0)
    );
  }

  /** Collects the terms of `scale * extension(value)` and returns its constant, or NaN for a huge one. */
  private split(value: Value, extension: Extension, scale: number, depth: number): number {
    if (isScalar(value)) {
      const constant = numberOf(value, extension);
      return Math.abs(constant) < LIMIT ? constant * scale : Number.NaN;
    }
    if (value.id < 0) return Number.NaN;
    const definition = depth > 0 ? this.definitions[value.id] : undefined;
    const constant = definition && this.splitInstruction(definition, extension, scale, depth - 1);
    if (constant !== undefined) return constant;
    this.terms.push({ index: value, extension, scale });
    return 0;
  }

  private splitInstruction(
    instruction: Instruction,
    extension: Extension,
    scale: number,
    depth: number,
  ): number | undefined {
    const { op, operands, flags } = instruction;
    if (op === Op.SExt || op === Op.ZExt) {
      if (extension !== undefined || operands[0].type.bits === 1) return undefined;
      const inner = this.definitionOf(operands[0]);
      const prefersSigned =
        flags & Flag.NonNegative && inner && !cannotWrap(inner, op) && cannotWrap(inner, Op.SExt);
      return this.split(operands[0], prefersSigned ? Op.SExt : op, scale, depth);
    }
    if (op > Op.Shl || !cannotWrap(instruction, extension)) return undefined;
    const count = this.terms.length;
    let constant: number | undefined;
    if (op === Op.Add || op === Op.Or || op === Op.Sub) {
      constant = this.split(operands[0], extension, scale, depth);
      constant += this.split(operands[1], extension, op === Op.Sub ? -scale : scale, depth);
    } else if ((op === Op.Mul || op === Op.Shl) && isScalar(operands[1])) {
      const factor = op === Op.Mul ? numberOf(operands[1], extension) : 2 ** Number(operands[1].content);
      if (Math.abs(scale * factor) < LIMIT)
        return this.split(operands[0], extension, (scale * factor) | 0, depth);
    }
    if (constant) return constant;
    // A sum without a constant is one term.
    while (this.terms.length > count) this.terms.pop();
    return undefined;
  }
}
