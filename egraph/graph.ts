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
  /** What a node's operator and the data of its children imply. */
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
  protected readonly data: Data[] = [];
  /** The nodes whose children were merged or have new data. */
  private readonly stale: NodeId[] = [];

  constructor(
    readonly language: Language,
    private readonly analysis: Analysis<Data>,
    capacity = 64,
  ) {
    this.nodes = new NodeStore(capacity);
    this.table = new NodeTable(this.nodes, language, capacity);
  }

  find(eclass: ClassId): ClassId {
    const { leaders } = this.nodes;
    let current = eclass;
    while (leaders[current] !== current) current = leaders[current] = leaders[leaders[current]];
    return current;
  }

  child(node: NodeId, index: number): ClassId {
    return this.find(this.nodes.children[this.nodes.starts[node] + index]);
  }

  dataOf(eclass: ClassId): Data {
    return this.data[this.find(eclass)];
  }

  /** The class of a node, which is made if it is new. The payload tells literals apart. */
  add(operator: number, children: readonly ClassId[], payload = 0): ClassId {
    const { nodes } = this;
    const node = nodes.draft(operator, payload, children.length);
    const start = nodes.starts[node];
    for (let n = 0; n < children.length; n++) nodes.children[start + n] = this.find(children[n]);
    const twin = this.table.intern(node);
    if (twin !== node) return this.find(twin);
    nodes.commit(this.levelOf(node), operatorBit(operator));
    this.data.push(this.analysis.make(this, node));
    this.changed.push(node);
    this.analysis.modify?.(this, node);
    return this.find(node);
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
    const leader = Math.min(this.find(a), this.find(b));
    const follower = Math.max(this.find(a), this.find(b));
    if (leader === follower) return false;
    this.markUsers(follower);
    this.nodes.leaders[follower] = leader;
    const learned = this.learn(leader, this.data[follower], this.nodes.levels[follower]);
    this.nodes.join(leader, follower);
    if (learned) this.analysis.modify?.(this, leader);
    return true;
  }

  /** Hides a node that an equal one makes pointless. Adding it again still finds its class. */
  subsume(node: NodeId): void {
    if (this.nodes.states[node] === NodeState.Active) this.nodes.states[node] = NodeState.Subsumed;
  }

  /** Gives a node another child of the same value. After this, the graph serves only for extraction. */
  redirect(node: NodeId, index: number, child: ClassId): void {
    this.nodes.children[this.nodes.starts[node] + index] = child;
  }

  /** Whether matching and extraction see a node. */
  isVisible(node: NodeId): boolean {
    return this.nodes.states[node] === NodeState.Active && this.isTimely(node);
  }

  /** Whether a node is at its class's level. */
  isTimely(node: NodeId): boolean {
    const { nodes } = this;
    return nodes.siblings[node] === node || this.levelOf(node) <= nodes.levels[this.find(node)];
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
    const twin = this.table.intern(node);
    if (twin !== node) {
      if (nodes.states[node] === NodeState.Active) nodes.states[twin] = NodeState.Active;
      nodes.states[node] = NodeState.Duplicate;
      this.merge(twin, node);
    }
    this.changed.push(twin);
    const eclass = this.find(node);
    if (this.learn(eclass, this.analysis.make(this, node), this.levelOf(node))) {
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
    const { starts, children, levels, ownLevels } = this.nodes;
    let level = ownLevels[node];
    for (let slot = starts[node]; slot < starts[node + 1]; slot++) {
      level = Math.max(level, levels[this.find(children[slot])]);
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
