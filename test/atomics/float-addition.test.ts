import { describe, expect, it } from 'vitest';
import { simulate } from '../../index.ts';
import { bitsOfFloat } from '../support/bytes.ts';
import { dataAfter, verifiedPtx } from '../support/run.ts';
import { assemble, hasPtxas } from '../support/tools.ts';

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
