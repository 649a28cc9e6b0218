import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FORMAT, VERSION } from '../../bench/results.ts';
import { inScratchFolder } from '../support/tools.ts';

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
  return inScratchFolder((cwd) => {
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
    }
    const options = { cwd, encoding: 'utf8', env: { ...process.env, ...variables } };
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      [resolve('dist/nanoptx.cjs'), 'bench', ...words],
      options,
    );
    const [json, csv, html] = ['results.json', 'kernels.csv', 'report.html']
      .map((name) => join(cwd, 'bench-results', name))
      .map((path) => (existsSync(path) ? readFileSync(path, 'utf8') : undefined));
    const results = json && JSON.parse(json);
    const rowOf = (configuration) => results.measurements.find((row) => row.configuration === configuration);
    return { status, stdout, stderr, json, csv, html, results, rowOf };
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
