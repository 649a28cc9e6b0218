/** The hash-cons: an open-addressing table that finds a node by its operator and children. */
import type { Language } from './graph.ts';
import { NodeState, type NodeStore } from './node-store.ts';

const FACTOR = 0x2c1b3c6d;

/** A node whose children change is entered again. Its old entry does no harm: lookups compare nodes. */
export class NodeTable {
  /** Each entry is a node plus one, or 0. */
  private entries: Int32Array;
  private used = 0;

  constructor(
    private readonly nodes: NodeStore,
    private readonly language: Language,
    capacity: number,
  ) {
    this.entries = new Int32Array(2 << (32 - Math.clz32(capacity)));
  }

  /** Another node that equals this one; or else this one, which is entered. */
  intern(node: number): number {
    if (2 * this.used > this.entries.length) this.grow();
    const { entries } = this;
    const mask = entries.length - 1;
    let isEntered = false;
    let index = this.hash(node) & mask;
    for (; entries[index] !== 0; index = (index + 1) & mask) {
      const other = entries[index] - 1;
      if (other === node) isEntered = true;
      else if (this.areEqual(node, other)) return other;
    }
    if (!isEntered) {
      entries[index] = node + 1;
      this.used++;
    }
    return node;
  }

  /** The first two children get the same factor, so that their order makes no difference. */
  private hash(node: number): number {
    const { operators, payloads, starts, children } = this.nodes;
    const start = starts[node];
    let hash = Math.imul(operators[node] ^ (payloads[node] << 12), FACTOR) >> 2;
    for (let slot = start, end = starts[node + 1]; slot < end; slot++) {
      const child = children[slot];
      hash = (hash + Math.imul(child * (slot - start < 2 ? 1 : 3), child ^ FACTOR)) | 0;
    }
    return hash ^ (hash >> 15);
  }

  private areEqual(node: number, other: number): boolean {
    const { operators, payloads, starts, children, states } = this.nodes;
    if (operators[node] !== operators[other] || payloads[node] !== payloads[other]) return false;
    const a = starts[node];
    const b = starts[other];
    const arity = starts[node + 1] - a;
    if (arity !== starts[other + 1] - b || states[other] === NodeState.Duplicate) return false;
    const isSwapped = arity >= 2 && children[a] === children[b + 1] && children[a + 1] === children[b];
    let index = isSwapped && this.language.isCommutative(operators[node]) ? 2 : 0;
    while (index < arity && children[a + index] === children[b + index]) index++;
    return index === arity;
  }

  private grow(): void {
    const old = this.entries;
    const entries = new Int32Array(2 * old.length);
    const mask = entries.length - 1;
    this.used = 0;
    for (const entry of old) {
      if (entry === 0 || this.nodes.states[entry - 1] === NodeState.Duplicate) continue;
      let index = this.hash(entry - 1) & mask;
      while (entries[index] !== 0 && entries[index] !== entry) index = (index + 1) & mask;
      if (entries[index] === 0) this.used++;
      entries[index] = entry;
    }
    this.entries = entries;
  }
}
