/** Runs the suites that a plan asks for. */

import { cpus } from 'node:os';
import manifest from '../package.json' with { type: 'json' };
import type { Plan, Session } from './plan.ts';
import type { Tracker } from './progress.ts';
import { FORMAT, type Results, type Table, VERSION } from './results.ts';
import { measureCosts } from './suites/costs.ts';
import { measureSaturation } from './suites/egraph.ts';
import { measureGap } from './suites/gap.ts';
import { measureGrowth } from './suites/growth.ts';
import { measureKernels } from './suites/kernels.ts';
import { measureSimulator } from './suites/simulator.ts';
import { Toolbox } from './tools.ts';

/** The suites that find one table each. */
const SMALL_SUITES: Readonly<Record<string, (session: Session) => Promise<Table>>> = {
  gap: measureGap,
  costs: measureCosts,
  simulator: measureSimulator,
  egraph: measureSaturation,
  growth: measureGrowth,
};

export const SUITES = ['kernels', ...Object.keys(SMALL_SUITES)];

export async function runBenchmark(plan: Plan, track: Tracker): Promise<Results> {
  const tools = new Toolbox(plan.skip);
  const session = { plan, tools, track };
  const kernels = plan.suites.includes('kernels') ? await measureKernels(session) : undefined;
  const tables: Record<string, Table> = {};
  for (const [name, suite] of Object.entries(SMALL_SUITES)) {
    if (plan.suites.includes(name)) tables[name] = await suite(session);
  }
  return {
    format: FORMAT,
    version: VERSION,
    date: new Date().toISOString(),
    environment: {
      nanoptx: manifest.version,
      ...tools.versions,
      node: process.versions.node,
      processor: cpus()[0]?.model ?? process.arch,
    },
    notes: [...tools.notes],
    configurations: kernels?.configurations ?? [],
    measurements: kernels?.measurements ?? [],
    tables,
  };
}
