/** Passes that assign to a draft of the function. They are the easiest to write, and slow to run. */
import { type Draft, Immer } from 'immer';
import type { IrFunction } from '../ir/function.ts';
import type { Op } from '../ir/operations.ts';
import { type Context, type Declaration, defineFunctionPass, type FunctionPass } from './pass.ts';

interface Edit extends Declaration<Op> {
  /** A draft's values are stand-ins, so compare their ids. Types are the real ones. */
  edit(draft: Draft<IrFunction>, context: Context): void;
}

export function defineDraftPass(pass: Edit): FunctionPass {
  const immer = new Immer({ autoFreeze: false });
  return defineFunctionPass({
    ...pass,
    transform: (fn, context) => immer.produce(fn, (draft) => void pass.edit(draft, context)),
  });
}
