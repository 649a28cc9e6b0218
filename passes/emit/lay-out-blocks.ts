import { ControlFlow } from '../../ir/control-flow.ts';
import { type Block, type BlockId, type IrFunction, makeBlock, withChanges } from '../../ir/function.ts';
import { mapped } from '../../ir/lists.ts';
import { Op } from '../../ir/operations.ts';
import { NO_VALUES } from '../../ir/values.ts';
import { BLOCK_ARGUMENTS } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';

/** For each block, the first one on its way that does more than jump. A loop's header always counts. */
function findDestinations({ blocks }: IrFunction, { positions, predecessors }: ControlFlow): Int32Array {
  const destinations = new Int32Array(blocks.length);
  for (let index = blocks.length - 1; index > 0; index--) {
    const { instructions, successors } = blocks[index];
    const sources = predecessors[index];
    const isSkipped = instructions[0].op === Op.Jump && sources[sources.length - 1] < index;
    const next = isSkipped ? positions[successors[0]] : index;
    destinations[index] = next > index ? destinations[next] : next;
  }
  return destinations;
}

function withoutDetours(
  { blocks }: IrFunction,
  { positions }: ControlFlow,
  destinations: Int32Array,
  block: Block,
): Block {
  const { instructions, successors } = block;
  let direct: BlockId[] | undefined;
  for (let n = 0; n < successors.length; n++) {
    const { id } = blocks[destinations[positions[successors[n]]]];
    if (id === successors[n]) continue;
    direct ??= successors.slice();
    direct[n] = id;
  }
  return direct === undefined ? block : makeBlock(block, instructions, direct);
}

/**
 * A block follows once all that lead to it have, back edges aside. Of the two blocks that a branch frees,
 * the one in the deeper loop goes first, so that loops stay whole; else the earlier one.
 */
function arrange(blocks: readonly (Block | undefined)[], { positions, loopDepths }: ControlFlow): Block[] {
  const waiting = new Int32Array(blocks.length);
  for (let index = 0; index < blocks.length; index++) {
    const successors = blocks[index]?.successors ?? NO_VALUES;
    for (let n = 0; n < successors.length; n++)
      if (positions[successors[n]] > index) waiting[positions[successors[n]]]++;
  }
  const arranged: Block[] = [];
  const ready = [0];
  for (let index = ready.pop(); index !== undefined; index = ready.pop()) {
    const block = blocks[index] as Block;
    const first = ready.length;
    arranged.push(block);
    for (let n = block.successors.length - 1; n >= 0; n--) {
      const next = positions[block.successors[n]];
      if (next > index && --waiting[next] === 0) ready.push(next);
    }
    if (ready.length !== first + 2) continue;
    const later = ready[first];
    const sooner = ready[first + 1];
    if ((loopDepths[later] - loopDepths[sooner] || sooner - later) <= 0) continue;
    ready[first] = sooner;
    ready[first + 1] = later;
  }
  return arranged;
}

export const layOutBlocks = defineFunctionPass({
  name: 'lay-out-blocks',
  summary: 'skips the blocks that only jump, and orders the others so that most branches fall through',
  excludes: [BLOCK_ARGUMENTS],
  transform(fn) {
    const flow = ControlFlow.of(fn);
    const destinations = findDestinations(fn, flow);
    const kept = mapped(fn.blocks, (block, index) =>
      destinations[index] === index ? withoutDetours(fn, flow, destinations, block) : undefined,
    );
    return withChanges(fn, { blocks: arrange(kept, flow) });
  },
});
