import { compile } from '../../index.ts';
import { runKernel } from '../support/run.ts';
import { assemble, hasPtxas } from '../support/tools.ts';

export const TRIPLE = 'target triple = "nvptx64-nvidia-cuda"\n';

export function ptxOf(source, options = {}) {
  return compile(source, { mcpu: 'sm_90', verifyEach: true, ...options }).ptx;
}

/** Runs one thread of `@k(ptr %out, ...args)`, and gives what it left in `%out`. */
export function outputOf(source, { type = 'i32', length = 1, args = [], ...options } = {}) {
  if (hasPtxas) assemble(ptxOf(source, options));
  const launch = {
    kernel: options.kernel ?? 'k',
    grid: [1],
    block: [1],
    args: [{ name: 'out', type, length }, ...args],
  };
  return runKernel(source, launch, { mcpu: 'sm_90', ...options }).buffers.out;
}

export function int(value) {
  return { name: 'n', type: 'i32', value };
}
