import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FLOAT, HALF } from './exact.ts';
import {
  conversion,
  evaluate,
  expectOracle,
  fromLanes,
  integers,
  intrinsic,
  lanesOf,
  ones,
  operation,
  ptxOf,
  sample,
} from './support.ts';

const SHAPES = [
  [4, 1],
  [8, 4],
  [3, 8],
  [4, 8],
  [16, 8],
  [2, 16],
  [6, 16],
  [2, 24],
  [3, 32],
  [2, 128],
];

describe.each(SHAPES)('<%i x i%i>', (count, bits) => {
  const [type, element] = [`<${count} x i${bits}>`, `i${bits}`];
  const vectors = fc
    .array(integers(bits), { minLength: count, maxLength: count })
    .map((lanes) => fromLanes(lanes, bits));
  const indices = fc.bigInt(0n, BigInt(count - 1));
  const lanes = (vector) => lanesOf(vector, bits, count);
  const lanewise = (oracle) => (a, b) =>
    fromLanes(
      lanes(a).map((lane, n) => oracle(lane, lanes(b)[n])),
      bits,
    );

  it('computes each lane by itself', () => {
    const rows = sample(vectors, vectors);
    const options = { mattr: '+ptx80' };
    const smaller = (a, b) => (BigInt.asIntN(bits, a) < BigInt.asIntN(bits, b) ? a : b);
    expectOracle(
      operation('add', type),
      rows,
      lanewise((a, b) => a + b),
      options,
    );
    expectOracle(
      operation('xor', type),
      rows,
      lanewise((a, b) => a ^ b),
      options,
    );
    expectOracle(intrinsic('smin', [type, type]), rows, lanewise(smaller), options);
  });

  it('is indexed by a variable', () => {
    const extract = {
      operands: [type, 'i64'],
      result: element,
      body: `%r = extractelement ${type} %a, i64 %b`,
    };
    expectOracle(extract, sample(vectors, indices), (a, b) => lanes(a)[b]);
    const body = `%r = insertelement ${type} %a, ${element} %b, i8 %c`;
    const oracle = (a, b, c) => fromLanes(lanes(a).with(Number(c), b), bits);
    expectOracle(
      { operands: [type, element, 'i8'], result: type, body },
      sample(vectors, integers(bits), indices),
      oracle,
    );
  });

  it('is shuffled after a variable and a constant are inserted', () => {
    const mask = Array.from({ length: count }, (_, n) => (5 * n + count - 1) % (2 * count));
    const body = `%first = insertelement ${type} %b, ${element} %c, i32 0
      %second = insertelement ${type} %a, ${element} 1, i32 ${count - 1}
      %r = shufflevector ${type} %second, ${type} %first, <${count} x i32> <${mask.map((n) => `i32 ${n}`)}>`;
    const oracle = (a, b, c) => {
      const all = [...lanes(a).with(-1, 1n), ...lanes(b).with(0, c)];
      return fromLanes(
        mask.map((n) => all[n]),
        bits,
      );
    };
    expectOracle(
      { operands: [type, type, element], result: type, body },
      sample(vectors, vectors, integers(bits)),
      oracle,
    );
  });

  it('is reduced', () => {
    const oracle = (a) => lanes(a).reduce((total, lane) => total + lane) & ones(bits);
    expectOracle(intrinsic('vector.reduce.add', [type], element), sample(vectors), oracle);
  });
});

it('keeps all bits through a bitcast between any two shapes', () => {
  const types = ['i96', '<96 x i1>', '<32 x i3>', '<12 x i8>', '<6 x half>', '<4 x i24>', '<3 x float>'];
  const rows = sample(integers(96)).slice(0, 8);
  for (const from of types)
    for (const to of types) expectOracle(conversion('bitcast', from, to), rows, (a) => a);
});

it('moves bytes in whole words', () => {
  const ptx = ptxOf({ operands: ['<16 x i8>'], result: '<16 x i8>', body: '%r = freeze <16 x i8> %a' });
  expect(ptx).toMatch(/ld\.global\.v4\.b32/);
  expect(ptx).not.toContain('prmt');
});

it('shuffles the bytes of two words with one prmt', () => {
  const body = '%r = shufflevector <4 x i8> %a, <4 x i8> %b, <4 x i32> <i32 7, i32 0, i32 5, i32 2>';
  expect(ptxOf({ operands: ['<4 x i8>', '<4 x i8>'], result: '<4 x i8>', body }).match(/prmt/g)).toHaveLength(
    1,
  );
});

describe('halves', () => {
  const halves = (...values) =>
    fromLanes(
      values.map((value) => HALF.fromNumber(value)),
      16,
    );
  const type = '<4 x half>';

  it.each(['sm_50', 'sm_75', 'sm_90'])('keep their order on %s', (mcpu) => {
    const rows = [[halves(1, 2, 3, 4), halves(8, 0.5, 16, 2)]];
    expect(evaluate(operation('fsub', type), rows, { mcpu })).toEqual([halves(-7, 1.5, -13, 2)]);
    expect(evaluate(intrinsic('maximum', [type, type]), rows, { mcpu })).toEqual([halves(8, 2, 16, 4)]);
    const floats = fromLanes(
      [1, 2, 3, 4].map((value) => FLOAT.fromNumber(value)),
      32,
    );
    expect(evaluate(conversion('fptrunc', '<4 x float>', type), [[floats]], { mcpu })).toEqual([
      halves(1, 2, 3, 4),
    ]);
  });

  it('stay in pairs', () => {
    expect(ptxOf(operation('fadd', type)).match(/add\.rn\.f16x2/g)).toHaveLength(2);
    expect(ptxOf(operation('fadd', '<2 x bfloat>'), { mcpu: 'sm_80' })).toContain('fma.rn.bf16x2');
  });

  it('are summed in order without reassoc', () => {
    const snippet = intrinsic('vector.reduce.fadd', ['half', type]);
    expect(evaluate(snippet, [[halves(2048), halves(1, 1, 1, 1)]])).toEqual([halves(2048)]);
  });
});

it.each(['i1', 'i8', 'i64', 'i128'])('takes a lane of a pair by a constant %s', (index) => {
  const snippet = {
    operands: ['<2 x half>'],
    result: 'half',
    body: `%r = extractelement <2 x half> %a, ${index} 1`,
  };
  expect(evaluate(snippet, [[0x4000_3c00n]])).toEqual([0x4000n]);
});

it('rearranges lanes by intrinsics', () => {
  const [type, rows] = ['<4 x i8>', [[0x04030201n, 0x08070605n]]];
  const run = (name, result, constants) =>
    evaluate(intrinsic(name, [type, type], result, constants), rows)[0];
  expect(run('vector.splice.left', type, ['i32 1'])).toBe(0x05040302n);
  expect(run('vector.splice.right', type, ['i32 1'])).toBe(0x07060504n);
  expect(run('vector.interleave2', '<8 x i8>')).toBe(0x0804070306020501n);
});

it('keeps each version of a long vector that insertions make', () => {
  const body = `%zeros = insertelement <128 x i32> zeroinitializer, i32 %a, i32 0
    %shared = insertelement <128 x i32> %zeros, i32 %a, i32 1
    %changed = insertelement <128 x i32> %shared, i32 7, i32 1
    %r = shufflevector <128 x i32> %shared, <128 x i32> %changed, <3 x i32> <i32 0, i32 1, i32 129>`;
  expect(evaluate({ operands: ['i32'], result: '<3 x i32>', body }, [[5n]])).toEqual([
    fromLanes([5n, 5n, 7n], 32),
  ]);
});
