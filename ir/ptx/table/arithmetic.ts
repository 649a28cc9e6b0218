/** The rows of plain arithmetic, under the names that selection rules know them by. */
import type { FloatPredicate } from '../../operations.ts';
import { BF16, F32, F64, type Type, TypeKind } from '../../types.ts';
import { holeOfType, type Opcode, opcode } from '../opcode.ts';
import { needs, type Requirement } from '../target.ts';

/** The type that an arithmetic instruction works on. `f32.ftz` flushes subnormals. */
export type Flavor =
  'i1' | 'i16' | 'i32' | 'i64' | 'f16' | 'f16x2' | 'bf16' | 'bf16x2' | 'f32' | 'f32.ftz' | 'f64';

export const INTEGERS: readonly Flavor[] = ['i16', 'i32', 'i64'];
export const WORDS: readonly Flavor[] = ['i32', 'i64'];
const LOGICAL: readonly Flavor[] = ['i1', ...INTEGERS];
export const SCALAR_FLOATS: readonly Flavor[] = ['f32', 'f32.ftz', 'f64'];
export const FLOATS: readonly Flavor[] = [...SCALAR_FLOATS, 'f16', 'f16x2', 'bf16', 'bf16x2'];

/**
 * In the syntax, T is the flavor's hole, N its width, H half of that, B `bN` or `pred`, and F a float's
 * suffix.
 */
export interface ArithmeticRow {
  readonly flavors: readonly Flavor[];
  readonly syntax: string;
  readonly requirement?: Requirement;
  readonly isCommutative: boolean;
}

const UNARY = '<=T>, <T>';
const BINARY = '<=T>, <T?>, <T?>';
const TERNARY = '<=T>, <T?>, <T?>, <T?>';
const SHIFT = '<=T>, <T?>, <i32?>';

function row(flavors: readonly Flavor[], syntax: string, requirement?: Requirement): ArithmeticRow {
  return { flavors, syntax, requirement, isCommutative: false };
}

function commutative(flavors: readonly Flavor[], syntax: string, requirement?: Requirement): ArithmeticRow {
  return { flavors, syntax, requirement, isCommutative: true };
}

/** The signed and the unsigned form, as `name.s` and `name.u`. S in the syntax is that letter. */
function bothSigns(name: string, form: ArithmeticRow): Record<string, ArithmeticRow> {
  return {
    [`${name}.s`]: { ...form, syntax: form.syntax.replaceAll('S', 's') },
    [`${name}.u`]: { ...form, syntax: form.syntax.replaceAll('S', 'u') },
  };
}

/** A comparison, and its forms whose result is combined with a further predicate. */
function comparison(test: string, type: string): Record<string, ArithmeticRow> {
  const name = `setp.${test}${type === 'b' ? '' : `.${type}`}`;
  const form = type === 'b' ? commutative : row;
  return {
    [name]: form(INTEGERS, `setp.${test}.${type}N <=i1>, <T?>, <T?>`),
    [`${name}.and`]: form(INTEGERS, `setp.${test}.and.${type}N <=i1>, <T?>, <T?>, <i1>`),
    [`${name}.or`]: form(INTEGERS, `setp.${test}.or.${type}N <=i1>, <T?>, <T?>, <i1>`),
  };
}

