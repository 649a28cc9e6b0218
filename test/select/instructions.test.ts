import { describe, expect, it } from 'vitest';
import { compile, rule } from '../../index.ts';
import { mnemonicsOf } from '../support/kernels.ts';

/** A function of three values of one type, whose body defines %r. */
const functionOf = (type, body, attributes = '') => `
  declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  define ${type} @f(${type} %a, ${type} %b, ${type} %c) ${attributes} {
    ${body.replaceAll('; ', '\n')}
    ret ${type} %r
  }`;
const TID = '%t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()';

describe('selection', () => {
  it.each([
    ['a multiply-add', 'i32', '%m = mul i32 %a, %b; %r = add i32 %c, %m', ['mad.lo.s32']],
    ['a bit field', 'i32', '%s = lshr i32 %a, 5; %r = and i32 %s, 63', ['bfe.u32']],
    ['a rotation', 'i32', '%h = shl i32 %a, 7; %l = lshr i32 %a, 25; %r = or i32 %h, %l', ['shf.l.wrap.b32']],
    ['a mask that the range makes needless', 'i32', `${TID}; %r = and i32 %t, 1023`, ['mov.u32']],
    ['a mask that is needed', 'i32', `${TID}; %r = and i32 %t, 511`, ['mov.u32', 'and.b32']],
    [
      'a narrow product',
      'i64',
      `${TID}; %w = zext i32 %t to i64; %r = mul i64 %w, 12`,
      ['mov.u32', 'mul.wide.u32'],
    ],
    [
      'a remainder beside its quotient',
      'i32',
      '%q = sdiv i32 %a, %b; %m = srem i32 %a, %b; %r = xor i32 %q, %m',
      ['div.s32', 'mul.lo.s32', 'sub.s32', 'xor.b32'],
    ],
    ['a remainder alone', 'i32', '%r = srem i32 %a, %b', ['rem.s32']],
    [
      'a contraction',
      'float',
      '%m = fmul contract float %a, %b; %r = fadd contract float %m, %c',
      ['fma.rn.f32'],
    ],
    [
      'no contraction',
      'float',
      '%m = fmul float %a, %b; %r = fadd contract float %m, %c',
      ['mul.rn.f32', 'add.f32'],
    ],
    ['a negation whose bits are seen', 'float', '%r = fneg float %a', ['xor.b32']],
    [
      'a negation for arithmetic',
      'float',
      '%n = fneg float %a; %r = fmul float %n, %b',
      ['neg.f32', 'mul.rn.f32'],
    ],
  ])('takes %s', (_, type, body, expected) => {
    expect(mnemonicsOf(functionOf(type, body))).toEqual(expected);
  });

  it('only translates at -O0', () => {
    const source = functionOf('i32', '%m = mul i32 %a, %b; %r = add i32 %c, %m');
    expect(mnemonicsOf(source, { optLevel: 0 })).toEqual(['mul.lo.s32', 'add.s32']);
  });

  it('uses no rule whose instruction the target lacks', () => {
    const source = functionOf('i32', '%h = shl i32 %a, 7; %l = lshr i32 %a, 25; %r = or i32 %h, %l');
    expect(mnemonicsOf(source, { mcpu: 'sm_20' })).toEqual(['shr.u32', 'mad.lo.s32']);
  });

  it.each([
    [{}, '', 'div.rn.f32'],
    [{ divisionPrecision: 0 }, '', 'div.approx.f32'],
    [{ divisionPrecision: 1 }, '', 'div.full.f32'],
    [{}, '"denormal-fp-math-f32"="preserve-sign"', 'div.rn.ftz.f32'],
    [{ divisionPrecision: 3 }, '"denormal-fp-math-f32"="preserve-sign"', 'div.rn.f32'],
  ])('divides floats with %o %s as %s', (options, attributes, expected) => {
    expect(mnemonicsOf(functionOf('float', '%r = fdiv float %a, %b', attributes), options)).toEqual([
      expected,
    ]);
  });

  it('follows -fp-contract over the flags', () => {
    const body = (flag) => `%m = fmul ${flag} float %a, %b; %r = fadd ${flag} float %m, %c`;
    expect(mnemonicsOf(functionOf('float', body('')), { fpContract: 'fast' })).toEqual(['fma.rn.f32']);
    expect(mnemonicsOf(functionOf('float', body('contract')), { fpContract: 'off' })).toEqual([
      'mul.rn.f32',
      'add.rn.f32',
    ]);
  });

  it('never negates in 16 bits, which ptxas gets wrong', () => {
    expect(
      mnemonicsOf(functionOf('i16', '%r = sub i16 0, %a')).filter((name) => /^(neg|sub)\.s16/.test(name)),
    ).toEqual([]);
  });

  it('names a rule that is malformed', () => {
    const rules = [rule('sloppy', '(add ?x ?y)', '(sub ?x ?z)')];
    expect(() => compile(functionOf('i32', '%r = add i32 %a, %b'), { rules })).toThrow(
      /sloppy.*\?z is not bound/,
    );
  });
});
