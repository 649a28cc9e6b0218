/** What a run of the benchmark finds. Saved as JSON, this is a versioned format. */

export const FORMAT = 'nanoptx-bench';
export const VERSION = 1;

/** Each metric with its heading. Lower is better in all. */
export const HEADINGS = {
  ptx: 'PTX',
  executed: 'executed',
  cost: 'model cost',
  sass: 'SASS',
  registers: 'registers',
  spills: 'spill bytes',
  milliseconds: 'compile ms',
  microseconds: 'GPU µs',
} as const;

export type Metric = keyof typeof HEADINGS;
export type Metrics = { readonly [Name in Metric]?: number };
export const METRICS = Object.keys(HEADINGS) as readonly Metric[];

/** Code is `unchecked` if it has no expected results, or if the simulator cannot run it. */
export const VERDICTS = ['right', 'unchecked', 'wrong', 'failed'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const ROLES = ['default', 'variant', 'ablation', 'peer', 'saved'] as const;
export type Role = (typeof ROLES)[number];

/** One way to get PTX for a kernel. */
export interface Configuration {
  readonly name: string;
  readonly role: Role;
  readonly description: string;
}

export interface Measurement {
  readonly kernel: string;
  readonly target: string;
  readonly configuration: string;
  readonly verdict: Verdict;
  /** What failed, what was wrong, or why it could not be checked. */
  readonly problem?: string;
  readonly metrics: Metrics;
  /** The model that `cost` is in. Costs in two models cannot be compared. */
  readonly costModel?: string;
  /** Listings: an instruction or a label to each line. */
  readonly ptx?: readonly string[];
  readonly sass?: readonly string[];
}

export interface Table<Cell = string | number> {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

export interface Results {
  readonly format: typeof FORMAT;
  readonly version: typeof VERSION;
  readonly date: string;
  /** The machine, and the version of each program that ran. */
  readonly environment: Readonly<Record<string, string>>;
  /** What was left out, and why. */
  readonly notes: readonly string[];
  readonly configurations: readonly Configuration[];
  readonly measurements: readonly Measurement[];
  /** What the suites other than `kernels` found, by suite. */
  readonly tables: Readonly<Record<string, Table>>;
}

/** A request that the benchmark cannot meet, or a file that it cannot use. */
export class BenchError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function isOurs({ role }: Configuration): boolean {
  return role === 'default' || role === 'variant';
}

export function isBroken({ verdict }: Measurement): boolean {
  return verdict === 'wrong' || verdict === 'failed';
}

/** The same for all measurements of one kernel on one target. */
export function caseKey({ kernel, target }: Measurement): string {
  return `${target} ${kernel}`;
}
