/** The outside programs that the benchmark runs where they are installed. */
import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

const FROM_CONDA = 'install the CUDA toolkit, or run `micromamba install -c conda-forge';

/** An environment variable, the tool's name in capitals, overrides `programs`. */
const TOOLS = {
  llc: { programs: ['llc-22', 'llc'], gives: 'its rows', remedy: 'run `apt-get install llvm-22`' },
  nvcc: { programs: ['nvcc'], gives: 'its rows', remedy: `${FROM_CONDA} cuda-nvcc\`` },
  ptxas: {
    programs: ['ptxas'],
    gives: 'SASS, registers and spills',
    remedy: `${FROM_CONDA} cuda-nvcc-tools\``,
  },
  nvdisasm: { programs: ['nvdisasm'], gives: 'the SASS listings', remedy: `${FROM_CONDA} cuda-nvdisasm\`` },
} as const;

export type ToolName = keyof typeof TOOLS;

/** Remembers which tools were asked for, and what was found. */
export class Toolbox {
  readonly versions: Record<string, string> = {};
  readonly notes = new Set<string>();
  private readonly found = new Map<ToolName, string | undefined>();

  constructor(private readonly skipped: readonly string[] = []) {}

  /** The program to run, unless it is missing or skipped. */
  find(name: ToolName): string | undefined {
    if (!this.skipped.includes(name) && !this.found.has(name)) this.found.set(name, this.search(name));
    return this.found.get(name);
  }

  private search(name: ToolName): string | undefined {
    const { programs, gives, remedy } = TOOLS[name];
    const variable = name.toUpperCase();
    const chosen = process.env[variable];
    for (const program of chosen ? [chosen] : programs) {
      const { status, stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
      if (status !== 0) continue;
      this.versions[name] = /\d+\.\d+\.\d+\S*/.exec(stdout)?.[0] ?? 'of unknown version';
      return program;
    }
    const missing = `${chosen || name} was not found, so ${gives} are left out.`;
    this.notes.add(`${missing} To get it, ${remedy}; or set ${variable} to its path.`);
    return undefined;
  }
}

export interface Output {
  readonly stdout: string;
  readonly stderr: string;
}

/** A program that was stopped at its time limit. */
export class Timeout extends Error {}

/** Fails with the program's own first complaint. No shell is involved. */
export function runTool(program: string, words: readonly string[], seconds = 600): Promise<Output> {
  const name = basename(program);
  return new Promise((resolve, reject) => {
    execFile(program, words, { maxBuffer: 1 << 29, timeout: 1000 * seconds }, (error, stdout, stderr) => {
      if (!error) return resolve({ stdout, stderr });
      if (error.killed) return reject(new Timeout(`${name} took over ${seconds} s`));
      const complaint = /.*(error|fatal).*/i.exec(stderr)?.[0] ?? stderr.split('\n')[0];
      reject(new Error(complaint || `${name} ended with ${error.signal ?? error.code}`));
    });
  });
}

export async function inScratchFolder<Result>(action: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'nanoptx-bench-'));
  try {
    return await action(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
