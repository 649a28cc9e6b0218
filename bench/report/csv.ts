/** The results as CSV files, by name. */
import { stringify } from 'csv-stringify/sync';
import { METRICS, type Results, type Table } from '../results.ts';

/** A spreadsheet would run a name that starts like a formula, so such text gets a leading quote. */
function toCsv({ columns, rows }: Omit<Table, 'title'>): string {
  return stringify([columns, ...rows], { escape_formulas: true });
}

export function renderCsv({ measurements, tables }: Results): Record<string, string> {
  const hasGpuTimes = measurements.some(({ metrics }) => metrics.microseconds !== undefined);
  const shown = METRICS.filter((metric) => metric !== 'microseconds' || hasGpuTimes);
  const columns = ['kernel', 'target', 'configuration', 'verdict', ...shown, 'problem'];
  const rows = measurements.map(({ kernel, target, configuration, verdict, metrics, problem = '' }) => [
    ...[kernel, target, configuration, verdict],
    ...shown.map((metric) => metrics[metric] ?? ''),
    problem,
  ]);
  const all = Object.entries({ kernels: { columns, rows }, ...tables }).filter(
    ([, table]) => table.rows.length > 0,
  );
  return Object.fromEntries(all.map(([suite, table]) => [`${suite}.csv`, toCsv(table)]));
}
