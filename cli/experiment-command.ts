/** `nanoptx -experiment=FILE ...` and `nanoptx run -experiment=FILE ...`, in one bundle with the library. */
import * as compileCommand from './compile-command.ts';
import { Flags } from './flags.ts';
import { experimentOf } from './load-experiment.ts';
import { reportFailure } from './report.ts';
import * as runCommand from './run-command.ts';

export async function main(words: readonly string[]): Promise<void> {
  const [command, rest] = words[0] === 'run' ? [runCommand, words.slice(1)] : [compileCommand, words];
  try {
    command.main(rest, { experiment: await experimentOf(new Flags(command.FLAGS, rest)) });
  } catch (error) {
    reportFailure(error);
  }
}
