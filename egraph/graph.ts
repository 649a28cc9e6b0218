/** The e-graph: hash-consed nodes in classes of equal terms, closed under congruence by `rebuild`. */
import { NONE, NodeState, NodeStore } from './node-store.ts';
import { NodeTable } from './node-table.ts';

export type NodeId = number;
/** A class is named by its oldest node. After a merge, `find` gives the name that it has now. */
export type ClassId = number;

export interface Language {
  /** Whether the operator's first two children may swap. Both orders are then one node. */
  isCommutative(operator: number): boolean;
  nameOf(operator: number): string;
}

/** Facts that hold for every term of a class. */
export interface Analysis<Data> {
  /** What a node's operator and the data of its children imply. The children have their present names. */
  make(graph: EGraph<Data>, node: NodeId): Data;
  /** What is known if both hold. Returns `known` itself if `learned` adds nothing to it. */
  merge(known: Data, learned: Data): Data;
  /** Called when a class's data is new or has changed. It may add nodes and merge classes. */
  modify?(graph: EGraph<Data>, eclass: ClassId): void;
}

export const NO_ANALYSIS: Analysis<undefined> = { make: () => undefined, merge: () => undefined };

/** A bit that stands for an operator in a class's summary of the operators that it holds. */
export function operatorBit(operator: number): number {
  return 1 << (operator % 31);
}

/**
 * Leaves may have levels, such as the place in a program where a variable is defined. A node's level
 * is the highest of its children's, and a class's is the lowest of its nodes'. A node above its class's
 * level is hidden from matching and extraction, so no term needs a later leaf than its equals do.
 */
export class EGraph<Data = undefined> {
  readonly nodes: NodeStore;
  /** The nodes that are new, or whose children have changed, since a runner last emptied this. */
  readonly changed: NodeId[] = [];
  private readonly table: NodeTable;
  /** By class, under its present name. */
  readonly data: Data[] = [];
  /** The nodes whose children were merged or have new data. Empty after `rebuild`. */
  readonly stale: NodeId[] = [];

  constructor(
    readonly language: Language,
    private readonly analysis: Analysis<Data>,
    capacity = 64,
  ) {
    this.nodes = new NodeStore(capacity);
    this.table = new NodeTable(this.nodes, language, capacity);
  }

  find(eclass: ClassId): ClassId {
    return this.nodes.leaders[eclass];
  }

  child(node: NodeId, index: number): ClassId {
    const { leaders, children, starts } = this.nodes;
    return leaders[children[starts[node] + index]];
  }

  dataOf(eclass: ClassId): Data {
    return this.data[this.nodes.leaders[eclass]];
  }

  /** The class of a node, which is made if it is new. The payload tells literals apart. */
  add(operator: number, operands: readonly ClassId[], payload = 0): ClassId {
    const { nodes, analysis } = this;
    const node = nodes.draft(operator, payload, operands.length);
    const { leaders, levels, children } = nodes;
    const start = nodes.starts[node];
    let level = 0;
    for (let n = 0; n < operands.length; n++) {
      const child = leaders[operands[n]];
      children[start + n] = child;
      if (levels[child] > level) level = levels[child];
    }
    const twin = this.table.intern(node);
    if (twin !== node) return leaders[twin];
    nodes.commit(level, operatorBit(operator));
    this.data.push(analysis.make(this, node));
    this.changed.push(node);
    analysis.modify?.(this, node);
    return nodes.leaders[node];
  }

  /** A leaf that is equal to no other, with the data given. */
  addLeaf(operator: number, payload: number, data: Data, level = 0): ClassId {
    const node = this.nodes.draft(operator, payload, 0);
    this.nodes.ownLevels[node] = level;
    this.nodes.commit(level, operatorBit(operator));
    this.data.push(data);
    return node;
  }

