/** Writes the chosen and placed nodes out, between the skeleton's instructions, as PTX instructions. */
import type { ClassId } from '../../egraph/index.ts';
import { type Block, type IrFunction, makeBlock } from '../../ir/function.ts';
import { type Instruction, makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { type Opcode, SlotKind } from '../../ir/ptx/opcode.ts';
import { moveOpcode } from '../../ir/ptx/table/arithmetic.ts';
import type { Position } from '../../ir/source.ts';
import { I32, integerType, type Type, TypeKind } from '../../ir/types.ts';
import { NO_VALUES, scalar, symbol, type Value, ValueKind, variable } from '../../ir/values.ts';
import type { OperandForms } from './operand-forms.ts';
import { Basic, OPERATORS } from './operators.ts';
import { NOTHING, type Placement } from './place.ts';
import type { Pinned, Skeleton } from './skeleton.ts';
import type { ValueGraph } from './value-graph.ts';

const NO_OFFSET = scalar(I32, 0);

export class Elaboration {
  /** The operand that stands for each class, once it has been computed or used. */
  readonly registers: Value[];
  private valueCount: number;
  private instructions: Instruction[] = [];

  constructor(
    private readonly fn: IrFunction,
    private readonly graph: ValueGraph,
    private readonly skeleton: Skeleton,
    private readonly forms: OperandForms,
    private readonly choices: Int32Array,
  ) {
    this.registers = new Array(graph.nodes.count);
    this.valueCount = fn.valueCount;
  }

  elaborate({ firstAt, next }: Placement): IrFunction {
    const { fn } = this;
    const blocks: Block[] = [];
    let position = 0;
    const skeleton = this.skeleton.pinned;
    for (let index = 0; index < skeleton.length; index++) {
      const pinned = skeleton[index];
      for (; position <= pinned.position; position++) {
        for (let eclass = firstAt[position]; eclass !== NOTHING; eclass = next[eclass]) this.compute(eclass);
      }
      const { row, operands, instruction } = pinned;
      if (row === undefined) blocks.push(this.close(fn.blocks[blocks.length], pinned));
      else this.append(row, instruction.results, this.operandsOf(row, operands), instruction.at);
    }
    const { symbol, blockCount, declarations } = fn;
    return { symbol, blocks, valueCount: this.valueCount, blockCount, declarations };
  }

  private append(
    row: Opcode,
    results: Instruction['results'],
    operands: readonly Value[],
    at: Position,
  ): void {
    this.instructions.push(makeInstruction(Op.Machine, results, operands, Flag.None, row, at));
  }

  private close(block: Block, { instruction, operands }: Pinned): Block {
    const { op, at } = instruction;
    const values = new Array<Value>(operands.length);
    for (let n = 0; n < values.length; n++) {
      const given = instruction.operands[n];
      values[n] =
        given.kind === ValueKind.Undefined && op === Op.Jump ? given : this.operand(operands[n], given.type);
    }
    const isNegated =
      op === Op.Branch && this.graph.nodes.operators[this.choices[operands[0]]] === Basic.Negated;
    const { instructions } = this;
    instructions.push(
      values.length === 0 ? instruction : makeInstruction(op, NO_VALUES, values, Flag.None, undefined, at),
    );
    this.instructions = [];
    return makeBlock(block, instructions, isNegated ? block.successors.toReversed() : block.successors);
  }

  private compute(eclass: ClassId): void {
    const { graph } = this;
    const { operators, payloads, starts, children } = graph.nodes;
    const node = this.choices[eclass];
    const source = this.skeleton.instructions[this.skeleton.sites[eclass]];
    const { width, constant } = graph.data[eclass];
    let row = OPERATORS[operators[node]]?.row;
    const result = variable(this.valueCount++, this.typeOf(row, width, source));
    let operands: Value[];
    if (row === undefined) {
      const { type } = result;
      row = moveOpcode(type, width);
      operands = [
        constant === undefined ? symbol(type, graph.symbols[payloads[node]].name) : scalar(type, constant),
      ];
    } else {
      operands = new Array(row.slots.length);
      for (let n = 0; n < operands.length; n++)
        operands[n] = this.operand(children[starts[node] + n], row.slots[n].type);
    }
    this.registers[eclass] = result;
    this.append(row, [result], operands, source.at);
  }

  /** Only names the register: a float keeps its name through a `selp` or a change of its sign. */
  private typeOf(row: Opcode | undefined, width: number, source: Instruction): Type {
    const isFloat = source.type.kind === TypeKind.Float && source.type.bits === width;
    if (isFloat && (source.op === Op.Select || source.op === Op.FNeg || source.op === Op.FAbs))
      return source.type;
    return row === undefined ? integerType(width) : row.results[0];
  }

  /** The offsets of the addresses follow the other operands. */
  private operandsOf({ slots }: Opcode, classes: readonly ClassId[]): Value[] {
    let count = classes.length;
    for (let n = 0; n < classes.length; n++) if (slots[n].kind === SlotKind.Address) count++;
    const operands = new Array<Value>(count);
    for (let n = 0, next = classes.length; n < classes.length; n++) {
      operands[n] = this.operand(classes[n], slots[n].type);
      if (slots[n].kind === SlotKind.Address) operands[next++] = this.offsetOf(classes[n]);
    }
    return operands;
  }

  private operand(eclass: ClassId, type: Type): Value {
    this.registers[eclass] ??= this.resolve(eclass, type);
    return this.registers[eclass];
  }

  private resolve(eclass: ClassId, type: Type): Value {
    const { graph, forms } = this;
    const node = this.choices[eclass];
    const payload = graph.nodes.payloads[node];
    switch (graph.nodes.operators[node]) {
      case Basic.Variable:
        return graph.variables[payload];
      case Basic.Immediate:
        return forms.immediates[payload].value;
      case Basic.Direct:
        return symbol(type, forms.directAddresses[payload].symbol.name);
      default:
        return this.operand(graph.child(node, 0), type);
    }
  }

  private offsetOf(address: ClassId): Value {
    const { operators, payloads } = this.graph.nodes;
    const node = this.choices[address];
    if (operators[node] === Basic.Direct)
      return scalar(I32, this.forms.directAddresses[payloads[node]].offset);
    return operators[node] === Basic.Displaced ? scalar(I32, payloads[node]) : NO_OFFSET;
  }
}
