/** The storage of an e-graph: one typed array for each field of its nodes, classes and child slots. */
import { carver } from './carver.ts';

export const NONE = -1;

export enum NodeState {
  Active,
  Subsumed,
  /** Became congruent to another node, which stands for both. */
  Duplicate,
}

const EMPTY: Int32Array = new Int32Array(0);

export class NodeStore {
  count = 0;
  /** Whoever wants to tell later changes from earlier ones advances this. */
  clock = 0;

  // By node. The children of node n fill the slots from starts[n] to starts[n + 1].
  operators = EMPTY;
  payloads = EMPTY;
  starts = EMPTY;
  states = EMPTY;
  /** A leaf's level, and 0 for any other node. */
  ownLevels = EMPTY;
  isStale = EMPTY;
  /** When the node was made, or last got a new class, new children or news of them. */
  stamps = EMPTY;
  /** The union-find forest. It is kept flat: each node points straight at its class. */
  leaders = EMPTY;
  /** The next node of the same class, in a ring. */
  siblings = EMPTY;

  // By class.
  levels = EMPTY;
  operatorBits = EMPTY;
  /** The start of the list of slots that hold the class. */
  firstUses = EMPTY;

  // By slot.
  children = EMPTY;
  owners = EMPTY;
  nextUses = EMPTY;

  constructor(capacity: number) {
    this.reserveNodes(capacity + 2);
    this.reserveSlots(2 * capacity);
  }

  arityOf(node: number): number {
    return this.starts[node + 1] - this.starts[node];
  }

  /** Writes a node past the last one. The caller fills in its children, and may then `commit` it. */
  draft(operator: number, payload: number, arity: number): number {
    const node = this.count;
    if (node + 2 > this.operators.length) this.reserveNodes(2 * node + 2);
    const end = this.starts[node] + arity;
    if (end > this.children.length) this.reserveSlots(2 * end);
    this.operators[node] = operator;
    this.payloads[node] = payload;
    this.starts[node + 1] = end;
    return node;
  }

  /** Keeps the drafted node, in a class of its own. */
  commit(level: number, operatorBit: number): void {
    const { children, owners, nextUses, firstUses, starts } = this;
    const node = this.count++;
    this.stamps[node] = this.clock;
    this.leaders[node] = node;
    this.siblings[node] = node;
    this.levels[node] = level;
    this.operatorBits[node] = operatorBit;
    firstUses[node] = NONE;
    for (let slot = starts[node], end = starts[node + 1]; slot < end; slot++) {
      const child = children[slot];
      owners[slot] = node;
      nextUses[slot] = firstUses[child];
      firstUses[child] = slot;
    }
  }

  /** Gives the follower's nodes and uses to the leader. */
  join(leader: number, follower: number): void {
    const { siblings, leaders, stamps, firstUses, nextUses } = this;
    const first = siblings[follower];
    let node = first;
    do {
      leaders[node] = leader;
      stamps[node] = this.clock;
      node = siblings[node];
    } while (node !== first);
    siblings[follower] = siblings[leader];
    siblings[leader] = first;
    this.operatorBits[leader] |= this.operatorBits[follower];
    let last = firstUses[follower];
    if (last === NONE) return;
    while (nextUses[last] !== NONE) last = nextUses[last];
    nextUses[last] = firstUses[leader];
    firstUses[leader] = firstUses[follower];
  }

  private reserveNodes(length: number): void {
    const resized = carver(12, length);
    this.operators = resized(this.operators);
    this.payloads = resized(this.payloads);
    this.starts = resized(this.starts);
    this.states = resized(this.states);
    this.ownLevels = resized(this.ownLevels);
    this.isStale = resized(this.isStale);
    this.stamps = resized(this.stamps);
    this.leaders = resized(this.leaders);
    this.siblings = resized(this.siblings);
    this.levels = resized(this.levels);
    this.operatorBits = resized(this.operatorBits);
    this.firstUses = resized(this.firstUses);
  }

  private reserveSlots(length: number): void {
    const resized = carver(3, length);
    this.children = resized(this.children);
    this.owners = resized(this.owners);
    this.nextUses = resized(this.nextUses);
  }
}
