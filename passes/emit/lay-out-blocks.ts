import { ControlFlow } from '../../ir/control-flow.ts';
import { type Block, type IrFunction, makeBlock } from '../../ir/function.ts';
import { Op } from '../../ir/operations.ts';
import { BLOCK_ARGUMENTS } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';

/** For each block, the first one on its way that does more than jump. A loop's header always counts. */
function findDestinations({ blocks }: IrFunction, { positions, predecessors }: ControlFlow): Int32Array {
  const destinations = new Int32Array(blocks.length);
  for (let index = blocks.length - 1; index > 0; index--) {
    const { instructions, successors } = blocks[index];
    const isSkipped = instructions[0].op === Op.Jump && predecessors[index].every((source) => source < index);
    const next = isSkipped ? positions[successors[0]] : index;
    destinations[index] = next > index ? destinations[next] : next;
  }
  return destinations;
}

/**
 * A block follows once all that lead to it have, back edges aside. Of the blocks that a branch frees,
 * the one in the deeper loop goes first, so that loops stay whole.
 */
function arrange(
  successors: readonly (readonly number[])[],
  destinations: Int32Array,
  flow: ControlFlow,
): number[] {
  const waiting = new Int32Array(successors.length);
  const isReached = new Uint8Array(successors.length).fill(1, 0, 1);
  for (let block = 0; block < successors.length; block++) {
    if (!isReached[block] || destinations[block] !== block) continue;
    for (const next of successors[block]) {
      isReached[next] = 1;
      if (next > block) waiting[next]++;
    }
  }
  const order: number[] = [];
  const ready = [0];
  for (let block = ready.pop(); block !== undefined; block = ready.pop()) {
    order.push(block);
    const from = block;
    const freed = successors[block].filter((next) => next > from && --waiting[next] === 0);
    if (freed.length > 1) freed.sort((a, b) => flow.loopDepths[a] - flow.loopDepths[b] || b - a);
    ready.push(...freed);
  }
  return order;
}

export const layOutBlocks = defineFunctionPass({
  name: 'lay-out-blocks',
  summary: 'skips the blocks that only jump, and orders the others so that most branches fall through',

  excludes: [BLOCK_ARGUMENTS],
  transform(fn) {
    const flow = new ControlFlow(fn);
    const destinations = findDestinations(fn, flow);
    const successors = fn.blocks.map((block) =>
      block.successors.map((id) => destinations[flow.positions[id]]),
    );
    const blocks = arrange(successors, destinations, flow).map((index): Block => {
      const block = fn.blocks[index];
      return makeBlock(
        block,
        block.instructions,
        successors[index].map((next) => fn.blocks[next].id),
      );
    });
    return { ...fn, blocks };
  },
});
