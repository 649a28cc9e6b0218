/** Appends new instructions and blocks to a function that is being rewritten. */

import { type Block, type BlockId, type IrFunction, type Label, makeBlock } from './function.ts';
import { type Access, type DetailOf, type Instruction, makeInstruction } from './instruction.ts';
import type { Layout } from './layout.ts';
import { mapped } from './lists.ts';
import { Flag, type FloatPredicate, type IntegerPredicate, Op } from './operations.ts';
import type { Opcode } from './ptx/opcode.ts';
import type { Target } from './ptx/target.ts';
import { NOWHERE, type Position, Rejection } from './source.ts';
import { I1, I32, type Type, withElement } from './types.ts';
import {
  isScalar,
  NO_VALUES,
  scalar,
  signedValue,
  splat,
  type Value,
  type Variable,
  variable,
} from './values.ts';

/** A number stands for the constant with those bits, in the type of the other operand. */
export type Operand = Value | number | bigint;

/** An opcode that needs no detail. */
export type PlainOp = { [O in Op]: DetailOf<O> extends undefined ? O : never }[Op];

export interface Iteration {
  /** The loop's parameters in the next iteration. */
  readonly next: readonly Value[];
  readonly repeatWhile: Value;
}

function like(type: Type, operand: Operand): Value {
  return typeof operand === 'object' ? operand : splat(type, operand);
}

export class Builder {
  readonly layout: Layout;
  /** The position that new instructions get. */
  at: Position = NOWHERE;
  valueCount: number;
  blockCount: number;
  /** The finished blocks. */
  readonly blocks: Block[] = [];
  isOpen = false;
  /** Where the block that is being rewritten goes on to. */
  successors: readonly BlockId[] = [];
  /** The open block, and what it holds so far. */
  private label: Label;
  instructions: Instruction[] = [];

  constructor(
    readonly fn: IrFunction,
    readonly target: Target,
  ) {
    this.layout = target.layout;
    this.valueCount = fn.valueCount;
    this.blockCount = fn.blockCount;
    this.label = fn.blocks[0];
  }

  /** The function with the finished blocks as its body. */
  finish(): IrFunction {
    const { blocks, valueCount, blockCount } = this;
    return { symbol: this.fn.symbol, blocks, valueCount, blockCount, declarations: this.fn.declarations };
  }

  reject(reason: string, help?: string): never {
    throw new Rejection(this.at, reason, help);
  }

  // Any instruction

  variable(type: Type): Variable {
    return variable(this.valueCount++, type);
  }

  variables(types: readonly Type[]): readonly Variable[] {
    return types.length === 0 ? NO_VALUES : mapped(types, (type) => this.variable(type));
  }

  append(instruction: Instruction): readonly Variable[] {
    this.instructions.push(instruction);
    return instruction.results;
  }

  /** An instruction with any number of results. */
  emit<O extends Op>(
    op: O,
    types: readonly Type[],
    operands: readonly Value[],
    detail: DetailOf<O>,
    flags = Flag.None,
  ): readonly Variable[] {
    const results = this.variables(types);
    return this.append(makeInstruction(op, results, operands, flags, detail, this.at));
  }

  /** An instruction with one result. */
  value<O extends Op>(
    op: O,
    type: Type,
    operands: readonly Value[],
    detail: DetailOf<O>,
    flags = Flag.None,
  ): Variable {
    const result = this.variable(type);
    this.instructions.push(makeInstruction(op, [result], operands, flags, detail, this.at));
    return result;
  }

  /** A new instruction for an old variable, whose users can then stay as they are. */
  define(result: Variable, op: PlainOp, operands: readonly Value[], flags = Flag.None): readonly Variable[] {
    return this.append(makeInstruction(op, [result], operands, flags, undefined, this.at));
  }

  /**
   * Gives `value` as the replacement for `result`. If the last instruction built defines it, that defines
   * `result` instead, and no user needs a rewrite. The caller must not keep `value`.
   */
  reuse(result: Variable, value: Value): Value {
    const { instructions } = this;
    const last = instructions.at(-1);
    const isNew = value.id === this.valueCount - 1 && value.id >= this.fn.valueCount;
    if (!isNew || value.type !== result.type || last?.results[0] !== value || last.results.length > 1)
      return value;
    const { op, operands, flags, detail, at } = last;
    instructions[instructions.length - 1] = makeInstruction(op, [result], operands, flags, detail, at);
    return result;
  }

  /** A changed copy of an instruction, which defines the same variables. */
  copy<I extends Instruction>(
    original: I,
    changes: Partial<Pick<I, 'operands' | 'flags' | 'detail'>>,
  ): readonly Variable[] {
    const { operands = original.operands, flags = original.flags, detail = original.detail } = changes;
    return this.append(makeInstruction(original.op, original.results, operands, flags, detail, original.at));
  }

  /** A PTX instruction. Each operand is as wide as its slot; selection still picks the operand forms. */
  machine(row: Opcode, operands: readonly Value[] = NO_VALUES): readonly Variable[] {
    return this.emit(Op.Machine, row.results, operands, row);
  }

  // Arithmetic

  unary(op: PlainOp, operand: Value, flags = Flag.None): Value {
    return this.value(op, operand.type, [operand], undefined, flags);
  }

  binary(op: PlainOp, left: Value, right: Operand, flags = Flag.None): Value {
    return this.value(op, left.type, [left, like(left.type, right)], undefined, flags);
  }

  add(left: Value, right: Operand): Value {
    return this.binary(Op.Add, left, right);
  }

  sub(left: Value, right: Operand): Value {
    return this.binary(Op.Sub, left, right);
  }