export const ARITHMETIC: Readonly<Record<string, ArithmeticRow>> = {
  add: commutative(INTEGERS, `add.sN ${BINARY}`),
  sub: row(INTEGERS, `sub.sN ${BINARY}`),
  mul: commutative(INTEGERS, `mul.lo.sN ${BINARY}`),
  mad: commutative(INTEGERS, `mad.lo.sN ${TERNARY}`),
  // ptxas negates an s16 in 32 bits, and then compares -32768 wrongly. Multiplying by -1 is safe.
  neg: row(WORDS, `neg.sN ${UNARY}`),
  abs: row(INTEGERS, `abs.sN ${UNARY}`),
  ...bothSigns('mul.hi', commutative(INTEGERS, `mul.hi.SN ${BINARY}`)),
  'mad.hi.u': commutative(['i32'], `mad.hi.u32 ${TERNARY}`),
  ...bothSigns('mul.wide', commutative(WORDS, 'mul.wide.SH <=T>, <iH?>, <iH?>')),
  ...bothSigns('mad.wide', commutative(WORDS, 'mad.wide.SH <=T>, <iH?>, <iH?>, <T?>')),
  ...bothSigns('div', row(INTEGERS, `div.SN ${BINARY}`)),
  ...bothSigns('rem', row(INTEGERS, `rem.SN ${BINARY}`)),
  ...bothSigns('min', commutative(INTEGERS, `min.SN ${BINARY}`)),
  ...bothSigns('max', commutative(INTEGERS, `max.SN ${BINARY}`)),
  'min.relu': commutative(['i32'], `min.relu.s32 ${BINARY}`, needs(90, 80)),

  and: commutative(LOGICAL, `and.B ${BINARY}`),
  or: commutative(LOGICAL, `or.B ${BINARY}`),
  xor: commutative(LOGICAL, `xor.B ${BINARY}`),
  not: row(LOGICAL, `not.B ${UNARY}`),
  // There is no lop3: ptxas forms it by itself, and 13.0 crashes on one whose result is compared with 0.
  shl: row(INTEGERS, `shl.B ${SHIFT}`),
  ...bothSigns('shr', row(INTEGERS, `shr.SN ${SHIFT}`)),
  'shf.l': row(['i32'], `shf.l.wrap.b32 ${TERNARY}`, needs(32, 31)),
  'shf.r': row(['i32'], `shf.r.wrap.b32 ${TERNARY}`, needs(32, 31)),
  ...bothSigns('bfe', row(['i32'], 'bfe.SN <=T>, <T>, <i32?>, <i32?>')),
  bfi: row(['i32'], 'bfi.B <=T>, <T>, 0, <i32?>, <i32?>'),
  popc: row(WORDS, 'popc.B <=i32>, <T>'),
  clz: row(WORDS, 'clz.B <=i32>, <T>'),
  brev: row(WORDS, `brev.B ${UNARY}`),

  selp: row(INTEGERS, 'selp.B <=T>, <T?>, <T?>, <i1>'),
  ...comparison('eq', 'b'),
  ...comparison('ne', 'b'),
  ...Object.assign(
    {},
    ...['lt', 'le', 'gt', 'ge'].flatMap((test) => [comparison(test, 's'), comparison(test, 'u')]),
  ),

  // A conversion's flavor is that of its result, and its name has the width of its operand.
  'zext.16': row(WORDS, 'cvt.uN.u16 <=T>, <i16>'),
  'sext.16': row(WORDS, 'cvt.sN.s16 <=T>, <i16>'),
  'zext.32': row(['i64'], 'cvt.u64.u32 <=T>, <i32>'),
  'sext.32': row(['i64'], 'cvt.s64.s32 <=T>, <i32>'),
  'trunc.32': row(['i16'], 'cvt.u16.u32 <=T>, <i32>'),
  'trunc.64': row(['i16', 'i32'], 'cvt.uN.u64 <=T>, <i64>'),
  // Extends the sign of a register's low bits.
  'extend.8': row(INTEGERS, `cvt.sN.s8 ${UNARY}`),
  'extend.16': row(WORDS, `cvt.sN.s16 ${UNARY}`),
  'extend.32': row(['i64'], `cvt.s64.s32 ${UNARY}`),
  // Clamps to the range of a narrower signed integer.
  'saturate.8': row(['i32'], `cvt.sat.s8.s32 ${UNARY}`),
  'saturate.16': row(['i32'], `cvt.sat.s16.s32 ${UNARY}`),
  // Joins a low and a high half; takes the high half.
  pack: row(WORDS, 'mov.B <=T>, {<iH>, <iH>}'),
  high: row(WORDS, 'mov.B {_, <=iH>}, <T>', needs(70, 71)),

  // Without a rounding mode, an operation may be fused with its neighbour.
  fadd: commutative(FLOATS, `add.rn.F ${BINARY}`),
  fsub: row(FLOATS, `sub.rn.F ${BINARY}`),
  fmul: commutative(FLOATS, `mul.rn.F ${BINARY}`),
  'fadd.contract': commutative(FLOATS, `add.F ${BINARY}`),
  'fsub.contract': row(FLOATS, `sub.F ${BINARY}`),
  'fmul.contract': commutative(FLOATS, `mul.F ${BINARY}`),
  fma: commutative(FLOATS, `fma.rn.F ${TERNARY}`),
  // These two may change the bits of a NaN.
  fneg: row(FLOATS, `neg.F ${UNARY}`),
  fabs: row(SCALAR_FLOATS, `abs.F ${UNARY}`),
  fmin: commutative(SCALAR_FLOATS, `min.F ${BINARY}`),
  fmax: commutative(SCALAR_FLOATS, `max.F ${BINARY}`),
  fdiv: row(SCALAR_FLOATS, `div.rn.F ${BINARY}`),
  'fdiv.full': row(['f32', 'f32.ftz'], `div.full.F ${BINARY}`),
  'fdiv.approx': row(['f32', 'f32.ftz'], `div.approx.F ${BINARY}`),
  rcp: row(SCALAR_FLOATS, `rcp.rn.F ${UNARY}`),
  'rcp.approx': row(['f32', 'f32.ftz'], `rcp.approx.F ${UNARY}`),
  sqrt: row(SCALAR_FLOATS, `sqrt.rn.F ${UNARY}`),
  'sqrt.approx': row(['f32', 'f32.ftz'], `sqrt.approx.F ${UNARY}`),
};

