/**
 * Placement: the position at which each chosen value is computed. It goes as late as its uses allow,
 * then out of the loops that it does not depend on. In the source's own block it keeps the source's order.
 * Every operator is total, so computing one early is safe.
 */
import type { ClassId, Extraction } from '../../egraph/index.ts';
import { NO_LOOP } from '../../ir/control-flow.ts';
import { Op } from '../../ir/operations.ts';
import { Basic, FIRST_INSTRUCTION } from './operators.ts';
import type { Skeleton } from './skeleton.ts';
import type { ValueGraph } from './value-graph.ts';

export const NOTHING = -1;

/** For each position, the list of classes that are computed just before it, operands first. */
export interface Placement {
  readonly firstAt: Int32Array;
  readonly next: Int32Array;
}

/** Hoisting looks at no more loops than this, so that a very deep nest takes linear time. */
const MAX_HOISTS = 32;

class Placer implements Placement {
  readonly firstAt: Int32Array;
  readonly next: Int32Array;
  /** By class: the last position that dominates all the uses met so far. */
  private readonly latest: Int32Array;
  /** By class: whether a jump passes it. Made late, it can take the register of the value it replaces. */
  private readonly isArgument: Uint8Array;

  constructor(
    private readonly graph: ValueGraph,
    private readonly skeleton: Skeleton,
  ) {
    this.firstAt = new Int32Array(skeleton.instructions.length).fill(NOTHING);
    this.isArgument = new Uint8Array(graph.nodes.count);
    this.next = new Int32Array(graph.nodes.count);
    this.latest = new Int32Array(graph.nodes.count).fill(NOTHING);
  }

  place({ needed, choices }: Extraction): Placement {
    const { graph, skeleton } = this;
    const { operators, starts, children, leaders } = graph.nodes;
    for (let index = skeleton.pinned.length - 1; index >= 0; index--) {
      const { operands, position, instruction } = skeleton.pinned[index];
      for (let n = 0; n < operands.length; n++) {
        const eclass = operands[n];
        if (operators[eclass] === Basic.Variable && choices[eclass] === eclass) continue;
        this.use(eclass, position);
        if (instruction.op === Op.Jump) this.isArgument[eclass] = 1;
      }
    }
    for (let n = needed.length - 1; n >= 0; n--) {
      const eclass = needed[n];
      const node = choices[eclass];
      const operator = operators[node];
      let position = this.latest[eclass];
      if (operator >= FIRST_INSTRUCTION || operator === Basic.Constant || operator === Basic.Symbol) {
        position = this.choosePosition(eclass);
        this.next[eclass] = this.firstAt[position];
        this.firstAt[position] = eclass;
      }
      for (let slot = starts[node]; slot < starts[node + 1]; slot++)
        this.use(leaders[children[slot]], position);
    }
    return this;
  }

  private use(eclass: ClassId, position: number): void {
    const { latest } = this;
    const known = latest[eclass];
    if (known === NOTHING) {
      latest[eclass] = position;
      return;
    }
    const { blockAt, ends, flow } = this.skeleton;
    const earlier = Math.min(known, position);
    const a = blockAt[known];
    const b = blockAt[position];
    const block = a === b ? a : flow.commonDominator(a, b);
    latest[eclass] = block === blockAt[earlier] ? earlier : ends[block];
  }

  private choosePosition(eclass: ClassId): number {
    const { blockAt, ends, sites } = this.skeleton;
    const latest = this.latest[eclass];
    const earliest = blockAt[this.graph.nodes.levels[eclass]];
    const block = this.hoist(this.beforeEdge(blockAt[latest], earliest), earliest);
    const position = block === blockAt[latest] ? latest : ends[block];
    const keepsOrder = block === blockAt[sites[eclass]] && !this.isArgument[eclass];
    return keepsOrder ? Math.min(position, sites[eclass]) : position;
  }

  /** A block that only passes arguments along an edge can vanish, unless something is put in it. */
  private beforeEdge(block: number, earliest: number): number {
    const { ends, instructions, flow } = this.skeleton;
    const isEdge =
      block > earliest && ends[block] === ends[block - 1] + 1 && instructions[ends[block]].op === Op.Jump;
    return isEdge && flow.predecessors[block].length === 1 ? flow.dominators[block] : block;
  }

  /** The latest of the least deep blocks between the two. */
  private hoist(latest: number, earliest: number): number {
    const { loops, loopDepths, dominators } = this.skeleton.flow;
    let best = latest;
    let block = latest;
    for (let step = 0; step < MAX_HOISTS && loops[block] !== NO_LOOP && earliest < loops[block]; step++) {
      block = dominators[loops[block]];
      if (loopDepths[block] < loopDepths[best]) best = block;
    }
    return best;
  }
}

export function place(graph: ValueGraph, skeleton: Skeleton, extraction: Extraction): Placement {
  return new Placer(graph, skeleton).place(extraction);
}
