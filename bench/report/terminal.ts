/** The results as text for a terminal. */
import { styleText } from 'node:util';
import TextTable from 'cli-table3';
import { comparisonsOf } from '../compare.ts';
import type { Results, Table } from '../results.ts';
import { type Cell, isNumeric, measurementTables, problemsOf, styled, summaryTables } from './tables.ts';

const STYLES = {
  win: 'green',
  tie: 'reset',
  loss: 'yellow',
  broken: 'red',
  faint: 'dim',
  title: 'bold',
} as const;

type Painter = (style: keyof typeof STYLES | undefined, text: string) => string;

/** Control characters in a name would be commands to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '?');
}

function draw(table: Table<Cell>, paint: Painter): string {
  const drawing = new TextTable({
    head: [...table.columns],
    colAligns: table.columns.map((_, column) => (isNumeric(table, column) ? 'right' : 'left')),
    style: { head: [], border: [], compact: true },
  });
  for (const row of table.rows) {
    const cells = row.map(styled).map(({ text, tone, detail }) => {
      const figure = paint(tone, text);
      return detail === undefined ? figure : `${figure} ${paint('faint', detail.padStart(5))}`;
    });
    drawing.push(cells);
  }
  return `${paint('title', table.title)}\n${drawing}`;
}

/** What matters most comes last, where it stays on the screen. */
export function renderText(results: Results, hasColours: boolean): string {
  const paint: Painter = (style, text) =>
    hasColours && style ? styleText(STYLES[style], printable(text)) : printable(text);
  const summaries = [...summaryTables(comparisonsOf(results)), ...Object.values(results.tables)];
  const environment = Object.entries(results.environment).map((entry) => entry.join(' '));
  const paragraphs = [
    ...measurementTables(results).map((table) => draw(table, paint)),
    ...problemsOf(results).map(({ heading, text }) => `${paint('broken', heading)}\n${printable(text)}`),
    ...summaries.map((table) => draw(table, paint)),
    printable([environment.join(', '), ...results.notes].join('\n')),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}
