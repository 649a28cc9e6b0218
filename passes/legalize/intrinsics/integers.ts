/** Intrinsics on integers. Most are built from opcodes that take vectors and any width as they are. */
import type { Builder } from '../../../ir/builder.ts';
import { Op } from '../../../ir/operations.ts';
import { I32, integerType, type Type, withElement } from '../../../ir/types.ts';
import { scalar, splat, type Value } from '../../../ir/values.ts';
import {
  bitField,
  cutInteger,
  type Extension,
  joinIntegers,
  lowMask,
  permuteBytes,
  resizeLoosely,
  signBit,
} from '../bits.ts';
import { clamp, isNegative, times, type Values } from '../idioms.ts';
import { constantOf, direct, type Lowering, lanewise, type Table } from './lowering.ts';

function swapBytes(build: Builder, [value]: Values): Value {
  const { bits } = value.type;
  if (bits % 16 !== 0) build.reject('llvm.bswap needs an even number of bytes');
  const swap = (word: Value, selector: number): Value => permuteBytes(build, word, scalar(I32, 0), selector);
  if (bits === 16) return build.resize(swap(resizeLoosely(build, value, I32), 0x4401), value.type);
  const words = cutInteger(build, resizeLoosely(build, value, integerType(32 * Math.ceil(bits / 32))), 32);
  const swapped = joinIntegers(build, words.map((word) => swap(word, 0x0123)).reverse());
  return bitField(build, swapped, bits % 32, bits);
}

function multiplyCarryless(build: Builder, [a, b]: Values): Value {
  const { bits } = a.type.element;
  const isSet = (bit: number): Value => build.icmp('ne', build.and(b, 1n << BigInt(bit)), 0);
  const terms = times(bits, (bit) => build.select(isSet(bit), build.shl(a, bit), 0));
  return terms.reduce((sum, term) => build.xor(sum, term));
}

function threeWay(less: 'slt' | 'ult'): Lowering {
  return (build, [a, b], { type }) =>
    build.select(build.icmp(less, a, b), splat(type, -1), build.resize(build.icmp(less, b, a), type));
}

function addSigned(build: Builder, [a, b]: Values): Values {
  const sum = build.add(a, b);
  return [sum, build.xor(build.icmp('slt', sum, a), isNegative(build, b))];
}

function subtractSigned(build: Builder, [a, b]: Values): Values {
  const difference = build.sub(a, b);
  return [difference, build.xor(isNegative(build, difference), build.icmp('slt', a, b))];
}

function addUnsigned(build: Builder, [a, b]: Values): Values {
  const sum = build.add(a, b);
  return [sum, build.icmp('ult', sum, a)];
}

function multiplyChecked(op: Op.UMulHigh | Op.SMulHigh): Lowering {
  return (build, [a, b]) => {
    const product = build.mul(a, b);
    const expected = op === Op.SMulHigh ? build.ashr(product, a.type.element.bits - 1) : 0;
    return [product, build.icmp('ne', build.binary(op, a, b), expected)];
  };
}

/** The least or the greatest signed integer, whichever has the sign of `value`. */
function limitTowards(build: Builder, value: Value): Value {
  return build.xor(build.ashr(value, value.type.element.bits - 1), ~signBit(value.type));
}

/** Clamps a wider integer to the range of `type`, and truncates it. */
export function saturate(build: Builder, value: Value, type: Type, extension: Extension): Value {
  if (value.type === type) return value;
  const clamped =
    extension === Op.SExt
      ? clamp(build, value, -signBit(type), signBit(type) - 1n)
      : build.binary(Op.UMin, value, lowMask(type.element.bits));
  return build.resize(clamped, type);
}

/** PTX has `add.sat.s32`, but ptxas 13.0 reassociates it with plain sums, as if neither could overflow. */
function saturateSigned(op: Op.Add | Op.Sub): Lowering {
  return lanewise((build, operands, { type }) => {
    if (type.bits < 32) {
      const [a, b] = operands.map((operand) => build.resize(operand, I32, Op.SExt));
      return saturate(build, build.binary(op, a, b), type, Op.SExt);
    }
    const [wrapped, overflows] = (op === Op.Add ? addSigned : subtractSigned)(build, operands);
    return build.select(overflows, limitTowards(build, operands[0]), wrapped);
  });
}

/** ptxas 13.0 takes the result of `abs` never to be negative, but LLVM's may wrap at the least integer. */
function absolute(build: Builder, [value, isLeastPoison]: readonly Value[]): Value {
  const { type } = value;
  if (constantOf(build, isLeastPoison) || type.element.bits > 64) return build.unary(Op.Abs, value);
  if (type.element.bits >= 32) return build.binary(Op.SMax, value, build.negate(value));
  return build.resize(build.unary(Op.Abs, build.resize(value, withElement(type, I32), Op.SExt)), type);
}

