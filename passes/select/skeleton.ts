/**
 * Splits a function into a skeleton and an e-graph. Effects and branches keep their order in the
 * skeleton; pure values float in the e-graph. Instructions are numbered by position, through all blocks.
 */
import type { ClassId, Runner } from '../../egraph/index.ts';
import { ControlFlow } from '../../ir/control-flow.ts';
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { flushesSubnormals } from '../../ir/module.ts';
import { Flag, isPure, isTerminator, Op } from '../../ir/operations.ts';
import { Effect, type Opcode, type Slot, SlotKind } from '../../ir/ptx/opcode.ts';
import { TypeKind } from '../../ir/types.ts';
import { ValueKind, type Variable } from '../../ir/values.ts';
import type { Context } from '../pass.ts';
import { accessRow } from './access-rows.ts';
import { either, type Facts, powerOfTwo, unknown, within } from './facts.ts';
import { Lowering, refuse } from './lower.ts';
import { FloatLowering, isFloatArithmetic } from './lower-floats.ts';
import type { ValueGraph } from './value-graph.ts';

export interface Pinned {
  readonly instruction: Instruction;
  readonly position: number;
  /** A terminator has none. */
  readonly row: Opcode | undefined;
  /** The operands' classes. Offering operand forms replaces them. */
  readonly operands: ClassId[];
}

export interface Skeleton {
  readonly flow: ControlFlow;
  /** In order. Each block's last is its terminator. */
  readonly pinned: readonly Pinned[];
  /** The source's instructions, and the block of each, by position. */
  readonly instructions: readonly Instruction[];
  readonly blockAt: Int32Array;
  /** The position of each block's terminator. */
  readonly ends: Int32Array;
  /** By node: the position of the instruction for which it was made. */
  readonly sites: readonly number[];
}

/** Rounds over the whole graph, at `-O3`. */
const MAX_ITERATIONS = 4;

function isPlainSlot({ kind, type }: Slot): boolean {
  return kind !== SlotKind.Address && type.bits <= 64;
}

/** Whether a row's instructions are pure values, which float in the e-graph. */
function isUnpinned({ id, effects, results, slots }: Opcode): boolean {
  if (effects !== Effect.None || id < 0 || results.length !== 1) return false;
  return results[0].bits <= 64 && slots.every(isPlainSlot);
}

/** A row that gives a float and is no move or conversion of bits does arithmetic. */
function isArithmetic({ name, results }: Opcode): boolean {
  return results[0].kind === TypeKind.Float && !/^(mov|copysign|sel|slct)/.test(name);
}

export class SkeletonBuilder implements Skeleton {
  readonly flow: ControlFlow;
  readonly pinned: Pinned[] = [];
  readonly instructions: Instruction[];
  readonly blockAt: Int32Array;
  readonly ends: Int32Array;
  readonly sites: number[] = [];
  private readonly terms: Lowering;
  private readonly floatTerms: FloatLowering;
  /** The terminator of each block, once it has been met. */
  private readonly terminators: Pinned[] = [];

  constructor(
    private readonly fn: IrFunction,
    private readonly context: Context,
    private readonly graph: ValueGraph,
    private readonly runner: Runner<Facts>,
    size: number,
  ) {
    this.flow = ControlFlow.of(fn);
    this.instructions = new Array(size);
    this.blockAt = new Int32Array(size);
    this.ends = new Int32Array(fn.blocks.length);
    this.terms = new Lowering(graph, fn.valueCount);
    this.floatTerms = new FloatLowering(this.terms, context.options, flushesSubnormals(fn.symbol));
  }

  /** Each value is rewritten as it is added, when it has no users that a merge would disturb. */
  build(saturates: boolean): Skeleton {
    const { blocks } = this.fn;
    const { nodes, changed } = this.graph;
    const { blockAt, sites } = this;
    let position = 0;
    for (let index = 0; index < blocks.length; index++) {
      const { instructions, parameters } = blocks[index];
      if (parameters.length > 0) this.addParameters(parameters, index, position);
      for (let n = 0; n < instructions.length; n++, position++) {
        this.instructions[position] = instructions[n];
        blockAt[position] = index;
        this.add(instructions[n], position);
        if (changed.length > 0) this.runner.settle();
        for (let node = sites.length; node < nodes.count; node++) sites.push(position);
      }
      this.ends[index] = position - 1;
      this.terminators.push(this.pinned[this.pinned.length - 1]);
    }
    if (saturates) this.saturate();
    return this;
  }

