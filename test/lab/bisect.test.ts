import { describe, expect, it } from 'vitest';
import { compile, definePass, Op, simplify, simulate } from '../../index.ts';
import { bisect, compileLimited } from '../../lab/index.ts';
import { REDUCE, REDUCE_LAUNCH } from '../support/example.ts';

describe('bisect', () => {
  const isRight = (ptx) => simulate(ptx, REDUCE_LAUNCH).buffers.total[0] === 55;

  it('gives right PTX at every limit, with the same steps up to it', () => {
    const { ptx, steps } = compileLimited(REDUCE, Number.POSITIVE_INFINITY);
    expect(ptx).toBe(compile(REDUCE).ptx);
    expect(new Set(steps.map(({ kind }) => kind))).toEqual(new Set(['pass', 'rule']));
    for (let limit = 0; limit <= steps.length; limit++) {
      const limited = compileLimited(REDUCE, limit, { verifyEach: true });
      expect(limited.steps).toEqual(steps.slice(0, limit));
      expect(isRight(limited.ptx)).toBe(true);
    }
  });

  it('finds a wrong rule', () => {
    const experiment = { addRules: [simplify('mine', '(and ?x 31)', '0')] };
    expect(bisect(REDUCE, isRight, { experiment }).step).toMatchObject({
      kind: 'rule',
      name: 'mine',
      source: { line: 43 },
    });
  });

  it('finds a wrong pass', () => {
    const pass = definePass({
      name: 'mine',
      summary: '',
      removes: [Op.FAdd],
      rewrite: ({ operands }) => operands[0],
    });
    const experiment = { addPasses: [{ pass, after: 'lower-getelementptr' }] };
    expect(bisect(REDUCE, isRight, { experiment }).step).toMatchObject({ kind: 'pass', name: 'mine' });
  });

  it('blames no step where none is to blame', () => {
    expect(bisect(REDUCE, isRight).kind).toBe('right');
    expect(bisect(REDUCE, () => false).kind).toBe('wrong from the start');
  });
});
