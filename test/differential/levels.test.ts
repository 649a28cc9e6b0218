import fc from 'fast-check';
import { expect, it } from 'vitest';
import { simplify } from '../../passes/select/rule.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { runKernel } from '../support/run.ts';
import { programs, writeProgram } from './programs.ts';
import { variantsOf } from './variants.ts';

/** Runs a check on random programs. A failure shows the smallest program that fast-check could find. */
function forPrograms(runs, check) {
  const property = fc.property(programs, (program) => {
    const { source, launch } = writeProgram(program);
    try {
      check(source, launch, program.seed);
    } catch (cause) {
      throw new Error(`${cause.message}\n${source}`, { cause });
    }
  });
  fc.assert(property, fuzzing(runs));
}

/** Where two runs first differ. It is far quicker than a deep comparison, and shorter to read. */
function difference(actual, expected) {
  return ['out', 'memory'].flatMap((name) => {
    const index = expected[name].findIndex((word, at) => word !== actual[name][at]);
    return index < 0 ? [] : [`${name}[${index}] is ${actual[name][index]}, not ${expected[name][index]}`];
  });
}

it('computes at every level, for other targets and with random forms what it does at -O0', () => {
  forPrograms(20, (source, launch, seed) => {
    const expected = runKernel(source, launch, { optLevel: 0 }).buffers;
    for (const [name, options] of Object.entries(variantsOf(seed))) {
      const label = `${name} ${JSON.stringify(options)}`;
      expect(difference(runKernel(source, launch, options).buffers, expected), label).toEqual([]);
    }
  });
});

it('picks other instructions under the random extractor', () => {
  const differing = fc.sample(programs, { seed: 1, numRuns: 5 }).filter((program) => {
    const { source, launch } = writeProgram(program);
    const options = variantsOf(program.seed)['random forms'];
    return (
      runKernel(source, launch, options).ptx !==
      runKernel(source, launch, { ...options, extractor: undefined }).ptx
    );
  });
  expect(differing.length).toBeGreaterThan(2);
});

it('would catch a wrong rule', () => {
  const rules = [simplify('forget-the-sign', '(shr.s ?x ?k)', '(shr.u ?x ?k)')];
  const isCaught = fc.sample(programs, { seed: 1, numRuns: 20 }).some((program) => {
    const { source, launch } = writeProgram(program);
    return (
      difference(runKernel(source, launch, { rules }).buffers, runKernel(source, launch).buffers).length > 0
    );
  });
  expect(isCaught).toBe(true);
});
