import { expect, it } from 'vitest';
import { dataAfter, verifiedPtx } from '../support/run.ts';

it('ends a loop on a NaN, which never equals itself', () => {
  const source = `define ptx_kernel void @k(ptr %data) {
    %old = atomicrmw fmaximum ptr %data, float 1.0 monotonic
    ret void
  }`;
  expect(dataAfter(source, 'f32', ['NaN'], { threads: 8 }).map(Number)).toEqual([Number.NaN]);
});

it('needs no address arithmetic for a byte at the start of a word', () => {
  const source =
    'define ptx_kernel void @k(ptr %p) {\n%old = atomicrmw and ptr %p, i8 3 monotonic, align 4\nret void\n}';
  const ptx = verifiedPtx(source);
  expect(ptx).toMatch(/atom\S+and\.b32 \S+ \S+ -253;/);
  expect(ptx).not.toMatch(/shl|bra/);
});

it.each([
  ['i32 1 monotonic, align 2', {}, 'PTX has no atomic access to i32 with align 2'],
  ['i256 1 monotonic, align 32', {}, 'PTX has no atomic access to i256 with align 32'],
  ['i128 1 monotonic, align 16', { mcpu: 'sm_80' }, 'exch.b128 needs sm_90, but the target is sm_80'],
  ['i128 1 monotonic, align 16', { mcpu: 'sm_90', mattr: '+ptx83' }, 'needs PTX 8.4, but the version is 8.3'],
])('refuses xchg %s with %o', (rest, options, message) => {
  const source = `define ptx_kernel void @k(ptr %p) {\n%old = atomicrmw xchg ptr %p, ${rest}\nret void\n}`;
  expect(() => verifiedPtx(source, options)).toThrow(new RegExp(`:2:\\d+: error: .*${message}`));
});

it('updates a byte that is a variable of its own', () => {
  const source = `@before = addrspace(3) global i8 undef, align 1
    @count = addrspace(3) global i8 undef, align 1
    define ptx_kernel void @k(ptr %data) {
      store volatile i8 7, ptr addrspace(3) @before
      store volatile i8 255, ptr addrspace(3) @count
      %old = atomicrmw add ptr addrspace(3) @count, i8 3 monotonic
      %count = load volatile i8, ptr addrspace(3) @count
      %before = load volatile i8, ptr addrspace(3) @before
      %product = mul i8 %count, %before
      store i8 %product, ptr %data
      ret void
    }`;
  expect(dataAfter(source, 'u8', [0])).toEqual([14]);
});
