import { describe, expect, it } from 'vitest';
import { evaluate, expectOracle, fromLanes, integers, lanesOf, ones, sample } from './support.ts';

// biome-ignore format: a table
const SIZES = {
  i16: 2, i24: 3, i56: 7, i72: 9, i128: 16, half: 2, double: 8, ptr: 8, fp128: 16,
  '<4 x i8>': 4, '<2 x half>': 4, '<3 x i16>': 6, '<7 x float>': 28, '<{ i8, i32, [2 x i16] }>': 9,
};

it.each(Object.entries(SIZES))('copies %s at any alignment, and touches no other byte', (type, size) => {
  for (const offset of [1, 2, 4, 8]) {
    const body = `store i512 -1, ptr %out, align 16
      %from = getelementptr i8, ptr %p0, i32 ${offset}
      %to = getelementptr i8, ptr %out, i32 ${offset}
      %value = load volatile ${type}, ptr %from, align ${offset}
      store volatile ${type} %value, ptr %to, align ${offset}`;
    const kept = ones(512) ^ (ones(8 * size) << BigInt(8 * offset));
    expectOracle({ operands: ['i512'], body }, sample(integers(512)).slice(0, 8), (a) => a | kept);
  }
});

it.each(['2', '%b'])('finds lane %s of a vector whose lanes are shorter than array elements', (index) => {
  const body = `%lane = getelementptr <4 x i24>, ptr %p0, i32 0, i32 ${index}
    %r = load i24, ptr %lane, align 1`;
  const snippet = { operands: ['<4 x i24>', 'i32'], result: 'i24', body };
  expect(evaluate(snippet, [[0x444444_333333_222222_111111n, 2n]])).toEqual([0x333333n]);
});

it('carries nested aggregates through insertions, a select and a phi', () => {
  const type = '{ i8, {}, [2 x { i16, i8 }], i32 }';
  const body = `%changed = insertvalue ${type} %a, { i16, i8 } { i16 4660, i8 86 }, 2, 1
      br i1 %b, label %other, label %join
    other:
      %picked = select i1 %c, ${type} %changed, ${type} zeroinitializer
      br label %join
    join:
      %whole = phi ${type} [%a, %entry], [%picked, %other]
      %r = extractvalue ${type} %whole, 2`;
  const given = 0xffffffff_ffff_00cc_bbbb_00aa_9999_0011n;
  const rows = [
    [given, 0n, 0n],
    [given, 1n, 0n],
    [given, 1n, 1n],
  ];
  const results = evaluate({ operands: [type, 'i1', 'i1'], result: '[2 x { i16, i8 }]', body }, rows);
  expect(results).toEqual([0xcc_bbbb_00aa_9999n, 0n, 0x56_1234_00aa_9999n]);
});

describe('masked accesses', () => {
  const [type, mask] = ['<4 x i16>', '<4 x i1>'];
  const rows = Array.from({ length: 16 }, (_, bits) => [0x4444_3333_2222_1111n, BigInt(bits)]);
  const active = (bits) => [0, 1, 2, 3].filter((n) => (bits >> BigInt(n)) & 1n);
  const picked = (a, b) =>
    fromLanes(
      lanesOf(a, 16, 4).map((lane, n) => (active(b).includes(n) ? lane : 0n)),
      16,
    );

  it('gather without touching the addresses that are masked off', () => {
    const callee = `${type} @llvm.masked.gather.v4i16.v4p0`;
    const body = `%valid = getelementptr i16, ptr %p0, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
      %pointers = select ${mask} %b, <4 x ptr> %valid, <4 x ptr> zeroinitializer
      %r = call ${callee}(<4 x ptr> align 2 %pointers, ${mask} %b, ${type} zeroinitializer)`;
    const declarations = `declare ${callee}(<4 x ptr>, ${mask}, ${type})`;
    expectOracle({ operands: [type, mask], result: type, body, declarations }, rows, picked);
  });

  it.each([
    ['store.v4i16.p0', picked],
    [
      'compressstore.v4i16',
      (a, b) =>
        fromLanes(
          active(b).map((n) => lanesOf(a, 16, 4)[n]),
          16,
        ),
    ],
  ])('%s writes only the active lanes', (name, oracle) => {
    const body = `call void @llvm.masked.${name}(${type} %a, ptr align 8 %out, ${mask} %b)`;
    const declarations = `declare void @llvm.masked.${name}(${type}, ptr, ${mask})`;
    expectOracle({ operands: [type, mask], body, declarations }, rows, oracle);
  });
});
