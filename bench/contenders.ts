/** The compilers that are measured: nanoptx with any options, llc, nvcc, and folders of PTX. */
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type CompileOptions, compile, isOptional, machineCost, passesOf, RULE_GROUPS } from '../index.ts';
import { companionOf, type Kernel, stemOf } from './kernels.ts';
import { BenchError, type Configuration } from './results.ts';
import { millisecondsOf } from './timing.ts';
import { inScratchFolder, runTool } from './tools.ts';

export interface Product {
  readonly ptx: string;
  readonly cost?: number;
  readonly costModel?: string;
}

export interface Contender extends Configuration {
  /** Undefined where it has no source for the kernel. */
  produce(kernel: Kernel, target: string): Promise<Product | undefined>;
  /** Milliseconds for one compilation in a process that has already done some. */
  time?(kernel: Kernel, target: string): Promise<number>;
}

/** One of our configurations. */
export interface Setting extends Configuration {
  readonly options: CompileOptions;
}

export function optionsFor(options: CompileOptions, { path }: Kernel, target: string): CompileOptions {
  return { ...options, fileName: path, mcpu: target };
}

/** An experiment's model goes by the experiment's name, since a changed copy of a model keeps its own. */
function costModelOf({ costModel, experiment }: CompileOptions): string {
  return costModel?.name ?? (experiment?.costModel ? `of ${experiment.name}` : machineCost.name);
}

export function nanoptx({ options, ...configuration }: Setting): Contender {
  const produce: Contender['produce'] = async (kernel, target) => {
    const priced = { ...optionsFor(options, kernel, target), measureCost: true };
    const { ptx, cost } = compile(readFileSync(kernel.path), priced);
    return { ptx, cost, costModel: costModelOf(options) };
  };
  const time: Contender['time'] = (kernel, target) => {
    const source = readFileSync(kernel.path);
    const unverified = { ...optionsFor(options, kernel, target), verifyEach: false };
    return millisecondsOf(() => compile(source, unverified), 0.02);
  };
  return { ...configuration, produce, time: configuration.role === 'ablation' ? undefined : time };
}

/** The setting without one pass that the compiler can do without, or without one group of rules. */
export function ablationsOf({ name, options }: Setting): Setting[] {
  const { experiment = {} } = options;
  const without = (kind: string, list: 'disablePasses' | 'disableRules', part: string): Setting => ({
    name: `without ${kind} ${part}`,
    role: 'ablation',
    description: `${name} without the ${kind} ${part}`,
    options: { ...options, experiment: { ...experiment, [list]: [...(experiment[list] ?? []), part] } },
  });
  const passes = passesOf(experiment).filter(isOptional);
  return [
    ...passes.map((pass) => without('pass', 'disablePasses', pass.name)),
    ...Object.keys(RULE_GROUPS).map((group) => without('rules', 'disableRules', group)),
  ];
}

/** llc does not read the PTX version from the module, so it is given the one that nanoptx chooses. */
function versionFlags(options: CompileOptions, kernel: Kernel, target: string): string[] {
  if (options.mattr) return [`-mattr=${options.mattr}`];
  try {
    const { ptx } = compile(readFileSync(kernel.path), optionsFor(options, kernel, target));
    return [`-mattr=+ptx${/^\.version (\d+)\.(\d+)/m.exec(ptx)?.slice(1).join('')}`];
  } catch {
    // Our own row reports the failure.
    return [];
  }
}

/** llc's warm time is what repeats within one process add. They are given about this long. */
const REPEATED_MILLISECONDS = 250;

export function llc(program: string, flags: readonly string[], options: CompileOptions): Contender {
  const wordsFor = (kernel: Kernel, target: string): string[] => [
    ...[`-march=${options.march ?? 'nvptx64'}`, `-mcpu=${target}`, ...versionFlags(options, kernel, target)],
    ...(options.shortPointers ? ['-nvptx-short-ptr'] : []),
    ...[...flags, kernel.path, '-o', '-'],
  ];
  return {
    name: ['llc', ...flags].join(' '),
    role: 'peer',
    description: `${[program, ...flags].join(' ')}, on the same IR`,
    produce: async (kernel, target) => ({ ptx: (await runTool(program, wordsFor(kernel, target))).stdout }),
    async time(kernel, target) {
      const words = wordsFor(kernel, target);
      const run = (count: number): unknown =>
        execFileSync(program, [`-time-compilations=${count}`, ...words], { stdio: 'ignore' });
      const timeOf = (count: number): Promise<number> => millisecondsOf(() => run(count), 0);
      const once = await timeOf(1);
      const repeats = Math.ceil(REPEATED_MILLISECONDS / once);
      return ((await timeOf(1 + repeats)) - once) / repeats;
    },
  };
}

/** It is not timed, because most of its time goes to C++. */
export function nvcc(program: string): Contender {
  return {
    name: 'nvcc',
    role: 'peer',
    description: `${program} -ptx, on the CUDA source`,
    async produce(kernel, target) {
      const source = companionOf(kernel, '.cu');
      if (source === undefined) return undefined;
      return inScratchFolder(async (folder) => {
        // nvcc hands its paths to a shell, so it is given only names of ours.
        const [input, output, headers] = ['in.cu', 'out.ptx', 'include'].map((name) => join(folder, name));
        copyFileSync(source, input);
        symlinkSync(dirname(source), headers);
        await runTool(program, ['-ptx', `-arch=${target}`, '-I', headers, input, '-o', output]);
        return { ptx: readFileSync(output, 'utf8') };
      });
    },
  };
}

/** Takes TARGET/NAME.ptx from the folder, or else NAME.ptx. */
export function ptxFolder(folder: string): Contender {
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new BenchError(`there is no folder ${folder}`);
  return {
    name: folder,
    role: 'peer',
    description: `the PTX files in ${folder}`,
    async produce(kernel, target) {
      const file = `${stemOf(kernel.path)}.ptx`;
      const path = [join(folder, target, file), join(folder, file)].find((candidate) =>
        existsSync(candidate),
      );
      return path === undefined ? undefined : { ptx: readFileSync(path, 'utf8') };
    },
  };
}
