/** Small modules for sm_90: the instructions that they get, and the values that they compute. */
import { runKernel, verifiedPtx } from './run.ts';
import { assemble, hasPtxas } from './tools.ts';

export const TRIPLE = 'target triple = "nvptx64-nvidia-cuda"\n';

export function ptxOf(source, options = {}) {
  return verifiedPtx(source, { mcpu: 'sm_90', ...options });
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

/** The instructions of a module's PTX, without their semicolons. */
export function instructionsOf(source, options = {}) {
  const lines = ptxOf(source, options).split('\n');
  return lines.filter((line) => /^\t[a-z@].*;$/.test(line)).map((line) => line.slice(1, -1));
}

/** The same, by mnemonic alone, and without the traffic of parameters. */
export function mnemonicsOf(source, options = {}) {
  const mnemonics = instructionsOf(source, options).map((line) => line.replace(/^@\S+ /, '').split(' ')[0]);
  return mnemonics.filter((mnemonic) => !/^(ld|st)\.param|^ret$/.test(mnemonic));
}

export function accessesOf(source, options = {}) {
  return mnemonicsOf(source, options).filter((mnemonic) => /^(ld|st)\b/.test(mnemonic));
}
