/** The flags that choose how to compile, and the options of `compile` that they stand for. */
import { COST_MODELS, type CompileOptions } from '../index.ts';
import { displayName, readInput } from './files.ts';
import type { Flags } from './flags.ts';

export const COMPILE_FLAGS = {
  march: { value: ['nvptx64', 'nvptx'], help: "64- or 32-bit addresses (default: the module's triple)" },
  mtriple: { value: 'TRIPLE', help: 'the same, as a triple such as nvptx64-nvidia-cuda' },
  mcpu: { value: 'sm_NN', help: "the GPU (default: the module's, else sm_75)" },
  mattr: { value: '+ptxNN', help: 'the PTX version (default: the lowest that will do)' },
  O: { value: ['0', '1', '2', '3'], help: 'the optimisation level, also as -O2 (default: 2)' },
  'fp-contract': {
    value: ['fast', 'on', 'off'],
    help: 'fuse multiply-adds always, where the IR allows, or never',
  },
  'nvptx-short-ptr': { help: '32-bit pointers into shared, constant and local memory' },
  'nvptx-prec-divf32': {
    value: ['0', '1', '2', '3'],
    help: 'div.approx, div.full, div.rn, or div.rn without .ftz',
  },
  'nvptx-prec-sqrtf32': { help: 'sqrt.rn always; with =0, sqrt.approx always' },
  'relaxed-atomics': { help: "read CUDA's plain atomics as relaxed and device-wide, as nvcc does" },
  link: { value: 'FILE', help: 'take what is needed from a module, such as libdevice.10.bc' },
  'cost-model': { value: Object.keys(COST_MODELS), help: 'what selection minimises (default: machine)' },
  experiment: { value: 'FILE', help: 'change passes, rules or costs, as a module says' },
  'verify-each': { help: 'verify the IR and its language after every pass' },
} as const;

export function compileOptionsOf(flags: Flags<typeof COMPILE_FLAGS>): CompileOptions {
  const costModel = flags.text('cost-model');
  return {
    march: (flags.text('march') ?? flags.text('mtriple')?.split('-')[0]) as CompileOptions['march'],
    mcpu: flags.text('mcpu'),
    mattr: flags.all('mattr').join(','),
    optLevel: flags.number('O') as CompileOptions['optLevel'],
    fpContract: flags.text('fp-contract') as CompileOptions['fpContract'],
    shortPointers: flags.isOn('nvptx-short-ptr'),
    divisionPrecision: flags.number('nvptx-prec-divf32') as CompileOptions['divisionPrecision'],
    preciseSqrt: flags.isOn('nvptx-prec-sqrtf32'),
    relaxedAtomics: flags.isOn('relaxed-atomics'),
    link: flags.all('link').map((path) => ({ source: readInput(path), fileName: displayName(path) })),
    costModel: costModel === undefined ? undefined : COST_MODELS[costModel],
    verifyEach: flags.isOn('verify-each'),
  };
}
