/**
 * Assembles a function from the instructions that either reader finds. A reader names local values and
 * blocks by slots, which are small numbers of its choice. It defines each once, and may use it before that.
 */

import type { IrFunction } from '../function.ts';
import { type DetailOf, type Instruction, makeInstruction } from '../instruction.ts';
import { mapped } from '../lists.ts';
import type { FunctionSymbol } from '../module.ts';
import { Flag, Op } from '../operations.ts';
import { type Position, Rejection } from '../source.ts';
import { printType, sameType, type Type } from '../types.ts';
import { NO_VALUES, type Value, ValueKind, type Variable, variable } from '../values.ts';
import { verifyFunction, verifyUnreachable } from '../verify.ts';
import { BlockDraft, linkBlocks } from './blocks.ts';
import { forwardCopies } from './copies.ts';
import { findSymbol, type ModuleContext } from './module.ts';
import { type Detail, resultType } from './operations.ts';

export type Slot = number;
export const NO_SLOT: Slot = -1;

export function foreignInstruction(name: string, at: Position): Rejection {
  return new Rejection(at, `PTX has nothing like ${name}`);
}

export function takenBlock(at: Position): Rejection {
  return new Rejection(at, 'PTX cannot take the address of a block');
}

export class Body {
  /** The position of the instruction that is being read. */
  at: Position;
  /** The slot for its result, until a result takes it. */
  slot = NO_SLOT;
  /** The latest block. It is open until it has its terminator. */
  block: BlockDraft;
  isOpen = false;
  private valueCount = 0;
  private readonly values: (Variable | undefined)[];
  /** Where each value that is not defined yet was first used. */
  private readonly pending = new Map<Slot, Position>();
  /** The dropped uses that came before any other. They take no id, so that debug info changes none. */
  private readonly mentions: [Slot, Type, Position][] = [];
  private readonly labels = new Map<Slot, BlockDraft>();
  private readonly blocks: BlockDraft[] = [];
  /** The instructions that compute addresses and constant expressions, and the result for each. */
  private readonly prologue: Instruction[] = [];
  private readonly computed = new Map<Value, Value>();
  private hasCopies = false;
  private readonly finalChecks: (() => void)[] = [];

  constructor(
    readonly symbol: FunctionSymbol,
    readonly context: ModuleContext,
    expectedSlots: number,
    private readonly nameOf: (slot: Slot) => string,
  ) {
    this.at = symbol.at;
    this.block = new BlockDraft(symbol.at);
    this.values = new Array(expectedSlots);
  }

  reject(reason: string, at = this.at): never {
    throw new Rejection(at, reason);
  }

  // Values

  temporary(type: Type): Variable {
    return variable(this.valueCount++, type);
  }

  /** The value in a slot, if it has been defined or used. */
  find(slot: Slot): Variable | undefined {
    return this.values[slot];
  }

  use(slot: Slot, type: Type, at: Position): Variable {
    let value = this.values[slot];
    if (value === undefined) {
      value = this.temporary(type);
      this.values[slot] = value;
      this.pending.set(slot, at);
    } else if (value.type !== type) this.checkUse(slot, value.type, type, at);
    return value;
  }

  /** Notes a use that is dropped. The value must exist, but need not dominate it. */
  mention(slot: Slot, type: Type, at: Position): void {
    if (this.values[slot] === undefined) this.mentions.push([slot, type, at]);
    else this.use(slot, type, at);
  }

  private checkUse(slot: Slot, actual: Type, used: Type, at: Position): void {
    if (sameType(actual, used)) return;
    this.reject(`${this.nameOf(slot)} has type ${printType(actual)}, not ${printType(used)}`, at);
  }

  /** Defines the value in `slot`. */
  result(type: Type): Variable {
    const { slot, values } = this;
    const used = values[slot];
    this.slot = NO_SLOT;
    if (used === undefined) {
      const value = variable(this.valueCount++, type);
      values[slot] = value;
      return value;
    }
    const usedAt = this.pending.get(slot) ?? this.at;
    this.checkUse(slot, type, used.type, usedAt);
    this.pending.delete(slot);
    return used;
  }

  /** Checks the addresses in a constant that is dropped. */
  checkConstant(constant: Value): void {
    if (constant.kind === ValueKind.Symbol)
      findSymbol(this.context.symbols, constant.content, constant.type, this.at);
    else if (constant.kind === ValueKind.Expression)
      constant.content.operands.forEach(this.checkConstant, this);
    else if (constant.kind === ValueKind.Composite) constant.content.forEach(this.checkConstant, this);
  }

  /** A constant as an operand: whatever holds an address is computed once, as the function starts. */
  private materialize(constant: Value): Value {
    if (constant.kind < ValueKind.Composite) return constant;
    let value = this.computed.get(constant);
    if (value === undefined) {
      value = this.computeConstant(constant);
      this.computed.set(constant, value);
    }
    return value;
  }

  private materializeAll(constants: readonly Value[]): Value[] {
    return mapped(constants, (constant) => this.materialize(constant));
  }

