/** The arithmetic on words and doubles, against definitions on exact integers. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { arithmeticOf } from '../../sim/numbers/arithmetic.ts';
import {
  BRAIN_FLOAT,
  DOUBLE,
  decodeFloat,
  E2M1,
  E2M3,
  E3M2,
  E4M3,
  E5M2,
  encodeFloat,
  HALF,
  SINGLE,
} from '../../sim/numbers/formats.ts';
import { bitsOfDouble } from '../support/bytes.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { range, run } from './kernel.ts';

describe('64-bit integers', () => {
  const half = fc.oneof(fc.constantFrom(0, 1, 31, 32, 33, 63, 64, 2 ** 31, 2 ** 32 - 1), fc.nat(2 ** 32 - 1));
  const value = fc.tuple(half, half).map(([high, low]) => (BigInt(high) << 32n) | BigInt(low));
  const pairs = fc.sample(fc.tuple(value, value), { seed: 1, numRuns: 512 });
  const signed = (a, bits = 64) => BigInt.asIntN(bits, a);
  const low = (a) => BigInt.asUintN(32, a);
  const amount = (b) => (low(b) > 64n ? 64n : low(b));

  it.each([
    ['add.u64 %d2, %d0, %d1', (a, b) => a + b],
    ['sub.u64 %d2, %d0, %d1', (a, b) => a - b],
    ['mul.lo.u64 %d2, %d0, %d1', (a, b) => a * b],
    ['mul.wide.u32 %d2, %r0, %r1', (a, b) => low(a) * low(b)],
    ['mul.wide.s32 %d2, %r0, %r1', (a, b) => signed(a, 32) * signed(b, 32)],
    ['shl.b64 %d2, %d0, %r1', (a, b) => a << amount(b)],
    ['shr.u64 %d2, %d0, %r1', (a, b) => a >> amount(b)],
    ['shr.s64 %d2, %d0, %r1', (a, b) => signed(a) >> amount(b)],
    ['setp.lt.s64 %p0, %d0, %d1; selp.b64 %d2, 1, 0, %p0', (a, b) => BigInt(signed(a) < signed(b))],
    ['setp.le.u64 %p0, %d0, %d1; selp.b64 %d2, 1, 0, %p0', (a, b) => BigInt(a <= b)],
    ['add.cc.u64 %d2, %d0, %d1; addc.u64 %d2, 0, 0', (a, b) => (a + b) >> 64n],
    ['sub.cc.u64 %d2, %d0, %d1; subc.u64 %d2, 0, 0', (a, b) => (a - b) >> 64n],
    ['sub.cc.u64 %d2, %d0, %d1; addc.u64 %d2, 0, 0', (a, b) => BigInt(a >= b)],
    ['mad.lo.cc.u64 %d2, %d0, %d1, %d0; madc.hi.u64 %d2, %d0, %d1, 0', (a, b) => (a * b + a) >> 64n],
  ])('%s', (code, define) => {
    const body = `mad.wide.u32 mine, t, 16, out; ld.v2.u64 {%d0, %d1}, [mine];
      cvt.u32.u64 %r0, %d0; cvt.u32.u64 %r1, %d1; ${code}; st.u64 [mine], %d2;`;
    const out = run(body, { threads: pairs.length, type: 'u64', data: pairs.flat().map(String) });
    const expected = pairs.map(([a, b]) => String(BigInt.asUintN(64, define(a, b))));
    expect(out.filter((_, index) => index % 2 === 0)).toEqual(expected);
  });
});

describe('rounding', () => {
  const UNIT = 1074n;

  /** The value in units of the least double. */
  function exactly(value) {
    const magnitude = bitsOfDouble(Math.abs(value));
    const binade = magnitude >> 52n ? (magnitude >> 52n) - 1n : 0n;
    return ((magnitude - (binade << 52n)) << binade) * (value < 0 ? -1n : 1n);
  }

  /** Each gives a number with the sign of the exact result less a candidate. */
  const EXCESS = {
    add: (r, a, b) => a + b - r,
    multiply: (r, a, b) => a * b - (r << UNIT),
    fma: (r, a, b, c) => a * b + ((c - r) << UNIT),
    divide: (r, a, b) => ((a << UNIT) - r * b) * b,
    sqrt: (r, a) => (a << UNIT) - r * r,
  };

  function operandsOf(format) {
    const limit = { noNaN: true, noDefaultInfinity: true };
    const narrow = format === SINGLE ? Math.fround : Number;
    const ratio = fc.tuple(fc.integer(), fc.integer({ min: 1 })).map(([a, b]) => narrow(a / b));
    const value = fc.oneof(format === SINGLE ? fc.float(limit) : fc.double(limit), ratio, ratio);
    return fc
      .tuple(value, value, value, fc.boolean())
      .map(([a, b, c, cancels]) => [a, b, cancels ? narrow(-a * b) : c])
      .filter((operands) => operands.every(Number.isFinite));
  }

  describe.each([
    ['f32', SINGLE, (value) => BigInt(encodeFloat(SINGLE, value, 'rn'))],
    ['f64', DOUBLE, bitsOfDouble],
  ])('in %s', (_, format, encoding) => {
    it.each(Object.keys(EXCESS))('%s gives the right neighbour of the exact result', (name) => {
      const property = fc.property(operandsOf(format), (operands) => {
        const [down, up, nearest, inwards] = ['rm', 'rp', 'rn', 'rz'].map((rounding) => {
          const value = arithmeticOf(format, rounding)[name](...operands);
          return format === DOUBLE ? value : decodeFloat(format, encodeFloat(format, value, rounding));
        });
        fc.pre(Number.isFinite(down) && Number.isFinite(up));
        const excess = (candidate) => EXCESS[name](candidate, ...operands.map(exactly));
        if (down === up) return excess(exactly(down)) === 0n && nearest === down && inwards === down;
        expect([1n, -1n]).toContain(encoding(Math.abs(up)) - encoding(Math.abs(down)));
        expect(excess(exactly(down)) > 0n && excess(exactly(up)) < 0n).toBe(true);
        expect(inwards).toBe(up > 0 ? down : up);
        // Halfway between the least doubles is no whole number of units.
        const twiceMiddle = exactly(down) + exactly(up);
        fc.pre(twiceMiddle % 2n === 0n);
        const side = excess(twiceMiddle / 2n);
        return nearest === (side > 0n || (side === 0n && encoding(down) & 1n) ? up : down);
      });
      fc.assert(property, fuzzing(400));
    });
  });

  it.each(Object.entries({ HALF, BRAIN_FLOAT, E5M2, E4M3, E3M2, E2M3, E2M1 }))(
    'takes every midpoint of %s to the even side',
    (_, format) => {
      const wrong = range(format.greatest).filter((bits) => {
        const middle = (decodeFloat(format, bits) + decodeFloat(format, bits + 1)) / 2;
        const rounded = ['rn', 'rna', 'rz', 'rp'].map((rounding) => encodeFloat(format, middle, rounding));
        return rounded.join() !== [bits + (bits & 1), bits + 1, bits, bits + 1].join();
      });
      expect(wrong).toEqual([]);
    },
  );
});
