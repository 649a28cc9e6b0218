/** What a run of the benchmark is asked to do. */
import type { Setting } from './contenders.ts';
import type { Kernel } from './kernels.ts';
import type { Tracker } from './progress.ts';
import type { Toolbox } from './tools.ts';

export interface Plan {
  readonly suites: readonly string[];
  readonly kernels: readonly Kernel[];
  readonly targets: readonly string[];
  /** The default comes first. */
  readonly settings: readonly Setting[];
  /** Each list makes a configuration of llc. */
  readonly llcFlags: readonly (readonly string[])[];
  readonly ptxFolders: readonly string[];
  readonly ablate: boolean;
  readonly usesGpu: boolean;
  /** Tools to leave out, and `time`. */
  readonly skip: readonly string[];
  readonly maxInstructions: number;
  /** Seconds for the exact extractor on a function, a command in `growth`, or a kernel on the GPU. */
  readonly timeLimit?: number;
  /** The instructions in each of the larger generated modules. */
  readonly size: number;
  /** Where nanoptx is installed or checked out. */
  readonly packageFolder: string;
}

/** What a suite is given. */
export interface Session {
  readonly plan: Plan;
  readonly tools: Toolbox;
  readonly track: Tracker;
}

export interface Case {
  readonly name: string;
  readonly kernel: Kernel;
  readonly target: string;
}

export function casesOf({ targets, kernels }: Plan): Case[] {
  return targets.flatMap((target) => kernels.map((kernel) => ({ name: kernel.name, kernel, target })));
}

/** What ablation and the optimality gap start from. */
export function lastSetting({ settings }: Plan): Setting {
  return settings[settings.length - 1];
}
