/** `nanoptx [flags] FILE...` */
import { basename, dirname, extname, join } from 'node:path';
import { closest } from 'fastest-levenshtein';
import { type CompileOptions, type CompileResult, compile, type Experiment, passesOf } from '../index.ts';
import manifest from '../package.json' with { type: 'json' };
import { COMPILE_FLAGS, compileOptionsOf } from './compile-flags.ts';
import { displayName, readInput, writeDiagnostic, writeOutput } from './files.ts';
import { describeFlags, Flags, UsageError } from './flags.ts';
import { reportFailure } from './report.ts';

export const FLAGS = {
  o: { value: 'FILE', help: 'where the PTX goes; for several inputs, a folder' },
  ...COMPILE_FLAGS,
  filetype: { value: ['asm'], help: 'PTX text is the only output' },
  'print-after': { value: 'PASS', help: 'print the IR after these passes, to standard error' },
  'print-after-all': { help: 'print the IR after every pass that changes it' },
  'time-passes': { help: 'print the time that each pass took' },
  'list-passes': { help: 'list the passes in order' },
  version: { help: 'print the version' },
  help: { help: 'print this' },
} as const;

const USAGE = `nanoptx compiles LLVM IR, as text or bitcode, to NVIDIA PTX.

usage: nanoptx [flags] [FILE]       compile FILE, or standard input, to standard output
       nanoptx [flags] FILE...      compile each NAME.ll to NAME.ptx
       nanoptx run FILE -launch=F   run a kernel on the simulator; see nanoptx run -help
       nanoptx explain FILE         say why each instruction was selected
       nanoptx explore FILE -o PAGE write a web page to edit and inspect FILE in
       nanoptx bisect FILE          find the rule or the pass that changed a result
       nanoptx bench [FOLDER]       measure beside llc and nvcc; see nanoptx bench -help
       nanoptx prove                prove the selection rules; see nanoptx prove -help

flags take one dash or two, and = or a space:
`;

export interface Extras {
  readonly experiment?: Experiment;
  /** Is told the size of the input before it is compiled. That of several inputs counts as infinite. */
  readonly prepare?: (bytes: number) => void;
}

function listPasses(experiment?: Experiment): string {
  return passesOf(experiment)
    .map(({ name, summary }) => `${name.padEnd(32)}${summary}\n`)
    .join('');
}

function passesToPrint(flags: Flags<typeof FLAGS>, experiment?: Experiment): CompileOptions['printAfter'] {
  const known = passesOf(experiment).map(({ name }) => name);
  const names = flags.all('print-after').flatMap((list) => list.split(','));
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`unknown pass ${unknown}; did you mean ${closest(unknown, known)}?`);
  return flags.isOn('print-after-all') ? 'all' : names;
}

function printDiagnostics({ dumps, timings }: CompileResult, { printAfter }: CompileOptions): void {
  for (const { pass, changed, text } of dumps) {
    if (changed || printAfter !== 'all') writeDiagnostic(`; after ${pass}\n${text}\n`);
  }
  for (const [pass, time] of timings) writeDiagnostic(`${time.toFixed(1).padStart(9)} ms  ${pass}\n`);
}

function destinationsOf(inputs: readonly string[], output: string | undefined): string[] {
  if (inputs.length === 1 || output === '-') return inputs.map(() => output ?? '-');
  const paths = inputs.map((input) =>
    join(output ?? dirname(input), `${basename(input, extname(input))}.ptx`),
  );
  const shared = paths.find((path, index) => paths.indexOf(path) !== index);
  if (shared !== undefined) throw new UsageError(`two inputs would both be compiled to ${shared}`);
  return paths;
}

/** An input that fails is reported, and the others are still compiled. */
function compileAll(flags: Flags<typeof FLAGS>, { experiment, prepare }: Extras): void {
  const options = {
    ...compileOptionsOf(flags),
    experiment,
    printAfter: passesToPrint(flags, experiment),
    timePasses: flags.isOn('time-passes'),
  };
  const inputs = flags.files.length > 0 ? flags.files : ['-'];
  const destinations = destinationsOf(inputs, flags.text('o'));
  for (const [index, input] of inputs.entries()) {
    try {
      const source = readInput(input);
      if (index === 0) prepare?.(inputs.length > 1 ? Infinity : source.length);
      const result = compile(source, { ...options, fileName: displayName(input) });
      printDiagnostics(result, options);
      writeOutput(destinations[index], result.ptx);
    } catch (error) {
      reportFailure(error);
    }
  }
}

export function main(words: readonly string[], extras: Extras = {}): void {
  try {
    const flags = new Flags(FLAGS, words);
    if (flags.isOn('help')) writeOutput('-', USAGE + describeFlags(FLAGS));
    else if (flags.isOn('version')) writeOutput('-', `nanoptx ${manifest.version}\n`);
    else if (flags.isOn('list-passes')) writeOutput('-', listPasses(extras.experiment));
    else compileAll(flags, extras);
  } catch (error) {
    reportFailure(error);
  }
}
