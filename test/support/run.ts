/** Compiles LLVM IR with every pass verified, and runs it on the simulator. */
import { compile } from '../../passes/compile.ts';
import { simulate } from '../../sim/simulate.ts';

export function verifiedPtx(source, options = {}) {
  return compile(source, { verifyEach: true, ...options }).ptx;
}

/** `options` are those of `compile` and of `simulate` together. The result has the PTX beside the buffers. */
export function runKernel(source, launch, options = {}) {
  const ptx = verifiedPtx(source, options);
  return { ptx, ...simulate(ptx, launch, { exactAlignment: true, maxInstructions: 1e8, ...options }) };
}

/** Runs `@k(ptr %data)` on one block, and gives what it left in `%data`. */
export function dataAfter(source, type, data, { threads = 1, ...options } = {}) {
  const launch = { kernel: 'k', grid: [1], block: [threads], args: [{ name: 'data', type, data }] };
  return runKernel(source, launch, options).buffers.data;
}
