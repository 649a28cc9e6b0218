/** Checks a function: the order and the edges of its blocks, dominance, and the types of its instructions. */
import { ControlFlow, positionsById } from './control-flow.ts';
import { type Block, type IrFunction, terminatorOf } from './function.ts';
import type { Instruction } from './instruction.ts';
import type { Layout } from './layout.ts';
import { isTerminator, Op } from './operations.ts';
import { type Position, Rejection } from './source.ts';
import { interchangeable } from './type-rules/rule.ts';
import { printTypes, verifyTypes } from './type-rules/verify-types.ts';
import { printType, sameType, VOID } from './types.ts';
import { type Value, ValueKind, type Variable } from './values.ts';

function successorCount(terminator: Instruction, given: number): number {
  if (terminator.op === Op.JumpTable) return Math.max(given, 1);
  if (terminator.op === Op.Switch) return terminator.detail.length + 1;
  return terminator.op === Op.Branch ? 2 : terminator.op === Op.Jump ? 1 : 0;
}

function fits(values: readonly Value[], parameters: readonly Value[], layout: Layout | undefined): boolean {
  if (values.length !== parameters.length) return false;
  for (let n = 0; n < values.length; n++) {
    if (!interchangeable(values[n].type, parameters[n].type, layout)) return false;
  }
  return true;
}

/** Checks all that `ControlFlow` relies on, and the arguments of each edge. */
function verifyEdges({ symbol, blocks, blockCount }: IrFunction, layout: Layout | undefined): void {
  const positions = positionsById(blocks, blockCount);
  const isReached = new Uint8Array(blocks.length);
  for (let position = 0; position < blocks.length; position++) {
    const { id, instructions, successors } = blocks[position];
    if (positions[id] !== position) throw new Rejection(symbol.at, `block ${id} has no id of its own`);
    if (position > 0 && !isReached[position])
      throw new Rejection(symbol.at, `no earlier block leads to block ${id}`);
    if (instructions.length === 0) throw new Rejection(symbol.at, `block ${id} is empty`);
    const terminator = terminatorOf(blocks[position]);
    const { op, operands, at } = terminator;
    if (successors.length !== successorCount(terminator, successors.length))
      throw new Rejection(at, `block ${id} has the wrong number of successors`);
    for (let n = 0; n < successors.length; n++) {
      const target = positions[successors[n]];
      if (!target) throw new Rejection(at, `block ${id} leads to the entry, or to no block`);
      const { parameters } = blocks[target];
      if (op === Op.Jump ? !fits(operands, parameters, layout) : parameters.length > 0) {
        throw new Rejection(
          at,
          `block ${id} does not pass ${printTypes(parameters)} to block ${successors[n]}`,
        );
      }
      isReached[target] = 1;
    }
  }
}

const UNDEFINED = -1;

class Verifier {
  private readonly flow: ControlFlow;
  /** Each variable that has been defined so far, and the position of its block. */
  private readonly variables: (Variable | undefined)[];
  private readonly homes: Int32Array;

  constructor(
    private readonly fn: IrFunction,
    private readonly layout: Layout | undefined,
  ) {
    this.flow = ControlFlow.of(fn);
    this.variables = new Array(fn.valueCount);
    this.homes = new Int32Array(fn.valueCount).fill(UNDEFINED);
  }

  verifyBlock({ id, parameters, instructions }: Block, position: number): void {
    const { variables, homes, layout } = this;
    const last = instructions.length - 1;
    this.define(parameters, position, instructions[0].at);
    for (let index = 0; index <= last; index++) {
      const instruction = instructions[index];
      const { op, operands, results, at } = instruction;
      if (isTerminator(op) !== (index === last))
        throw new Rejection(at, `block ${id} must end with its only terminator`);
      for (let n = 0; n < operands.length; n++) {
        const operand = operands[n];
        const isPlain =
          operand.id < 0
            ? operand.kind < ValueKind.Symbol
            : variables[operand.id] === operand && homes[operand.id] === position;
        if (!isPlain && !this.isAvailable(operand, position, op)) throw unavailable(instruction, n);
      }
      verifyTypes(instruction, layout);
      if (op === Op.Return) verifyReturn(instruction, this.fn, layout);
      if (results.length > 0) this.define(results, position, at);
    }
  }

  private define(defined: readonly Variable[], position: number, at: Position): void {
    const { variables, homes } = this;
    for (let n = 0; n < defined.length; n++) {
      const { id } = defined[n];
      if (homes[id] !== UNDEFINED)
        throw new Rejection(at, `%${id} is defined twice, or lies past the count of values`);
      variables[id] = defined[n];
      homes[id] = position;
    }
  }

  private isAvailable(operand: Value, position: number, op: Op): boolean {
    if (operand.id < 0) return operand.kind === ValueKind.Symbol && op === Op.Machine;
    const defined = this.variables[operand.id];
    const isDefined =
      defined === operand ||
      (defined !== undefined && interchangeable(defined.type, operand.type, this.layout));
    return isDefined && this.flow.dominates(this.homes[operand.id], position);
  }
}

/** Once the calling convention has been lowered, a return has no operand. */
function verifyReturn({ operands, at }: Instruction, { symbol }: IrFunction, layout?: Layout): void {
  const { type } = symbol.signature.result;
  const isRight =
    operands.length === 0
      ? type === VOID || layout
      : operands.length === 1 && sameType(operands[0].type, type);
  if (!isRight) throw new Rejection(at, `the function must return ${printType(type)}`);
}

function unavailable({ op, operands, at }: Instruction, index: number): Rejection {
  if (operands[index].id < 0) return new Rejection(at, 'an address or an expression must be an instruction');
  const value =
    op === Op.Jump
      ? `the value for phi ${index + 1} of the next block`
      : `operand ${index + 1} of this ${Op[op].toLowerCase()}`;
  return new Rejection(at, `${value} is not dominated by its definition`);
}

/** In a block that nothing reaches, dominance means nothing, and only types are checked. */
export function verifyUnreachable({ instructions }: Block, fn: IrFunction): void {
  for (const instruction of instructions) {
    verifyTypes(instruction);
    if (instruction.op === Op.Return) verifyReturn(instruction, fn);
  }
}

/** Throws a `Rejection` at the first fault. Only the output of a pass is checked with a layout. */
export function verifyFunction(fn: IrFunction, layout?: Layout): void {
  verifyEdges(fn, layout);
  const verifier = new Verifier(fn, layout);
  for (let position = 0; position < fn.blocks.length; position++)
    verifier.verifyBlock(fn.blocks[position], position);
}
