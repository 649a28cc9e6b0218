/** Tables in HTML. */
import type { Table } from '../results.ts';
import { html, type Markup } from './markup.ts';
import { type Cell, isNumeric, styled } from './tables.ts';

export function renderCell(cell: Cell): Markup {
  const { text, tone, detail } = styled(cell);
  const figure = tone ? html`<b class="${tone}">${text}</b>` : text;
  return html`${figure}${detail && html` <small>${detail}</small>`}`;
}

export function renderTable(table: Table<Cell>): Markup {
  const sides = table.columns.map((_, column) => (isNumeric(table, column) ? 'right' : 'left'));
  const head = table.columns.map((name, column) => html`<th class="${sides[column]}">${name}</th>`);
  const place = (cell: Cell, column: number): Markup =>
    html`<td class="${sides[column]}">${renderCell(cell)}</td>`;
  const rows = table.rows.map((row) => html`<tr>${row.map(place)}</tr>`);
  return html`<div class="card"><table>
    ${table.title && html`<caption>${table.title}</caption>`}
    <thead><tr>${head}</tr></thead><tbody>${rows}</tbody>
  </table></div>`;
}
