/** What each integer operator gives for constant operands. */

/**
 * Operands are unsigned, and `width` is that of the first. The caller wraps the result.
 * Undefined means that PTX leaves the result open.
 */
export type Fold = (width: number, a: bigint, b: bigint, c: bigint) => bigint | boolean | undefined;

const signed = BigInt.asIntN;

function lesser(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}

function greater(a: bigint, b: bigint): bigint {
  return a > b ? a : b;
}

/** The unsigned form of an operator, and the signed one, which reads its first two operands as signed. */
function bothSigns(name: string, fold: Fold): Record<string, Fold> {
  return {
    [`${name}.u`]: fold,
    [`${name}.s`]: (width, a, b, c) => fold(width, signed(width, a), signed(width, b), c),
  };
}

/** Shift amounts are clamped to the width. */
function clamped(width: number, amount: bigint): bigint {
  return lesser(amount, BigInt(width));
}

function field(value: bigint, start: bigint, length: bigint, extend: typeof signed): bigint {
  return extend(Number(length & 255n), value >> (start & 255n));
}

const COMPARISONS: Readonly<Record<string, Fold>> = {
  'setp.eq': (_, a, b) => a === b,
  'setp.ne': (_, a, b) => a !== b,
  ...bothSigns('setp.lt', (_, a, b) => a < b),
  ...bothSigns('setp.le', (_, a, b) => a <= b),
  ...bothSigns('setp.gt', (_, a, b) => a > b),
  ...bothSigns('setp.ge', (_, a, b) => a >= b),
};

function withCombinations([name, compare]: [string, Fold]): [string, Fold][] {
  return [
    [name, compare],
    [`${name}.and`, (width, a, b, c) => c === 1n && compare(width, a, b, c)],
    [`${name}.or`, (width, a, b, c) => c === 1n || compare(width, a, b, c)],
  ];
}

export const FOLDS: Readonly<Record<string, Fold>> = {
  add: (_, a, b) => a + b,
  sub: (_, a, b) => a - b,
  mul: (_, a, b) => a * b,
  mad: (_, a, b, c) => a * b + c,
  neg: (_, a) => -a,
  abs: (width, a) => greater(signed(width, a), -signed(width, a)),
  ...bothSigns('mul.hi', (width, a, b) => (a * b) >> BigInt(width)),
  'mad.hi.u': (width, a, b, c) => ((a * b) >> BigInt(width)) + c,
  ...bothSigns('mul.wide', (_, a, b) => a * b),
  ...bothSigns('mad.wide', (_, a, b, c) => a * b + c),
  ...bothSigns('div', (_, a, b) => (b === 0n ? undefined : a / b)),
  ...bothSigns('rem', (_, a, b) => (b === 0n ? undefined : a % b)),
  ...bothSigns('min', (_, a, b) => lesser(a, b)),
  ...bothSigns('max', (_, a, b) => greater(a, b)),
  'min.relu': (width, a, b) => greater(lesser(signed(width, a), signed(width, b)), 0n),

  and: (_, a, b) => a & b,
  or: (_, a, b) => a | b,
  xor: (_, a, b) => a ^ b,
  not: (_, a) => ~a,
  shl: (width, a, b) => a << clamped(width, b),
  'shr.u': (width, a, b) => a >> clamped(width, b),
  'shr.s': (width, a, b) => signed(width, a) >> clamped(width, b),
  'shf.l': (_, low, high, amount) => (((high << 32n) | low) << (amount & 31n)) >> 32n,
  'shf.r': (_, low, high, amount) => ((high << 32n) | low) >> (amount & 31n),
  'bfe.u': (_, a, start, length) => field(a, start, length, BigInt.asUintN),
  'bfe.s': (width, a, start, length) => field(signed(width, a), start, length, signed),
  bfi: (_, a, start, length) => BigInt.asUintN(Number(length & 255n), a) << (start & 255n),
  popc: (_, a) => BigInt(a.toString(2).replaceAll('0', '').length),
  clz: (width, a) => BigInt(a === 0n ? width : width - a.toString(2).length),
  brev: (width, a) => BigInt(`0b${[...a.toString(2).padStart(width, '0')].reverse().join('')}`),

  selp: (_, a, b, condition) => (condition ? a : b),
  ...Object.fromEntries(Object.entries(COMPARISONS).flatMap(withCombinations)),

  'zext.16': (_, a) => a,
  'zext.32': (_, a) => a,
  'sext.16': (width, a) => signed(width, a),
  'sext.32': (width, a) => signed(width, a),
  'trunc.32': (_, a) => a,
  'trunc.64': (_, a) => a,
  'extend.8': (_, a) => signed(8, a),
  'extend.16': (_, a) => signed(16, a),
  'extend.32': (_, a) => signed(32, a),
  'saturate.8': (width, a) => greater(lesser(signed(width, a), 127n), -128n),
  'saturate.16': (width, a) => greater(lesser(signed(width, a), 32767n), -32768n),
  pack: (width, low, high) => (high << BigInt(width)) | low,
  high: (width, a) => a >> BigInt(width / 2),
};
