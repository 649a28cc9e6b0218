/** The main suite: every kernel, on every target, in every configuration. */

import { availableParallelism } from 'node:os';
import { assemble } from '../assemble.ts';
import { check } from '../check.ts';
import { ablationsOf, type Contender, llc, nanoptx, nvcc, ptxFolder } from '../contenders.ts';
import { Gpu } from '../gpu/gpu.ts';
import { companionOf } from '../kernels.ts';
import { isInstruction, listPtx } from '../listing.ts';
import { type Case, casesOf, lastSetting, type Session } from '../plan.ts';
import { BenchError, type Measurement, messageOf, type Results } from '../results.ts';
import { addTimes } from './compile-times.ts';
import { addGpuTimes, type Sample } from './gpu-times.ts';

type Findings = Omit<Measurement, 'kernel' | 'target' | 'configuration'>;

function contendersOf({ plan, tools }: Session): Contender[] {
  const { settings, kernels } = plan;
  const llcProgram = tools.find('llc');
  const nvccProgram = kernels.some((kernel) => companionOf(kernel, '.cu')) && tools.find('nvcc');
  const contenders = [
    ...settings.map(nanoptx),
    ...(llcProgram ? plan.llcFlags.map((flags) => llc(llcProgram, flags, settings[0].options)) : []),
    ...(nvccProgram ? [nvcc(nvccProgram)] : []),
    ...plan.ptxFolders.map(ptxFolder),
    ...(plan.ablate ? ablationsOf(lastSetting(plan)).map(nanoptx) : []),
  ];
  const names = contenders.map(({ name }) => name);
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw new BenchError(`two configurations are named ${repeated}`);
  return contenders;
}

async function examine(
  ptx: string,
  { kernel, target }: Case,
  lists: boolean,
  session: Session,
): Promise<Findings> {
  const listing = listPtx(ptx);
  const { metrics, sass } = await assemble(ptx, target, session.tools, lists);
  const { executed, ...judgement } = check(ptx, kernel, session.plan.maxInstructions);
  const counts = { ptx: listing.filter(isInstruction).length, executed };
  return { ...judgement, metrics: { ...counts, ...metrics }, ptx: listing, sass };
}

/** PTX that several configurations agree on is examined once. */
async function measure(item: Case, contenders: readonly Contender[], session: Session): Promise<Sample[]> {
  const examined = new Map<string, Findings>();
  const samples: Sample[] = [];
  for (const { name, role, produce } of contenders) {
    const place = { kernel: item.kernel.name, target: item.target, configuration: name };
    // Ablations keep no listings, which would make up most of the report.
    const lists = role !== 'ablation';
    try {
      const product = await produce(item.kernel, item.target);
      if (!product) continue;
      const findings = examined.get(product.ptx) ?? (await examine(product.ptx, item, lists, session));
      examined.set(product.ptx, findings);
      const metrics = { ...findings.metrics, cost: product.cost };
      const omitted = lists ? {} : { ptx: undefined, sass: undefined };
      const measurement = { ...place, ...findings, metrics, costModel: product.costModel, ...omitted };
      samples.push({ measurement, ptx: product.ptx });
    } catch (error) {
      samples.push({ measurement: { ...place, verdict: 'failed', problem: messageOf(error), metrics: {} } });
    }
  }
  return samples;
}

/** The tools run side by side, but timings are taken afterwards, one at a time. */
async function measureAll(
  contenders: readonly Contender[],
  session: Session,
  gpu?: Gpu,
): Promise<Measurement[]> {
  const { plan, track } = session;
  const sampled = await track(
    'measuring',
    casesOf(plan),
    async (item) => ({ ...item, samples: await measure(item, contenders, session) }),
    availableParallelism(),
  );
  const measured = gpu
    ? await track('GPU', sampled, (item) => addGpuTimes(item, item.samples, gpu, session))
    : sampled.map(({ samples }) => samples.map(({ measurement }) => measurement));
  return plan.skip.includes('time') ? measured.flat() : addTimes(measured.flat(), contenders, session);
}

export async function measureKernels(
  session: Session,
): Promise<Pick<Results, 'configurations' | 'measurements'>> {
  const { plan, tools } = session;
  const contenders = contendersOf(session);
  const gpu = plan.usesGpu ? new Gpu(plan.packageFolder) : undefined;
  try {
    if (gpu) tools.versions.GPU = await gpu.describe();
    return {
      configurations: contenders.map(({ name, role, description }) => ({ name, role, description })),
      measurements: await measureAll(contenders, session, gpu),
    };
  } finally {
    await gpu?.close();
  }
}
