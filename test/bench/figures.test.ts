import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { check } from '../../bench/check.ts';
import { comparisonsOf, scoreOf } from '../../bench/compare.ts';
import { listPtx, opcodeOf } from '../../bench/listing.ts';
import { align, differingOpcodes } from '../../bench/report/differences.ts';
import { coverageCell, scoreCell } from '../../bench/report/tables.ts';
import { readResults } from '../../bench/saved.ts';
import { generate, SHAPES } from '../../bench/suites/shapes.ts';
import { compile } from '../../index.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { withFiles } from '../support/scratch.ts';
import { kernelFiles, resultsOf, SOURCE } from './support.ts';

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

describe('listings', () => {
  it('keeps only the instructions and labels of PTX', () => {
    const ptx = `.version 8.0
      .target sm_90
      .file 1 "a;b//c.cu"
      .global .u64 table[2] = {generic(x), f};
      .extern .func (.param .b32 r) f (.param .b32 p);
      .entry k(.param .u64 p)
      .maxntid 32, 1, 1
      { .reg .b32 %r<2>; // not; this
        .loc 1 2 3
      again: @!%p1 ld.shared::cluster.v2.u32 {%r0,
          %r1}, [%rd1]; /* nor; this */
        { .param .b32 a; call.uni (r), f, (a); }
        ret; }
      .section .debug_str { .b8 1 }`;
    expect(listPtx(ptx)).toEqual([
      'again:',
      '@!%p1 ld.shared::cluster.v2.u32 {%r0, %r1}, [%rd1]',
      'call.uni (r), f, (a)',
      'ret',
    ]);
  });

  it('counts the opcodes that differ, whatever type a move names', () => {
    const ours = ['mov.f32 %f1, %f2', 'top:', '@%p mad.lo.s32 a, b, c, d', 'ld.s8 a, [b]'];
    const theirs = ['mov.b32 %r1, %r2', 'add.s32 a, b, c', 'add.s32 a, a, d', 'ld.u8 a, [b]'];
    expect(differingOpcodes(ours, theirs).map(Object.values)).toEqual([
      ['mad.lo.s32', 1, 0],
      ['ld.s8', 1, 0],
      ['ld.b8', 0, 1],
      ['add.s32', 0, 2],
    ]);
  });

  it('aligns lines of one opcode, and loses none', () => {
    const listing = fc.array(fc.constantFrom('add a', 'add b', 'mul a', '@p bra x', 'ret'));
    const holds = (ours, theirs) => {
      const stretches = align(ours, theirs);
      expect(stretches.flatMap((stretch) => stretch.ours)).toEqual(ours);
      expect(stretches.flatMap((stretch) => stretch.theirs)).toEqual(theirs);
      for (const stretch of stretches.filter(({ matches }) => matches)) {
        expect(stretch.ours.map(opcodeOf)).toEqual(stretch.theirs.map(opcodeOf));
      }
    };
    fc.assert(fc.property(listing, listing, holds), fuzzing(100));
    expect(align(['add a', 'ret'], ['add b', 'mul a', 'ret']).map(({ matches }) => matches)).toEqual([
      true,
      false,
      true,
    ]);
  });
});

describe('saved results', () => {
  const saved = JSON.stringify(resultsOf([['k', { ptx: 3, listing: ['ret'] }, { ptx: 4 }]]));
  const read = (text) =>
    withFiles({ 'saved.json': text }, (folder) => readResults(join(folder, 'saved.json')));

  it('are read back as they were', () => {
    expect(read(saved)).toEqual(JSON.parse(saved));
  });

  it.each([
    ['"version":1', '"version":2', 'version must be 1, the only one that this nanoptx reads'],
    ['"ptx":4', '"ptx":"4"', 'measurements[1].metrics.ptx must be a number'],
    ['"right"', '"fine"', 'measurements[0].verdict must be right or unchecked or wrong or failed'],
    ['["ret"]', '[null]', 'measurements[0].ptx[0] must be a string'],
    [saved, 'null', 'the file must be an object'],
    ['}]', '', 'JSON'],
  ])('are refused when damaged (%#)', (from, to, message) => {
    expect(() => read(saved.replace(from, to))).toThrow(message);
  });
});

describe('shapes', () => {
  it.each(SHAPES)('$name compiles, and has about the size asked for', (shape) => {
    const source = generate(shape, 600);
    expect(compile(source, { verifyEach: true }).ptx).toContain('.entry kernel');
    const { length } = source.match(/^([%@]|store|br|ret)/gm);
    expect(length / 600).toBeCloseTo(1, 0);
  });
});
