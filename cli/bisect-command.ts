/** `nanoptx bisect FILE -launch=FILE` and `nanoptx bisect FILE -limit=N` */
import { findMismatch } from '../bench/check.ts';
import { type CompileOptions, type Launch, SimulationError, simulate } from '../index.ts';
import { bisect, compileLimited, printSource, type Step } from '../lab/index.ts';
import { readJson, writeDiagnostic, writeOutput } from './files.ts';
import { type Flags, UsageError } from './flags.ts';
import { runTool } from './tool.ts';

const FLAGS = {
  launch: { value: 'FILE', help: 'search, by running this launch on the simulator' },
  tolerance: { value: 'X', help: 'by how much a float may differ, relatively (default: 0.001)' },
  limit: { value: 'N', help: 'do not search, but compile with only the first N steps' },
  o: { value: 'FILE', help: 'where the PTX goes, with -limit' },
} as const;

const USAGE = `usage: nanoptx bisect FILE -launch=FILE [flags]   find the step that changes a kernel's results
       nanoptx bisect FILE -limit=N [flags]       compile with the first N steps, for a test of your own

A step is one application of a rule, or one optional pass on one function.
`;

function describeStep({ kind, name, functionName, source }: Step): string {
  return `${kind} ${name}, in function ${functionName}${source ? `\n  ${printSource(source)}` : ''}`;
}

/** A wrong loop may never end, so a run stops at this many times the length of the one without steps. */
const MAX_SLOWDOWN = 100;

/** The results without any step are taken to be right. */
function search(source: Buffer, options: CompileOptions, launch: Launch, tolerance: number): string {
  const reference = simulate(compileLimited(source, 0, options).ptx, launch, {
    fileName: 'the PTX at -limit=0',
  });
  const expected = Object.fromEntries(
    launch.args
      .filter(({ name }) => Object.hasOwn(reference.buffers, name))
      .map(({ name, type }) => [
        name,
        { data: reference.buffers[name], tolerance: type.includes('f') ? tolerance : undefined },
      ]),
  );
  let symptom = '';
  function isRight(ptx: string): boolean {
    let difference: string | undefined;
    try {
      const { buffers } = simulate(ptx, launch, { maxInstructions: MAX_SLOWDOWN * reference.instructions });
      difference = findMismatch(buffers, expected);
    } catch (error) {
      if (!(error instanceof SimulationError)) throw error;
      difference = error.message.split('\n')[0];
    }
    symptom = difference ?? symptom;
    return difference === undefined;
  }
  const verdict = bisect(source, isRight, options);
  if (verdict.kind !== 'broken')
    return `the results are the same with all ${verdict.stepCount} steps as with none\n`;
  process.exitCode = 1;
  const { limit, stepCount, step } = verdict;
  return `step ${limit} of ${stepCount} changes the results: ${describeStep(step)}\n  ${symptom}\n`;
}

function run(source: Buffer, options: CompileOptions, flags: Flags<typeof FLAGS>): void {
  const [launchPath, limit] = [flags.text('launch'), flags.number('limit')];
  const tolerance = Number(flags.text('tolerance') ?? 0.001);
  if (!(tolerance >= 0)) throw new UsageError(`-tolerance takes a number, not "${flags.text('tolerance')}"`);
  if (launchPath !== undefined && limit === undefined) {
    writeOutput('-', search(source, options, readJson(launchPath) as Launch, tolerance));
  } else if (launchPath === undefined && limit !== undefined) {
    const { ptx, steps } = compileLimited(source, limit, options);
    const last = steps.at(-1);
    writeOutput(flags.text('o') ?? '-', ptx);
    if (last) writeDiagnostic(`step ${steps.length} was the last: ${describeStep(last)}\n`);
  } else throw new UsageError('bisect takes either -launch=FILE or -limit=N');
}

export function main(words: readonly string[]): Promise<void> {
  return runTool({ name: 'bisect', usage: USAGE, flags: FLAGS, run }, words);
}
