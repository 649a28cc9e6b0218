import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadExperiment } from '../../cli/load-experiment.ts';
import { compile, latencyCost } from '../../index.ts';
import { REDUCE, REDUCE_LAUNCH } from '../support/example.ts';
import { runKernel } from '../support/run.ts';

describe('the examples', () => {
  const DIVIDE = 'define float @f(float %a, float %b) {\n  %q = fdiv float %a, %b\n  ret float %q\n}';
  const RECORDS = readFileSync('examples/tutorial/records.ll', 'utf8');
  // The source, and a pattern that the PTX gains or loses.
  const EFFECTS = {
    'add-pass.ts': [DIVIDE, /div\.rn\.f32/, 'loses'],
    'add-rule.ts': [RECORDS, /shr\.u32[\s\S]*shr\.u32/, 'loses'],
    'cost-model.ts': [REDUCE, /mov\.b32 %r\d+, 31;/, 'gains'],
    'disable-pass.ts': [REDUCE, /ld\.global\.nc/, 'loses'],
    'disable-rules.mjs': [REDUCE, /mad\.lo/, 'loses'],
    'draft-pass.ts': [REDUCE, /nounroll/, 'gains'],
    'fuel.ts': [REDUCE, /mul\.lo\.s64/, 'gains'],
    'move-pass.ts': [REDUCE, /ld\.global/, 'loses'],
  };

  it.each(readdirSync('examples/experiments'))('%s leaves a kernel right', async (file) => {
    const experiment = await loadExperiment(`examples/experiments/${file}`);
    expect(runKernel(REDUCE, REDUCE_LAUNCH, { experiment }).buffers.total).toEqual([55]);
  });

  it('exact-extractor.ts finds a cheaper choice than the default', async () => {
    const experiment = await loadExperiment('examples/experiments/exact-extractor.ts');
    const source = readFileSync('bench/kernels/orders_gather.ll');
    const costOf = (options) => compile(source, { measureCost: true, ...options }).cost;
    expect(costOf({ experiment })).toBeLessThan(costOf({}));
  });

  it('no-alternatives.ts takes a rewrite that the default prices and passes by', async () => {
    const experiment = await loadExperiment('examples/experiments/no-alternatives.ts');
    const shared = `define i32 @f(i32 %a, i32 %b, i32 %c, ptr %p) {
      %product = mul i32 %a, %b
      store i32 %product, ptr %p
      %sum = add i32 %product, %c
      ret i32 %sum
    }`;
    const fuses = (options) => compile(shared, { costModel: latencyCost, ...options }).ptx.includes('mad.lo');
    expect([fuses({}), fuses({ experiment })]).toEqual([false, true]);
  });

  it.each(Object.entries(EFFECTS))('%s has its effect', async (file, [source, pattern, effect]) => {
    const experiment = await loadExperiment(`examples/experiments/${file}`);
    const has = (options) => pattern.test(compile(source, options).ptx);
    expect([has({}), has({ experiment })]).toEqual(effect === 'gains' ? [false, true] : [true, false]);
  });
});
