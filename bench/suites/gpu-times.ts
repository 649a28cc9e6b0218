/** Runs the main suite's code on a GPU, to check it there too and to time it. Nothing else runs meanwhile. */
import type { Launch } from '../../index.ts';
import { withoutDebug } from '../assemble.ts';
import { type Check, expectedOf, judge, launchOf } from '../check.ts';
import type { Gpu } from '../gpu/gpu.ts';
import type { Kernel } from '../kernels.ts';
import type { Case, Session } from '../plan.ts';
import { isBroken, type Measurement } from '../results.ts';

/** A measurement, and the PTX that it is of. */
export interface Sample {
  readonly measurement: Measurement;
  readonly ptx?: string;
}

const TIME_LIMIT_SECONDS = 20;
/** The driver's ways to say that code is not for this GPU, or is newer than the driver. */
const CANNOT_LOAD = /NO_BINARY_FOR_GPU|INVALID_PTX|UNSUPPORTED_PTX_VERSION/;

type Finding = Omit<Check, 'executed'> & { readonly microseconds?: number };

async function run(ptx: string, kernel: Kernel, launch: Launch, gpu: Gpu, seconds: number): Promise<Finding> {
  const { execution, error = '' } = await gpu.execute(withoutDebug(ptx), launch, seconds);
  if (!execution) return { verdict: CANNOT_LOAD.test(error) ? 'unchecked' : 'failed', problem: error };
  return { ...judge(execution.buffers, expectedOf(kernel)), microseconds: execution.microseconds };
}

/** The GPU's verdict replaces the simulator's, if it has one. */
function merge(measurement: Measurement, { verdict, problem, microseconds }: Finding): Measurement {
  const timed = { ...measurement, metrics: { ...measurement.metrics, microseconds } };
  if (verdict === 'unchecked') return timed;
  return { ...timed, verdict, problem: problem && `on the GPU: ${problem}` };
}

/** PTX that several configurations agree on is run once. Code that is known to be broken is not run. */
export async function addGpuTimes(
  { kernel, target }: Case,
  samples: readonly Sample[],
  gpu: Gpu,
  { plan, tools }: Session,
): Promise<Measurement[]> {
  const findings = new Map<string, Finding>();
  const measurements: Measurement[] = [];
  for (const { measurement, ptx } of samples) {
    const launch = isBroken(measurement) ? undefined : launchOf(kernel);
    if (ptx === undefined || !launch) {
      measurements.push(measurement);
      continue;
    }
    const seconds = plan.timeLimit ?? TIME_LIMIT_SECONDS;
    const finding = findings.get(ptx) ?? (await run(ptx, kernel, launch, gpu, seconds));
    findings.set(ptx, finding);
    if (finding.verdict === 'unchecked' && finding.problem) {
      tools.notes.add(`Some code for ${target} has no GPU time, because it did not load: ${finding.problem}`);
    }
    measurements.push(merge(measurement, finding));
  }
  return measurements;
}
