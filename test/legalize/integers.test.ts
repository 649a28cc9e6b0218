import { describe, expect, it } from 'vitest';
import {
  conversion,
  evaluate,
  expectOracle,
  integers,
  intrinsic,
  ones,
  operation,
  ptxOf,
  sample,
} from './support.ts';

const sorted = (...values) => values.sort((a, b) => Number(a - b));

function oracles(bits) {
  const width = BigInt(bits);
  const signed = (value) => BigInt.asIntN(bits, value);
  const digits = (value) => [...value.toString(2).padStart(bits, '0')];
  const [least, greatest] = [-ones(bits - 1) - 1n, ones(bits - 1)];
  const clamp = (value, low, high) => sorted(value, low, high)[1];
  const divides = (a, b) => b !== 0n && !(signed(a) === least && signed(b) === -1n);
  const zerosIn = (list) => BigInt([...list, '1'].indexOf('1'));
  return {
    operations: {
      add: (a, b) => a + b,
      sub: (a, b) => a - b,
      mul: (a, b) => a * b,
      udiv: (a, b) => (b === 0n ? undefined : a / b),
      urem: (a, b) => (b === 0n ? undefined : a % b),
      sdiv: (a, b) => (divides(a, b) ? signed(a) / signed(b) : undefined),
      srem: (a, b) => (divides(a, b) ? signed(a) % signed(b) : undefined),
      shl: (a, b) => (b < width ? a << b : undefined),
      lshr: (a, b) => (b < width ? a >> b : undefined),
      ashr: (a, b) => (b < width ? signed(a) >> b : undefined),
    },
    comparisons: {
      eq: (a, b) => a === b,
      ult: (a, b) => a < b,
      uge: (a, b) => a >= b,
      slt: (a, b) => signed(a) < signed(b),
      sge: (a, b) => signed(a) >= signed(b),
    },
    intrinsics: {
      ctpop: (a) => BigInt(digits(a).filter((digit) => digit === '1').length),
      ctlz: (a) => zerosIn(digits(a)),
      cttz: (a) => zerosIn(digits(a).reverse()),
      bitreverse: (a) => BigInt(`0b${digits(a).reverse().join('')}`),
      abs: (a) => (signed(a) < 0n ? -a : a),
      smin: (a, b) => (signed(a) < signed(b) ? a : b),
      umax: (a, b) => sorted(a, b)[1],
      fshl: (a, b, c) => (((a << width) | b) << (c % width)) >> width,
      fshr: (a, b, c) => ((a << width) | b) >> (c % width),
      'sadd.sat': (a, b) => clamp(signed(a) + signed(b), least, greatest),
      'ssub.sat': (a, b) => clamp(signed(a) - signed(b), least, greatest),
      'uadd.sat': (a, b) => clamp(a + b, 0n, ones(bits)),
      'usub.sat': (a, b) => clamp(a - b, 0n, ones(bits)),
      'sshl.sat': (a, b) => (b < width ? clamp(signed(a) << b, least, greatest) : undefined),
    },
    overflows: {
      sadd: (a, b) => signed(a + b) !== signed(a) + signed(b),
      ssub: (a, b) => signed(a - b) !== signed(a) - signed(b),
      smul: (a, b) => signed(a * b) !== signed(a) * signed(b),
      uadd: (a, b) => a + b > ones(bits),
      umul: (a, b) => a * b > ones(bits),
    },
  };
}

/** Takes the operands from wider ones, so that the bits above them in their registers are not clean. */
function withDirtyOperands(snippet, bits) {
  const names = snippet.operands.map((_, n) => 'abc'[n]);
  const truncations = names.map((name) => `%t${name} = trunc i256 %${name} to i${bits}\n`);
  const body = truncations.join('') + snippet.body.replace(/%([abc])\b/g, '%t$1');
  return { ...snippet, operands: names.map(() => 'i256'), body };
}

describe.each([1, 8, 16, 24, 48, 64, 65, 128, 200])('i%i', (bits) => {
  const type = `i${bits}`;
  const { operations, comparisons, intrinsics, overflows } = oracles(bits);
  const check = (snippet, oracle, options) => {
    const dirty = integers(bits).map((value) => value | (0xa5a5a5a5a5n << BigInt(bits)));
    const wrapped = (...row) => {
      const result = oracle(...row.map((value) => value & ones(bits)));
      return result === undefined ? undefined : BigInt(result) & ones(bits);
    };
    const rows = sample(...snippet.operands.map(() => dirty));
    expectOracle(withDirtyOperands(snippet, bits), rows, wrapped, options);
  };

  it('does arithmetic', () => {
    for (const [name, oracle] of Object.entries(operations)) check(operation(name, type), oracle);
  });

  it('compares', () => {
    for (const [name, oracle] of Object.entries(comparisons))
      check(operation(`icmp ${name}`, type, 'i1'), oracle);
  });

  it('counts bits, rotates and saturates', () => {
    for (const [name, oracle] of Object.entries(intrinsics)) {
      const hints = ['ctlz', 'cttz', 'abs'].includes(name) ? ['i1 false'] : [];
      check(intrinsic(name, new Array(oracle.length).fill(type), type, hints), oracle);
    }
  });

  it('detects overflow', () => {
    const pair = `{ ${type}, i1 }`;
    for (const [name, oracle] of Object.entries(overflows)) {
      const call = intrinsic(`${name}.with.overflow`, [type, type], pair);
      const body = `${call.body.replace('%r', '%pair')}\n%r = extractvalue ${pair} %pair, 1`;
      check({ ...call, result: 'i1', body }, oracle);
    }
  });

  it('extends', () => {
    const rows = sample(integers(256));
    const extend = (name) => withDirtyOperands(conversion(name, type, 'i256'), bits);
    expectOracle(extend('zext'), rows, (a) => a & ones(bits));
    expectOracle(extend('sext'), rows, (a) => BigInt.asIntN(bits, a) & ones(256));
  });
});

