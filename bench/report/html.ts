/** The results as one page that loads nothing and runs no script. */
import { type Comparison, comparisonsOf, isAblation } from '../compare.ts';
import { caseKey, HEADINGS, isBroken, type Measurement, type Results } from '../results.ts';
import { renderChart } from './chart.ts';
import { renderDifferences } from './html-differences.ts';
import { renderCell, renderTable } from './html-table.ts';
import { type Content, html, Markup } from './markup.ts';
import { STYLE } from './style.ts';
import { kernelsOf, metricsIn, problemsOf, summaryTables, titleOf, verdictCell } from './tables.ts';

function section(title: string, lead: string, parts: readonly Content[]): Content {
  return (
    parts.length > 0 &&
    html`<section><h2>${title}</h2><p class="lead">${lead}</p><div>${parts}</div></section>`
  );
}

function renderHeader({ date, environment, configurations, notes }: Results): Markup {
  const facts = [
    date.slice(0, 16).replace('T', ' ').concat(' UTC'),
    ...Object.entries(environment).map((entry) => entry.join(' ')),
  ];
  const listed = configurations.filter(({ role }) => role !== 'ablation');
  return html`<header>
    <h1>nanoptx benchmark</h1><p class="lead">${facts.join(' · ')}</p>
    <dl>${listed.map(({ name, description }) => html`<dt>${name}</dt><dd>${description}</dd>`)}</dl>
    ${notes.map((note) => html`<p class="card">${note}</p>`)}
  </header>`;
}

/** The measurements of one kernel on one target. A link to what is inside a `details` opens it. */
function renderKernel(rows: readonly Measurement[], id: string, comparisons: readonly Comparison[]): Markup {
  const [{ kernel, target }] = rows;
  const metrics = metricsIn(rows);
  const table = renderTable({
    title: '',
    columns: ['', ...metrics.map((metric) => HEADINGS[metric]), 'result'],
    rows: rows.map((row) => [
      row.configuration,
      ...metrics.map((metric) => row.metrics[metric] ?? ''),
      verdictCell(row),
    ]),
  });
  const broken = rows
    .filter(isBroken)
    .map((row) => html` <small>${row.configuration}</small> ${renderCell(verdictCell(row))}`);
  const pairs = comparisons.flatMap((comparison) =>
    comparison.pairs.filter(({ subject }) => rows.includes(subject)),
  );
  return html`<details class="kernel">
    <summary><b>${kernel}</b><small>${target}</small>${broken}</summary>
    <div id="${id}">${table}${pairs.map(renderDifferences)}</div>
  </details>`;
}

export function renderHtml(results: Results): string {
  const comparisons = comparisonsOf(results);
  const kernels = kernelsOf(results);
  const keys = kernels.map(([first]) => caseKey(first));
  const idOf = (row: Measurement): string => `kernel-${keys.indexOf(caseKey(row))}`;
  const linkTo = (row: Measurement): Markup => html`<a href="#${idOf(row)}">${row.kernel}</a>`;
  const charts = comparisons.map(
    (comparison) => html`<details ${!isAblation(comparison) && 'open'}>
      <summary><b>${titleOf(comparison)}</b><small>${comparison.target}</small></summary>
      ${renderChart(comparison, linkTo)}
    </details>`,
  );
  const problems = problemsOf(results).map(
    ({ heading, text }) =>
      html`<div class="card problem"><b>${heading}</b><pre><code>${text}</code></pre></div>`,
  );
  return html`<!doctype html>
    <html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>nanoptx benchmark</title><style>${new Markup(STYLE)}</style>
    ${renderHeader(results)}
    ${[...summaryTables(comparisons), ...Object.values(results.tables)].map(renderTable)}
    ${section('Problems', 'Code that is wrong or failed takes no part in any ratio.', problems)}
    ${section(
      'Ratios',
      'A bar to the left is a win. Point at one for its figures, or follow a name to its code.',
      charts,
    )}
    ${section(
      'Kernels',
      'Listings are aligned by opcode, and lines with no match are marked.',
      kernels.map((rows) => renderKernel(rows, idOf(rows[0]), comparisons)),
    )}
    </html>
  `.source;
}
