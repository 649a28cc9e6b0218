/** Runs LLVM IR on the simulator. */
import { compile } from '../../passes/compile.ts';
import { simulate } from '../../sim/simulate.ts';

/**
 * Compiles with `verifyEach`, then simulates. `options` are those of `compile` and of `simulate` together,
 * and the result has the PTX beside the buffers.
 */
export function runKernel(source, launch, options = {}) {
  const { ptx } = compile(source, { verifyEach: true, ...options });
  return { ptx, ...simulate(ptx, launch, { exactAlignment: true, maxInstructions: 1e8, ...options }) };
}
