/** The results as CSV files, by name. */
import { stringify } from 'csv-stringify/sync';
import { METRICS, type Results, type Table } from '../results.ts';

/** A spreadsheet would run a name that starts like a formula, so such text gets a leading quote. */
function toCsv({ columns, rows }: Omit<Table, 'title'>): string {
  return stringify([columns, ...rows], { escape_formulas: true });
}

/** Users' scripts may count columns, so a new one goes at the end. */
const COLUMNS = [
  'kernel',
  'target',
  'configuration',
  'verdict',
  ...METRICS.filter((metric) => metric !== 'microseconds'),
  'problem',
  'microseconds',
] as const;

export function renderCsv({ measurements, tables }: Results): Record<string, string> {
  const rows = measurements
    .map(({ ptx, sass, metrics, ...rest }) => ({ ...rest, ...metrics }))
    .map((fields) => COLUMNS.map((column) => fields[column] ?? ''));
  const all = Object.entries({ kernels: { columns: COLUMNS, rows }, ...tables }).filter(
    ([, table]) => table.rows.length > 0,
  );
  return Object.fromEntries(all.map(([suite, table]) => [`${suite}.csv`, toCsv(table)]));
}
