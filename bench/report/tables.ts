/** The tables that the terminal and the HTML report both show. */
import {
  type Comparison,
  isAblation,
  isFair,
  metricsOf,
  type Outcome,
  outcomeOf,
  scoreOf,
} from '../compare.ts';
import {
  caseKey,
  HEADINGS,
  isBroken,
  METRICS,
  type Measurement,
  type Metric,
  type Results,
  type Table,
} from '../results.ts';

export interface Styled {
  readonly text: string;
  readonly tone?: Outcome | 'broken';
  /** Shown faintly, after the text. */
  readonly detail?: string;
}

export type Cell = string | number | Styled;

export function formatNumber(value: number): string {
  const digits = value < 100 && !Number.isInteger(value) ? 2 : 0;
  return value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function styled(cell: Cell): Styled {
  if (typeof cell === 'object') return cell;
  return { text: typeof cell === 'number' ? formatNumber(cell) : cell };
}

/** Columns of figures are set to the right. */
export function isNumeric({ rows }: Table<Cell>, column: number): boolean {
  return rows.some(
    ({ [column]: cell }) => typeof cell === 'number' || (typeof cell === 'object' && cell.detail),
  );
}

export function verdictCell(measurement: Measurement): Styled {
  const { verdict } = measurement;
  return isBroken(measurement) ? { text: verdict.toUpperCase(), tone: 'broken' } : { text: verdict };
}

export function metricsIn(measurements: readonly Measurement[]): Metric[] {
  return METRICS.filter((metric) => measurements.some(({ metrics }) => metrics[metric] !== undefined));
}

/** The measurements of each kernel on each target. Ablations are left to their summary. */
export function kernelsOf({ configurations, measurements }: Results): Measurement[][] {
  const ablations = configurations.filter(({ role }) => role === 'ablation').map(({ name }) => name);
  const groups = new Map<string, Measurement[]>();
  for (const row of measurements.filter(({ configuration }) => !ablations.includes(configuration))) {
    groups.set(caseKey(row), [...(groups.get(caseKey(row)) ?? []), row]);
  }
  return [...groups.values()];
}

/** A table for each target. */
export function measurementTables(results: Results): Table<Cell>[] {
  const shown = kernelsOf(results).flat();
  return [...new Set(shown.map(({ target }) => target))].map((target) => {
    const rows = shown.filter((row) => row.target === target);
    const metrics = metricsIn(rows);
    return {
      title: `Kernels on ${target}`,
      columns: ['kernel', 'configuration', ...metrics.map((metric) => HEADINGS[metric]), 'result'],
      rows: rows.map((row, index) => [
        row.kernel === rows[index - 1]?.kernel ? '' : row.kernel,
        row.configuration,
        ...metrics.map((metric) => row.metrics[metric] ?? ''),
        verdictCell(row),
      ]),
    };
  });
}

/** Whether the subject got a kernel wrong, or lost one that the baseline has. */
function isTainted({ pairs }: Comparison): boolean {
  return pairs.some(
    (pair) =>
      pair.subject.verdict === 'wrong' ||
      (!isFair(pair) && pair.subject.verdict !== 'right' && !isBroken(pair.baseline)),
  );
}

/** A tainted configuration is not shown as a win, however well it did on the other kernels. */
export function scoreCell(comparison: Comparison, metric: Metric): Styled {
  const score = scoreOf(comparison, metric);
  if (!score) return { text: '' };
  const outcome = outcomeOf(score.geomean ?? 1, metric);
  return {
    text: score.geomean?.toFixed(3) ?? '-',
    tone: outcome === 'win' && isTainted(comparison) ? undefined : outcome,
    detail: `${score.win}/${score.loss}`,
  };
}

/** How many kernels the means cover, and what became of the subject on the others. */
export function coverageCell(comparison: Comparison): Styled {
  const { pairs } = comparison;
  const counts = (['wrong', 'failed', 'unchecked'] as const).flatMap((verdict) => {
    const { length } = pairs.filter(({ subject }) => subject.verdict === verdict);
    return length > 0 ? [`${length} ${verdict === 'unchecked' ? verdict : verdict.toUpperCase()}`] : [];
  });
  const text = [`${pairs.filter(isFair).length} of ${pairs.length}`, ...counts].join(', ');
  return { text, tone: isTainted(comparison) ? 'broken' : undefined };
}

export function titleOf({ subject, baseline }: Comparison): string {
  return `${subject.name} / ${baseline.name}`;
}

function summarise(title: string, comparisons: readonly Comparison[], nameOf: typeof titleOf): Table<Cell> {
  const metrics = metricsOf(comparisons);
  return {
    title: `${title}: geometric means, with wins/losses. Lower is better.`,
    columns: ['', 'target', ...metrics.map((metric) => HEADINGS[metric]), 'kernels'],
    rows: comparisons.map((comparison) => [
      nameOf(comparison),
      comparison.target,
      ...metrics.map((metric) => scoreCell(comparison, metric)),
      coverageCell(comparison),
    ]),
  };
}

export function summaryTables(comparisons: readonly Comparison[]): Table<Cell>[] {
  const ablations = comparisons.filter(isAblation);
  const others = comparisons.filter((comparison) => !isAblation(comparison));
  return [
    summarise('Summary', others, titleOf),
    summarise(
      `Each optional part left out of ${ablations[0]?.baseline.name}`,
      ablations,
      ({ subject }) => subject.name,
    ),
  ].filter(({ rows }) => rows.length > 0);
}

export interface Problem {
  readonly heading: string;
  readonly text: string;
}

/** Wrong results come first. */
export function problemsOf({ measurements }: Results): Problem[] {
  const rank = ({ verdict }: Measurement): number => (verdict === 'wrong' ? 0 : 1);
  return measurements
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap(({ kernel, target, configuration, verdict, problem }) =>
      problem === undefined
        ? []
        : [{ heading: `${verdict}: ${kernel} on ${target}, ${configuration}`, text: problem }],
    );
}
