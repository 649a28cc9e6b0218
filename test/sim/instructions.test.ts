/**
 * One instruction a line. `r(5)` is a 32-bit register holding 5, and likewise `p`, `b`, `h` and `d` for 1, 8,
 * 16 and 64 bits; `f(1.5)` and `F(1.5)` hold a single and a double. The first is the expected result.
 */
import { describe, expect, it } from 'vitest';
import { simulate } from '../../sim/simulate.ts';
import { bitsOfDouble, bitsOfFloat } from '../support/bytes.ts';
import { assemble, hasPtxas } from '../support/tools.ts';
import { failureOf, kernel, launchOf } from './kernel.ts';

const CASES = {
  'integer arithmetic': `
    add.sat.s32 r(0x7fffffff), r(0x7ffffff0), r(99)
    sub.sat.s32 r(0x80000000), r(-5), r(0x7fffffff)
    add.s64 d(0x100000000), d(0xffffffff), d(1)
    sub.s64 d(-1), d(0x100000000), d(0x100000001)
    add.s16x2 r(0x00030000), r(0x0001ffff), r(0x00020001)
    mul.hi.u16 h(0xfffe), h(0xffff), h(0xffff)
    mul.hi.s16 h(-1), h(-2), h(3)
    mul.wide.s16 r(-6), h(-2), h(3)
    mul.wide.u32 d(0xfffffffe00000001), r(-1), r(-1)
    mul.hi.s64 d(-1), d(-2), d(3)
    mad.hi.sat.s32 r(0x7fffffff), r(0x7fffffff), r(4), r(0x7fffffff)
    mad.wide.s32 d(94), r(-2), r(3), d(100)
    mul24.lo.s32 r(-2), r(0x55ffffff), r(2)
    mul24.hi.u32 r(0xfffffe00), r(0xffffff), r(0xffffff)
    mad24.lo.u32 r(7), r(0x1000002), r(3), r(1)
    div.s32 r(-3), r(-7), r(2)
    div.s32 r(0x80000000), r(0x80000000), r(-1)
    div.u16 h(0x7fff), h(-1), h(2)
    rem.s64 d(-1), d(-7), d(2)
    min.u64 d(5), d(-1), d(5)
    max.s64 d(5), d(-1), d(5)
    min.relu.s32 r(0), r(-4), r(7)
    max.relu.s16x2 r(0x00000005), r(0xfffe0005), r(0xffff0002)
    abs.s16 h(0x8000), h(0x8000)
    abs.s64 d(0x100000000), d(-0x100000000)
    neg.s64 d(-1), d(1)
    sad.s32 r(17), r(-3), r(4), r(10)
    dp4a.s32.u32 r(-245), r(0x000002ff), r(0x000005ff), r(0)
    dp2a.hi.s32.s32 r(6), r(0xffff0002), r(0xff020000), r(1)`,
  'bit operations': `
    shl.b32 r(0), r(1), r(32)
    shl.b16 h(0), h(1), r(16)
    shr.s32 r(-1), r(-8), r(200)
    shr.u16 h(1), h(0x8000), r(15)
    shr.s64 d(-1), d(-0x100000000), r(0xffffffff)
    shl.b64 d(0), d(1), r(64)
    shf.l.wrap.b32 r(0x345678aa), r(0xaabbccdd), r(0x12345678), r(40)
    shf.l.clamp.b32 r(0xaabbccdd), r(0xaabbccdd), r(0x12345678), r(40)
    shf.r.wrap.b32 r(0x78aabbcc), r(0xaabbccdd), r(0x12345678), r(8)
    lop3.b32 r(0x1a1a1a1a), r(0xf0f0f0f0), r(0xcccccccc), r(0xaaaaaaaa), 0x1a
    not.pred p(0), p(1)
    cnot.b32 r(1), r(0)
    popc.b64 r(33), d(0x1ffffffff)
    clz.b64 r(64), d(0)
    clz.b64 r(31), d(0x100000000)
    bfind.s32 r(-1), r(-1)
    bfind.s64 r(2), d(-8)
    bfind.shiftamt.u32 r(27), r(16)
    bfind.shiftamt.u64 r(-1), d(0)
    brev.b64 d(0x8000000000000002), d(0x4000000000000001)
    fns.b32 r(1), r(0xaaaaaaaa), r(2), r(-1)
    fns.b32 r(7), r(0xaaaaaaaa), r(3), r(3)
    bfe.s32 r(-6), r(0xa0), r(4), r(4)
    bfe.s32 r(-8), r(0x80000000), r(28), r(20)
    bfe.s32 r(0), r(-1), r(4), r(0)
    bfe.u32 r(0xa), r(0xa0), r(0x104), r(200)
    bfe.s64 d(-1), d(0x8000000000000000), r(99), r(1)
    bfi.b32 r(0xf2345678), r(-1), r(0x12345678), r(28), r(16)
    bfi.b32 r(5), r(-1), r(5), r(32), r(4)
    bfi.b64 d(0xab0000001), d(0x1ab), d(1), r(28), r(8)
    bmsk.wrap.b32 r(6), r(33), r(2)
    bmsk.clamp.b32 r(0xfffffff0), r(4), r(99)
    szext.wrap.s32 r(-2), r(6), r(35)
    szext.clamp.u32 r(-2), r(-2), r(35)
    prmt.b32 r(0xff001188), r(0x44332211), r(0x88776655), r(0xf807)
    prmt.b32.f4e r(0x55443322), r(0x44332211), r(0x88776655), r(1)
    prmt.b32.b4e r(0x66778811), r(0x44332211), r(0x88776655), r(0)
    prmt.b32.rc16 r(0x44334433), r(0x44332211), r(0x88776655), r(3)
    mov.b64 d(0x0004000300020001), {h(1), h(2), h(3), h(4)}`,
  'floating-point arithmetic': `
    add.rp.f32 r(0x3f800001), f(1), f(1e-30)
    sub.rz.f32 r(0x3f7fffff), f(1), f(1e-30)
    sub.rm.f32 f(-0), f(1), f(1)
    add.rm.f64 F(0), F(0), F(0)
    add.rm.f64 F(-0), F(3), F(-3)
    mul.rz.f32 r(0x7f7fffff), f(1e30), f(1e30)
    mul.rp.f64 d(1), F(1e-300), F(1e-300)
    mul.rm.f64 d(0x7fefffffffffffff), F(1e300), F(1e300)
    fma.rn.f32 r(0x3f801001), r(0x3f800800), r(0x3f800800), f(1e-30)
    fma.rn.f64 F(-5.551115123125783e-17), F(0.3333333333333333), F(3), F(-1)
    fma.rn.f64 F(1e308), F(1e308), F(2), F(-1e308)
    div.rz.f32 r(0x3eaaaaaa), f(1), f(3)
    div.rp.f64 d(0x3fd5555555555556), F(1), F(3)
    div.approx.f32 f(0), f(1e38), f(1e38)
    sqrt.rm.f64 d(0x3ff6a09e667f3bcc), F(2)
    sqrt.rp.f32 f(3), f(9)
    rcp.approx.ftz.f64 d(0x3fd5555500000000), F(3)
    add.ftz.f32 f(0), r(1), r(1)
    mul.ftz.f32 f(-0), f(-1e-20), f(1e-20)
    mul.ftz.f32 f(0), r(0x800000), r(0x3f7fffff)
    mul.ftz.f32 r(0x800000), r(0x800001), r(0x3f7ffffe)
    mul.ftz.f16 h(0), h(0x400), h(0x3bff)
    mul.ftz.f16 h(0x400), h(0x401), h(0x3bfe)
    add.sat.f32 f(0), f(NaN), f(1)
    add.f32 r(0x7fffffff), f(Infinity), f(-Infinity)
    min.f32 f(-0), f(0), f(-0)
    max.f64 F(2), F(NaN), F(2)
    max.NaN.f32 r(0x7fffffff), f(NaN), f(2)
    min.xorsign.abs.f32 f(-2), f(-3), f(2)
    max.xorsign.abs.f16x2 r(0xc0004000), r(0xc000c000), r(0x3c00bc00)
    neg.f32 r(0x7fffffff), r(0x7fc00001)
    copysign.f64 F(-2), F(-0), F(2)
    testp.subnormal.f32 p(1), r(1)
    ex2.approx.f32 f(8), f(3)
    add.f16x2 r(0x7c004000), r(0x7bff3c00), r(0x4c003c00)
    add.f16 h(0x6800), h(0x6800), h(0x3c00)
    mul.ftz.f16 h(0), h(0x0400), h(0x3800)
    fma.rn.relu.f16 h(0), h(0xbc00), h(0x4000), h(0x3c00)
    fma.rn.bf16 h(0x3fc2), h(0x3f81), h(0x3fc0), h(0)
    fma.rn.bf16 h(0x3fc1), h(0x3f81), h(0x3fc0), h(0x8001)`,
  comparisons: `
    setp.lt.s16 p(1), h(0x8000), h(1)
    setp.hi.u64 p(1), d(0x80000000), d(1)
    setp.ne.f32 p(0), f(NaN), f(1)
    setp.neu.f32 p(1), f(NaN), f(1)
    setp.eq.ftz.f32 p(1), r(1), f(0)
    setp.lt.and.s32 p(0), r(1), r(2), !p(1)
    set.gt.f32.s32 f(1), r(2), r(1)
    set.lt.u32.f16x2 r(0xffff0000), r(0x3c004000), r(0x40003c00)
    selp.b64 d(-2), d(1), d(-2), p(0)
    slct.b32.f32 r(1), r(1), r(2), f(-0)`,
  conversions: `
    cvt.s32.s8 r(-128), r(0x180)
    cvt.s8.s32 r(-128), r(0x180)
    cvt.u64.s16 d(-2), h(-2)
    cvt.s64.u32 d(0xffffffff), r(-1)
    cvt.u16.u64 d(0x5678), d(0xffffffff12345678)
    cvt.sat.u8.s32 r(0), r(-5)
    cvt.sat.s32.u64 r(0x7fffffff), d(-1)
    cvt.rn.f32.u64 r(0x5e800001), d(0x4000004000000001)
    cvt.rz.f64.u64 d(0x43efffffffffffff), d(-1)
    cvt.rm.f16.s32 h(0x7bff), r(100000)
    cvt.rni.s32.f32 r(-2), f(-2.5)
    cvt.rzi.u32.f32 r(0), f(-7)
    cvt.rzi.s16.f32 h(0x7fff), f(1e9)
    cvt.rzi.s64.f64 d(-0x100000001), F(-4294967297.5)
    cvt.rzi.u64.f32 d(-1), f(Infinity)
    cvt.rzi.s32.f32 r(0), f(NaN)
    cvt.rzi.s32.f64 r(0x80000000), F(NaN)
    cvt.rzi.u64.f32 d(0x8000000000000000), f(NaN)
    cvt.rpi.ftz.s32.f32 r(0), r(1)
    cvt.rni.f64.f64 F(-0), F(-0.5)
    cvt.rn.f16.f64 h(0x3c01), F(1.0004882812500002)
    cvt.ftz.f64.f32 F(0), r(1)
    cvt.rn.f16x2.f32 r(0x3c004000), f(1), f(2)
    cvt.rn.satfinite.bf16.f32 h(0xff7f), f(-Infinity)
    cvt.rn.relu.f16.f32 h(0), f(-3)
    cvt.f32.bf16 f(-1.5), h(0xbfc0)
    cvt.rna.tf32.f32 r(0x3f802000), r(0x3f801000)
    cvt.rn.tf32.f32 r(0x3f800000), r(0x3f801000)
    cvt.rn.satfinite.e4m3x2.f32 h(0x7eb8), f(1000), f(-1)
    cvt.rn.satfinite.e4m3x2.f32 h(0x7f01), f(NaN), f(0.002)
    cvt.rn.satfinite.e5m2x2.f16x2 h(0x7b3c), r(0x7c003c80)
    cvt.rn.f16x2.e4m3x2 r(0x5f007fff), h(0x7eff)
    cvt.pack.sat.u8.s32.b32 r(0x5678ff00), r(300), r(-1), r(0x12345678)`,
  'what sm_100 adds': `
    cvt.rn.satfinite.e2m1x2.f32 b(0x7a), f(100), f(-1.25)
    cvt.rn.f16x2.e2m1x2 r(0x4600b800), b(0x79)
    cvt.rn.satfinite.e3m2x2.f32 h(0x1f2c), f(100), f(-1)
    cvt.rn.f16x2.e2m3x2 r(0x47803000), h(0x1f01)
    cvt.rp.satfinite.ue8m0x2.f32 h(0xfe81), f(Infinity), f(3)
    cvt.rz.ue8m0x2.f32 h(0xff80), f(NaN), f(3)
    cvt.rn.bf16x2.ue8m0x2 r(0x3f800040), h(0x7f00)
    add.rn.f32x2 d(0x4040000040000000), d(0x400000003f800000), d(0x3f8000003f800000)
    max.f32 f(3), f(1), f(NaN), f(3)`,
};

