import { terminatorOf } from '../../ir/function.ts';
import { isScalar } from '../../ir/values.ts';
import { defineFunctionPass } from '../pass.ts';
import { pruneBranches } from './prune-branches.ts';

/** Such a branch is mostly a test for an address space that has just been inferred. */
export const foldBranches = defineFunctionPass({
  name: 'fold-branches',
  summary: 'decides branches on constants, and drops the blocks that they no longer reach',
  level: 1,
  transform(fn) {
    const isDecided = fn.blocks.some(
      (block) => block.successors.length > 1 && isScalar(terminatorOf(block).operands[0]),
    );
    return isDecided ? pruneBranches(fn) : fn;
  },
});
