/** `nanoptx run FILE -launch=FILE` */

import { compile, type Experiment, type Launch, SimulationError, simulate } from '../index.ts';
import type { Extras } from './compile-command.ts';
import { COMPILE_FLAGS, compileOptionsOf } from './compile-flags.ts';
import { displayName, readInput, readJson, writeDiagnostic, writeOutput } from './files.ts';
import { describeFlags, Flags, UsageError } from './flags.ts';
import { reportFailure } from './report.ts';

export const FLAGS = {
  launch: { value: 'FILE', help: 'the kernel, its grid and its arguments, as JSON' },
  seed: { value: 'N', help: 'decides the order in which threads run (default: 0)' },
  'max-instructions': { value: 'N', help: 'stop after this many instructions (default: a billion)' },
  ...COMPILE_FLAGS,
  help: { help: 'print this' },
} as const;

const USAGE = `usage: nanoptx run FILE -launch=FILE [flags]

Runs a kernel on the simulator, and prints its buffers as JSON. FILE is PTX, or LLVM IR to compile first.

`;

const decoder = new TextDecoder();

/** JSON has no such numbers, so they are written as text. */
function spellNonFinite(_: string, value: unknown): unknown {
  if (Object.is(value, -0)) return '-0';
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function run(flags: Flags<typeof FLAGS>, experiment?: Experiment): void {
  const launchPath = flags.text('launch');
  if (flags.files.length !== 1 || launchPath === undefined) {
    throw new UsageError('run takes one file and -launch=FILE; see nanoptx run -help');
  }
  const launch = readJson(launchPath) as Launch;
  const source = readInput(flags.files[0]);
  const name = displayName(flags.files[0]);
  const text = decoder.decode(source);
  const isPtx = name.endsWith('.ptx') || /^\s*\.version\s/m.test(text);
  const ptx = isPtx ? text : compile(source, { ...compileOptionsOf(flags), experiment, fileName: name }).ptx;
  const result = simulate(ptx, launch, {
    fileName: isPtx ? name : `the PTX of ${name}`,
    seed: flags.number('seed'),
    maxInstructions: flags.number('max-instructions'),
  });
  writeOutput('-', `${JSON.stringify(result, spellNonFinite)}\n`);
}

export function main(words: readonly string[], { experiment }: Extras = {}): void {
  try {
    const flags = new Flags(FLAGS, words);
    if (flags.isOn('help')) writeOutput('-', USAGE + describeFlags(FLAGS));
    else run(flags, experiment);
  } catch (error) {
    if (error instanceof SimulationError) writeDiagnostic(error.output);
    reportFailure(error);
  }
}
