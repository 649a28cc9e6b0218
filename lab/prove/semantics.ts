/**
 * What each operator means, in SMT-LIB, written from the PTX ISA. The operands are `a`, `b` and `c`.
 * `open` is a value that the ISA leaves open: all that is known of it is that it depends on the operands.
 */

/** The widths of an operator's result and of its first operand. */
export interface Widths {
  readonly result: number;
  readonly operand: number;
}

/** A bit-vector constant. A predicate is a vector of one bit. */
export function constant(value: bigint | number, width: number): string {
  return `(_ bv${BigInt.asUintN(width, BigInt(value))} ${width})`;
}

export function slice(term: string, low: number, width: number): string {
  return `((_ extract ${low + width - 1} ${low}) ${term})`;
}

function zext(term: string, added: number): string {
  return `((_ zero_extend ${added}) ${term})`;
}

function sext(term: string, added: number): string {
  return `((_ sign_extend ${added}) ${term})`;
}

function bitsOfA(width: number): string[] {
  return Array.from({ length: width }, (_, bit) => slice('a', bit, 1));
}

function countOnes(bits: readonly string[]): string {
  return zext(`(bvadd ${bits.map((bit) => zext(bit, 6)).join(' ')})`, 25);
}

function countLeadingZeros(bits: readonly string[]): string {
  const unlessSet = (below: string, bit: string, n: number): string =>
    `(ite (= ${bit} #b1) ${constant(bits.length - 1 - n, 32)} ${below})`;
  return bits.reduce(unlessSet, constant(bits.length, 32));
}

type Meaning = string | ((widths: Widths) => string);
type Extension = typeof zext;

/** The unsigned and the signed form of an operator. */
function bothSigns(
  name: string,
  meaning: (sign: string, extend: Extension) => Meaning,
): Record<string, Meaning> {
  return { [`${name}.u`]: meaning('u', zext), [`${name}.s`]: meaning('s', sext) };
}

function product(extend: Extension, width: number): string {
  return `(bvmul ${extend('a', width)} ${extend('b', width)})`;
}

/** The amount has 32 bits, and is clamped to the width. */
function shift(name: string): Meaning {
  return ({ result }) => {
    const amount = `(ite (bvult b ${constant(result, 32)}) b ${constant(result, 32)})`;
    return `(${name} a ${zext(slice(amount, 0, 7), result - 7)})`;
  };
}

function unlessByZero(term: string): Meaning {
  return ({ result }) => `(ite (= b ${constant(0, result)}) open ${term})`;
}

/** A comparison alone, and combined with another predicate. */
function comparison(name: string, relation: string): Record<string, Meaning> {
  const truth = `(ite (${relation} a b) #b1 #b0)`;
  return {
    [`setp.${name}`]: truth,
    [`setp.${name}.and`]: `(bvand ${truth} c)`,
    [`setp.${name}.or`]: `(bvor ${truth} c)`,
  };
}

/** Shifts the field to the bottom, then cuts it to its length. Both count modulo 256. */
function field(shiftRight: string): Meaning {
  return ({ result }) => {
    const [start, length] = ['b', 'c'].map((name) => lowByte(name, result));
    const width = constant(result, result);
    const excess = `(bvsub ${width} (ite (bvult ${length} ${width}) ${length} ${width}))`;
    return `(${shiftRight} (bvshl (${shiftRight} a ${start}) ${excess}) ${excess})`;
  };
}

function lowByte(term: string, width: number): string {
  return zext(slice(term, 0, 8), width - 8);
}

const FUNNEL_AMOUNT = zext(slice('c', 0, 5), 59);

