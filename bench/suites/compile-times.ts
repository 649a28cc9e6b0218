/** Adds compile times to the main suite's measurements. Nothing else runs meanwhile. */

import type { Contender } from '../contenders.ts';
import { type Case, casesOf, type Session } from '../plan.ts';
import { isBroken, isOurs, type Measurement } from '../results.ts';
import { medianOf } from '../statistics.ts';
import type { Toolbox } from '../tools.ts';

const WARM_UP_MILLISECONDS = 2000;
/** A longer compilation warms up within its first turn, and takes no more. */
const BRIEF_MILLISECONDS = 100;

async function warmUp({ produce }: Contender, cases: readonly Case[]): Promise<void> {
  const end = performance.now() + WARM_UP_MILLISECONDS;
  for (let turn = 0; performance.now() < end; turn++) {
    const { kernel, target } = cases[turn % cases.length];
    // A failure is already among the measurements.
    await produce(kernel, target).catch(() => {});
  }
}

/** V8 keeps optimising the compiler as it runs, so ours take turns in an order that favours none. */
function turnsOf(contenders: readonly Contender[]): Contender[] {
  const ours = contenders.filter(isOurs);
  const peers = contenders.filter((contender) => !isOurs(contender));
  return [...ours, ...ours.toReversed(), ...ours.toReversed(), ...ours, ...peers];
}

async function timeCase(
  { kernel, target }: Case,
  rows: readonly Measurement[],
  turns: readonly Contender[],
  tools: Toolbox,
): Promise<Measurement[]> {
  const samples = new Map(
    rows.filter((row) => !isBroken(row)).map((row) => [row.configuration, [] as number[]]),
  );
  for (const { name, time } of turns) {
    const times = samples.get(name);
    if (!time || !times || times[0] > BRIEF_MILLISECONDS) continue;
    try {
      times.push(await time(kernel, target));
    } catch {
      tools.notes.add(`${name} failed on ${kernel.name} while it was being timed.`);
    }
  }
  return rows.map((row) => {
    // There may be no time, or llc's, which is a difference, may be lost in the noise.
    const milliseconds = medianOf(samples.get(row.configuration) ?? []);
    return milliseconds > 0 ? { ...row, metrics: { ...row.metrics, milliseconds } } : row;
  });
}

export async function addTimes(
  measurements: readonly Measurement[],
  contenders: readonly Contender[],
  { plan, tools, track }: Session,
): Promise<Measurement[]> {
  const cases = casesOf(plan);
  for (const contender of contenders.filter(isOurs)) await warmUp(contender, cases);
  const timed = await track('timing', cases, (item) => {
    const rows = measurements.filter(({ kernel, target }) => kernel === item.name && target === item.target);
    return timeCase(item, rows, turnsOf(contenders), tools);
  });
  return timed.flat();
}
