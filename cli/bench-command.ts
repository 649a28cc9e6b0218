/** `nanoptx bench [flags] [FOLDER|FILE]...` */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Setting } from '../bench/contenders.ts';
import { findKernels } from '../bench/kernels.ts';
import type { Plan } from '../bench/plan.ts';
import { trackerOn } from '../bench/progress.ts';
import { renderCsv } from '../bench/report/csv.ts';
import { renderHtml } from '../bench/report/html.ts';
import { renderText } from '../bench/report/terminal.ts';
import { BenchError, isBroken, isOurs, messageOf, type Results } from '../bench/results.ts';
import { runBenchmark, SUITES } from '../bench/run.ts';
import { readResults, withSavedRun } from '../bench/saved.ts';
import type { CompileOptions } from '../index.ts';
import { COMPILE_FLAGS, compileOptionsOf } from './compile-flags.ts';
import { writeOutput } from './files.ts';
import { describeFlags, Flags, UsageError } from './flags.ts';
import { experimentOf, loadExperiment } from './load-experiment.ts';
import { reportFailure } from './report.ts';

const OWN_FLAGS = {
  o: { value: 'FOLDER', help: 'where the JSON, CSV and HTML go (default: bench-results)' },
  filter: { value: 'REGEX', help: 'only the kernels whose names match' },
  mcpu: { value: 'sm_NN,...', help: 'the targets (default: sm_90)' },
  experiment: { value: 'FILE', help: 'add nanoptx with this experiment *' },
  variant: { value: 'FLAGS', help: 'add nanoptx with these flags, as in -variant=-O3 *' },
  llc: { value: 'FLAGS', help: 'run llc with these flags, as in -llc=-O3 *' },
  ptx: { value: 'FOLDER', help: 'add the NAME.ptx files of a folder *' },
  compare: { value: 'FILE', help: 'compare with the results.json of an earlier run' },
  ablate: { help: 'measure each optional pass and each rule group by leaving it out' },
  gpu: { help: 'also check and time each kernel on an NVIDIA GPU' },
  skip: { value: ['llc', 'nvcc', 'ptxas', 'nvdisasm', 'time'], help: 'leave this out *' },
  suite: { value: SUITES, help: 'what to measure (default: kernels) *' },
  'max-instructions': { value: 'N', help: 'stop simulating a kernel here (default: 100 million)' },
  'time-limit': {
    value: 'SECONDS',
    help: 'for a function in gap (5), a command in growth or a GPU run (20)',
  },
  size: { value: 'N', help: 'the instructions of a module in growth (default: 50000)' },
  help: { help: 'print this' },
} as const;

const FLAGS = { ...COMPILE_FLAGS, ...OWN_FLAGS };

const USAGE = `usage: nanoptx bench [flags] [FOLDER|FILE]...

Measures nanoptx beside llc and nvcc, on its own kernels or on the .ll and .bc files given.
The flags of the compiler apply to all of its configurations. Those marked * may be repeated.

`;

/** This file is bundled into dist/. */
const PACKAGE_FOLDER = fileURLToPath(new URL('..', import.meta.url));

function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

/** A variant's flags are read after the command's own, so they win. */
async function settingsOf(flags: Flags<typeof FLAGS>): Promise<Setting[]> {
  const shared = Object.keys(COMPILE_FLAGS)
    .filter((name) => !Object.hasOwn(OWN_FLAGS, name))
    .flatMap((name) => flags.all(name as keyof typeof FLAGS).map((value) => `-${name}=${value}`));
  const options = compileOptionsOf(new Flags(COMPILE_FLAGS, shared));
  const command = ['nanoptx', ...shared].join(' ');
  const settings: Setting[] = [
    { name: 'nanoptx', role: 'default', description: `${command} as it is`, options },
  ];
  const add = (name: string, words: string, changed: CompileOptions): void => {
    settings.push({ name, role: 'variant', description: `${command} ${words}`, options: changed });
  };
  for (const text of flags.all('variant')) {
    const variant = new Flags(COMPILE_FLAGS, [...shared, ...wordsOf(text)]);
    if (variant.files.length > 0 || variant.text('mcpu')) {
      throw new UsageError(`-variant takes flags of the compiler other than -mcpu, not "${text}"`);
    }
    add(`nanoptx ${text}`, text, { ...compileOptionsOf(variant), experiment: await experimentOf(variant) });
  }
  for (const path of flags.all('experiment')) {
    const experiment = await loadExperiment(path);
    add(experiment.name ?? path, `-experiment=${path}`, { ...options, experiment });
  }
  return settings;
}

