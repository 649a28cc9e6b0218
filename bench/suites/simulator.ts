/** The simulator's speed, on a kernel of floats and shared memory and on one of integers. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, type Launch, simulate } from '../../index.ts';
import { check, launchOf } from '../check.ts';
import { findKernels, type Kernel } from '../kernels.ts';
import type { Session } from '../plan.ts';
import type { Table } from '../results.ts';
import { millisecondsOf } from '../timing.ts';

const KERNELS = /^(sgemm_tiled|sha256_messages)$/;

/** The time is that of all of `simulate`: parsing, decoding, and converting the buffers. */
async function measure(kernel: Kernel): Promise<(string | number)[]> {
  const { ptx } = compile(readFileSync(kernel.path));
  const { verdict, executed } = check(ptx, kernel);
  if (verdict !== 'right' || executed === undefined) return [kernel.name, '', '', '', verdict.toUpperCase()];
  const launch = launchOf(kernel) as Launch;
  const milliseconds = await millisecondsOf(() => simulate(ptx, launch), 2);
  return [kernel.name, executed, milliseconds, executed / milliseconds / 1000, verdict];
}

export async function measureSimulator({ plan, track }: Session): Promise<Table> {
  const kernels = findKernels([join(plan.packageFolder, 'bench/kernels')], KERNELS);
  return {
    title: 'Simulator, warm',
    columns: ['kernel', 'thread-instructions', 'ms', 'millions a second', 'result'],
    rows: await track('simulator', kernels, measure),
  };
}
