import { access, type Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { alignmentAtOffset } from '../../ir/layout.ts';
import { Op } from '../../ir/operations.ts';
import { opcode } from '../../ir/ptx/opcode.ts';
import { needs } from '../../ir/ptx/target.ts';
import { I64, integerType, Trait, type Type } from '../../ir/types.ts';
import { isScalar, NO_VALUES, scalar, type Value } from '../../ir/values.ts';
import { type Extension, extendInRegister, extensionOf, extensionToCompare, isZero } from './bits.ts';
import { VECTOR, WIDE_CONVERSION, WIDE_DIVISION, WIDE_EXTREME, WIDE_INTEGER, WIDE_MACHINE } from './forms.ts';
import { ptx } from './idioms.ts';
import {
  addOrSubtract,
  compare,
  countLeadingZeros,
  countOnes,
  type Limbs,
  multiply,
  shift,
  signLimb,
  ZERO_LIMB,
} from './limbs.ts';
import { defineSplittingPass, type Parts, unexpected } from './splitting.ts';

const WIDE_REGISTERS = needs(70, 83);

function limbCount({ bits }: Type): number {
  return Math.ceil(bits / 64);
}

function partTypes(type: Type): readonly Type[] {
  return new Array<Type>(limbCount(type)).fill(I64);
}

function constantParts(constant: Value): Limbs {
  const bits = isScalar(constant) ? constant.content : 0n;
  return partTypes(constant.type).map((_, n) => scalar(I64, bits >> BigInt(64 * n)));
}

/** The limbs of any integer, with the top one filled up. */
function extended(value: Value, extension: Extension, build: Builder, parts: Parts): Limbs {
  const { bits } = value.type;
  if (bits <= 64) return [build.resize(value, I64, extension)];
  const limbs = parts.of(value, build);
  const top = limbs.length - 1;
  return limbs.with(top, extendInRegister(build, limbs[top], bits - 64 * top, extension));
}

function padded(limbs: Limbs, fill: Value, type: Type): Limbs {
  return partTypes(type).map((_, n) => limbs[n] ?? fill);
}

/** An integer's whole limbs make one access, and the bytes that are left another. */
function shapeInMemory(type: Type, build: Builder): { count: number; rest: Type | undefined } {
  const size = build.layout.storeSizeOf(type);
  return { count: size >> 3, rest: size % 8 === 0 ? undefined : integerType(8 * (size % 8)) };
}

function load({ type, results, operands, detail, flags }: Instruction<Op.Load>, build: Builder): Limbs {
  const { count, rest } = shapeInMemory(type, build);
  const types = results.flatMap(() => partTypes(type).slice(0, count));
  const limbs = build.emit(Op.Load, types, operands, access(detail.alignment), flags);
  if (rest === undefined) return limbs;
  const alignment = alignmentAtOffset(detail.alignment, 8 * count);
  const top = build.load(rest, build.offset(operands[0], 8 * count), alignment, flags);
  return [...limbs, build.resize(top, I64)];
}

function store({ operands, detail, flags }: Instruction<Op.Store>, build: Builder, parts: Parts): Limbs {
  const [address, ...values] = operands;
  const { count, rest } = shapeInMemory(values[0].type, build);
  const limbs = values.flatMap((value) => extended(value, Op.ZExt, build, parts));
  const whole = rest === undefined ? limbs : limbs.slice(0, count);
  build.emit(Op.Store, NO_VALUES, [address, ...whole], access(detail.alignment), flags);
  if (rest === undefined) return NO_VALUES;
  const alignment = alignmentAtOffset(detail.alignment, 8 * count);
  build.store(build.offset(address, 8 * count), build.resize(limbs[count], rest), alignment, flags);
  return NO_VALUES;
}

function machine(
  { results, operands, detail, flags }: Instruction<Op.Machine>,
  build: Builder,
  parts: Parts,
): Limbs {
  const join = (value: Value): Value =>
    ptx(build, 'mov.b128 <=i128>, {<i64>, <i64>}', parts.of(value, build), WIDE_REGISTERS);
  const split = opcode('mov.b128 {<=i64>, <=i64>}, <i128>', { requirement: WIDE_REGISTERS });
  const registers = operands.map((operand) => (parts.splits(operand.type) ? join(operand) : operand));
  const types = results.map(({ type }) => type);
  return build
    .emit(Op.Machine, types, registers, detail, flags)
    .flatMap((result) => (parts.splits(result.type) ? build.machine(split, [result]) : result));
}

function bitwise(op: Op.And | Op.Or | Op.Xor, a: Value, b: Value, build: Builder): Value {
  if (!isZero(a) && !isZero(b)) return build.binary(op, a, b);
  if (op === Op.And) return ZERO_LIMB;
  return isZero(a) ? b : a;
}

function rewrite(instruction: Instruction, build: Builder, parts: Parts): Limbs {
  const { type, operands } = instruction;
  const limbs = (n: number): Limbs => parts.of(operands[n], build);
  const filled = (n: number, extension = extensionOf(instruction.op)): Limbs =>
    extended(operands[n], extension, build, parts);
  const fromCount = (count: Value): Limbs => padded([build.resize(count, I64)], ZERO_LIMB, type);
  const spareBits = 64 * limbCount(type) - type.bits;
  switch (instruction.op) {
    case Op.Add:
    case Op.Sub:
      return addOrSubtract(build, instruction.op, limbs(0), limbs(1));
    case Op.Mul:
      return multiply(build, limbs(0), limbs(1));
    case Op.And:
    case Op.Or:
    case Op.Xor: {
      const [op, right] = [instruction.op, limbs(1)] as const;
      return limbs(0).map((left, n) => bitwise(op, left, right[n], build));
    }
    case Op.Shl:
      return shift(build, instruction.op, limbs(0), limbs(1)[0]);
    case Op.LShr:
    case Op.AShr:
      return shift(build, instruction.op, filled(0), limbs(1)[0]);
    case Op.PopCount:
      return fromCount(countOnes(build, filled(0)));
    case Op.LeadingZeros:
      return fromCount(build.sub(countLeadingZeros(build, filled(0)), spareBits));
    case Op.BitReverse: {
      const reversed = limbs(0).map((limb) => build.unary(Op.BitReverse, limb));
      return shift(build, Op.LShr, reversed.reverse(), scalar(I64, spareBits));
    }
    case Op.ICmp: {
      const extension = extensionToCompare(instruction.detail);
      return [compare(build, instruction.detail, filled(0, extension), filled(1, extension))];
    }
    case Op.Trunc:
      return type.bits > 64 ? limbs(0).slice(0, limbCount(type)) : [build.resize(limbs(0)[0], type)];
    case Op.ZExt:
      return padded(filled(0), ZERO_LIMB, type);
    case Op.SExt: {
      const low = filled(0);
      return padded(low, signLimb(build, low), type);
    }
    case Op.BitCast:
      return limbs(0);
    case Op.Load:
      return load(instruction, build);
    case Op.Store:
      return store(instruction, build, parts);
    case Op.Machine:
      return machine(instruction, build, parts);
    default:
      return unexpected(instruction);
  }
}

/** Where the width is not a multiple of 64, the spare bits of the top limb may hold anything. */
export const splitWideIntegers = defineSplittingPass({
  name: 'split-wide-integers',
  summary: 'replaces each integer of more than 64 bits, and fp128, by i64 limbs',
  removes: [WIDE_INTEGER],
  visits: [WIDE_MACHINE],
  excludes: [VECTOR, WIDE_CONVERSION, WIDE_DIVISION, WIDE_EXTREME],
  trait: Trait.Wide,
  partTypes,
  constantParts,
  rewrite,
});
