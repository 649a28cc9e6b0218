// A new pass that assigns to a draft of the function: it tells ptxas not to unroll any loop.
import { defineDraftPass, defineExperiment } from 'nanoptx';

const forbidUnrolling = defineDraftPass({
  name: 'forbid-unrolling',
  summary: 'marks each loop as not to be unrolled',
  edit({ blocks }) {
    // Only a loop's back edge leads to a block that is not later.
    for (const [index, block] of blocks.entries()) {
      if (blocks.slice(index).some(({ successors }) => successors.includes(block.id))) block.noUnroll = true;
    }
  },
});

export default defineExperiment({ addPasses: [{ pass: forbidUnrolling, before: 'select-instructions' }] });
