/** A chart of one comparison: a row for each kernel, and a column of bars for each metric. */
import { type Comparison, isFair, metricsOf, outcomeOf, type Pair, ratioOf, scoreOf } from '../compare.ts';
import { HEADINGS, type Measurement, type Metric } from '../results.ts';
import { renderCell } from './html-table.ts';
import { type Content, html, type Markup } from './markup.ts';
import { formatNumber, scoreCell, verdictCell } from './tables.ts';

/** A column's bars reach from 1 / extent to extent, on a logarithmic scale. */
interface Axis {
  readonly metric: Metric;
  readonly extent: number;
}

const EXTENTS = [1.25, 1.5, 2, 4, 10];
const HALF_WIDTH = 50;

/** The share of the bars that must fit. The others are cut off, or an outlier would flatten the rest. */
const FITTING = 0.9;

function axisOf({ pairs }: Comparison, metric: Metric): Axis {
  const ratios = pairs.flatMap((pair) => ratioOf(pair, metric) ?? []);
  const suffices = (extent: number): boolean =>
    ratios.filter((ratio) => Math.max(ratio, 1 / ratio) <= extent).length >= FITTING * ratios.length;
  return { metric, extent: EXTENTS.find(suffices) ?? Math.max(...EXTENTS) };
}

function bar(ratio: number, { extent }: Axis, tone: string | undefined, hint: string): Markup {
  const length = HALF_WIDTH * Math.max(-1, Math.min(1, Math.log(ratio) / Math.log(extent)));
  const [left, width] = [Math.min(0, length).toFixed(1), Math.abs(length).toFixed(1)];
  return html`<td class="bar" title="${hint}"><div>
    <span class="${ratio === 1 ? 'tie' : ''}">${Number.isFinite(ratio) ? ratio.toFixed(2) : '∞'}</span>
    <svg viewBox="${-HALF_WIDTH} 0 ${2 * HALF_WIDTH} 10" preserveAspectRatio="none" aria-hidden="true">
    <rect class="${tone ?? 'tie'}" x="${left}" y="2" width="${width}" height="6"/>
    <path d="M0 0V10"/></svg>
  </div></td>`;
}

function barsOf(pair: Pair, axes: readonly Axis[]): Content {
  const sides = [pair.subject, pair.baseline];
  if (!isFair(pair)) {
    const verdicts = sides.map((side) => html` · ${side.configuration}: ${renderCell(verdictCell(side))}`);
    return html`<td colspan="${axes.length}">not compared${verdicts}</td>`;
  }
  return axes.map((axis) => {
    const ratio = ratioOf(pair, axis.metric);
    if (ratio === undefined) return html`<td></td>`;
    const hint = sides.map(
      (side) => `${side.configuration}: ${formatNumber(side.metrics[axis.metric] ?? 0)}`,
    );
    return bar(ratio, axis, outcomeOf(ratio, axis.metric), hint.join('\n'));
  });
}

function meanBar(comparison: Comparison, axis: Axis): Markup {
  const { tone, detail } = scoreCell(comparison, axis.metric);
  const mean = scoreOf(comparison, axis.metric)?.geomean;
  return mean === undefined ? html`<td></td>` : bar(mean, axis, tone, `wins/losses: ${detail}`);
}

function heading({ metric, extent }: Axis): Markup {
  const marks = [(1 / extent).toFixed(2), 1, extent.toFixed(2)].map((mark) => html`<small>${mark}</small>`);
  return html`<th class="bar"><span>${HEADINGS[metric]}</span><div class="scale">${marks}</div></th>`;
}

/** The kernels that need attention come first: those not compared, then the worst. */
function rank(pair: Pair): number {
  return ratioOf(pair, 'sass') ?? ratioOf(pair, 'ptx') ?? Number.MAX_VALUE;
}

export function renderChart(comparison: Comparison, linkTo: (measurement: Measurement) => Markup): Markup {
  const axes = metricsOf([comparison]).map((metric) => axisOf(comparison, metric));
  const means = axes.map((axis) => meanBar(comparison, axis));
  const rows = comparison.pairs
    .toSorted((a, b) => rank(b) - rank(a))
    .map((pair) => html`<tr><td>${linkTo(pair.subject)}</td>${barsOf(pair, axes)}</tr>`);
  return html`<div class="card"><table class="chart">
    <thead><tr><th></th>${axes.map(heading)}</tr></thead>
    <tbody><tr class="mean"><td>geometric mean</td>${means}</tr>${rows}</tbody>
  </table></div>`;
}
