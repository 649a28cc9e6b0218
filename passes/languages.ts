/** The language at each point of a pipeline, worked out from the passes' declarations. */

import type { IrFunction } from '../ir/function.ts';
import { Op } from '../ir/operations.ts';
import type { Target } from '../ir/ptx/target.ts';
import { printTypes } from '../ir/type-rules/verify-types.ts';
import { type Form, hasForm } from './forms.ts';
import type { FunctionPass } from './pass.ts';

/** LLVM's language, less these forms. */
export type Language = ReadonlySet<Form>;

/** The language after each pass. Throws if a pass comes before one that it relies on. */
export function languagesOf(passes: readonly FunctionPass[]): Language[] {
  let absent = new Set<Form>();
  return passes.map((pass) => {
    const present = pass.excludes.find((form) => !absent.has(form));
    if (present) throw new Error(`${pass.name} must come after a pass that removes ${present.name}`);
    absent = new Set([...absent, ...pass.removes]);
    for (const form of pass.introduces) absent.delete(form);
    return absent;
  });
}

/** Describes the first instruction that does not belong to the language, if there is one. */
export function findStray(fn: IrFunction, language: Language, target: Target): string | undefined {
  for (const instruction of fn.blocks.flatMap((block) => block.instructions)) {
    for (const form of language) {
      if (!hasForm(instruction, form, target)) continue;
      return `${Op[instruction.op]} of the removed form ${form.name}, on ${printTypes(instruction.operands)}`;
    }
  }
  return undefined;
}
