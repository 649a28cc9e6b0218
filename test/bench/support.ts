import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT, VERSION } from '../../bench/results.ts';
import { nanoptx } from '../support/command.ts';
import { withFiles } from '../support/scratch.ts';

/** `out[0] = 8 * n + 3`, with something to simplify. */
export const SOURCE = `target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @k(ptr %out, i32 %n) {
  %scaled = mul i32 %n, 8
  %sum = add i32 %scaled, 3
  %once = mul i32 %sum, 1
  %same = add i32 %once, 0
  store i32 %same, ptr %out
  ret void
}`;

export function kernelFiles(stem, expected = { out: { data: [43] } }) {
  const args = [
    { name: 'out', type: 'i32', length: 1 },
    { name: 'n', type: 'i32', value: 5 },
  ];
  return {
    [`${stem}.ll`]: SOURCE,
    [`${stem}.launch.json`]: JSON.stringify({ kernel: 'k', grid: [1], block: [4], args }),
    [`${stem}.expected.json`]: JSON.stringify(expected),
  };
}

export function skip(...parts) {
  return parts.map((part) => `-skip=${part}`);
}

export const ALONE = skip('llc', 'nvcc', 'ptxas', 'time');

/** Runs `nanoptx bench` in a folder that holds these files. */
export function bench(words, files = {}, variables = {}) {
  return withFiles(files, (cwd) => {
    const env = { ...process.env, ...variables };
    const { status, stdout, stderr } = nanoptx(['bench', ...words], { cwd, env });
    const [json, csv] = ['results.json', 'kernels.csv']
      .map((name) => join(cwd, 'bench-results', name))
      .map((path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined));
    const results = json && JSON.parse(json);
    const rowOf = (configuration) => results.measurements.find((row) => row.configuration === configuration);
    return { status, stdout, stderr, json, csv, results, rowOf };
  });
}

/** Results in which `ours` is set against the peer `theirs`. Each row is [kernel, ours, theirs]. */
export function resultsOf(rows) {
  const measurement = (
    kernel,
    configuration,
    { verdict = 'right', problem, listing, costModel, ...metrics },
  ) => ({
    kernel,
    target: 'sm_90',
    configuration,
    verdict,
    problem,
    metrics,
    costModel,
    ptx: listing,
  });
  return {
    format: FORMAT,
    version: VERSION,
    date: '2026-01-02T03:04:05.000Z',
    environment: {},
    notes: [],
    configurations: [
      { name: 'ours', role: 'default', description: '' },
      { name: 'theirs', role: 'peer', description: '' },
    ],
    measurements: rows.flatMap(([kernel, ours, theirs]) => [
      measurement(kernel, 'ours', ours),
      measurement(kernel, 'theirs', theirs),
    ]),
    tables: {},
  };
}
