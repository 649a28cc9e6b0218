import { Builder } from '../../ir/builder.ts';
import { type IrFunction, makeBlock, withChanges, withParameters } from '../../ir/function.ts';
import type { Target } from '../../ir/ptx/target.ts';
import type { Variable } from '../../ir/values.ts';

/** Opens the function with what `prologue` builds. It returns the entry's parameters from now on. */
export function withPrologue(
  fn: IrFunction,
  target: Target,
  prologue: (build: Builder, parameters: readonly Variable[]) => readonly Variable[],
): IrFunction {
  const [entry] = fn.blocks;
  const build = new Builder(fn, target);
  build.at = fn.symbol.at;
  build.enter(entry);
  const parameters = prologue(build, entry.parameters);
  build.close(entry.successors);
  const instructions = build.blocks[0].instructions.concat(entry.instructions);
  const opened = makeBlock(withParameters(entry, parameters), instructions, entry.successors);
  return withChanges(build.finish(), { blocks: fn.blocks.with(0, opened) });
}