  /** The source has no place for the nodes that this adds, so each gets the earliest one. */
  private saturate(): void {
    const { graph, sites } = this;
    this.runner.saturate(MAX_ITERATIONS);
    while (sites.length < graph.nodes.count) sites.push(graph.nodes.levels[graph.find(sites.length)]);
  }

  private addParameters(parameters: readonly Variable[], block: number, position: number): void {
    for (let n = 0; n < parameters.length; n++) {
      const facts = this.factsOfArguments(block, n) ?? unknown(this.graph.layout.bitsOf(parameters[n].type));
      this.terms.classes[parameters[n].id] = this.graph.variable(parameters[n], facts, position);
    }
  }

  /** What holds for every argument of a parameter. Those of back edges are not known yet. */
  private factsOfArguments(block: number, index: number): Facts | undefined {
    const sources = this.flow.predecessors[block];
    let facts: Facts | undefined;
    for (let n = 0; n < sources.length; n++) {
      if (sources[n] >= block) return undefined;
      const { instruction, operands } = this.terminators[sources[n]];
      if (instruction.operands[index].kind === ValueKind.Undefined) return undefined;
      const passed = this.graph.dataOf(operands[index]);
      facts = facts === undefined ? passed : either(facts, passed);
    }
    return facts?.constant === undefined ? facts : undefined;
  }

  private add(instruction: Instruction, position: number): void {
    const { terms } = this;
    const { op, results } = instruction;
    if (isPure(op)) {
      terms.classes[results[0].id] = isFloatArithmetic(op)
        ? this.floatTerms.lower(instruction)
        : terms.lower(instruction);
    } else if (op === Op.Load || op === Op.Store) {
      this.pin(instruction, position, accessRow(instruction, this.context.target));
    } else if (op === Op.Machine) {
      if (isUnpinned(instruction.detail)) terms.classes[results[0].id] = this.lowerMachine(instruction);
      else this.pin(instruction, position, instruction.detail);
    } else if (isTerminator(op) && op !== Op.Switch) this.pin(instruction, position, undefined);
    else refuse(instruction, instruction.type);
  }

  private lowerMachine({ detail: row, operands }: Instruction<Op.Machine>): ClassId {
    const computes = isArithmetic(row);
    const children = new Array<ClassId>(operands.length);
    for (let n = 0; n < operands.length; n++) {
      const operand = operands[n];
      const isComputedOn = computes && row.slots[n].type === operand.type;
      children[n] = isComputedOn ? this.floatTerms.operand(operand) : this.terms.classOf(operand);
    }
    return this.terms.applyRow(row, children);
  }

  private pin(instruction: Instruction, position: number, row: Opcode | undefined): void {
    const { results, operands } = instruction;
    this.pinned.push({ instruction, position, row, operands: this.terms.classesOf(operands) });
    for (let n = 0; n < results.length; n++) {
      const facts = factsOfResult(instruction, this.graph.layout.bitsOf(results[n].type), row);
      this.terms.classes[results[n].id] = this.graph.variable(results[n], facts, position + 1);
    }
  }
}

function factsOfResult(instruction: Instruction, width: number, row: Opcode | undefined): Facts {
  if (row?.range !== undefined && row.range[0] < row.range[1])
    return within(width, row.range[0], row.range[1]);
  if (instruction.op !== Op.Load || instruction.detail.narrowBits === 0) return unknown(width);
  const count = powerOfTwo(instruction.detail.narrowBits);
  return instruction.flags & Flag.SignExtend
    ? within(width, -count / 2, count / 2 - 1)
    : within(width, 0, count - 1);
}
