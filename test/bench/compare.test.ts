import { describe, expect, it } from 'vitest';
import { comparisonsOf, scoreOf } from '../../bench/compare.ts';
import { coverageCell, scoreCell } from '../../bench/report/tables.ts';
import { resultsOf } from './support.ts';

const comparisonOf = (rows) => comparisonsOf(resultsOf(rows))[0];

describe('comparisons', () => {
  const pairsOf = (metric, ...pairs) =>
    pairs.map(([ours, theirs], n) => [`k${n}`, { [metric]: ours }, { [metric]: theirs }]);

  it.each([
    [
      'ptx',
      [
        [10, 40],
        [20, 10],
        [7, 7],
        [5, 40],
      ],
      { geomean: expect.closeTo(0.5), win: 2, tie: 1, loss: 1 },
    ],
    [
      'spills',
      [
        [0, 0],
        [0, 8],
        [8, 0],
        [4, 8],
      ],
      { geomean: expect.closeTo(0.5), win: 2, tie: 1, loss: 1 },
    ],
    ['spills', [[0, 0]], { geomean: undefined, win: 0, tie: 1, loss: 0 }],
    [
      'milliseconds',
      [
        [1, 1.05],
        [1.05, 1],
      ],
      { geomean: expect.closeTo(1), win: 0, tie: 2, loss: 0 },
    ],
  ])('scores %s of %j', (metric, pairs, score) => {
    expect(scoreOf(comparisonOf(pairsOf(metric, ...pairs)), metric)).toEqual(score);
  });

  it.each(['wrong', 'failed', 'unchecked'])(
    'shows no win for code that is %s where the other is right',
    (verdict) => {
      const comparison = comparisonOf([
        ...pairsOf('ptx', [9, 10]),
        ['bad', { verdict, ptx: 1 }, { ptx: 10 }],
      ]);
      expect(scoreCell(comparison, 'ptx')).toEqual({ text: '0.900', tone: undefined, detail: '1/0' });
      expect(coverageCell(comparison)).toMatchObject({
        tone: 'broken',
        text: expect.stringMatching(/^1 of 2, 1 /),
      });
    },
  );

  it('takes no win from a peer that is wrong', () => {
    expect(scoreOf(comparisonOf([['k', { ptx: 1 }, { verdict: 'wrong', ptx: 10 }]]), 'ptx')).toBeUndefined();
  });

  it('does not compare costs in two models', () => {
    const comparison = comparisonOf([
      ['k', { cost: 1, costModel: 'size' }, { cost: 9, costModel: 'machine' }],
    ]);
    expect(scoreOf(comparison, 'cost')).toBeUndefined();
  });
});