const WIDTHS = { p: 1, b: 8, h: 16, r: 32, f: 32, d: 64, F: 64 };
const PREFIXES = { 1: '%p', 8: '%b', 16: '%h', 32: '%r', 64: '%d' };

function bitsOf(letter, text) {
  if (letter === 'f') return BigInt(bitsOfFloat(Number(text)));
  if (letter === 'F') return bitsOfDouble(Number(text));
  return BigInt.asUintN(WIDTHS[letter], text.startsWith('-') ? -BigInt(text.slice(1)) : BigInt(text));
}

function setUp({ name, width, bits }) {
  if (width === 1) return `setp.ne.b32 ${name}, ${bits}, 0;`;
  return width === 8 ? `cvt.u8.u32 ${name}, ${bits};` : `mov.b${width} ${name}, 0x${bits.toString(16)};`;
}

function translate(row) {
  const registers = [];
  const instruction = row.replace(/\b([pbhrdfF])\((.*?)\)/g, (_, letter, text) => {
    const width = WIDTHS[letter];
    registers.push({ name: PREFIXES[width] + registers.length, width, bits: bitsOf(letter, text) });
    return registers.at(-1).name;
  });
  const [{ name, width, bits }, ...operands] = registers;
  const save = width === 1 ? `@${name} st.u8 [out], 1;` : `st.b${width} [out], ${name};`;
  return { body: [...operands.map(setUp), `${instruction};`, save].join('\n'), expected: bits };
}

const rowsOf = (text) => text.trim().split(/\n\s*/);

describe.each(Object.entries(CASES))('%s', (_, text) => {
  it.each(rowsOf(text))('%s', (row) => {
    const { body, expected } = translate(row);
    const [result] = simulate(kernel(body), launchOf({ type: 'u64' })).buffers.out;
    expect(BigInt(result).toString(16)).toBe(expected.toString(16));
  });
});

it('does not guess at a rounding that the ISA lacks', () => {
  const ptx = kernel('fma.rz.bf16 %h0, %h1, %h2, %h3;');
  expect(failureOf(() => simulate(ptx, launchOf())).kind).toBe('unmodelled');
});

it.skipIf(!hasPtxas)('has only cases that ptxas accepts', () => {
  const bodies = Object.values(CASES).flatMap((text) => rowsOf(text).map((row) => translate(row).body));
  const header = '.version 8.8\n.target sm_100a\n.address_size 64\n';
  expect(() => assemble(kernel(bodies.join('\n'), '', header))).not.toThrow();
});