function halfRequirement(name: string, flavor: Flavor): Requirement | undefined {
  if (flavor.startsWith('bf16')) return needs(90, 78);
  return flavor.startsWith('f16') ? needs(53, name === 'fneg' ? 60 : 42) : undefined;
}

/** Predicates and halves have no immediates. */
function withImmediatesOf(hole: string, syntax: string): string {
  return hole === 'i1' || hole.includes('f16') ? syntax.replaceAll('?', '') : syntax;
}

export function arithmeticOpcode(name: string, flavor: Flavor): Opcode {
  const { syntax, requirement = halfRequirement(name, flavor) } = ARITHMETIC[name];
  const [hole, flushing] = flavor.split('.');
  const bits = Number(hole.slice(1));
  const letters: Record<string, string | number> = {
    T: hole,
    N: bits,
    H: bits / 2,
    B: bits === 1 ? 'pred' : `b${bits}`,
    F: flushing ? `ftz.${hole}` : hole,
  };
  const spelled = syntax.replace(/[TNHBF]/g, (letter) => String(letters[letter]));
  return opcode(withImmediatesOf(hole, spelled), { requirement });
}

/** Every row, each once. */
export function arithmeticRows(): Opcode[] {
  const all = Object.entries(ARITHMETIC).flatMap(([name, { flavors }]) =>
    flavors.map((flavor) => arithmeticOpcode(name, flavor)),
  );
  return [...new Set(all)];
}

/** Copies a register, a constant or a symbol's address. */
export function moveOpcode(type: Type, bits: number): Opcode {
  const hole = type === F32 || type === F64 ? holeOfType(type) : `i${bits}`;
  const suffix = bits === 1 ? 'pred' : hole.replace('i', 'b');
  return opcode(`mov.${suffix} <=${hole}>, <${hole}?>`, {
    requirement: bits === 128 ? needs(70, 83) : undefined,
  });
}

/** Splits a register into its low and its high half, of `bits` each. */
export function unpackOpcode(bits: number): Opcode {
  return opcode(`mov.b${2 * bits} {<=i${bits}*2>}, <i${2 * bits}>`);
}

function floatRequirement(...types: readonly Type[]): Requirement | undefined {
  return types.includes(BF16) ? needs(90, 78) : undefined;
}

/** PTX spells an ordered comparison bare, and puts a `u` after an unordered one. */
export function floatCompareOpcode(predicate: FloatPredicate, type: Type, flushes: boolean): Opcode {
  const named = predicate === 'ord' ? 'num' : predicate === 'uno' ? 'nan' : undefined;
  const test = named ?? predicate.slice(1) + (predicate[0] === 'u' ? 'u' : '');
  const hole = holeOfType(type);
  const syntax = `setp.${test}${flushes && type === F32 ? '.ftz' : ''}.${hole} <=i1>, <${hole}?>, <${hole}?>`;
  return opcode(withImmediatesOf(hole, syntax), { requirement: floatRequirement(type) });
}

/** A conversion to, from or between floats. Floats round to nearest, and integers toward zero. */
export function convertOpcode(to: Type, from: Type, sign: 's' | 'u', flushes: boolean): Opcode {
  const suffixOf = (type: Type): string =>
    type.kind === TypeKind.Float ? holeOfType(type) : sign + type.bits;
  const isExact = from.kind === TypeKind.Float && to.bits > from.bits;
  const rounding = to.kind === TypeKind.Integer ? '.rzi' : isExact ? '' : '.rn';
  const flushing = flushes && (to === F64 || from === F64) && (to === F32 || from === F32) ? '.ftz' : '';
  const operands = `<=${holeOfType(to)}>, <${holeOfType(from)}>`;
  const syntax = `cvt${rounding}${flushing}.${suffixOf(to)}.${suffixOf(from)} ${operands}`;
  return opcode(syntax, { requirement: floatRequirement(to, from) });
}
