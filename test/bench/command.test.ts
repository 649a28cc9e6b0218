import { describe, expect, it } from 'vitest';
import { Toolbox } from '../../bench/tools.ts';
import { compile, isOptional, PIPELINE, RULE_GROUPS } from '../../index.ts';
import { hasLlvm, hasPtxas } from '../support/tools.ts';
import { ALONE, bench, kernelFiles, SOURCE, skip } from './support.ts';

const KERNEL = kernelFiles('k');
const [hasNvcc, hasNvdisasm] = (['nvcc', 'nvdisasm'] as const).map((name) => new Toolbox().find(name));

describe('nanoptx bench', () => {
  it('ships at least 24 kernels, and compiles all of them right', () => {
    const { status, results } = bench(ALONE);
    expect(results.measurements.length).toBeGreaterThanOrEqual(24);
    expect(results.measurements.filter(({ verdict }) => verdict !== 'right')).toEqual([]);
    const code = results.measurements.flatMap(({ ptx }) => ptx).join('\n');
    for (const feature of [/%lanemask_lt/, /shfl\.sync/, /cp\.async/, /mapa/]) expect(code).toMatch(feature);
    expect(status).toBe(0);
  });

  it("measures a user's folder on several targets, and goes on past files that fail", () => {
    const files = {
      ...KERNEL,
      'bad.ll': 'define oops',
      'bare.ll': SOURCE,
      ...kernelFiles('odd', { out: 1 }),
    };
    const { status, stdout, results } = bench(['.', '-mcpu=sm_80,sm_90', ...ALONE], files);
    const verdicts = { bad: 'failed', bare: 'unchecked', k: 'right', odd: 'failed' };
    expect(results.measurements.map(({ target, kernel, verdict }) => [target, kernel, verdict])).toEqual(
      ['sm_80', 'sm_90'].flatMap((target) => Object.entries(verdicts).map((entry) => [target, ...entry])),
    );
    expect(stdout).toMatch(/bad\.ll:1:\d+: error/);
    expect(stdout).toContain('odd.expected.json: out must be an object');
    expect(status).toBe(1);
  });

  it('reads files that start with a byte order mark', () => {
    const files = Object.fromEntries(Object.entries(KERNEL).map(([name, text]) => [name, `\uFEFF${text}`]));
    expect(bench(['k.ll', ...ALONE], files).rowOf('nanoptx').verdict).toBe('right');
  });

  it('counts, prices and times a kernel', () => {
    const { metrics } = bench(['k.ll', ...skip('llc', 'ptxas')], KERNEL).rowOf('nanoptx');
    const { ptx, cost } = compile(SOURCE, { mcpu: 'sm_90', measureCost: true });
    const count = ptx.match(/^\t[a-z].*;$/gm).length;
    expect(metrics).toMatchObject({ ptx: count, executed: 4 * count, cost });
    expect(metrics.milliseconds).toBeGreaterThan(0);
  });

  it('shows an experiment that saves an instruction by a false rule as wrong, not as a win', () => {
    const experiment = `import { simplify } from 'nanoptx';
      export default { addRules: [
        simplify('drop-addend', '(add ?x #c)', '?x'), simplify('drop-bits', '(or ?x #c)', '?x')] };`;
    const { status, stdout, rowOf } = bench(['k.ll', '-experiment=cheat.ts', ...ALONE], {
      ...KERNEL,
      'cheat.ts': experiment,
    });
    expect(rowOf('cheat')).toMatchObject({ verdict: 'wrong', problem: 'out[0] is 40, but should be 43' });
    expect(stdout).toMatch(/cheat \/ nanoptx .* 0 of 1, 1 WRONG/);
    expect(status).toBe(1);
  });

  it('takes PTX from a folder, that of the target first', () => {
    const { ptx } = compile(SOURCE);
    const files = { ...KERNEL, 'old/k.ptx': ptx, 'old/sm_90/k.ptx': ptx.replace('ret;', 'trap;') };
    const { status, results } = bench(['k.ll', '-ptx=old', '-mcpu=sm_80', '-mcpu=sm_90', ...ALONE], files);
    const theirs = results.measurements.filter(({ configuration }) => configuration === 'old');
    expect(theirs.map(({ verdict }) => verdict)).toEqual(['right', 'wrong']);
    expect(status).toBe(0);
  });

  it('compares with a saved run, and with other flags', () => {
    const { json } = bench(['k.ll', '-O0', ...ALONE], KERNEL);
    const { stdout, rowOf } = bench(['k.ll', '-compare=old.json', '-variant=-O0', ...ALONE], {
      ...KERNEL,
      'old.json': json,
    });
    expect(rowOf('nanoptx (saved)').metrics).toEqual(rowOf('nanoptx -O0').metrics);
    expect(stdout).toMatch(/nanoptx \/ nanoptx \(saved\) +│ sm_90 +│ 0\.\d+ +1\/0/);
    expect(stdout).toMatch(/nanoptx -O0 \/ nanoptx +│ sm_90 +│ 1\.\d+ +0\/1/);
  });

  it('leaves out each optional pass and each group of rules', () => {
    const { results, rowOf } = bench(['k.ll', '-ablate', ...ALONE], KERNEL);
    const parts = PIPELINE.filter(isOptional).length + Object.keys(RULE_GROUPS).length;
    expect(results.measurements.map(({ verdict }) => verdict)).toEqual(Array(1 + parts).fill('right'));
    expect(rowOf('without rules arithmetic').metrics.ptx).toBeGreaterThan(rowOf('nanoptx').metrics.ptx);
  });

  it('leaves out the columns of a missing tool, and says how to install it', () => {
    const missing = { LLC: './absent', NVCC: './absent', PTXAS: './absent' };
    const { status, stdout } = bench(['k.ll', '-skip=time'], { ...KERNEL, 'k.cu': '' }, missing);
    for (const remedy of ['llvm-22', 'cuda-nvcc`', 'cuda-nvcc-tools']) expect(stdout).toContain(remedy);
    expect(stdout).not.toMatch(/│ +(SASS|registers|llc|nvcc)/);
    expect(status).toBe(0);
  });

  it.skipIf(!hasLlvm)("runs llc with the user's flags, and records its version", () => {
    const { results, rowOf } = bench(
      ['k.ll', '-llc=-O0', '-llc=-O3', '-llc=-no-such', ...skip('ptxas', 'time')],
      KERNEL,
    );
    expect(rowOf('llc -O3').verdict).toBe('right');
    expect(rowOf('llc -O0').ptx).not.toEqual(rowOf('llc -O3').ptx);
    expect(rowOf('llc -no-such')).toMatchObject({
      verdict: 'failed',
      problem: expect.stringContaining('-no-such'),
    });
    expect(results.environment.llc).toMatch(/^22\./);
  });

  it.skipIf(!hasNvcc)('runs nvcc where there is CUDA source, whatever its folder is called', () => {
    const files = {
      ...kernelFiles('a $b"/k'),
      'a $b"/k.cu':
        '#include "factor.h"\nextern "C" __global__ void k(int *out, int n) { *out = FACTOR * n + 3; }',
      'a $b"/factor.h': '#define FACTOR 8\n',
    };
    expect(bench(['a $b"', ...skip('llc', 'ptxas', 'time')], files).rowOf('nvcc').verdict).toBe('right');
  });

  it.skipIf(!hasPtxas)('reads registers and spills from ptxas, and fails PTX that it rejects', () => {
    const files = { ...KERNEL, 'bad/k.ptx': compile(SOURCE).ptx.replace('ret;', 'nonsense;') };
    const { rowOf } = bench(['k.ll', '-ptx=bad', ...skip('llc', 'time')], files);
    const { sass, registers, spills } = rowOf('nanoptx').metrics;
    expect(sass).toBeGreaterThan(3);
    expect(sass).toBeLessThan(16);
    expect(registers).toBeGreaterThan(2);
    expect(spills).toBe(0);
    expect(rowOf('bad')).toMatchObject({ verdict: 'failed', problem: expect.stringContaining('nonsense') });
  });

  it.skipIf(!hasPtxas)('has ptxas optimise PTX that asks to be debugged', () => {
    const debugged = compile(SOURCE, { mcpu: 'sm_90' }).ptx.replace('.target sm_90', '$&, debug');
    const { rowOf } = bench(['k.ll', '-ptx=debug', ...skip('llc', 'nvdisasm', 'time')], {
      ...KERNEL,
      'debug/k.ptx': debugged,
    });
    expect(rowOf('debug').metrics.sass).toBe(rowOf('nanoptx').metrics.sass);
  });

  it.skipIf(!hasPtxas || !hasNvdisasm)('counts the SASS instructions that nvdisasm lists', () => {
    const { metrics, sass } = bench(['-filter=raytrace', ...skip('llc', 'nvcc', 'time')]).rowOf('nanoptx');
    expect(sass.filter((line) => !line.endsWith(':'))).toHaveLength(metrics.sass);
  });

  it('finds the optimality gap', () => {
    const [[name, , found, best, gap, proved]] = bench(['k.ll', '-suite=gap'], KERNEL).results.tables.gap
      .rows;
    expect([name, proved]).toEqual(['k', '1 of 1']);
    expect(found).toBe(compile(SOURCE, { mcpu: 'sm_90', measureCost: true }).cost);
    expect(gap).toBeCloseTo(100 * (found / best - 1));
  });

  it.each([
    [['absent'], 'there is no file or folder absent'],
    [['-filter=^$'], 'no .ll or .bc file to measure'],
    [['-filter=('], '-filter: Invalid regular expression'],
    [['-mcpu=hopper'], '-mcpu takes targets such as sm_90, not "hopper"'],
    [['-ptx=absent'], 'there is no folder absent'],
    [['-ptx=k.ll'], 'there is no folder k.ll'],
    [['k.ll/k.ll'], 'there is no file or folder k.ll/k.ll'],
    [['-variant=O3'], '-variant takes flags of the compiler'],
    [['-variant=-O1', '-variant=-O1'], 'two configurations are named nanoptx -O1'],
    [['-compare=k.launch.json'], 'cannot use k.launch.json: format must be nanoptx-bench'],
    [['-o', 'k.ll'], 'cannot make the folder k.ll'],
  ])('refuses %j before it measures', (words, message) => {
    const { status, stderr, results } = bench([...words, ...ALONE], KERNEL);
    expect({ status, results }).toEqual({ status: 1, results: undefined });
    expect(stderr).toContain(`nanoptx: error: ${message}`);
  });
});
