/** `nanoptx explore FILE -o PAGE` */
import { readFileSync } from 'node:fs';
import { type CompileOptions, compile } from '../index.ts';
import { explorerPage } from '../lab/index.ts';
import { writeOutput } from './files.ts';
import { type Flags, UsageError } from './flags.ts';
import { runTool } from './tool.ts';

const FLAGS = { o: { value: 'FILE', help: 'where the page goes; - is standard output' } } as const;

const USAGE = `usage: nanoptx explore FILE -o PAGE.html [flags]

Writes one page with the compiler inside it. There you can edit the IR, and see the PTX, each pass's
changes, and the e-graph of each value. Bitcode is listed, and cannot be edited.
`;

function run(source: Buffer, options: CompileOptions, flags: Flags<typeof FLAGS>): void {
  const output = flags.text('o');
  if (output === undefined) throw new UsageError('explore needs -o PAGE.html');
  if (options.experiment)
    throw new UsageError('the page cannot hold an experiment; nanoptx explain takes one');
  // The page shows faults of the IR, to be mended there. Faults of the flags are reported here.
  compile('', options);
  const template = readFileSync(new URL('explorer.html', import.meta.url), 'utf8');
  writeOutput(output, explorerPage(template, source, options));
}

export function main(words: readonly string[]): Promise<void> {
  return runTool({ name: 'explore', usage: USAGE, flags: FLAGS, run }, words);
}