describe('wide integers', () => {
  const rows = sample(integers(256), integers(256));

  it('carry without add.cc.u64 where PTX is too old for it', () => {
    const old = { mcpu: 'sm_30', mattr: '+ptx32' };
    expectOracle(operation('add', 'i256'), rows, (a, b) => (a + b) & ones(256), old);
    expectOracle(operation('sub', 'i256'), rows, (a, b) => (a - b) & ones(256), old);
    expect(ptxOf(operation('add', 'i256'), old)).not.toMatch(/\.cc\.[su]64/);
  });

  it.each([1n, 64n, 1n << 70n, 1000003n, -8n])('are divided by the constant %s', (divisor) => {
    const snippet = { operands: ['i128'], result: 'i128', body: `%r = sdiv i128 %a, ${divisor}` };
    expectOracle(snippet, sample(integers(128)), (a) => (BigInt.asIntN(128, a) / divisor) & ones(128));
  });

  it('take one signed high multiply for a product of signed limbs', () => {
    const body = '%x = sext i64 %a to i128\n%y = sext i64 %b to i128\n%r = mul i128 %x, %y';
    const snippet = { operands: ['i64', 'i64'], result: 'i128', body };
    const oracle = (a, b) => (BigInt.asIntN(64, a) * BigInt.asIntN(64, b)) & ones(128);
    expectOracle(snippet, sample(integers(64), integers(64)), oracle);
    expect(ptxOf(snippet).match(/(mul|mad)c?\.hi\S+/g)).toEqual(['mul.hi.s64']);
  });

  it('survive a loop in which the sum replaces an operand of the next carry', () => {
    const body = `br label %loop
      loop:
        %n = phi i32 [0, %entry], [%next, %loop]
        %x = phi i128 [%a, %entry], [%r, %loop]
        %raised = shl i128 %x, 64
        %mixed = or i128 %raised, 7
        %r = add i128 %mixed, %b
        %next = add i32 %n, 1
        %more = icmp ult i32 %next, 3
        br i1 %more, label %loop, label %done
      done:`;
    const oracle = (a, b) => [1, 2, 3].reduce((x) => (((x << 64n) | 7n) + b) & ones(128), a);
    expectOracle(
      { operands: ['i128', 'i128'], result: 'i128', body },
      sample(integers(128), integers(128)),
      oracle,
    );
  });

  it('pass through inline asm in one register', () => {
    const body = '%r = call i128 asm "mov.b128 $0, $1;", "=q,q"(i128 %a)';
    expectOracle({ operands: ['i128'], result: 'i128', body }, sample(integers(128)), (a) => a);
  });
});

it.each([16, 32, 48, 64, 80, 128])('swaps the bytes of i%i', (bits) => {
  const bytesOf = (a) =>
    a
      .toString(16)
      .padStart(bits / 4, '0')
      .match(/../g);
  const oracle = (a) => BigInt(`0x${bytesOf(a).reverse().join('')}`);
  expectOracle(intrinsic('bswap', [`i${bits}`]), sample(integers(bits)), oracle);
});

it('rotates without shf before sm_32', () => {
  const { fshl } = oracles(32).intrinsics;
  const rows = sample(integers(32), integers(32), integers(32));
  const oracle = (a, b, c) => fshl(a, b, c) & ones(32);
  const snippet = intrinsic('fshl', ['i32', 'i32', 'i32']);
  expectOracle(snippet, rows, oracle, { mcpu: 'sm_30' });
  expect(ptxOf(snippet, { mcpu: 'sm_30' })).not.toContain('shf.');
});

it('multiplies fixed-point numbers, with saturation', () => {
  const snippet = intrinsic('umul.fix.sat', ['i32', 'i32'], 'i32', ['i32 9']);
  const oracle = (a, b) => ((a * b) >> 9n > ones(32) ? ones(32) : (a * b) >> 9n);
  expectOracle(snippet, sample(integers(32), integers(32)), oracle);
});

it('resizes the integer side of a pointer cast', () => {
  const body = '%p = inttoptr i128 %a to ptr\n%r = ptrtoint ptr %p to i24';
  expectOracle({ operands: ['i128'], result: 'i24', body }, sample(integers(128)), (a) => a & ones(24));
});

it('passes a value through a hint', () => {
  expect(evaluate(intrinsic('expect', ['i32'], 'i32', ['i32 1']), [[7n]])).toEqual([7n]);
});
