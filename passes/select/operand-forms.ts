/**
 * Operand forms as e-nodes. An operand that can be written in several ways gets a class of its own,
 * with a node for each way, and the extractor chooses among them as it does among instructions.
 */
import type { ClassId } from '../../egraph/index.ts';
import type { SymbolReference } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Bounds, type Opcode, SlotKind } from '../../ir/ptx/opcode.ts';
import type { CostModel } from './cost-models.ts';
import { integerFlavor } from './lower.ts';
import { Basic, FIRST_INSTRUCTION, operatorById, operatorNamed } from './operators.ts';
import type { Pinned } from './skeleton.ts';
import { NO_FACTS, type ValueGraph } from './value-graph.ts';

export interface Immediate {
  readonly bits: bigint;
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
  /** By a value's class: the class of its forms as an immediate, and as an address. */
  private readonly constantForms: Int32Array;
  private readonly addressForms: Int32Array;

  constructor(
    private readonly graph: ValueGraph,
    private readonly model: CostModel,
  ) {
    this.constantForms = new Int32Array(graph.nodes.count);
    this.addressForms = new Int32Array(graph.nodes.count);
  }

  offer(pinned: readonly Pinned[]): void {
    const { graph } = this;
    const { count } = graph.nodes;
    for (let n = 0; n < pinned.length; n++) this.offerToPinned(pinned[n]);
    for (let node = 0; node < count; node++) {
      const id = graph.nodes.operators[node];
      const row = id >= FIRST_INSTRUCTION ? operatorById(id)?.row : undefined;
      if (row === undefined) continue;
      for (let slot = 0; slot < row.slots.length; slot++) {
        graph.redirect(node, slot, this.formsOf(graph.child(node, slot), row, slot));
      }
    }
  }

  private offerToPinned({ instruction, row, operands }: Pinned): void {
    for (let slot = 0; slot < operands.length; slot++) {
      const value = this.graph.find(operands[slot]);
      if (row !== undefined) operands[slot] = this.formsOf(value, row, slot);
      else if (instruction.op === Op.Branch) operands[slot] = this.condition(value);
      else operands[slot] = instruction.op === Op.Jump ? this.argument(value) : value;
    }
  }

  private formsOf(value: ClassId, row: Opcode, slot: number): ClassId {
    const { kind, bounds } = row.slots[slot];
    if (kind === SlotKind.Register) return value;
    if (kind === SlotKind.Address) {
      if (this.addressForms[value] === UNSET) this.addressForms[value] = this.address(value);
      return this.addressForms[value];
    }
    const bits = this.graph.dataOf(value).constant;
    if (bits === undefined) return value;
    if (kind === SlotKind.Immediate) return this.immediate(bits, 0);
    if (bounds !== undefined && !isWithin(this.graph.dataOf(value).min, bounds)) return value;
    const cost = this.model.immediate(bits, row, slot);
    const known = this.constantForms[value];
    if (known !== UNSET && this.immediates[this.graph.nodes.payloads[known]].cost === cost) return known;
    this.constantForms[value] = this.orRegister(this.immediate(bits, cost), value);
    return this.constantForms[value];
  }

  private immediate(bits: bigint, cost: number): ClassId {
    return this.graph.addLeaf(Basic.Immediate, this.immediates.push({ bits, cost }) - 1, NO_FACTS);
  }

  private orRegister(form: ClassId, value: ClassId): ClassId {
    this.graph.addAlternative(form, Basic.Register, value);
    return form;
  }

  /** A jump's argument is copied to the parameter anyway, and a copy takes any constant. */
  private argument(value: ClassId): ClassId {
    const bits = this.graph.dataOf(value).constant;
    return bits === undefined ? value : this.immediate(bits, 0);
  }

  private condition(value: ClassId): ClassId {
    const { graph } = this;
    const negation = graph.findNode(value, operatorNamed('not', 'i1').id);
    if (negation < 0) return value;
    return this.orRegister(graph.addAlternative(-1, Basic.Negated, graph.child(negation, 0)), value);
  }

  private address(pointer: ClassId): ClassId {
    const { graph } = this;
    const add = operatorNamed('add', integerFlavor(graph.dataOf(pointer).width)).id;
    let base = pointer;
    let offset = 0;
    for (let step = 0; step < MAX_OFFSETS; step++) {
      const sum = graph.findNode(base, add);
      if (sum < 0) break;
      const side = graph.dataOf(graph.child(sum, 1)).constant === undefined ? 0 : 1;
      const { constant, min } = graph.dataOf(graph.child(sum, side));
      if (constant === undefined || ((offset + min) | 0) !== offset + min) break;
      offset += min;
      base = graph.child(sum, 1 - side);
    }
    if (graph.nodes.operators[base] === Basic.Symbol) {
      const symbol = graph.symbols[graph.nodes.payloads[base]];
      const direct = graph.addLeaf(Basic.Direct, this.directAddresses.push({ symbol, offset }) - 1, NO_FACTS);
      return symbol.addressable ? this.orRegister(direct, pointer) : direct;
    }
    if (base === pointer) return pointer;
    return this.orRegister(graph.addAlternative(-1, Basic.Displaced, base, offset), pointer);
  }
}
