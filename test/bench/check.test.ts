import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../bench/check.ts';
import { compile } from '../../index.ts';
import { withFiles } from '../support/scratch.ts';
import { kernelFiles, SOURCE } from './support.ts';

describe('checking results', () => {
  it.each([
    [{ out: { data: [43] } }, 'right'],
    [{ out: { data: [44] } }, 'wrong'],
    [{ out: { data: [44], tolerance: 0.03 } }, 'right'],
    [{ out: { data: [45], tolerance: 0.03 } }, 'wrong'],
    [{ out: { data: ['Infinity'], tolerance: 0.03 } }, 'wrong'],
    [{ out: { data: [43, 0] } }, 'wrong'],
    [{ other: { data: [43] } }, 'wrong'],
    [{}, 'unchecked'],
  ])('finds 43 against %j %s', (expected, verdict) => {
    withFiles(kernelFiles('k', expected), (folder) => {
      expect(check(compile(SOURCE).ptx, { name: 'k', path: join(folder, 'k.ll') }).verdict).toBe(verdict);
    });
  });
});
