import { describe, expect, it } from 'vitest';
import { simulate } from '../../index.ts';
import { bitsOfFloat } from '../support/bytes.ts';
import { dataAfter, verifiedPtx } from '../support/run.ts';
import { assemble, hasPtxas } from '../support/tools.ts';

describe('memory that no other thread writes', () => {
  const BUMP = `define i32 @bump(ptr %p) noinline {
      %old = atomicrmw add ptr %p, i32 5 seq_cst
      %pair = cmpxchg ptr %p, i32 6, i32 60 seq_cst seq_cst
      %now = load atomic i32, ptr %p acquire, align 4
      %sum = add i32 %now, %old
      store atomic i32 %sum, ptr %p release, align 4
      ret i32 %sum
    }`;

  it('is told from other memory at run time in a device function', () => {
    const source = `${BUMP}
      define ptx_kernel void @k(ptr %data) {
        %slot = alloca i32
        store i32 1, ptr %slot
        %a = call i32 @bump(ptr %slot)
        %b = call i32 @bump(ptr %data)
        %kept = load i32, ptr %slot
        %to = getelementptr i32, ptr %data, i32 1
        store i32 %kept, ptr %to
        ret void
      }`;
    expect(verifiedPtx(source)).toContain('isspacep.local');
    expect(dataAfter(source, 'i32', [10, 0])).toEqual([25, 61]);
  });

  const throughMemory = (prelude) => `define ptx_kernel void @k(ptr %data) {
      ${prelude}
      %p = load volatile ptr, ptr %data
      %old = atomicrmw add ptr %p, i32 1 monotonic
      ret void
    }`;

  it('costs a kernel a test only if it lets the address of a stack slot out', () => {
    const kept = `%slot = alloca [2 x i32]
      %second = getelementptr i32, ptr %slot, i32 1
      store volatile i32 0, ptr %second`;
    expect(verifiedPtx(throughMemory(''))).not.toContain('isspacep');
    expect(verifiedPtx(throughMemory(kept))).not.toContain('isspacep');
    expect(verifiedPtx(throughMemory(`${kept}\nstore ptr %second, ptr %data`))).toContain('isspacep.local');
  });

  it('is tested for where a callee makes the address generic', () => {
    const source = `define ptr @expose(ptr addrspace(5) %slot) noinline {
        %p = addrspacecast ptr addrspace(5) %slot to ptr
        ret ptr %p
      }
      define ptx_kernel void @k(ptr %data) {
        %slot = alloca i32
        store i32 1, ptr %slot
        %local = addrspacecast ptr %slot to ptr addrspace(5)
        %p = call ptr @expose(ptr addrspace(5) %local)
        %old = atomicrmw add ptr %p, i32 2 monotonic
        %sum = load i32, ptr %slot
        store i32 %sum, ptr %data
        ret void
      }`;
    expect(verifiedPtx(source)).toContain('isspacep.local');
    expect(dataAfter(source, 'i32', [0])).toEqual([3]);
  });

  it('needs neither atom nor fence where it is known to be the stack', () => {
    const source = `define ptx_kernel void @k(ptr %data) {
        %slots = alloca [4 x i8], align 4
        store i32 u0x04030201, ptr %slots
        %index = load i32, ptr %data
        %p = getelementptr i8, ptr %slots, i32 %index
        %old = atomicrmw sub ptr %p, i8 4 seq_cst
        %all = load i32, ptr %slots
        store i32 %all, ptr %data
        ret void
      }`;
    expect(verifiedPtx(source)).not.toMatch(/atom|fence|isspacep/);
    expect(dataAfter(source, 'u32', [2])).toEqual([0x04ff0201]);
  });

  it('is read plainly, and never written, if it is constant', () => {
    const access = (body) =>
      `define void @f(ptr addrspace(4) %p, ptr %to) {\n${body}\nstore i32 %v, ptr %to\nret void\n}`;
    const ptx = verifiedPtx(access('%v = load atomic i32, ptr addrspace(4) %p seq_cst, align 4'));
    expect(ptx).toContain('ld.const');
    expect(ptx).not.toContain('fence');
    expect(() => verifiedPtx(access('%v = atomicrmw add ptr addrspace(4) %p, i32 1 monotonic'))).toThrow(
      /:2:\d+: error: an atomic operation cannot write to address space 4/,
    );
  });
});