  mul(left: Value, right: Operand): Value {
    return this.binary(Op.Mul, left, right);
  }

  and(left: Value, right: Operand): Value {
    return this.binary(Op.And, left, right);
  }

  or(left: Value, right: Operand): Value {
    return this.binary(Op.Or, left, right);
  }

  xor(left: Value, right: Operand): Value {
    return this.binary(Op.Xor, left, right);
  }

  not(operand: Value): Value {
    return this.binary(Op.Xor, operand, -1);
  }

  negate(operand: Value): Value {
    return this.sub(splat(operand.type, 0), operand);
  }

  shl(left: Value, right: Operand): Value {
    return this.binary(Op.Shl, left, right);
  }

  lshr(left: Value, right: Operand): Value {
    return this.binary(Op.LShr, left, right);
  }

  ashr(left: Value, right: Operand): Value {
    return this.binary(Op.AShr, left, right);
  }

  icmp(predicate: IntegerPredicate, left: Value, right: Operand): Value {
    return this.value(Op.ICmp, withElement(left.type, I1), [left, like(left.type, right)], predicate);
  }

  fcmp(predicate: FloatPredicate, left: Value, right: Value): Value {
    return this.value(Op.FCmp, withElement(left.type, I1), [left, right], predicate);
  }

  select(condition: Value, ifTrue: Value, ifFalse: Operand): Value {
    return this.value(Op.Select, ifTrue.type, [condition, ifTrue, like(ifTrue.type, ifFalse)], undefined);
  }

  /** A conversion, or the operand itself if it already has the type. */
  cast(op: PlainOp, operand: Value, type: Type): Value {
    return operand.type === type ? operand : this.value(op, type, [operand], undefined);
  }

  /** Truncates an integer to `type`, or extends it. */
  resize(operand: Value, type: Type, extension: Op.ZExt | Op.SExt = Op.ZExt): Value {
    if (operand.type === type) return operand;
    if (isScalar(operand))
      return scalar(type, extension === Op.SExt ? signedValue(operand) : operand.content);
    return this.cast(type.element.bits < operand.type.element.bits ? Op.Trunc : extension, operand, type);
  }

  compose(type: Type, members: readonly Value[]): Value {
    return this.value(Op.Compose, type, members, undefined);
  }

  lane(vector: Value, index: number): Value {
    return this.value(Op.ExtractElement, vector.type.element, [vector, scalar(I32, index)], undefined);
  }

  // Memory

  /** The address that lies a number of bytes past `pointer`. */
  offset(pointer: Value, bytes: Operand, flags = Flag.None): Value {
    if (bytes === 0) return pointer;
    const distance = like(this.layout.offsetType(pointer.type.space), bytes);
    return this.value(Op.PtrAdd, pointer.type, [pointer, distance], undefined, flags);
  }

  load(type: Type, address: Value, alignment: number, flags = Flag.None): Value {
    return this.value(Op.Load, type, [address], access(alignment), flags);
  }

  store(address: Value, value: Value, alignment: number, flags = Flag.None): void {
    this.emit(Op.Store, NO_VALUES, [address, value], access(alignment), flags);
  }

  // Control flow. Blocks stand in the order in which they are entered.

  newLabel(parameterTypes: readonly Type[] = []): Label {
    return { id: this.blockCount++, parameters: this.variables(parameterTypes), noUnroll: false };
  }

  /** Opens a block, which starts with `instructions`. The one before must have been closed. */
  enter(label: Label, instructions: Instruction[] = []): readonly Variable[] {
    this.isOpen = true;
    this.label = label;
    this.instructions = instructions;
    return label.parameters;
  }

  /** Opens a block of the function again, with its first `count` instructions. */
  reopen(block: Block, count: number): void {
    this.successors = block.successors;
    this.enter(block, block.instructions.slice(0, count));
  }

  /** Closes the open block, whose last instruction is its terminator. */
  close(successors: readonly BlockId[]): void {
    this.isOpen = false;
    this.blocks.push(makeBlock(this.label, this.instructions, successors));
  }

  jump(to: BlockId, values: readonly Value[] = NO_VALUES): void {
    this.emit(Op.Jump, NO_VALUES, values, undefined);
    this.close([to]);
  }

  branch(condition: Value, ifTrue: BlockId, ifFalse: BlockId): void {
    this.emit(Op.Branch, NO_VALUES, [condition], undefined);
    this.close([ifTrue, ifFalse]);
  }

  /** An if-else. Each arm gives values of the `types`, and those of the arm that ran are returned. */
  choose(
    condition: Value,
    types: readonly Type[],
    ifTrue: () => readonly Value[],
    ifFalse: () => readonly Value[],
  ): readonly Value[] {
    const [first, second, join] = [this.newLabel(), this.newLabel(), this.newLabel(types)];
    this.branch(condition, first.id, second.id);
    this.enter(first);
    this.jump(join.id, ifTrue());
    this.enter(second);
    this.jump(join.id, ifFalse());
    return this.enter(join);
  }

  /** A do-while loop. What the body's last iteration built stays usable afterwards. */
  loop<Last extends Iteration>(initial: readonly Value[], body: (current: readonly Value[]) => Last): Last {
    const [header, latch, exit] = [
      this.newLabel(initial.map(({ type }) => type)),
      this.newLabel(),
      this.newLabel(),
    ];
    this.jump(header.id, initial);
    const last = body(this.enter(header));
    this.branch(last.repeatWhile, latch.id, exit.id);
    this.enter(latch);
    this.jump(header.id, last.next);
    this.enter(exit);
    return last;
  }
}

export function access(alignment: number, narrowBits = 0): Access {
  return { alignment, narrowBits };
}
