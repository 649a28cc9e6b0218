/** Extraction: one node for each class, so that the roots cost little when shared terms count once. */
import { childrenOf } from './choices.ts';
import type { ClassId, EGraph, NodeId } from './graph.ts';
import { NONE } from './node-store.ts';
import { type Ordering, orderClasses } from './ordering.ts';
import type { Term } from './terms.ts';

export interface ExtractionProblem {
  readonly graph: EGraph<unknown>;
  readonly roots: readonly ClassId[];
  /** What a node itself costs, without its children: finite, and not negative. */
  costOf(node: NodeId): number;
}

export interface Extraction {
  /** The node chosen for each needed class. */
  readonly choices: Int32Array;
  /** The classes that the roots need, each after the children of its node. */
  readonly needed: readonly ClassId[];
}

export type Extractor = (problem: ExtractionProblem) => Extraction;

/** Costs that differ by less are equal, and the older node wins. */
const TOLERANCE = 1e-6;
/** How far a guess looks into terms that nothing needs yet. */
const GUESS_DEPTH = 3;

class Search {
  private readonly ordering: Ordering;
  private readonly choices: Int32Array;
  /** How many roots and chosen nodes of needed classes refer to each class. */
  private readonly references: Int32Array;
  /** By node, once asked for. */
  private readonly costs: (number | undefined)[];
  private readonly stack: NodeId[] = [];

  constructor(private readonly problem: ExtractionProblem) {
    const { count } = problem.graph.nodes;
    this.ordering = orderClasses(problem.graph, problem.roots);
    this.choices = this.ordering.firstCandidates.slice();
    this.references = new Int32Array(count);
    this.costs = new Array(count);
  }

  run(): Extraction {
    const { classes, firstCandidates, nextCandidates } = this.ordering;
    const contested: ClassId[] = [];
    for (let n = 0; n < classes.length; n++) {
      if (nextCandidates[firstCandidates[classes[n]]] !== NONE) contested.push(classes[n]);
    }
    this.countReferences();
    for (let n = 0; n < contested.length; n++) this.guess(contested[n]);
    this.countReferences();
    for (let n = contested.length - 1; n >= 0; n--) this.improve(contested[n]);
    const needed: ClassId[] = [];
    for (let n = 0; n < classes.length; n++) if (this.references[classes[n]] > 0) needed.push(classes[n]);
    return { choices: this.choices, needed };
  }

  private cost(node: NodeId): number {
    this.costs[node] ??= this.problem.costOf(node);
    return this.costs[node];
  }

  private countReferences(): void {
    const { references, choices } = this;
    const { graph, roots } = this.problem;
    const { starts, children, leaders } = graph.nodes;
    const { classes } = this.ordering;
    references.fill(0);
    for (let n = 0; n < roots.length; n++) references[leaders[roots[n]]]++;
    for (let n = classes.length - 1; n >= 0; n--) {
      if (references[classes[n]] === 0) continue;
      const node = choices[classes[n]];
      for (let slot = starts[node]; slot < starts[node + 1]; slot++) references[children[slot]]++;
    }
  }

  /**
   * A first choice, against the term of oldest nodes. What that needs is free, except for a share of
   * the old node's own children: so all the users of a class may pass it by, which no one of them would.
   */
  private guess(eclass: ClassId): void {
    const { firstCandidates, nextCandidates } = this.ordering;
    const oldest = firstCandidates[eclass];
    let lowest = Number.POSITIVE_INFINITY;
    for (let node = oldest; node !== NONE; node = nextCandidates[node]) {
      const estimate = this.estimate(node, oldest, GUESS_DEPTH);
      if (estimate > lowest - TOLERANCE) continue;
      lowest = estimate;
      this.choices[eclass] = node;
    }
  }

  private estimate(node: NodeId, oldest: NodeId, depth: number): number {
    const { starts, children } = this.problem.graph.nodes;
    let total = this.cost(node);
    for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
      const child = children[slot];
      const references = this.references[child];
      if (references === 0) total += depth > 0 ? this.estimate(this.choices[child], oldest, depth - 1) : 0;
      else if (this.hasChild(oldest, child)) total += this.cost(this.choices[child]) / references;
    }
    return total;
  }

  private hasChild(node: NodeId, eclass: ClassId): boolean {
    const { starts, children } = this.problem.graph.nodes;
    for (let slot = starts[node]; slot < starts[node + 1]; slot++) if (children[slot] === eclass) return true;
    return false;
  }

  /** Tries each other node of a needed class, at its exact effect on the total. */
  private improve(eclass: ClassId): void {
    const { firstCandidates, nextCandidates } = this.ordering;
    if (this.references[eclass] === 0) return;
    for (let node = firstCandidates[eclass]; node !== NONE; node = nextCandidates[node]) {
      const current = this.choices[eclass];
      if (node === current) continue;
      const change = this.refer(node, 1) - this.refer(current, -1);
      if (change < (node < current ? TOLERANCE : -TOLERANCE)) this.choices[eclass] = node;
      else {
        this.refer(current, 1);
        this.refer(node, -1);
      }
    }
  }

  /** Adds or drops a node's references. Returns its cost, with that of all it made needed or needless. */
  private refer(root: NodeId, step: 1 | -1): number {
    const { references, stack } = this;
    const { starts, children } = this.problem.graph.nodes;
    const threshold = step > 0 ? 1 : 0;
    let total = 0;
    for (let node: NodeId | undefined = root; node !== undefined; node = stack.pop()) {
      total += this.cost(node);
      for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
        references[children[slot]] += step;
        if (references[children[slot]] === threshold) stack.push(this.choices[children[slot]]);
      }
    }
    return total;
  }
}

/** The default extractor: a guess, then local improvement with reference counts, in near-linear time. */
export function extractDag(problem: ExtractionProblem): Extraction {
  return new Search(problem).run();
}

/** The chosen term of a needed class. */
export function extractedTerm(graph: EGraph<unknown>, { choices, needed }: Extraction, root: ClassId): Term {
  const terms: Term[] = [];
  for (const eclass of needed) {
    const node = choices[eclass];
    const children = childrenOf(graph, node).map((child) => terms[child]);
    terms[eclass] = { head: graph.language.nameOf(graph.nodes.operators[node]), children };
  }
  return terms[graph.find(root)];
}
