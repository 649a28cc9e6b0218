/** By how much the cost of a function would change if one class took another node. */
import { type ClassId, childrenOf, type ExtractionProblem, type NodeId } from '../../egraph/index.ts';

export function printMargin(margin: number): string {
  const rounded = Number(margin.toFixed(2));
  return rounded < 0 ? String(rounded) : `+${rounded}`;
}

export class Margins {
  /** How many roots and chosen nodes refer to each class. */
  private readonly references: Int32Array;
  /** Each needed class's place in the order in which they are computed. */
  private readonly ranks: Int32Array;

  /** `choices` has a node for the classes that are not `needed`, too. */
  constructor(
    private readonly problem: ExtractionProblem,
    private readonly choices: Int32Array,
    needed: readonly ClassId[],
  ) {
    const { graph, roots } = problem;
    this.references = new Int32Array(graph.nodes.count);
    this.ranks = new Int32Array(graph.nodes.count);
    for (const [rank, eclass] of needed.entries()) this.ranks[eclass] = rank;
    for (const root of roots) this.references[graph.find(root)]++;
    for (const eclass of needed)
      for (const child of childrenOf(graph, choices[eclass])) this.references[child]++;
  }

  isNeeded(eclass: ClassId): boolean {
    return this.references[this.problem.graph.find(eclass)] > 0;
  }

  /** Whether a node of a needed class depends on that class. Only a later class can lead back to it. */
  closesCycle(node: NodeId): boolean {
    const { graph } = this.problem;
    const eclass = graph.find(node);
    const reached = new Set(childrenOf(graph, node));
    for (const other of reached) {
      if (this.isNeeded(other) && this.ranks[other] <= this.ranks[eclass]) continue;
      for (const child of childrenOf(graph, this.choices[other])) reached.add(child);
    }
    return reached.has(eclass);
  }

  /** For a node of a needed class. All other classes keep their choices. */
  of(node: NodeId): number {
    const changes = new Map<ClassId, number>();
    return (
      this.refer(node, 1, changes) - this.refer(this.choices[this.problem.graph.find(node)], -1, changes)
    );
  }

  /** The cost of a node, with that of all that it makes needed, or needless. */
  private refer(root: NodeId, step: 1 | -1, changes: Map<ClassId, number>): number {
    const affected = [root];
    for (const node of affected) {
      for (const child of childrenOf(this.problem.graph, node)) {
        const change = (changes.get(child) ?? 0) + step;
        changes.set(child, change);
        if (this.references[child] + change === Math.max(step, 0)) affected.push(this.choices[child]);
      }
    }
    return affected.reduce((total, node) => total + this.problem.costOf(node), 0);
  }
}
