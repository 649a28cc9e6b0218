/** Sets configurations against each other: ratios, their geometric means, and wins and losses. */
import {
  type Configuration,
  caseKey,
  isBroken,
  isOurs,
  METRICS,
  type Measurement,
  type Metric,
  type Metrics,
  type Results,
} from './results.ts';
import { savedName } from './saved.ts';

/** One kernel in two configurations. */
export interface Pair {
  readonly subject: Measurement;
  readonly baseline: Measurement;
}

/** Two configurations on one target. Its ratios are the subject's figures over the baseline's. */
export interface Comparison {
  readonly subject: Configuration;
  readonly baseline: Configuration;
  readonly target: string;
  readonly pairs: readonly Pair[];
}

export type Outcome = 'win' | 'tie' | 'loss';

export interface Score extends Record<Outcome, number> {
  /** Over the pairs without a zero, if there are any. */
  readonly geomean: number | undefined;
}

function baselinesOf(subject: Configuration, all: readonly Configuration[]): Configuration[] {
  if (subject.role === 'ablation') return all.filter(isOurs).slice(-1);
  if (!isOurs(subject)) return [];
  return all.filter(
    ({ name, role }) =>
      name !== subject.name && (role === 'default' || role === 'peer' || name === savedName(subject.name)),
  );
}

export function comparisonsOf({ configurations, measurements }: Results): Comparison[] {
  const targets = [...new Set(measurements.map(({ target }) => target))];
  const compare = (subject: Configuration, baseline: Configuration, target: string): Comparison => {
    const rowsOf = ({ name }: Configuration): Measurement[] =>
      measurements.filter((row) => row.configuration === name && row.target === target);
    const theirs = new Map(rowsOf(baseline).map((row) => [caseKey(row), row]));
    const pairs = rowsOf(subject).flatMap((row) => {
      const other = theirs.get(caseKey(row));
      return other ? [{ subject: row, baseline: other }] : [];
    });
    return { subject, baseline, target, pairs };
  };
  return targets
    .flatMap((target) =>
      configurations.flatMap((subject) =>
        baselinesOf(subject, configurations).map((baseline) => compare(subject, baseline, target)),
      ),
    )
    .filter(({ pairs }) => pairs.length > 0);
}

/** Code is measured only against code that is as well checked, and broken code against none. */
export function isFair({ subject, baseline }: Pair): boolean {
  return subject.verdict === baseline.verdict && !isBroken(subject);
}

/** Undefined for an unfair pair or a missing figure. A zero can make it 0 or Infinity. */
export function ratioOf(pair: Pair, metric: Metric): number | undefined {
  const [ours, theirs] = [pair.subject.metrics[metric], pair.baseline.metrics[metric]];
  if (!isFair(pair) || ours === undefined || theirs === undefined) return undefined;
  if (metric === 'cost' && pair.subject.costModel !== pair.baseline.costModel) return undefined;
  return ours === theirs ? 1 : ours / theirs;
}

/** Times within these factors of each other are a tie. */
const NOISE: Metrics = { milliseconds: 1.1, microseconds: 1.02 };

export function outcomeOf(ratio: number, metric: Metric): Outcome {
  const margin = NOISE[metric] ?? 1 + 1e-9;
  if (ratio * margin < 1) return 'win';
  return ratio > margin ? 'loss' : 'tie';
}

/** Undefined if no pair has the metric. */
export function scoreOf({ pairs }: Comparison, metric: Metric): Score | undefined {
  const ratios = pairs.flatMap((pair) => ratioOf(pair, metric) ?? []);
  if (ratios.length === 0) return undefined;
  const logarithms = pairs
    .filter(({ subject, baseline }) => subject.metrics[metric] && baseline.metrics[metric])
    .flatMap((pair) => ratioOf(pair, metric) ?? [])
    .map(Math.log);
  const mean = logarithms.reduce((sum, logarithm) => sum + logarithm, 0) / logarithms.length;
  const count = (outcome: Outcome): number =>
    ratios.filter((ratio) => outcomeOf(ratio, metric) === outcome).length;
  const geomean = logarithms.length > 0 ? Math.exp(mean) : undefined;
  return { geomean, win: count('win'), tie: count('tie'), loss: count('loss') };
}

export function metricsOf(comparisons: readonly Comparison[]): Metric[] {
  return METRICS.filter((metric) => comparisons.some((comparison) => scoreOf(comparison, metric)));
}

export function isAblation({ subject }: Comparison): boolean {
  return subject.role === 'ablation';
}
