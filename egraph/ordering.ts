/** Puts classes in an order in which any choice among their candidate nodes is free of cycles. */
import { carver } from './carver.ts';
import type { ClassId, EGraph, NodeId } from './graph.ts';
import { NONE, NodeState } from './node-store.ts';

export interface Ordering {
  /** A class comes after the children of all its candidates. One that has no finite term is missing. */
  readonly classes: Int32Array;
  /** Each class's oldest candidate, or `NONE`, and the list of the others that starts there. */
  readonly firstCandidates: Int32Array;
  readonly nextCandidates: Int32Array;
}

/**
 * Kahn's algorithm. A class takes its place once all of its nodes are ready. Where a cycle prevents
 * that, a class with some ready nodes takes its place with those alone.
 */
class Sorter {
  private readonly classes: Int32Array;
  private placed = 0;
  private readonly firstCandidates: Int32Array;
  private readonly nextCandidates: Int32Array;
  /** By node, the children that have no place yet. By class, the nodes that are not ready. */
  private readonly waitingChildren: Int32Array;
  private readonly waitingNodes: Int32Array;
  private readonly firstUses: Int32Array;
  private readonly nextUses: Int32Array;
  private readonly partlyReady: ClassId[] = [];

  constructor(private readonly graph: EGraph<unknown>) {
    const { count, starts } = graph.nodes;
    const byNode = carver(6, count);
    this.classes = byNode();
    this.firstCandidates = byNode().fill(NONE);
    this.nextCandidates = byNode();
    this.waitingChildren = byNode();
    this.waitingNodes = byNode();
    this.firstUses = byNode().fill(NONE);
    this.nextUses = new Int32Array(starts[count]);
  }

  sort(withSubsumed: boolean): Ordering {
    const leaves = this.linkUses(withSubsumed);
    for (let n = 0; n < leaves.length; n++) this.markReady(leaves[n]);
    let released = this.release(0);
    for (let next = 0; next < this.partlyReady.length; next++) {
      const eclass = this.partlyReady[next];
      if (this.waitingNodes[eclass] === 0) continue;
      this.waitingNodes[eclass] = 0;
      this.classes[this.placed++] = eclass;
      released = this.release(released);
    }
    const { firstCandidates, nextCandidates } = this;
    return { classes: this.classes.subarray(0, this.placed), firstCandidates, nextCandidates };
  }

  /** Returns the leaves. It also leaves each child under its class's present name. */
  private linkUses(withSubsumed: boolean): NodeId[] {
    const { graph, firstUses, nextUses, waitingNodes, waitingChildren } = this;
    const { count, starts, children, states, leaders, siblings } = graph.nodes;
    const worstState = withSubsumed ? NodeState.Subsumed : NodeState.Active;
    const leaves: NodeId[] = [];
    for (let node = 0; node < count; node++) {
      if (states[node] > worstState || (siblings[node] !== node && !graph.isTimely(node))) continue;
      const start = starts[node];
      const end = starts[node + 1];
      waitingNodes[leaders[node]]++;
      waitingChildren[node] = end - start;
      if (start === end) leaves.push(node);
      for (let slot = start; slot < end; slot++) {
        const child = leaders[children[slot]];
        children[slot] = child;
        nextUses[slot] = firstUses[child];
        firstUses[child] = slot;
      }
    }
    return leaves;
  }

  /** Tells the users of the placed classes, from one on, that they need not wait for those. */
  private release(from: number): number {
    const { classes, firstUses, nextUses, waitingChildren } = this;
    const { owners } = this.graph.nodes;
    for (let next = from; next < this.placed; next++) {
      for (let slot = firstUses[classes[next]]; slot !== NONE; slot = nextUses[slot]) {
        if (--waitingChildren[owners[slot]] === 0) this.markReady(owners[slot]);
      }
    }
    return this.placed;
  }

  private markReady(node: NodeId): void {
    const { firstCandidates, nextCandidates, waitingNodes } = this;
    const eclass = this.graph.nodes.leaders[node];
    if (waitingNodes[eclass] === 0) return;
    const first = firstCandidates[eclass];
    if (first === NONE || node < first) {
      nextCandidates[node] = first;
      firstCandidates[eclass] = node;
    } else {
      nextCandidates[node] = nextCandidates[first];
      nextCandidates[first] = node;
    }
    if (--waitingNodes[eclass] === 0) this.classes[this.placed++] = eclass;
    else if (first === NONE) this.partlyReady.push(eclass);
  }
}

/** Subsumed nodes are candidates only if some root has no term without them. */
export function orderClasses(graph: EGraph<unknown>, roots: readonly ClassId[]): Ordering {
  const { leaders } = graph.nodes;
  const ordering = new Sorter(graph).sort(false);
  for (let n = 0; n < roots.length; n++) {
    if (ordering.firstCandidates[leaders[roots[n]]] === NONE) return new Sorter(graph).sort(true);
  }
  return ordering;
}