function filterOf(pattern = ''): RegExp {
  try {
    return new RegExp(pattern);
  } catch (error) {
    throw new UsageError(`-filter: ${messageOf(error)}`);
  }
}

function targetsOf(lists: readonly string[]): string[] {
  const targets = [...new Set(lists.flatMap((list) => list.split(',')))];
  const malformed = targets.find((target) => !/^sm_\d+[af]?$/.test(target));
  if (malformed !== undefined) throw new UsageError(`-mcpu takes targets such as sm_90, not "${malformed}"`);
  return targets;
}

async function planOf(flags: Flags<typeof FLAGS>): Promise<Plan> {
  const allOr = (name: keyof typeof FLAGS, otherwise: string): readonly string[] =>
    flags.all(name).length > 0 ? flags.all(name) : [otherwise];
  const paths = flags.files.length > 0 ? flags.files : [join(PACKAGE_FOLDER, 'bench/kernels')];
  return {
    suites: allOr('suite', 'kernels'),
    kernels: findKernels(paths, filterOf(flags.text('filter'))),
    targets: targetsOf(allOr('mcpu', 'sm_90')),
    settings: await settingsOf(flags),
    llcFlags: allOr('llc', '').map(wordsOf),
    ptxFolders: flags.all('ptx'),
    ablate: flags.isOn('ablate') ?? false,
    usesGpu: flags.isOn('gpu') ?? false,
    skip: flags.all('skip'),
    maxInstructions: flags.number('max-instructions') ?? 1e8,
    timeLimit: flags.number('time-limit'),
    size: flags.number('size') ?? 50_000,
    packageFolder: PACKAGE_FOLDER,
  };
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new UsageError(`cannot make the folder ${path}: ${messageOf(error)}`);
  }
}

function hasFaultOfOurs({ configurations, measurements }: Results): boolean {
  const ours = configurations.filter(isOurs).map(({ name }) => name);
  return measurements.some(
    (measurement) => isBroken(measurement) && ours.includes(measurement.configuration),
  );
}

/** Whatever can be refused is refused before the first measurement. */
async function bench(flags: Flags<typeof FLAGS>): Promise<void> {
  const plan = await planOf(flags);
  const savedPath = flags.text('compare');
  const saved = savedPath === undefined ? undefined : readResults(savedPath);
  const folder = flags.text('o') ?? 'bench-results';
  makeFolder(folder);

  const fresh = await runBenchmark(plan, trackerOn(process.stderr));
  const results = saved ? withSavedRun(fresh, saved) : fresh;
  const files = {
    'results.json': `${JSON.stringify(results)}\n`,
    ...renderCsv(results),
    'report.html': renderHtml(results),
  };
  for (const [name, text] of Object.entries(files)) writeOutput(join(folder, name), text);
  const written = Object.keys(files).map((name) => join(folder, name));
  const report = renderText(results, process.stdout.hasColors?.() ?? false);
  writeOutput('-', `${report}Wrote ${written.join(', ')}\n`);
  if (hasFaultOfOurs(results)) process.exitCode = 1;
}

export async function main(words: readonly string[]): Promise<void> {
  try {
    const flags = new Flags(FLAGS, words);
    if (flags.isOn('help')) writeOutput('-', USAGE + describeFlags(OWN_FLAGS));
    else await bench(flags);
  } catch (error) {
    reportFailure(error instanceof BenchError ? new UsageError(error.message) : error);
  }
}
