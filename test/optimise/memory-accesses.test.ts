import { describe, expect, it } from 'vitest';
import { accessesOf, instructionsOf, int, mnemonicsOf, outputOf, TRIPLE } from '../support/kernels.ts';

const kernel = (body) => `${TRIPLE}
  define ptx_kernel void @k(ptr %out, i32 %n) {
    %second = getelementptr i32, ptr %out, i32 1
    %chosen = getelementptr i32, ptr %out, i32 %n
    ${body.replaceAll('; ', '\n')}
    ret void
  }`;

describe('constant offsets', () => {
  const neighbour = (flag) => `
    %next = add ${flag} i32 %n, 1; %p = getelementptr i32, ptr %out, i32 %next; store i32 5, ptr %p`;
  const addressOf = (body) => instructionsOf(kernel(body)).find((line) => line.startsWith('st'));

  it('leave an index that cannot wrap', () => {
    expect(addressOf(neighbour('nsw'))).toMatch(/\+4\]/);
    expect(outputOf(kernel(neighbour('nsw')), { args: [int(-1)] })).toEqual([5]);
  });

  it('stay in one that may', () => {
    expect(addressOf(neighbour(''))).toMatch(/\[%rd\d+\]/);
    expect(addressOf(neighbour('nuw'))).toMatch(/\[%rd\d+\]/);
  });

  it.each(['inbounds', ''])('leave an index into shared memory if it is in bounds (%s)', (bounds) => {
    const body = `%next = add i32 %n, 1; %p = getelementptr ${bounds} i32, ptr addrspace(3) @tile, i32 %next
      store i32 5, ptr addrspace(3) %p; %x = load i32, ptr addrspace(3) @tile; store i32 %x, ptr %out`;
    const source = `@tile = addrspace(3) global [4 x i32] undef\n${kernel(body)}`;
    expect(instructionsOf(source).some((line) => line.includes('+4]'))).toBe(bounds !== '');
    expect(outputOf(source, { args: [int(-1)] })).toEqual([5]);
  });
});

describe('vector accesses', () => {
  const stores = (alignment, between = '') =>
    `store i32 1, ptr %out, align ${alignment}; ${between}; store i32 2, ptr %second`;

  it('join aligned neighbours', () => {
    expect(accessesOf(kernel(stores(8)))).toEqual(['st.global.v2.b32']);
    expect(accessesOf(kernel(stores(4)))).toEqual(['st.global.b32', 'st.global.b32']);
    expect(outputOf(kernel(stores(8)), { length: 2, args: [int(0)] })).toEqual([1, 2]);
  });

  it('move no store past one that may alias it', () => {
    expect(outputOf(kernel(stores(8, 'store i32 9, ptr %chosen')), { length: 2, args: [int(0)] })).toEqual([
      9, 2,
    ]);
  });

  it('move no load past a store that may alias it', () => {
    const body = `%a = load i32, ptr %out, align 8; store i32 9, ptr %chosen; %b = load i32, ptr %second
      %sum = add i32 %a, %b; store i32 %sum, ptr %out`;
    expect(outputOf(kernel(body), { length: 2, args: [int(1)] })).toEqual([9, 9]);
  });

  it('move nothing past a fence', () => {
    expect(accessesOf(kernel(stores(8, 'fence release')))).toHaveLength(2);
  });
});

it.each([
  ['sext', 'i8', 'ld.global.s8', -2],
  ['zext', 'i8', 'ld.global.u8', 254],
  ['sext', 'i16', 'ld.global.s16', -2],
  ['zext', 'i16', 'ld.global.u16', 65534],
])('a load does the %s of an %s', (extension, type, mnemonic, expected) => {
  const body = `store i32 -2, ptr %chosen; %x = load ${type}, ptr %out
    %wide = ${extension} ${type} %x to i32; store i32 %wide, ptr %out`;
  expect(mnemonicsOf(kernel(body)).slice(-2)).toEqual([mnemonic, 'st.global.b32']);
  expect(outputOf(kernel(body), { args: [int(0)] })).toEqual([expected]);
});
