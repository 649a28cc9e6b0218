import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { compile } from '../../index.ts';
import { makeScratchFolder, removeFolder } from '../support/scratch.ts';
import { isInstalled, run } from '../support/tools.ts';
import { ALONE, bench, kernelFiles, SOURCE } from './support.ts';

describe.skipIf(!isInstalled('clang-22'))('nanoptx bench -gpu, on a mock of the driver', () => {
  let folder = '';
  beforeAll(() => {
    folder = makeScratchFolder();
    run('clang-22', ['-shared', '-fPIC', 'test/bench/mock-driver.c', '-o', join(folder, 'libcuda.so.1')]);
  });
  afterAll(() => removeFolder(folder));

  /** Each word makes a configuration whose PTX tells the mock what to do. */
  function benchWith(words, { code = compile(SOURCE).ptx, flags = [], ...variables } = {}) {
    const files = Object.fromEntries(words.map((word) => [`${word}/k.ptx`, `// ${word}\n${code}`]));
    return bench(
      ['k.ll', '-gpu', ...words.map((word) => `-ptx=${word}`), ...flags, ...ALONE],
      { ...kernelFiles('k'), ...files },
      { LD_LIBRARY_PATH: folder, ...variables },
    );
  }

  it('gives the time of one launch, its ratio, and the device', () => {
    const { status, stdout, csv, results, rowOf } = benchWith(['DAWDLES']);
    expect(rowOf('nanoptx').metrics.microseconds).toBeCloseTo(2);
    expect(rowOf('DAWDLES').metrics.microseconds).toBeCloseTo(4);
    expect(stdout).toMatch(/nanoptx \/ DAWDLES .* 0\.500 +1\/0 │ 1 of 1/);
    expect(csv).toMatch(/^kernel,.*,milliseconds,microseconds,problem\n/);
    expect(results.environment.GPU).toBe('Mock with CUDA 12.8');
    expect(status).toBe(0);
  });

  it('goes on after a kernel that is wrong, faults, hangs or crashes the driver', () => {
    const words = ['MISCOUNTS', 'FAULTS', 'HANGS', 'CRASHES', 'WORKS'];
    const { rowOf } = benchWith(words, { flags: ['-time-limit=2'] });
    expect(words.map(rowOf).map(({ verdict, problem }) => [verdict, problem])).toEqual([
      ['wrong', 'on the GPU: out[0] is 44, but should be 43'],
      ['failed', 'on the GPU: CUDA_ERROR_ILLEGAL_ADDRESS'],
      ['failed', 'on the GPU: no result after 2 s'],
      ['failed', 'on the GPU: the driver ended with SIGABRT'],
      ['right', undefined],
    ]);
  });

  it('checks code that the simulator gave up on', () => {
    const row = benchWith([], { flags: ['-max-instructions=1'] }).rowOf('nanoptx');
    expect([row.verdict, row.problem]).toEqual(['right', undefined]);
  });

  it('goes on past a malformed expected file that the simulator never came to', () => {
    const words = ['.', '-gpu', '-max-instructions=1', ...ALONE];
    const files = { ...kernelFiles('k'), ...kernelFiles('bad', { out: 1 }) };
    const { results } = bench(words, files, { LD_LIBRARY_PATH: folder });
    expect(results.measurements.map(({ verdict }) => verdict)).toEqual(['failed', 'right']);
  });

  it('does not run code that the simulator found wrong', () => {
    const row = benchWith(['WORKS'], { code: compile(SOURCE).ptx.replace('ret;', 'trap;') }).rowOf('WORKS');
    expect([row.verdict, row.metrics.microseconds]).toEqual(['wrong', undefined]);
  });

  it('leaves out the time of code that is for another GPU, and says so', () => {
    const { results, rowOf } = benchWith(['FOREIGN']);
    expect([rowOf('FOREIGN').verdict, rowOf('FOREIGN').metrics.microseconds]).toEqual(['right', undefined]);
    expect(results.notes).toEqual([expect.stringMatching(/sm_90 has no GPU time.*NO_BINARY_FOR_GPU/)]);
  });

  it('refuses to start without a device', () => {
    const { status, stderr, json } = benchWith([], { NO_DEVICE: '1' });
    expect(stderr).toMatch(/^nanoptx: error: -gpu needs an NVIDIA GPU and its driver: CUDA_ERROR/);
    expect([status, json]).toEqual([1, undefined]);
  });
});
