import { describe, expect, it } from 'vitest';
import { simulate } from '../../index.ts';
import { verifiedPtx } from '../support/run.ts';

const SIZE = 1400;
const BYTES = Array.from({ length: SIZE }, (_, n) => (n * 7 + (n >> 8)) & 0xff);

/** Compiles a call with `%to`, `%from`, `%byte` and `%length` in scope, and gives the way to run it. */
function transfer(call, options) {
  const source = `@tile = internal addrspace(3) global [64 x i8] undef
  define ptx_kernel void @k(ptr %data, i32 %toOffset, i32 %fromOffset, i32 %length) {
    %to = getelementptr i8, ptr %data, i32 %toOffset
    %from = getelementptr i8, ptr %data, i32 %fromOffset
    %byte = trunc i32 %fromOffset to i8
    ${call}
    ret void
  }`;
  const ptx = verifiedPtx(source, options);
  return (...numbers) => {
    const scalars = numbers.map((value, n) => ({ name: `n${n}`, type: 'i32', value }));
    const args = [{ name: 'data', type: 'u8', data: BYTES }, ...scalars];
    return simulate(ptx, { kernel: 'k', grid: [1], block: [1], args }).buffers.data.join();
  };
}

const copied = (to, from, length) => [...BYTES].copyWithin(to, from, from + length).join();
const LENGTHS = [0, 1, 7, 16, 31, 33, 127, 150, 531];

describe.each([1, 2, 4, 8, 16])('with alignment %i', (alignment) => {
  const copy = (name, length) =>
    transfer(
      `call void @llvm.${name}.p0.p0.i32(
        ptr align ${alignment} %to, ptr align ${alignment} %from, i32 ${length}, i1 false)`,
    );
  const fill = (byte, length) =>
    transfer(
      `call void @llvm.memset.p0.i32(ptr align ${alignment} %to, i8 ${byte}, i32 ${length}, i1 false)`,
    );

  it('memcpy copies its bytes and no others', () => {
    const variable = copy('memcpy', '%length');
    for (const length of LENGTHS) {
      const expected = copied(alignment, 640 + alignment, length);
      for (const run of [variable, copy('memcpy', length), copy('memcpy.inline', length)]) {
        expect(run(alignment, 640 + alignment, length)).toBe(expected);
      }
    }
  });

  it('memmove is right for an overlap in either direction', () => {
    const variable = copy('memmove', '%length');
    for (const length of LENGTHS) {
      for (const run of [variable, copy('memmove', length)]) {
        for (const to of [0, 48 - alignment, 48, 48 + alignment, 96]) {
          expect(run(to, 48, length), `${length} bytes to ${to}`).toBe(copied(to, 48, length));
        }
      }
    }
  });

  it('memset fills its bytes and no others', () => {
    const variable = fill('%byte', '%length');
    for (const length of LENGTHS) {
      const expected = [...BYTES].fill(0xa5, alignment, alignment + length).join();
      for (const run of [variable, fill('%byte', length), fill(-91, length)]) {
        expect(run(alignment, 0xa5, length)).toBe(expected);
      }
    }
  });
});

it.each([
  [4, 16],
  [8, 16],
  [16, 4],
  [8, 4],
])('a long move between alignments %i and %i is right in either direction', (to, from) => {
  const run = transfer(
    `call void @llvm.memmove.p0.p0.i32(ptr align ${to} %to, ptr align ${from} %from, i32 531, i1 false)`,
  );
  for (const offset of [to, 64 + to]) expect(run(offset, 32 + from, 0)).toBe(copied(offset, 32 + from, 531));
});

it.each([false, true])(
  'memmove sees an overlap across address spaces, with shortPointers %s',
  (shortPointers) => {
    const run = transfer(
      `call void @llvm.memcpy.p3.p0.i32(ptr addrspace(3) @tile, ptr %data, i32 64, i1 false)
    %shared = getelementptr i8, ptr addrspace(3) @tile, i32 %toOffset
    %generic = getelementptr i8, ptr addrspacecast (ptr addrspace(3) @tile to ptr), i32 %fromOffset
    call void @llvm.memmove.p3.p0.i32(ptr addrspace(3) %shared, ptr %generic, i32 %length, i1 false)
    call void @llvm.memcpy.p0.p3.i32(ptr %data, ptr addrspace(3) @tile, i32 64, i1 false)`,
      { shortPointers },
    );
    expect(run(3, 5, 40)).toBe(copied(3, 5, 40));
    expect(run(5, 3, 40)).toBe(copied(5, 3, 40));
  },
);

function accessesOf(body) {
  const ptx = verifiedPtx(`declare void @use(ptr)
    define void @f(ptr addrspace(1) %to, ptr addrspace(1) %from) {\n${body}\nret void\n}`);
  return ptx.match(/\b(ld|st)\.(?!param)\S+/g).map((name) => name.replace(/\.[bsuf](\d+)$/, '.$1'));
}

it('uses the widest accesses that the alignment allows', () => {
  const call = `call void @llvm.memcpy.p1.p1.i64(
    ptr addrspace(1) align 16 %to, ptr addrspace(1) align 16 %from, i64 21, i1 false)`;
  const widths = ['global.v2.64', 'global.32', 'global.8'];
  expect(accessesOf(call)).toEqual(['ld', 'st'].flatMap((name) => widths.map((width) => `${name}.${width}`)));
});

it('keeps the accesses of a volatile transfer volatile', () => {
  const call = `call void @llvm.memcpy.p1.p1.i64(
    ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 4, i1 true)`;
  expect(accessesOf(call)).toEqual(['ld.volatile.global.32', 'st.volatile.global.32']);
});

it('aligns a stack slot to suit what is copied into it', () => {
  const body = `%slot = alloca [16 x i8], align 1
    call void @llvm.memcpy.p0.p1.i64(ptr %slot, ptr addrspace(1) align 16 %from, i64 16, i1 false)
    call void @use(ptr %slot)`;
  expect(accessesOf(body)).toEqual(['ld.global.v2.64', 'st.local.v2.64']);
});

it('stores a large zeroinitializer as a fill, whatever its size', () => {
  const zeroed = [...BYTES].fill(0, 4, 1204).join();
  expect(transfer('store [100 x { i8, i32, i16 }] zeroinitializer, ptr %to')(4, 0, 0)).toBe(zeroed);
  const huge = 'store [100000000 x i32] zeroinitializer, ptr addrspace(1) %to, align 16';
  expect(accessesOf(huge)).toEqual(['st.global.v2.64']);
});

it.each([
  ['call void @llvm.memcpy.p0.p0.i64(ptr %p)', 'llvm.memcpy.p0.p0.i64 has the wrong signature'],
  ['call void @llvm.memset.p0.i64(ptr %p, ptr %p, i64 1, i1 false)', 'has the wrong signature'],
  ['call void @llvm.memmove.p0.p0.i64(ptr %p, ptr %p, i64 1, i1 %flag)', 'has the wrong signature'],
  ['%x = call i32 @llvm.lifetime.start.p0(ptr %p)', 'returns nothing'],
])('refuses %s', (call, message) => {
  const source = `define void @f(ptr %p, i1 %flag) {\n${call}\nret void\n}`;
  expect(() => verifiedPtx(source)).toThrow(new RegExp(`:2:\\d+: error: .*${message}`));
});
