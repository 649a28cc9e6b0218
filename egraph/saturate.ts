/** Equality saturation in iterations, within limits, and with a scheduler that holds back prolific rules. */
import type { EGraph } from './graph.ts';
import { type Rewrite, RuleSet, Runner, type StopReason } from './runner.ts';

export interface Scheduler {
  /** Whether a match of the rewrite with this name is applied. Iterations count from 1. */
  admits(name: string, iteration: number): boolean;
  /** Called after an iteration that learned nothing. False asks for another. */
  mayStop(iteration: number): boolean;
}

interface Standing {
  iteration: number;
  matches: number;
  bans: number;
  /** The last iteration that it sits out. */
  bannedUntil: number;
}

/**
 * A rewrite that matches more than `matchLimit` times in an iteration sits out the rest of it, and the
 * next `banLength`. Both numbers double with each of its bans. A scheduler serves one run.
 */
export class BackoffScheduler implements Scheduler {
  private readonly standings = new Map<string, Standing>();

  constructor(
    private readonly matchLimit = 1000,
    private readonly banLength = 5,
  ) {}

  admits(name: string, iteration: number): boolean {
    const standing = this.standings.get(name) ?? { iteration, matches: 0, bans: 0, bannedUntil: 0 };
    this.standings.set(name, standing);
    if (iteration <= standing.bannedUntil) return false;
    if (iteration > standing.iteration) Object.assign(standing, { iteration, matches: 0 });
    if (++standing.matches <= this.matchLimit * 2 ** standing.bans) return true;
    standing.bannedUntil = iteration + this.banLength * 2 ** standing.bans++;
    return false;
  }

  /** With nothing else left to do, the bans are lifted. */
  mayStop(iteration: number): boolean {
    const banned = [...this.standings.values()].filter(({ bannedUntil }) => iteration <= bannedUntil);
    for (const standing of banned) standing.bannedUntil = 0;
    return banned.length === 0;
  }
}

export interface Limits {
  /** 30 by default. */
  readonly iterationLimit?: number;
  /** No rewrite is applied once this many nodes have been made: a million by default. */
  readonly nodeLimit?: number;
  /** In seconds. Unlike the others, it makes the result depend on the machine. */
  readonly timeLimit?: number;
  /** How many times a rewrite may be applied. */
  readonly fuel?: number;
  readonly scheduler?: Scheduler;
}

export interface Saturation {
  readonly iterations: number;
  readonly stopReason: StopReason | 'node limit' | 'time limit';
  /** By name, how often each rewrite has added an equality. */
  readonly applications: ReadonlyMap<string, number>;
}

/** The clock is read once in this many matches. */
const CLOCK_INTERVAL = 1024;

/** Applies rewrites until nothing is learned or a limit is met. The graph is valid wherever it stops. */
export function saturate<Data>(
  graph: EGraph<Data>,
  rewrites: readonly Rewrite<Data>[],
  limits: Limits = {},
): Saturation {
  const {
    iterationLimit = 30,
    nodeLimit = 1e6,
    timeLimit = Number.POSITIVE_INFINITY,
    fuel,
    scheduler,
  } = limits;
  const deadline = Date.now() + 1000 * timeLimit;
  const applications = new Map<string, number>();
  let iterations = 0;
  let matches = 0;
  let stopReason: Saturation['stopReason'] | undefined;
  const runner: Runner<Data> = new Runner(graph, RuleSet.of(graph.language, rewrites), fuel, {
    admits({ name }) {
      if (graph.nodes.count >= nodeLimit) stopReason = 'node limit';
      else if (matches++ % CLOCK_INTERVAL === 0 && Date.now() >= deadline) stopReason = 'time limit';
      if (stopReason === undefined) return scheduler?.admits(name, iterations) ?? true;
      runner.fuel = 0;
      return false;
    },
    merged: ({ name }) => void applications.set(name, (applications.get(name) ?? 0) + 1),
  });
  while (stopReason === undefined && iterations < iterationLimit) {
    iterations++;
    const outcome = runner.saturate(1).stopReason;
    const isOver =
      outcome === 'saturated' ? (scheduler?.mayStop(iterations) ?? true) : outcome === 'out of fuel';
    if (isOver) stopReason ??= outcome;
  }
  return { iterations, stopReason: stopReason ?? 'iteration limit', applications };
}