// biome-ignore format: a table
export const INTEGER_SEMANTICS: Readonly<Record<string, Meaning>> = {
  add: '(bvadd a b)',
  sub: '(bvsub a b)',
  mul: '(bvmul a b)',
  mad: '(bvadd (bvmul a b) c)',
  neg: '(bvneg a)',
  abs: ({ result }) => `(ite (bvslt a ${constant(0, result)}) (bvneg a) a)`,
  ...bothSigns('mul.hi', (_, extend) => ({ result }) => slice(product(extend, result), result, result)),
  'mad.hi.u': `(bvadd ${slice(product(zext, 32), 32, 32)} c)`,
  ...bothSigns('mul.wide', (_, extend) => ({ operand }) => product(extend, operand)),
  ...bothSigns('mad.wide', (_, extend) => ({ operand }) => `(bvadd ${product(extend, operand)} c)`),
  ...bothSigns('div', (sign) => unlessByZero(`(bv${sign}div a b)`)),
  ...bothSigns('rem', (sign) => unlessByZero(`(bvsub a (bvmul (bv${sign}div a b) b))`)),
  ...bothSigns('min', (sign) => `(ite (bv${sign}lt a b) a b)`),
  ...bothSigns('max', (sign) => `(ite (bv${sign}gt a b) a b)`),
  'min.relu': '(ite (or (bvslt a #x00000000) (bvslt b #x00000000)) #x00000000 (ite (bvslt a b) a b))',

  and: '(bvand a b)',
  or: '(bvor a b)',
  xor: '(bvxor a b)',
  not: '(bvnot a)',
  shl: shift('bvshl'),
  'shr.u': shift('bvlshr'),
  'shr.s': shift('bvashr'),
  'shf.l': slice(`(bvshl (concat b a) ${FUNNEL_AMOUNT})`, 32, 32),
  'shf.r': slice(`(bvlshr (concat b a) ${FUNNEL_AMOUNT})`, 0, 32),
  'bfe.u': field('bvlshr'),
  'bfe.s': field('bvashr'),
  bfi: `(bvshl (bvand a (bvnot (bvshl #xffffffff ${lowByte('c', 32)}))) ${lowByte('b', 32)})`,
  popc: ({ operand }) => countOnes(bitsOfA(operand)),
  clz: ({ operand }) => countLeadingZeros(bitsOfA(operand)),
  brev: ({ operand }) => `(concat ${bitsOfA(operand).join(' ')})`,

  selp: '(ite (= c #b1) a b)',
  ...comparison('eq', '='),
  ...comparison('ne', 'distinct'),
  ...comparison('lt.u', 'bvult'),
  ...comparison('le.u', 'bvule'),
  ...comparison('gt.u', 'bvugt'),
  ...comparison('ge.u', 'bvuge'),
  ...comparison('lt.s', 'bvslt'),
  ...comparison('le.s', 'bvsle'),
  ...comparison('gt.s', 'bvsgt'),
  ...comparison('ge.s', 'bvsge'),

  'zext.16': ({ result }) => zext('a', result - 16),
  'zext.32': zext('a', 32),
  'sext.16': ({ result }) => sext('a', result - 16),
  'sext.32': sext('a', 32),
  'trunc.32': ({ result }) => slice('a', 0, result),
  'trunc.64': ({ result }) => slice('a', 0, result),
  'extend.8': ({ result }) => sext(slice('a', 0, 8), result - 8),
  'extend.16': ({ result }) => sext(slice('a', 0, 16), result - 16),
  'extend.32': sext(slice('a', 0, 32), 32),
  'saturate.8': '(ite (bvslt a #xffffff80) #xffffff80 (ite (bvsgt a #x0000007f) #x0000007f a))',
  'saturate.16': '(ite (bvslt a #xffff8000) #xffff8000 (ite (bvsgt a #x00007fff) #x00007fff a))',
  pack: '(concat b a)',
  high: ({ result }) => slice('a', result, result),
};

/** These take and give IEEE floats, one lane at a time. `one` is 1.0; flushing is added around them. */
export const FLOAT_SEMANTICS: Readonly<Record<string, string>> = {
  fadd: '(fp.add RNE a b)',
  fsub: '(fp.add RNE a (fp.neg b))',
  fmul: '(fp.mul RNE a b)',
  'fadd.contract': '(fp.add RNE a b)',
  'fsub.contract': '(fp.add RNE a (fp.neg b))',
  'fmul.contract': '(fp.mul RNE a b)',
  fma: '(fp.fma RNE a b c)',
  fneg: '(fp.neg a)',
  fabs: '(fp.abs a)',
  // Unlike SMT-LIB, PTX orders the two zeros.
  fmin: '(ite (fp.eq a b) (ite (fp.isNegative a) a b) (fp.min a b))',
  fmax: '(ite (fp.eq a b) (ite (fp.isNegative a) b a) (fp.max a b))',
  fdiv: '(fp.div RNE a b)',
  'fdiv.full': 'open',
  'fdiv.approx': 'open',
  rcp: '(fp.div RNE one a)',
  'rcp.approx': 'open',
  sqrt: '(fp.sqrt RNE a)',
  'sqrt.approx': 'open',
};