describe('fadd on float', () => {
  const ADD = `define ptx_kernel void @k(ptr %data) #0 {
      %from = getelementptr float, ptr %data, i32 1
      %x = load float, ptr %from
      %old = atomicrmw fadd ptr %data, float %x monotonic
      ret void
    }`;
  const source = (attributes = 'nounwind') => `${ADD}\nattributes #0 = { ${attributes} }`;

  it('is exact on both sides of the bound below which it loops', () => {
    const magnitudes = [0, 2 ** -149, 2 ** -126 - 2 ** -149, 2 ** -126, 2 ** -103, 2 ** -102, 2 ** -101, 1];
    const neighbours = [2 ** -103 + 2 ** -126, 2 ** -101 - 2 ** -125, 2 ** -126 + 2 ** -149];
    const values = [...magnitudes, ...neighbours].flatMap((value) => [value, -value]);
    const ptx = verifiedPtx(source());
    for (const old of values) {
      for (const x of values) {
        const args = [{ name: 'data', type: 'u32', data: [bitsOfFloat(old), bitsOfFloat(x)] }];
        const { buffers } = simulate(ptx, { kernel: 'k', grid: [1], block: [1], args });
        expect(buffers.data[0], `${old} + ${x}`).toBe(bitsOfFloat(old + x));
      }
    }
  });

  it.each([
    ['fadd', '0x36A0000000000000', 4],
    ['fsub', '0x36A0000000000000', 2],
    ['fadd', '0.0', 3],
  ])('keeps a subnormal through %s of the constant %s', (operation, constant, bits) => {
    const changed = source().replace('fadd ptr %data, float %x', `${operation} ptr %data, float ${constant}`);
    expect(dataAfter(changed, 'u32', [3, 0])[0]).toBe(bits);
  });

  it('loses no subnormal addend under contention', () => {
    expect(dataAfter(source(), 'u32', [0, bitsOfFloat(2 ** -149)], { threads: 64 })[0]).toBe(64);
  });

  it('is one instruction where flushing is allowed, or cannot happen', () => {
    const shared = `define void @f(ptr addrspace(3) %p, float %x) {
      %old = atomicrmw fadd ptr addrspace(3) %p, float %x monotonic
      ret void
    }`;
    for (const ptx of [
      verifiedPtx(source(), { relaxedAtomics: true }),
      verifiedPtx(source('"denormal-fp-math-f32"="preserve-sign,preserve-sign"')),
      verifiedPtx(source().replace('float %x monotonic', 'float -1.0 monotonic')),
      verifiedPtx(source().replace('fadd ptr %data, float %x', 'fsub ptr %data, float 1.0')),
      verifiedPtx(shared),
    ]) {
      expect(ptx.match(/atom\.\S+/g)).toEqual([expect.stringMatching(/add\.f32$/)]);
    }
  });
});

it('ends a loop on a NaN, which never equals itself', () => {
  const source = `define ptx_kernel void @k(ptr %data) {
    %old = atomicrmw fmaximum ptr %data, float 1.0 monotonic
    ret void
  }`;
  expect(dataAfter(source, 'f32', ['NaN'], { threads: 8 }).map(Number)).toEqual([Number.NaN]);
});

describe.each([
  ['<2 x half>', 'f16', 2, 'add.noftz.f16x2'],
  ['<4 x bfloat>', 'bf16', 4, 'add.noftz.v2.bf16x2'],
  ['<8 x half>', 'f16', 8, 'add.noftz.v4.f16x2'],
  ['<4 x float>', 'f32', 4, 'add.v4.f32'],
])('fadd on %s in global memory', (type, element, lanes, instruction) => {
  const options = { mcpu: 'sm_90', mattr: '+ptx81', relaxedAtomics: true };
  const source = `define ptx_kernel void @k(ptr %data) {
      %second = getelementptr ${type}, ptr %data, i32 1
      %x = load ${type}, ptr %second
      %old = atomicrmw fadd ptr %data, ${type} %x monotonic
      store ${type} %old, ptr %second
      ret void
    }`;

  it('is one instruction, with each lane in its place', () => {
    const old = Array.from({ length: lanes }, (_, n) => n + 1);
    const data = [...old, ...old.map((value) => 10 * value)];
    expect(verifiedPtx(source, options)).toContain(instruction);
    expect(dataAfter(source, element, data, options)).toEqual([...old.map((value) => 11 * value), ...old]);
  });

  it.skipIf(!hasPtxas)('assembles', () => assemble(verifiedPtx(source, options)));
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
