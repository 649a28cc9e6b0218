/** Runs a kernel's PTX on the simulator, and judges the results. */
import { type Element, type Launch, SimulationError, simulate } from '../index.ts';
import { companionOf, type Kernel } from './kernels.ts';
import type { Verdict } from './results.ts';
import { amount, listOf, optional, readChecked, recordOf, scalar, struct } from './schema.ts';

/** By buffer. A tolerance is relative, or absolute for values below 1. */
type Expected = Readonly<Record<string, { readonly data: readonly Element[]; readonly tolerance?: number }>>;

const EXPECTED = recordOf(struct({ data: listOf(scalar), tolerance: optional(amount) }));

export interface Check {
  readonly verdict: Verdict;
  readonly problem?: string;
  readonly executed?: number;
}

/** The simulator checks the launch's fields. */
export function launchOf(kernel: Kernel): Launch | undefined {
  const path = companionOf(kernel, '.launch.json');
  return path === undefined ? undefined : readChecked(path, struct({}));
}

function agrees(actual: Element | undefined, wanted: Element, tolerance: number | undefined): boolean {
  if (String(actual) === String(wanted) || (actual === 0 && wanted === '-0')) return true;
  if (tolerance === undefined || !Number.isFinite(Number(wanted))) return false;
  return Math.abs(Number(actual) - Number(wanted)) <= tolerance * Math.max(1, Math.abs(Number(wanted)));
}

export function findMismatch(buffers: Record<string, Element[]>, expected: Expected): string | undefined {
  for (const [name, { data, tolerance }] of Object.entries(expected)) {
    const actual = Object.hasOwn(buffers, name) ? buffers[name] : [];
    const index = data.findIndex((wanted, at) => !agrees(actual[at], wanted, tolerance));
    if (index >= 0) return `${name}[${index}] is ${actual[index] ?? 'missing'}, but should be ${data[index]}`;
  }
  return undefined;
}

export function expectedOf(kernel: Kernel): Expected {
  const path = companionOf(kernel, '.expected.json');
  return path === undefined ? {} : readChecked(path, EXPECTED);
}

export function judge(buffers: Record<string, Element[]>, expected: Expected): Check {
  if (Object.values(expected).every(({ data }) => data.length === 0)) return { verdict: 'unchecked' };
  const problem = findMismatch(buffers, expected);
  return { verdict: problem === undefined ? 'right' : 'wrong', problem };
}

/** The code is to blame for any failure that is not listed. */
const VERDICT_BY_FAILURE: Partial<Record<SimulationError['kind'], Verdict>> = {
  unmodelled: 'unchecked',
  limit: 'unchecked',
  launch: 'failed',
};

export function check(ptx: string, kernel: Kernel, maxInstructions?: number): Check {
  const launch = launchOf(kernel);
  if (!launch) return { verdict: 'unchecked' };
  // A malformed file fails the kernel here, even if the simulation does not end.
  const expected = expectedOf(kernel);
  try {
    const { buffers, instructions: executed } = simulate(ptx, launch, { fileName: 'PTX', maxInstructions });
    return { ...judge(buffers, expected), executed };
  } catch (error) {
    if (!(error instanceof SimulationError)) throw error;
    return { verdict: VERDICT_BY_FAILURE[error.kind] ?? 'wrong', problem: error.message };
  }
}
