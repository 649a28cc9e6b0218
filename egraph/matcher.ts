/** Patterns, and their compilation into chains of closures that walk an e-graph. */
import { type ClassId, type EGraph, type Language, type NodeId, operatorBit } from './graph.ts';

export const ANY = -1;

export interface Pattern<Data> {
  /** The operator of a node that the class must hold, or `ANY`. */
  readonly operator: number;
  /** One for each child of the operator. */
  readonly children: readonly Pattern<Data>[];
  /** The variable that the class is bound to, or `ANY`. A repeated one must bind the same class. */
  readonly variable: number;
  /** For a leaf: a test of the class. It takes the place of the search, so it must imply the operator. */
  readonly accepts?: (data: Data) => boolean;
}

/** The classes that a pattern's variables stand for. */
export type Bindings = readonly ClassId[];

/** `since` is the stamp that a node of the match has yet to reach, or 0 once one has. */
type Step<Data> = (graph: EGraph<Data>, since: number) => void;

/** A pattern that is still to be matched against the class in a register. */
interface Goal<Data> {
  readonly pattern: Pattern<Data>;
  readonly register: number;
}

function requiredBit<Data>(pattern: Pattern<Data> | undefined): number {
  return pattern === undefined || pattern.operator === ANY ? -1 : operatorBit(pattern.operator);
}

function isSymmetric<Data>({ children: [first, second] }: Pattern<Data>): boolean {
  return first.operator === ANY && second.operator === ANY && first.variable === second.variable;
}

/** Finds the ways in which a node matches a pattern. Commutative operators match in both orders. */
export class Matcher<Data> {
  /** For each of the first two children, the operators of which its class must hold one. */
  readonly firstBits: number;
  readonly secondBits: number;
  readonly commutes: boolean;
  private readonly registers: ClassId[] = [];
  /** The register that binds each variable. */
  private readonly homes: number[] = [];
  private readonly start: Step<Data>;
  private matches: Bindings[] | undefined = undefined;

  constructor(
    pattern: Pattern<Data>,
    private readonly language: Language,
  ) {
    this.firstBits = requiredBit(pattern.children[0]);
    this.secondBits = requiredBit(pattern.children[1]);
    this.commutes = this.triesBothOrders(pattern);
    this.start = this.compile(this.allocate(pattern));
  }

  /**
   * Tries the node's first two children in their order, swapped, or both. Undefined if nothing matches.
   * A match counts only if one of its nodes has a stamp of `since` or later.
   */
  match(
    graph: EGraph<Data>,
    node: NodeId,
    straight = true,
    swapped = this.commutes,
    since = 0,
  ): readonly Bindings[] | undefined {
    this.matches = undefined;
    this.descend(graph, node, 0, straight, swapped, since, this.start);
    return this.matches;
  }

  private triesBothOrders(pattern: Pattern<Data>): boolean {
    return (
      pattern.children.length >= 2 && this.language.isCommutative(pattern.operator) && !isSymmetric(pattern)
    );
  }

  /** Loads a node's children into the registers from `first` on, and goes on with each order asked for. */
  private descend(
    graph: EGraph<Data>,
    node: NodeId,
    first: number,
    straight: boolean,
    swapped: boolean,
    since: number,
    next: Step<Data>,
  ): void {
    const { registers } = this;
    const { starts, children, leaders, stamps } = graph.nodes;
    const awaited = stamps[node] >= since ? 0 : since;
    for (let slot = starts[node], register = first; slot < starts[node + 1]; slot++) {
      registers[register++] = leaders[children[slot]];
    }
    if (straight) next(graph, awaited);
    if (!swapped) return;
    const left = registers[first];
    if (straight && left === registers[first + 1]) return;
    registers[first] = registers[first + 1];
    registers[first + 1] = left;
    next(graph, awaited);
  }

  private allocate({ children }: Pattern<Data>): Goal<Data>[] {
    return children.map((pattern) => ({ pattern, register: this.registers.push(0) - 1 }));
  }

  /** Leaves go first: they are cheap, and they cut the search short. */
  private compile(goals: readonly Goal<Data>[]): Step<Data> {
    const { registers, homes } = this;
    if (goals.length === 0) {
      return (_, since) => {
        if (since > 0) return;
        const bindings = new Array<ClassId>(homes.length);
        for (let n = 0; n < homes.length; n++) bindings[n] = registers[homes[n]];
        if (this.matches === undefined) this.matches = [bindings];
        else this.matches.push(bindings);
      };
    }
    const goal = goals.find(({ pattern }) => pattern.children.length === 0) ?? goals[0];
    const rest = goals.filter((other) => other !== goal);
    const { pattern, register } = goal;
    const { variable, accepts } = pattern;
    const home = variable === ANY ? undefined : homes[variable];
    if (home !== undefined) {
      const next = this.compile(rest);
      return (graph, since) => (registers[register] === registers[home] ? next(graph, since) : undefined);
    }
    if (variable !== ANY) homes[variable] = register;
    const next = pattern.operator === ANY || accepts ? this.compile(rest) : this.compileSearch(goal, rest);
    if (accepts === undefined) return next;
    return (graph, since) => (accepts(graph.data[registers[register]]) ? next(graph, since) : undefined);
  }

  private compileSearch({ pattern, register }: Goal<Data>, rest: readonly Goal<Data>[]): Step<Data> {
    const { registers } = this;
    const { operator } = pattern;
    const first = registers.length;
    const commutes = this.triesBothOrders(pattern);
    const bit = operatorBit(operator);
    const next = this.compile([...this.allocate(pattern), ...rest]);
    return (graph, since) => {
      const { operators, siblings, operatorBits } = graph.nodes;
      const eclass = registers[register];
      if ((operatorBits[eclass] & bit) === 0) return;
      let node = eclass;
      do {
        if (operators[node] === operator && graph.isVisible(node)) {
          this.descend(graph, node, first, true, commutes, since, next);
        }
        node = siblings[node];
      } while (node !== eclass);
    };
  }
}
