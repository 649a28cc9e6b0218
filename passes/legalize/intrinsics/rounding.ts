/** Intrinsics that round floats to whole numbers, or convert them to integers. */
import { fromBits } from '../../../ir/bit-patterns.ts';
import type { Builder } from '../../../ir/builder.ts';
import { floatConstant } from '../../../ir/floats.ts';
import { Op } from '../../../ir/operations.ts';
import { holeOfType } from '../../../ir/ptx/opcode.ts';
import { offers } from '../../../ir/ptx/target.ts';
import { BF16, F16, F64, I16, type Type } from '../../../ir/types.ts';
import { scalar, type Value } from '../../../ir/values.ts';
import { type Extension, lowMask, signBit } from '../bits.ts';
import { copySign } from '../float-fields.ts';
import { BFLOAT_ARITHMETIC } from '../forms.ts';
import { ptx } from '../idioms.ts';
import { floatRow, flushModifier, widen } from './float-rows.ts';
import { saturate } from './integers.ts';
import { type Lowering, lanewise, type Table } from './lowering.ts';

type Rounding = (build: Builder, value: Value) => Value;

/** `mode` is PTX's: to the nearest even, towards zero, towards minus or plus infinity. */
export function toWhole(mode: 'rni' | 'rzi' | 'rmi' | 'rpi'): Rounding {
  return (build, value) => {
    const { type } = value;
    const isMissing = type === BF16 && !offers(build.target, BFLOAT_ARITHMETIC);
    const operand = isMissing ? widen(build, value) : value;
    const mnemonic = `cvt.${mode}${flushModifier(build, type)}.${holeOfType(operand.type)}`;
    const whole = floatRow(build, mnemonic, [operand], operand.type === BF16 ? BFLOAT_ARITHMETIC : undefined);
    return build.cast(Op.FpTrunc, whole, type);
  };
}

/** The sum is rounded towards zero, or the float just below 0.5 would come out as 1. */
function halfAwayFromZero(build: Builder, value: Value): Value {
  const float = widen(build, value);
  const sum = floatRow(build, 'add.rz', [float, copySign(build, floatConstant(float.type, 0.5), float)]);
  return build.cast(Op.FpTrunc, toWhole('rzi')(build, sum), value.type);
}

function toFloat(rounding: Rounding): Lowering {
  return lanewise((build, [value]) => rounding(build, value));
}

function toInteger(rounding: Rounding): Lowering {
  return lanewise((build, [value], { type }) => build.cast(Op.FpToSi, rounding(build, value), type));
}

function saturateWide(build: Builder, double: Value, type: Type, extension: Extension): Value {
  const isSigned = extension === Op.SExt;
  const [least, greatest] = isSigned ? [-signBit(type), signBit(type) - 1n] : [0n, lowMask(type.bits)];
  const converted = build.cast(isSigned ? Op.FpToSi : Op.FpToUi, double, type);
  const isHigh = build.fcmp('oge', double, floatConstant(F64, Number(greatest + 1n)));
  const isLow = build.fcmp('ole', double, floatConstant(F64, Number(least)));
  return build.select(isHigh, scalar(type, greatest), build.select(isLow, scalar(type, least), converted));
}

/** `cvt` saturates by itself, but turns a NaN into zero only where neither type has 64 bits. */
function saturating(extension: Extension): Lowering {
  return lanewise((build, [value], { type }) => {
    const float = widen(build, value);
    const orZero = (integer: Value): Value => build.select(build.fcmp('ord', float, float), integer, 0);
    if (type.bits > 64) return orZero(saturateWide(build, build.cast(Op.FpExt, float, F64), type, extension));
    const bits = type.bits <= 32 ? 32 : 64;
    const [to, from] = [`${extension === Op.SExt ? 's' : 'u'}${bits}`, holeOfType(float.type)];
    const converted = ptx(build, `cvt.rzi.${to}.${from} <=i${bits}>, <${from}?>`, [float]);
    const zeroesNaN = bits === 32 && float.type !== F64;
    return saturate(build, zeroesNaN ? converted : orZero(converted), type, extension);
  });
}

/** No cast leads from one 16-bit type to the other, but a float holds both exactly. */
function toHalf(build: Builder, value: Value): Value {
  return build.cast(Op.FpTrunc, value.type === BF16 ? widen(build, value) : value, F16);
}

function fromHalf(build: Builder, half: Value, type: Type): Value {
  if (type !== BF16) return build.cast(Op.FpExt, half, type);
  return build.cast(Op.FpTrunc, widen(build, half), type);
}

export function roundingIntrinsics(): Table {
  const unary = 'float -> float';
  const converting = 'float -> int';
  const nearestEven = toWhole('rni');
  return {
    floor: [unary, toFloat(toWhole('rmi'))],
    ceil: [unary, toFloat(toWhole('rpi'))],
    trunc: [unary, toFloat(toWhole('rzi'))],
    rint: [unary, toFloat(nearestEven)],
    nearbyint: [unary, toFloat(nearestEven)],
    roundeven: [unary, toFloat(nearestEven)],
    round: [unary, toFloat(halfAwayFromZero)],
    lrint: [converting, toInteger(nearestEven)],
    llrint: [converting, toInteger(nearestEven)],
    lround: [converting, toInteger(halfAwayFromZero)],
    llround: [converting, toInteger(halfAwayFromZero)],
    'fptosi.sat': [converting, saturating(Op.SExt)],
    'fptoui.sat': [converting, saturating(Op.ZExt)],
    'convert.to.fp16': ['float -> i16', (build, [value]) => fromBits(build, toHalf(build, value), I16)],
    'convert.from.fp16': [
      'i16 -> float',
      (build, [bits], { type }) => fromHalf(build, fromBits(build, bits, F16), type),
    ],
    /** 1 stands for rounding to nearest. */
    'get.rounding': ['-> i32', (_build, _operands, { type }) => scalar(type, 1)],
  };
}