  private computeConstant(constant: Value): Value {
    const { type } = constant;
    if (constant.kind === ValueKind.Symbol) {
      const global = findSymbol(this.context.symbols, constant.content, type, this.at);
      const alignment = (global.kind === 'variable' && global.alignment) || 1;
      return this.hoist(Op.AddressOf, type, NO_VALUES, { name: global.name, alignment, addressable: true });
    }
    if (constant.kind === ValueKind.Expression) {
      const { op, operands, detail } = constant.content;
      return this.hoist(op, type, this.materializeAll(operands), detail);
    }
    if (constant.kind !== ValueKind.Composite) return constant;
    const members = this.materializeAll(constant.content);
    return members.some(({ id }) => id >= 0) ? this.hoist(Op.Compose, type, members, undefined) : constant;
  }

  private hoist(op: Op, type: Type, operands: readonly Value[], detail: Detail): Value {
    const result = this.temporary(type);
    this.prologue.push(makeInstruction(op, [result], operands, Flag.None, detail, this.at));
    return result;
  }

  // Instructions. Each takes over its array of operands.

  append<O extends Op>(
    op: O,
    results: readonly Variable[],
    operands: Value[],
    detail: DetailOf<O>,
    flags: Flag,
  ): void {
    for (let n = 0; n < operands.length; n++) {
      if (operands[n].kind >= ValueKind.Composite) operands[n] = this.materialize(operands[n]);
    }
    this.block.instructions.push(makeInstruction(op, results, operands, flags, detail, this.at));
  }

  /** An instruction with a result. */
  compute<O extends Op>(op: O, type: Type, operands: Value[], detail: DetailOf<O>, flags: Flag): void {
    this.append(op, [this.result(type)], operands, detail, flags);
  }

  /** An instruction without one. */
  perform<O extends Op>(op: O, operands: Value[], detail: DetailOf<O>, flags: Flag): void {
    this.append(op, NO_VALUES, operands, detail, flags);
  }

  /** An operation whose operands decide the type of its result. */
  operate(op: Op, operands: Value[], detail: Detail, flags: Flag): void {
    this.compute(op, resultType(op, operands, detail, this.at), operands, detail, flags);
  }

  cast(op: Op, operand: Value, type: Type, flags: Flag): void {
    this.hasCopies ||= operand.type === type;
    this.compute(op, type, [operand], undefined, flags);
  }

  /** Gathers the results of one instruction into the struct that LLVM has it return. */
  compose(type: Type, members: Value[]): void {
    this.hasCopies = true;
    this.compute(Op.Compose, type, members, undefined, Flag.None);
  }

  /**
   * The instruction that was just read, unless it was dropped. Of
   * those that stand for a struct, the first.
   */
  get latest(): Instruction | undefined {
    const { instructions } = this.block;
    let first = instructions.length;
    while (first > 0 && instructions[first - 1].at === this.at) first--;
    return instructions[first];
  }

  // Blocks

  label(slot: Slot, at: Position): BlockDraft {
    let block = this.labels.get(slot);
    if (block === undefined) {
      block = new BlockDraft(at);
      this.labels.set(slot, block);
    }
    return block;
  }

  enter(slot: Slot): void {
    const block = this.label(slot, this.at);
    block.id = this.blocks.push(block) - 1;
    this.block = block;
    this.isOpen = true;
  }

  phi(type: Type): void {
    this.block.addPhi(this.result(type), this.at);
  }

  /** Gives the latest phi its value for the edge from a block. */
  incoming(value: Value, source: BlockDraft): void {
    this.block.addIncoming(source, this.materialize(value));
  }

  terminate(op: Op, operands: Value[], targets: readonly BlockDraft[], cases?: readonly bigint[]): void {
    this.perform(op, operands, cases, Flag.None);
    this.block.targets = targets;
    this.isOpen = false;
  }

  /** For a rule about instructions that are still to be read. */
  checkWhenFinished(check: () => void): void {
    this.finalChecks.push(check);
  }

  /** Gives the function, verified. */
  finish(parameters: readonly Variable[]): IrFunction {
    if (this.isOpen || this.blocks.length === 0) this.reject('the last block has no terminator');
    for (const [slot, type, at] of this.mentions) this.use(slot, type, at);
    for (const [slot, at] of this.pending) this.reject(`${this.nameOf(slot)} is not defined`, at);
    if (this.labels.size > this.blocks.length) this.rejectMissingBlock();
    for (const check of this.finalChecks) check();
    const entry = this.blocks[0];
    entry.parameters = parameters;
    entry.instructions = this.prologue.concat(entry.instructions);
    const { blocks, blockCount, unreachable } = linkBlocks(this.blocks);
    const fn = { symbol: this.symbol, blocks, valueCount: this.valueCount, blockCount, declarations: [] };
    for (const block of unreachable) verifyUnreachable(block, fn);
    verifyFunction(fn);
    return this.hasCopies ? forwardCopies(fn) : fn;
  }

  private rejectMissingBlock(): void {
    for (const [slot, { isDefined, at }] of this.labels) {
      if (!isDefined) this.reject(`${this.nameOf(slot)} is not a block of this function`, at);
    }
  }
}
