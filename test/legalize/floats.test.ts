import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BFLOAT,
  DOUBLE,
  difference,
  FLOAT,
  FORMATS,
  HALF,
  product,
  quotient,
  remainder,
  sum,
  truncated,
} from './exact.ts';
import {
  conversion,
  evaluate,
  expectOracle,
  integers,
  intrinsic,
  ones,
  operation,
  sample,
} from './support.ts';

/** Runs a snippet on numbers. The operands and the result have one format. */
function compute(format, snippet, rows, options) {
  const patterns = rows.map((row) => row.map((value) => format.fromNumber(value)));
  return evaluate(snippet, patterns, options).map((bits) => format.toNumber(bits));
}

const SPECIAL = [0, -0, 0.5, -0.5, 1, 1.5, 2.5, -2.5, -3.75, 100, Infinity, -Infinity, NaN];
const SPECIAL_PAIRS = SPECIAL.flatMap((a) => SPECIAL.map((b) => [a, b]));

describe.each(['sm_50', 'sm_75', 'sm_80', 'sm_90'])('on %s', (mcpu) => {
  describe.each([HALF, BFLOAT])('$name', (format) => {
    const { name } = format;
    const exactly =
      (exact) =>
      (...row) =>
        format.round(exact(...row.map((bits) => format.decode(bits))));

    it('rounds each operation once', () => {
      const rows = sample(format.finite(), format.finite());
      for (const [op, exact] of Object.entries({
        fadd: sum,
        fsub: difference,
        fmul: product,
        fdiv: quotient,
      })) {
        expectOracle(operation(op, name), rows, exactly(exact), { mcpu });
      }
    });

    it('lets a tiny addend break the tie of a fused product', () => {
      const tie = [format.fromNumber(384), format.fromNumber(1) + 3n];
      const rows = [
        [...tie, 1n],
        [...tie, format.sign | 1n],
        ...sample(...[0, 1, 2].map(() => format.finite())),
      ];
      const oracle = exactly((a, b, c) => sum(product(a, b), c));
      expectOracle(intrinsic('fma', [name, name, name]), rows, oracle, { mcpu });
    });

    it('rounds a double or an integer once', () => {
      const tie = DOUBLE.fromNumber(1 + 2 ** (-format.fractionBits - 1));
      const doubles = [[tie - 1n], [tie], [tie + 1n], ...sample(DOUBLE.finite())];
      expectOracle(conversion('fptrunc', 'double', name), doubles, (a) => format.round(DOUBLE.decode(a)), {
        mcpu,
      });
      const oracle = (a) => format.round({ digits: BigInt.asIntN(64, a), power: 0 });
      expectOracle(conversion('sitofp', 'i64', name), [[0x2020001n], ...sample(integers(64))], oracle, {
        mcpu,
      });
    });

    it('keeps its subnormals in a function that flushes floats', () => {
      const snippet = { ...operation('fdiv', name), attributes: '"denormal-fp-math-f32"="preserve-sign"' };
      expect(evaluate(snippet, [[6n, format.fromNumber(2)]], { mcpu })).toEqual([3n]);
    });
  });

  it.each(FORMATS)('orders zeros and keeps NaNs in the minimum of $name', (format) => {
    const snippet = intrinsic('minimum', [format.name, format.name]);
    expect(compute(format, snippet, SPECIAL_PAIRS, { mcpu })).toEqual(
      SPECIAL_PAIRS.map(([a, b]) => Math.min(a, b)),
    );
  });
});