  /** Makes two classes one, and tells whether they were two. `rebuild` draws the consequences. */
  merge(a: ClassId, b: ClassId): boolean {
    const { leaders, levels } = this.nodes;
    const leader = Math.min(leaders[a], leaders[b]);
    const follower = Math.max(leaders[a], leaders[b]);
    if (leader === follower) return false;
    this.markUsers(follower);
    const learned = this.learn(leader, this.data[follower], levels[follower]);
    this.nodes.join(leader, follower);
    if (learned) this.analysis.modify?.(this, leader);
    return true;
  }

  /** Hides a node that an equal one makes pointless. Adding it again still finds its class. */
  subsume(node: NodeId): void {
    if (this.nodes.states[node] === NodeState.Active) this.nodes.states[node] = NodeState.Subsumed;
  }

  /** Whether matching and extraction see a node. */
  isVisible(node: NodeId): boolean {
    const { states, siblings } = this.nodes;
    return states[node] === NodeState.Active && (siblings[node] === node || this.isTimely(node));
  }

  /** Whether a node is at its class's level. */
  isTimely(node: NodeId): boolean {
    const { levels, leaders } = this.nodes;
    return this.levelOf(node) <= levels[leaders[node]];
  }

  /** Restores the invariants: congruent nodes share a class, and data has spread to its users. */
  rebuild(): void {
    const { stale, nodes } = this;
    for (let next = 0; next < stale.length; next++) {
      const node = stale[next];
      nodes.isStale[node] = 0;
      if (nodes.states[node] !== NodeState.Duplicate) this.repair(node);
    }
    if (stale.length > 0) stale.length = 0;
  }

  private repair(node: NodeId): void {
    const { nodes } = this;
    for (let slot = nodes.starts[node]; slot < nodes.starts[node + 1]; slot++) {
      nodes.children[slot] = this.find(nodes.children[slot]);
    }
    const data = this.analysis.make(this, node);
    const twin = this.table.intern(node);
    const isRevived = nodes.states[node] === NodeState.Active && nodes.states[twin] !== NodeState.Active;
    if (twin === node || isRevived) nodes.stamps[twin] = nodes.clock;
    if (twin !== node) {
      if (isRevived) nodes.states[twin] = NodeState.Active;
      nodes.states[node] = NodeState.Duplicate;
      this.merge(twin, node);
    }
    this.changed.push(twin);
    const eclass = this.find(node);
    if (this.learn(eclass, data, this.levelOf(node))) {
      this.analysis.modify?.(this, eclass);
    }
  }

  /** Tells whether the class's data changed. */
  private learn(eclass: ClassId, data: Data, level: number): boolean {
    const known = this.data[eclass];
    const merged = this.analysis.merge(known, data);
    const { levels } = this.nodes;
    if (merged !== known || level < levels[eclass]) this.markUsers(eclass);
    this.data[eclass] = merged;
    levels[eclass] = Math.min(levels[eclass], level);
    return merged !== known;
  }

  private markUsers(eclass: ClassId): void {
    const { firstUses, nextUses, owners, isStale } = this.nodes;
    for (let slot = firstUses[eclass]; slot !== NONE; slot = nextUses[slot]) {
      if (isStale[owners[slot]]) continue;
      isStale[owners[slot]] = 1;
      this.stale.push(owners[slot]);
    }
  }

  private levelOf(node: NodeId): number {
    const { starts, children, leaders, levels, ownLevels } = this.nodes;
    let level = ownLevels[node];
    for (let slot = starts[node], end = starts[node + 1]; slot < end; slot++) {
      const below = levels[leaders[children[slot]]];
      if (below > level) level = below;
    }
    return level;
  }

  /** The nodes of a class, subsumed and late ones included. */
  nodesOf(eclass: ClassId): NodeId[] {
    const { siblings, states } = this.nodes;
    const members = [eclass];
    for (let node = siblings[eclass]; node !== eclass; node = siblings[node]) members.push(node);
    return members.filter((node) => states[node] !== NodeState.Duplicate);
  }

  classes(): ClassId[] {
    return Array.from(this.nodes.leaders.subarray(0, this.nodes.count)).filter(
      (leader, node) => leader === node,
    );
  }
}
