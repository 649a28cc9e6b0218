/** The shape of a function's control flow: order, predecessors, dominators and loops. */
import type { Block, IrFunction } from './function.ts';

/** Sorts the end of a list, which mostly has one or two numbers. */
function sortFrom(list: number[], first: number): void {
  if (list.length - first > 2) {
    for (const number of list.splice(first).sort((a, b) => a - b)) list.push(number);
  } else if (list.length - first === 2 && list[first] > list[first + 1]) {
    const greater = list[first];
    list[first] = list[first + 1];
    list[first + 1] = greater;
  }
}

/** The blocks that the first one reaches, in a reverse postorder that stays close to the given order. */
export function sortBlocks(blocks: readonly Block[], blockCount: number): Block[] {
  const positions = positionsById(blocks, blockCount);
  const visited = new Uint8Array(blocks.length);
  const postorder: Block[] = [];
  // The search takes the latest successor first, so that it ends up last. ~n closes block n.
  const stack = [0];
  for (let index = stack.pop(); index !== undefined; index = stack.pop()) {
    if (index < 0) postorder.push(blocks[~index]);
    if (index < 0 || visited[index]) continue;
    visited[index] = 1;
    stack.push(~index);
    const { successors } = blocks[index];
    const first = stack.length;
    for (let n = 0; n < successors.length; n++) {
      if (!visited[positions[successors[n]]]) stack.push(positions[successors[n]]);
    }
    sortFrom(stack, first);
  }
  return postorder.reverse();
}

export function positionsById(blocks: readonly Block[], blockCount: number): Int32Array {
  const positions = new Int32Array(blockCount);
  for (let index = 0; index < blocks.length; index++) positions[blocks[index].id] = index;
  return positions;
}

export const NO_LOOP = -1;

/** Facts about blocks, which are named here by their positions in `fn.blocks`. */
export class ControlFlow {
  /** Each block's position, by its id. */
  readonly positions: Int32Array;
  readonly predecessors: readonly (readonly number[])[];
  /** Each block's immediate dominator. The entry is its own. */
  readonly dominators: Int32Array;
  /** The header of the innermost natural loop that holds each block, or `NO_LOOP`. */
  readonly loops: Int32Array;
  readonly loopDepths: Int32Array;
  /** Each block's number in a preorder of the dominator tree, and the size of its subtree. */
  private readonly preorder: Int32Array;
  private readonly subtreeSizes: Int32Array;
  /** The edges to an earlier block or to the same one: source, target, source, target. */
  private readonly backEdges: number[] = [];
  private readonly blocks: readonly Block[];
  private static latest: ControlFlow | undefined;

  /** Few passes change any edge, so the last answer mostly still holds. */
  static of(fn: IrFunction): ControlFlow {
    if (!ControlFlow.latest?.describes(fn)) ControlFlow.latest = new ControlFlow(fn);
    return ControlFlow.latest;
  }

  constructor({ blocks, blockCount }: IrFunction) {
    const count = blocks.length;
    const positions = positionsById(blocks, blockCount);
    const predecessors = new Array<number[]>(count);
    predecessors[0] = [];
    for (let block = 0; block < count; block++) {
      const { successors } = blocks[block];
      for (let n = 0; n < successors.length; n++) {
        const successor = positions[successors[n]];
        if (predecessors[successor] === undefined) predecessors[successor] = [block];
        else predecessors[successor].push(block);
        if (successor <= block) this.backEdges.push(block, successor);
      }
    }
    this.blocks = blocks;
    this.positions = positions;
    this.predecessors = predecessors;
    this.dominators = new Int32Array(count);
    this.preorder = new Int32Array(count);
    this.subtreeSizes = new Int32Array(count);
    this.loops = new Int32Array(count).fill(NO_LOOP);
    this.loopDepths = new Int32Array(count);
    this.findDominators();
    if (this.backEdges.length > 0) this.findLoops();
  }

  /** The two ways of a branch may have swapped. */
  private describes({ blocks, blockCount }: IrFunction): boolean {
    if (blocks.length !== this.blocks.length || blockCount !== this.positions.length) return false;
    for (let index = 0; index < blocks.length; index++) {
      const { id, successors } = blocks[index];
      const known = this.blocks[index].successors;
      if (id !== this.blocks[index].id) return false;
      if (successors === known) continue;
      const isSwapped =
        successors.length === 2 &&
        known.length === 2 &&
        successors[0] === known[1] &&
        successors[1] === known[0];
      if (!isSwapped) return false;
    }
    return true;
  }

  dominates(above: number, below: number): boolean {
    return (this.preorder[below] - this.preorder[above]) >>> 0 < this.subtreeSizes[above];
  }

  /** The deepest block that dominates both. */
  commonDominator(a: number, b: number): number {
    let common = Math.min(a, b);
    const other = Math.max(a, b);
    while (!this.dominates(common, other)) common = this.dominators[common];
    return common;
  }

  /** One sweep over the forward edges is exact unless a loop has a second entry. */
  private findDominators(): void {
    this.sweep(false);
    this.numberTree();
    const { backEdges } = this;
    if (backEdges.every((source, n) => n % 2 === 1 || this.dominates(backEdges[n + 1], source))) return;
    while (this.sweep(true));
    this.numberTree();
  }

  /** A round of the iteration by Cooper, Harvey and Kennedy. Tells whether it changed anything. */
  private sweep(withBackEdges: boolean): boolean {
    const { dominators, predecessors } = this;
    let changed = false;
    for (let block = 1; block < dominators.length; block++) {
      const sources = predecessors[block];
      let common = -1;
      for (let n = sources.length - 1; n >= 0; n--) {
        let source = sources[n];
        if (source >= block && !withBackEdges) continue;
        if (common < 0) common = source;
        while (source !== common) {
          if (source > common) source = dominators[source];
          else common = dominators[common];
        }
      }
      changed ||= dominators[block] !== common;
      dominators[block] = common;
    }
    return changed;
  }

  private numberTree(): void {
    const { dominators, preorder, subtreeSizes } = this;
    subtreeSizes.fill(1);
    for (let block = dominators.length - 1; block > 0; block--) {
      subtreeSizes[dominators[block]] += subtreeSizes[block];
    }
    const taken = new Int32Array(dominators.length);
    for (let block = 1; block < dominators.length; block++) {
      const parent = dominators[block];
      preorder[block] = preorder[parent] + 1 + taken[parent];
      taken[parent] += subtreeSizes[block];
    }
  }

  /** Inner loops come first, and each then counts as its header alone. */
  private findLoops(): void {
    const { loops, loopDepths, predecessors } = this;
    const enclosing = new Int32Array(loops.length).fill(NO_LOOP);
    const outermost = new Int32Array(loops.length);
    for (let block = 0; block < loops.length; block++) outermost[block] = block;
    for (let header = loops.length - 1; header > 0; header--) {
      const sources = predecessors[header];
      if (sources[sources.length - 1] < header) continue;
      const pending = sources.filter((source) => this.dominates(header, source));
      if (pending.length > 0) loops[header] = header;
      for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
        while (outermost[block] !== block) block = outermost[block] = outermost[outermost[block]];
        if (block === header) continue;
        outermost[block] = header;
        if (loops[block] === block) enclosing[block] = header;
        else loops[block] = header;
        for (const source of predecessors[block]) pending.push(source);
      }
    }
    for (let block = 1; block < loops.length; block++) {
      const outer = loops[block] === block ? enclosing[block] : loops[block];
      loopDepths[block] = (outer === NO_LOOP ? 0 : loopDepths[outer]) + (loops[block] === block ? 1 : 0);
    }
  }
}