function saturateShift(back: Op.AShr | Op.LShr): Lowering {
  return (build, [value, amount]) => {
    const shifted = build.shl(value, amount);
    const fits = build.icmp('eq', build.binary(back, shifted, amount), value);
    return build.select(fits, shifted, back === Op.AShr ? limitTowards(build, value) : -1);
  };
}

/** The LangRef leaves the direction of rounding open. */
function fixedPoint(op: Op.Mul | Op.SDiv | Op.UDiv, extension: Extension, saturates: boolean): Lowering {
  return (build, operands, { type }) => {
    const wide = withElement(type, integerType(Math.max(2 * type.element.bits, 32)));
    const [a, b] = operands.slice(0, 2).map((operand) => build.resize(operand, wide, extension));
    const scale = constantOf(build, operands[2]);
    const most = type.element.bits - (extension === Op.SExt ? 1 : 0);
    if (scale < 0 || scale > most) build.reject(`the scale of this intrinsic is from 0 to ${most}`);
    const exact =
      op === Op.Mul
        ? build.binary(extension === Op.SExt ? Op.AShr : Op.LShr, build.mul(a, b), scale)
        : build.binary(op, build.shl(a, scale), b);
    return saturates ? saturate(build, exact, type, extension) : build.resize(exact, type);
  };
}

export function integerIntrinsics(): Table {
  const unary = 'int -> int';
  const hinted = 'int, constant -> int';
  const binary = 'int, int -> int';
  const checked = 'int, int -> int, bool';
  const scaled = 'int, int, constant -> int';
  return {
    smin: [binary, direct(Op.SMin, 2)],
    smax: [binary, direct(Op.SMax, 2)],
    umin: [binary, direct(Op.UMin, 2)],
    umax: [binary, direct(Op.UMax, 2)],
    abs: [hinted, absolute],
    scmp: ['int, int -> count', threeWay('slt')],
    ucmp: ['int, int -> count', threeWay('ult')],

    fshl: ['int, int, int -> int', direct(Op.FunnelLeft, 3)],
    fshr: ['int, int, int -> int', direct(Op.FunnelRight, 3)],
    ctpop: [unary, direct(Op.PopCount, 1)],
    ctlz: [hinted, direct(Op.LeadingZeros, 1)],
    cttz: [hinted, (build, [value]) => build.unary(Op.LeadingZeros, build.unary(Op.BitReverse, value))],
    bitreverse: [unary, direct(Op.BitReverse, 1)],
    bswap: [unary, lanewise(swapBytes)],
    clmul: [binary, multiplyCarryless],

    'sadd.with.overflow': [checked, addSigned],
    'uadd.with.overflow': [checked, addUnsigned],
    'ssub.with.overflow': [checked, subtractSigned],
    'usub.with.overflow': [checked, (build, [a, b]) => [build.sub(a, b), build.icmp('ult', a, b)]],
    'smul.with.overflow': [checked, multiplyChecked(Op.SMulHigh)],
    'umul.with.overflow': [checked, multiplyChecked(Op.UMulHigh)],

    'sadd.sat': [binary, saturateSigned(Op.Add)],
    'ssub.sat': [binary, saturateSigned(Op.Sub)],
    'uadd.sat': [binary, (build, [a, b]) => build.add(build.binary(Op.UMin, a, build.not(b)), b)],
    'usub.sat': [binary, (build, [a, b]) => build.sub(build.binary(Op.UMax, a, b), b)],
    'sshl.sat': [binary, saturateShift(Op.AShr)],
    'ushl.sat': [binary, saturateShift(Op.LShr)],

    'smul.fix': [scaled, fixedPoint(Op.Mul, Op.SExt, false)],
    'umul.fix': [scaled, fixedPoint(Op.Mul, Op.ZExt, false)],
    'sdiv.fix': [scaled, fixedPoint(Op.SDiv, Op.SExt, false)],
    'udiv.fix': [scaled, fixedPoint(Op.UDiv, Op.ZExt, false)],
    'smul.fix.sat': [scaled, fixedPoint(Op.Mul, Op.SExt, true)],
    'umul.fix.sat': [scaled, fixedPoint(Op.Mul, Op.ZExt, true)],
    'sdiv.fix.sat': [scaled, fixedPoint(Op.SDiv, Op.SExt, true)],
    'udiv.fix.sat': [scaled, fixedPoint(Op.UDiv, Op.ZExt, true)],
  };
}
