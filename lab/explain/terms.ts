/** Spells the classes and nodes of a function's e-graph, with the registers that selection gave them. */
import { type ClassId, childrenOf, extractTree, type NodeId } from '../../egraph/index.ts';
import type { Instruction } from '../../ir/instruction.ts';
import type { Op } from '../../ir/operations.ts';
import { BodyPrinter } from '../../ir/ptx/print-body.ts';
import type { Target } from '../../ir/ptx/target.ts';
import { I64, integerType, type Type, TypeKind } from '../../ir/types.ts';
import { scalar, type Value } from '../../ir/values.ts';
import type { Selection } from '../../passes/observer.ts';
import { Basic, OPERATORS } from '../../passes/select/operators.ts';

/** How deep a term spells out the values that have no register. */
const MAX_DEPTH = 4;

/** The operators that are ways to write an operand. */
export const FORMS = [Basic.Immediate, Basic.Register, Basic.Displaced, Basic.Direct, Basic.Negated];

export class Terms {
  /** What was extracted, and for every other class the node that would serve best. */
  readonly choices: Int32Array;
  private readonly printer: BodyPrinter;

  constructor(
    private readonly selection: Selection,
    target: Target,
  ) {
    const { problem, extraction, selected } = selection;
    this.choices = extractTree(problem).choices.map((node, eclass) => (node < 0 ? eclass : node));
    for (const eclass of extraction.needed) this.choices[eclass] = extraction.choices[eclass];
    this.printer = new BodyPrinter(target, []);
    this.printer.print(selected);
  }

  instruction(instruction: Instruction<Op.Machine>): string {
    return this.printer.printInstruction(instruction).trim().replace(/\s+/g, ' ');
  }

  value(value: Value): string {
    return this.printer.printOperand(value, value.type);
  }

  /** The result of the instruction that computes a class, if there is one. */
  resultOf(eclass: ClassId): Value | undefined {
    const { graph, registers } = this.selection;
    const operator = graph.nodes.operators[this.choices[graph.find(eclass)]];
    const isComputed = operator !== Basic.Variable && !FORMS.includes(operator);
    return isComputed ? registers[graph.find(eclass)] : undefined;
  }

  register(eclass: ClassId): string | undefined {
    const result = this.resultOf(eclass);
    return result && this.value(result);
  }

  /** The type of an instruction's operand. */
  slotType(node: NodeId, slot: number): Type | undefined {
    return OPERATORS[this.selection.graph.nodes.operators[node]]?.row.slots[slot].type;
  }

  /** `type` is that of the slot that the class fills, and decides how a constant is spelled. */
  ofClass(eclass: ClassId, type?: Type, depth = MAX_DEPTH): string {
    const node = this.choices[this.selection.graph.find(eclass)];
    return this.register(eclass) ?? (depth > 0 ? this.ofNode(node, type, depth - 1) : '...');
  }

  ofNode(node: NodeId, type?: Type, depth = MAX_DEPTH): string {
    const { graph } = this.selection;
    const operator = graph.nodes.operators[node];
    const row = OPERATORS[operator]?.row;
    const children = childrenOf(graph, node).map((child, n) =>
      this.ofClass(child, this.slotType(node, n) ?? type, depth),
    );
    if (row) return children.length > 0 ? `(${row.name} ${children.join(' ')})` : `(${this.head(node)})`;
    if (operator === Basic.Register) return children[0];
    if (operator === Basic.Negated) return `!${children[0]}`;
    if (operator === Basic.Displaced) return `[${children[0]}+${graph.nodes.payloads[node]}]`;
    const head = this.head(node, type);
    return operator === Basic.Constant || operator === Basic.Symbol ? `(${head})` : head;
  }

  /** A node without its children. */
  head(node: NodeId, type?: Type): string {
    const { graph, forms } = this.selection;
    const operator = graph.nodes.operators[node];
    const payload = graph.nodes.payloads[node];
    switch (operator) {
      case Basic.Variable:
        return this.value(graph.variables[payload]);
      case Basic.Constant: {
        const { width, constant = 0n } = graph.dataOf(node);
        return `mov ${this.constant(constant, type ?? integerType(width))}`;
      }
      case Basic.Symbol:
        return `mov ${graph.symbols[payload].name}`;
      case Basic.Immediate: {
        const { value } = forms.immediates[payload];
        return this.constant(value.content, type ?? value.type);
      }
      case Basic.Direct: {
        const { symbol, offset } = forms.directAddresses[payload];
        return `[${symbol.name}${offset === 0 ? '' : `+${offset}`}]`;
      }
      case Basic.Displaced:
        return `[register+${payload}]`;
    }
    const row = OPERATORS[operator]?.row;
    if (row === undefined) return graph.language.nameOf(operator);
    // A row without operands, such as the read of a special register, holds what it reads in its text.
    return row.slots.length > 0 ? row.name : row.name + row.holes[0].following.replace(/[,;]/g, '');
  }

  private constant(bits: bigint, type: Type): string {
    return this.value(scalar(type.kind === TypeKind.Vector ? I64 : type, bits));
  }
}
