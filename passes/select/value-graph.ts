/** The e-graph of one function's pure values, with the tables that its leaves point into. */

import { type Analysis, type ClassId, EGraph, type NodeId, operatorBit } from '../../egraph/index.ts';
import type { SymbolReference } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import type { Space } from '../../ir/types.ts';
import type { Variable } from '../../ir/values.ts';
import { both, constantFacts, type Facts, knownBits, NEVER } from './facts.ts';
import { Basic, evaluate, OPERATORS, PTX_LANGUAGE } from './operators.ts';

class FactAnalysis implements Analysis<Facts> {
  constructor(private readonly layout: Layout) {}

  make(graph: EGraph<Facts>, node: NodeId): Facts {
    const { operators, starts, children } = graph.nodes;
    const { data } = graph;
    const operator = OPERATORS[operators[node]];
    if (operator === undefined) return NO_FACTS;
    const start = starts[node];
    const arity = starts[node + 1] - start;
    const a = arity > 0 ? data[children[start]] : NEVER;
    const b = arity > 1 ? data[children[start + 1]] : a;
    const c = arity > 2 ? data[children[start + 2]] : a;
    const width =
      operator.flavor === undefined ? this.layout.bitsOf(operator.row.results[0]) : operator.width;
    return evaluate(operator, width, a, b, c);
  }

  merge(known: Facts, learned: Facts): Facts {
    return both(known, learned);
  }

  /** A constant needs no other way to be computed. */
  modify(graph: EGraph<Facts>, eclass: ClassId): void {
    const facts = graph.data[eclass];
    if (facts.constant === undefined) return;
    for (const node of graph.nodesOf(eclass)) {
      if (graph.nodes.operators[node] !== Basic.Constant) graph.subsume(node);
    }
    graph.merge(eclass, (graph as ValueGraph).constant(facts.width, facts.constant));
  }
}

/** The facts of an operand form, which is no value. */
export const NO_FACTS = knownBits(64, 0, 0);

export class ValueGraph extends EGraph<Facts> {
  /** What the payloads of `Basic.Variable` and `Basic.Symbol` leaves stand for. */
  readonly variables: Variable[] = [];
  readonly symbols: SymbolReference[] = [];
  /** The state space of each. It is generic only for a function. */
  readonly symbolSpaces: Space[] = [];
  /** By width. */
  private readonly constants: (Map<bigint, ClassId> | undefined)[] = new Array(65);
  private readonly symbolClasses = new Map<string, ClassId>();

  constructor(
    readonly layout: Layout,
    capacity: number,
  ) {
    super(PTX_LANGUAGE, new FactAnalysis(layout), capacity);
  }

  /** `bits` is unsigned, and within the width. */
  constant(width: number, bits: bigint): ClassId {
    this.constants[width] ??= new Map();
    const classes = this.constants[width];
    let eclass = classes.get(bits);
    if (eclass === undefined) {
      eclass = this.addLeaf(Basic.Constant, 0, constantFacts(width, bits));
      classes.set(bits, eclass);
    }
    return eclass;
  }

  /** A variable that exists from the instruction at position `level` on. */
  variable(value: Variable, facts: Facts, level: number): ClassId {
    return this.addLeaf(Basic.Variable, this.variables.push(value) - 1, facts, level);
  }

  symbol(reference: SymbolReference, space: Space, width: number): ClassId {
    let eclass = this.symbolClasses.get(reference.name);
    if (eclass === undefined) {
      const facts = knownBits(width, reference.alignment - 1, 0);
      eclass = this.addLeaf(Basic.Symbol, this.symbols.push(reference) - 1, facts);
      this.symbolSpaces.push(space);
      this.symbolClasses.set(reference.name, eclass);
    }
    return eclass;
  }

  /**
   * An operand form around one child, in the class `forms` or, for -1, in a new one. Forms are added
   * after rewriting and are never looked up, so this does without hashing and facts.
   */
  addAlternative(forms: ClassId, operator: Basic, child: ClassId, payload = 0): ClassId {
    const { nodes } = this;
    const node = nodes.draft(operator, payload, 1);
    nodes.children[nodes.starts[node]] = child;
    nodes.commit(nodes.levels[child], 0);
    this.data.push(NO_FACTS);
    if (forms < 0) return node;
    nodes.levels[forms] = Math.max(nodes.levels[forms], nodes.levels[node]);
    nodes.join(forms, node);
    return forms;
  }

  /** A visible node of the class with this operator, or -1. */
  findNode(eclass: ClassId, operator: number): NodeId {
    const { operators, siblings, operatorBits } = this.nodes;
    if ((operatorBits[eclass] & operatorBit(operator)) === 0) return -1;
    let node = eclass;
    do {
      if (operators[node] === operator && this.isVisible(node)) return node;
      node = siblings[node];
    } while (node !== eclass);
    return -1;
  }
}
