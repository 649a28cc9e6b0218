/**
 * Operand forms as e-nodes. An operand that can be written in several ways gets a class of its own,
 * with a node for each way, and the extractor chooses among them as it does among instructions.
 */

import { type ClassId, NodeState } from '../../egraph/index.ts';
import type { SymbolReference } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Bounds, type Opcode, SlotKind } from '../../ir/ptx/opcode.ts';
import { integerType, Space } from '../../ir/types.ts';
import { type Scalar, scalar } from '../../ir/values.ts';
import type { CostModel } from './cost-models.ts';
import { Basic, OPERATORS, operatorNamed } from './operators.ts';
import type { Pinned } from './skeleton.ts';
import { NO_FACTS, type ValueGraph } from './value-graph.ts';

export interface Immediate {
  readonly value: Scalar;
  readonly cost: number;
}

export interface DirectAddress {
  readonly symbol: SymbolReference;
  readonly offset: number;
}

/** How many constant additions an address looks through. Rules leave one; `-O0` leaves more. */
const MAX_OFFSETS = 16;
const UNSET = 0;

function isWithin(value: number, [least, greatest, step = 1]: Bounds): boolean {
  return value >= least && value <= greatest && (value - least) % step === 0;
}

export class OperandForms {
  /** What the payloads of `Basic.Immediate` and `Basic.Direct` nodes stand for. */
  readonly immediates: Immediate[] = [];
  readonly directAddresses: DirectAddress[] = [];
  private readonly not = operatorNamed('not', 'i1').id;
  private readonly add32 = operatorNamed('add', 'i32').id;
  private readonly add64 = operatorNamed('add', 'i64').id;
  /** By a value's class: its forms in a slot that takes immediates, as an argument, and as an address. */
  private readonly constantForms: Int32Array;
  private readonly argumentForms: Int32Array;
  private readonly addressForms: Int32Array;
  /** The space of the access that each of `addressForms` was made for. */
  private readonly addressSpaces: Int32Array;

  constructor(
    private readonly graph: ValueGraph,
    private readonly model: CostModel,
  ) {
    this.constantForms = new Int32Array(graph.nodes.count);
    this.argumentForms = new Int32Array(graph.nodes.count);
    this.addressForms = new Int32Array(graph.nodes.count);
    this.addressSpaces = new Int32Array(graph.nodes.count);
  }

  offer(pinned: readonly Pinned[]): void {
    const { data, nodes } = this.graph;
    const { count } = nodes;
    for (let n = 0; n < pinned.length; n++) this.offerToPinned(pinned[n]);
    for (let node = 0; node < count; node++) {
      const row =
        nodes.states[node] === NodeState.Duplicate ? undefined : OPERATORS[nodes.operators[node]]?.row;
      if (row === undefined) continue;
      for (let slot = 0, place = nodes.starts[node]; slot < row.slots.length; slot++, place++) {
        const child = nodes.leaders[nodes.children[place]];
        const forms = data[child].constant === undefined ? child : this.constant(child, row, slot);
        // The new child has the same value. From here on, the graph serves only for extraction.
        nodes.children[place] = forms;
      }
    }
  }

  private offerToPinned({ instruction, row, operands }: Pinned): void {
    const { data, nodes } = this.graph;
    for (let slot = 0; slot < operands.length; slot++) {
      const value = nodes.leaders[operands[slot]];
      const isConstant = data[value].constant !== undefined;
      let forms = value;
      if (row === undefined) {
        if (instruction.op === Op.Branch) forms = this.condition(value);
        else if (isConstant && instruction.op === Op.Jump) forms = this.argument(value);
      } else if (row.slots[slot].kind === SlotKind.Address) {
        const { space } = instruction.operands[slot].type;
        if (this.addressForms[value] === UNSET || this.addressSpaces[value] !== space) {
          this.addressForms[value] = this.address(value, space);
          this.addressSpaces[value] = space;
        }
        forms = this.addressForms[value];
      } else if (isConstant) forms = this.constant(value, row, slot);
      operands[slot] = forms;
    }
  }

  private constant(value: ClassId, row: Opcode, slot: number): ClassId {
    const { kind, bounds } = row.slots[slot];
    if (kind === SlotKind.Register) return value;
    if (kind === SlotKind.Immediate) return this.argument(value);
    const { constant = 0n, min } = this.graph.data[value];
    if (bounds !== undefined && !isWithin(min, bounds)) return value;
    const cost = this.model.immediate(constant, row, slot);
    const known = this.constantForms[value];
    if (known !== UNSET && this.immediates[this.graph.nodes.payloads[known]].cost === cost) return known;
    this.constantForms[value] = this.orRegister(this.immediate(value, cost), value);
    return this.constantForms[value];
  }

  private immediate(eclass: ClassId, cost: number): ClassId {
    const { width, constant = 0n } = this.graph.data[eclass];
    const payload = this.immediates.push({ value: scalar(integerType(width), constant), cost }) - 1;
    return this.graph.addLeaf(Basic.Immediate, payload, NO_FACTS);
  }

  private orRegister(form: ClassId, value: ClassId): ClassId {
    return this.graph.addAlternative(form, Basic.Register, value);
  }

  /** A constant that has no other form. A jump's argument is copied anyway, and a copy takes any constant. */
  private argument(value: ClassId): ClassId {
    if (this.argumentForms[value] === UNSET) this.argumentForms[value] = this.immediate(value, 0);
    return this.argumentForms[value];
  }

  private condition(value: ClassId): ClassId {
    const { graph } = this;
    const negation = graph.findNode(value, this.not);
    if (negation < 0) return value;
    return this.orRegister(graph.addAlternative(-1, Basic.Negated, graph.child(negation, 0)), value);
  }

  /** `[name]` means the variable itself, so it cannot stand for the same number in another space. */
  private isVariableIn(space: Space, base: ClassId): boolean {
    const { nodes, symbolSpaces } = this.graph;
    if (nodes.operators[base] !== Basic.Symbol) return false;
    return space !== Space.Generic && symbolSpaces[nodes.payloads[base]] === space;
  }

  private address(pointer: ClassId, space: Space): ClassId {
    const { graph } = this;
    const add = graph.data[pointer].width === 64 ? this.add64 : this.add32;
    let base = pointer;
    let offset = 0;
    for (let step = 0; step < MAX_OFFSETS; step++) {
      const sum = graph.findNode(base, add);
      if (sum < 0) break;
      const side = graph.data[graph.child(sum, 1)].constant === undefined ? 0 : 1;
      const { constant, min } = graph.data[graph.child(sum, side)];
      if (constant === undefined || ((offset + min) | 0) !== offset + min) break;
      offset += min;
      base = graph.child(sum, 1 - side);
    }
    if (this.isVariableIn(space, base)) {
      const symbol = graph.symbols[graph.nodes.payloads[base]];
      const direct = graph.addLeaf(Basic.Direct, this.directAddresses.push({ symbol, offset }) - 1, NO_FACTS);
      return symbol.addressable ? this.orRegister(direct, pointer) : direct;
    }
    if (base === pointer) return pointer;
    return this.orRegister(graph.addAlternative(-1, Basic.Displaced, base, offset), pointer);
  }
}
