import { describe, expect, it } from 'vitest';
import { outputOf, ptxOf } from '../support/kernels.ts';
import { copying } from './support.ts';

describe('an initialiser', () => {
  it.each([
    ['i1 true', [1]],
    ['i24 -2', [254, 255, 255, 0]],
    ['half 1.0', [0, 0x3c]],
    ['float -2.0', [0, 0, 0, 0xc0]],
    [`i128 ${(3n << 64n) + 1n}`, [1, 0, 0, 0, 0, 0, 0, 0, 3, 0]],
    ['<4 x i1> <i1 1, i1 0, i1 1, i1 1>', [13]],
    ['<2 x i12> <i12 u0x123, i12 u0x456>', [0x23, 0x61, 0x45]],
    ['<3 x i16> <i16 1, i16 undef, i16 -1>', [1, 0, 0, 0, 255, 255]],
    ['{ i8, i32, [2 x i8] } { i8 1, i32 2, [2 x i8] c"a\\00" }', [1, 0, 0, 0, 2, 0, 0, 0, 97, 0]],
    ['<{ i8, bfloat }> <{ i8 1, bfloat 1.0 }>', [1, 0x80, 0x3f]],
    ['ptr inttoptr (i32 -1 to ptr)', [255, 255, 255, 255, 0]],
    ['i64 ptrtoint (ptr getelementptr ({ i8, i32 }, ptr null, i32 2, i32 1) to i64)', [20, 0]],
    [
      'i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @g, i32 5) to i64), i64 ptrtoint (ptr @g to i64))',
      [5, 0],
    ],
  ])('%s has its bytes', (constant, bytes) => {
    const source = `@g = global ${constant} ${copying(`[${bytes.length} x i8]`, '@g')}`;
    expect(outputOf(source, { type: 'u8', length: bytes.length })).toEqual(bytes);
  });

  it.each([
    ['{ i64, ptr } { i64 1, ptr ADDRESS }', 8],
    ['<{ i8, ptr }> <{ i8 1, ptr ADDRESS }>', 1],
    ['<2 x ptr> <ptr null, ptr ADDRESS>', 8],
    ['[2 x i64] [i64 0, i64 ptrtoint (ptr ADDRESS to i64)]', 8],
  ])('%s holds the generic address of a later variable', (constant, offset) => {
    const address = 'getelementptr (i32, ptr addrspacecast (ptr addrspace(4) @table to ptr), i32 1)';
    const source = `
      @g = global ${constant.replace('ADDRESS', address)}
      @table = private addrspace(4) constant [2 x i32] [i32 5, i32 6]
      ${copying('i32', '%p', `%p = load ptr, ptr getelementptr (i8, ptr @g, i32 ${offset}), align 1`)}`;
    expect(outputOf(source)).toEqual([6]);
  });

  it.each(['', 'internal', 'weak'])('may close a cycle of %s variables', (linkage) => {
    const source = `
      @a = ${linkage} global { ptr, i32 } { ptr @b, i32 1 }
      @b = ${linkage} global { ptr, i32 } { ptr @a, i32 2 }
      @self = ${linkage} global [2 x ptr] [ptr @self, ptr @a]
      ${copying(
        'i32',
        '%field',
        `
        %self = load ptr, ptr @self
        %second = getelementptr ptr, ptr %self, i32 1
        %a = load ptr, ptr %second
        %b = load ptr, ptr %a
        %again = load ptr, ptr %b
        %field = getelementptr i8, ptr %again, i32 8`,
      )}`;
    expect(outputOf(source)).toEqual([1]);
  });

  it('may point at a lane of a vector whose lanes are shorter than array elements', () => {
    const source = `@v = addrspace(1) global <4 x i24> <i24 1, i24 2, i24 3, i24 4>
      @p = addrspace(1) global ptr addrspace(1) getelementptr (<4 x i24>, ptr addrspace(1) @v, i32 0, i32 2)
      define ptx_kernel void @k(ptr %out) {
        %lane = load ptr addrspace(1), ptr addrspace(1) @p
        %byte = load i8, ptr addrspace(1) %lane
        store i8 %byte, ptr %out
        ret void
      }`;
    expect(outputOf(source)).toEqual([3]);
  });

  it('of a terabyte of zeros costs nothing', () => {
    expect(
      ptxOf('@g = global { i8, [1099511627776 x i8] } { i8 1, [1099511627776 x i8] zeroinitializer }'),
    ).toContain('g[1099511627777] = {1};');
  });

  it('of a shared variable may be zero, and nothing else', () => {
    expect(ptxOf('@s = addrspace(3) global [2 x i32] [i32 0, i32 undef]')).toMatch(/\.shared .* s\[8\];/);
    expect(() => ptxOf('@s = addrspace(3) global [2 x i32] [i32 0, i32 1]')).toThrow(
      'shared variable s has an initialiser',
    );
  });

  it.each([
    ['ptr addrspace(3) @s', 'the address of shared variable s'],
    ['i64 sub (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @h to i64))', 'arithmetic on addresses'],
  ])('cannot be %s', (constant, message) => {
    const source = `@s = addrspace(3) global i8 undef\n@h = global i8 0\n@g = global ${constant}`;
    expect(() => ptxOf(source)).toThrow(new RegExp(`:3:.*${message}`));
  });
});
