import type { Pass } from '../pass.ts';
import { copyKernelByval } from './copy-kernel-byval.ts';
import { loadByvalArguments } from './load-byval-arguments.ts';
import { lowerAllocas } from './lower-allocas.ts';
import { lowerCalls } from './lower-calls.ts';
import { lowerInlineAsm } from './lower-inline-asm.ts';
import { lowerParameters } from './lower-parameters.ts';
import { lowerReturns } from './lower-returns.ts';
import { lowerStackPointer } from './lower-stack-pointer.ts';
import { lowerVariadicLists } from './lower-variadic-lists.ts';
import { nameHandles } from './name-handles.ts';
import { packVariadicArguments } from './pack-variadic-arguments.ts';

/** These make stack slots and copies, so they come before the memory stage. */
export const argumentPasses: readonly Pass[] = [
  packVariadicArguments,
  lowerVariadicLists,
  loadByvalArguments,
  copyKernelByval,
];

export const abiPasses: readonly Pass[] = [
  nameHandles,
  lowerParameters,
  lowerReturns,
  lowerCalls,
  lowerStackPointer,
  lowerAllocas,
  lowerInlineAsm,
];