describe.each(FORMATS)('$name', (format) => {
  const { name } = format;

  it('has an exact remainder', () => {
    const oracle = (a, b) => (a & format.sign) | format.round(remainder(format.decode(a), format.decode(b)));
    expectOracle(operation('frem', name), sample(format.finite(), format.finite()), oracle);
    expect(compute(format, operation('frem', name), SPECIAL_PAIRS)).toEqual(
      SPECIAL_PAIRS.map(([a, b]) => a % b),
    );
  });

  it.each([1, 8, 48, 128, 256])('converts to and from i%i', (bits) => {
    const type = `i${bits}`;
    const floats = [[0n], [format.fromNumber(0.5)], [format.fromNumber(1.5)], ...sample(format.finite())];
    for (const [sign, wrap] of Object.entries({ u: BigInt.asUintN, s: BigInt.asIntN })) {
      const rounded = (a) => format.round({ digits: wrap(bits, a), power: 0 });
      expectOracle(conversion(`${sign}itofp`, type, name), sample(integers(bits)), rounded);
      const whole = (a) => truncated(format.decode(a));
      const fitted = (a) => (wrap(bits, whole(a)) === whole(a) ? whole(a) & ones(bits) : undefined);
      expectOracle(conversion(`fpto${sign}i`, name, type), floats, fitted);
    }
  });

  it.each([8, 32, 64, 128])('saturates to i%i, and turns NaN into zero', (bits) => {
    const rows = [...SPECIAL.map((value) => [format.fromNumber(value)]), ...sample(format.finite())];
    const oracle = (a) => {
      const value = Math.trunc(format.toNumber(a));
      if (Math.abs(value) >= 2 ** (bits - 1)) return ones(bits - 1) + (value < 0 ? 1n : 0n);
      return Number.isNaN(value) ? 0n : BigInt(value) & ones(bits);
    };
    expectOracle(intrinsic(`fptosi.sat.i${bits}`, [name], `i${bits}`), rows, oracle);
  });

  it('rounds to whole numbers', () => {
    const values = [...SPECIAL, format.toNumber(format.fromNumber(0.5) - 1n)];
    const away = (value) => Math.sign(value) * Math.round(Math.abs(value));
    const even = (value) => (Math.abs(value % 2) === 0.5 ? Math.trunc(value) : away(value));
    const oracles = { floor: Math.floor, ceil: Math.ceil, trunc: Math.trunc, round: away, roundeven: even };
    for (const [rounding, oracle] of Object.entries(oracles)) {
      const rows = values.map((value) => [value]);
      expect(compute(format, intrinsic(rounding, [name]), rows), rounding).toEqual(values.map(oracle));
    }
  });

  it('scales by a power of two with one rounding', () => {
    const span = 3 * format.bias;
    const powers = fc.oneof(fc.integer({ min: -span, max: span }), fc.integer()).map((n) => BigInt(n >>> 0));
    const oracle = (a, b) => {
      const { digits, power } = format.decode(a);
      const step = Math.max(-span, Math.min(span, Number(BigInt.asIntN(32, b))));
      return format.round({ digits, power: power + step });
    };
    expectOracle(intrinsic('ldexp', [name, 'i32']), sample(format.finite(), powers), oracle);
  });

  it('splits into a fraction and an exponent', () => {
    const oracle = (a) => {
      const { digits, power } = format.decode(a);
      const { length } = digits.toString(2).replace('-', '');
      const exponent = BigInt((power + length) >>> 0) << BigInt(Math.max(format.bits, 32));
      return exponent | format.round({ digits, power: -length });
    };
    expectOracle(intrinsic('frexp', [name], `{ ${name}, i32 }`), sample(format.finite()), oracle);
  });

  it.each([0, 3, 0x1f8, 0x297, 0x90, 0x3c2, 0x3ff])('tests for the classes %i', (mask) => {
    const positives = [0n, 1n, format.fromNumber(1), format.infinity];
    const negatives = positives.map((bits) => format.sign | bits).reverse();
    const members = [format.sign | (format.infinity + 1n), format.sign - 1n, ...negatives, ...positives];
    const rows = members.map((bits) => [bits]);
    const snippet = intrinsic('is.fpclass', [name], 'i1', [`i32 ${mask}`]);
    expect(evaluate(snippet, rows)).toEqual(members.map((_, n) => BigInt((mask >> n) & 1)));
  });

  it('copies a sign', () => {
    const oracle = (a, b) => (a & ~format.sign) | (b & format.sign);
    expectOracle(intrinsic('copysign', [name, name]), sample(format.finite(), format.finite()), oracle);
  });
});

it('finds that 1e300 leaves 1 when divided by 7', () => {
  expect(compute(DOUBLE, operation('frem', 'double'), [[1e300, 7]])).toEqual([1]);
});

it('raises to constant and variable integer powers', () => {
  const exponents = [0, 1, 5, -2];
  const want = exponents.map((n) => FLOAT.fromNumber(2 ** n));
  const two = FLOAT.fromNumber(2);
  const rows = exponents.map((n) => [two, BigInt(n >>> 0)]);
  expect(evaluate(intrinsic('powi', ['float', 'i32']), rows)).toEqual(want);
  const constant = (n) => evaluate(intrinsic('powi', ['float'], 'float', [`i32 ${n}`]), [[two]]);
  expect(exponents.flatMap(constant)).toEqual(want);
});

it.each(['exp', 'log', 'log2', 'log10', 'sin', 'cos', 'tan', 'tanh'])('approximates %s under afn', (name) => {
  const values = [0.25, 1, 3];
  const rows = values.map((value) => [value]);
  const results = compute(FLOAT, intrinsic(name, ['float'], 'float', [], 'afn'), rows);
  for (const [n, value] of values.entries()) expect(results[n]).toBeCloseTo(Math[name](value), 3);
});

it('converts between bfloat and the bits of a half', () => {
  const run = (snippet, bits) => evaluate(snippet, [[bits]])[0];
  expect(run(intrinsic('convert.to.fp16', ['bfloat'], 'i16'), 0x3fc0n)).toBe(0x3e00n);
  expect(run(intrinsic('convert.from.fp16', ['i16'], 'bfloat'), 0x3e00n)).toBe(0x3fc0n);
});

it('negates an fp128, on which there is no other arithmetic', () => {
  const snippet = { operands: ['fp128'], result: 'fp128', body: '%r = fneg fp128 %a' };
  expect(evaluate(snippet, [[5n]])).toEqual([(1n << 127n) | 5n]);
});
