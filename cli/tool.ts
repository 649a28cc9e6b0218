/** What the research commands share: help, one input, the compiler's flags, and how failure is told. */
import type { CompileOptions } from '../index.ts';
import { COMPILE_FLAGS, compileOptionsOf } from './compile-flags.ts';
import { displayName, readInput, writeOutput } from './files.ts';
import { describeFlags, Flags, type FlagTable, UsageError } from './flags.ts';
import { experimentOf } from './load-experiment.ts';
import { reportFailure } from './report.ts';

export interface Tool<Table extends FlagTable> {
  readonly name: string;
  readonly usage: string;
  readonly flags: Table;
  run(source: Buffer, options: CompileOptions, flags: Flags<Table>): void;
}

export async function runTool<Table extends FlagTable>(
  tool: Tool<Table>,
  words: readonly string[],
): Promise<void> {
  const table: FlagTable = { ...tool.flags, ...COMPILE_FLAGS, help: { help: 'print this' } };
  try {
    const flags = new Flags(table, words);
    if (flags.isOn('help')) return writeOutput('-', `${tool.usage}\n${describeFlags(table)}`);
    const [input, ...others] = flags.files;
    if (input === undefined || others.length > 0) {
      throw new UsageError(`${tool.name} takes one file of LLVM IR; see nanoptx ${tool.name} -help`);
    }
    const experiment = await experimentOf(flags);
    const options = { ...compileOptionsOf(flags), experiment, fileName: displayName(input) };
    tool.run(readInput(input), options, flags);
  } catch (error) {
    reportFailure(error);
  }
}
