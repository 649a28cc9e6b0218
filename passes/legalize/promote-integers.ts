import { access, type Builder } from '../../ir/builder.ts';
import type { Access, Instruction } from '../../ir/instruction.ts';
import { mapped } from '../../ir/lists.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { I1, I32, I64, Trait, type Type } from '../../ir/types.ts';
import { isScalar, NO_VALUES, scalar, type Value } from '../../ir/values.ts';
import { type Extension, extendInRegister, extensionOf, extensionToCompare } from './bits.ts';
import {
  BOOLEAN_ARITHMETIC,
  MISSING_FUNNEL_SHIFT,
  MISSING_HIGH_PRODUCT,
  NARROW_BIT_OPERATION,
  ODD_INTEGER,
  UNFIT_MACHINE,
  valuesOf,
  WIDE_INTEGER,
} from './forms.ts';
import { defineSplittingPass, type Parts, unexpected } from './splitting.ts';

function registerType(type: Type): Type {
  if ((type.traits & Trait.OddInteger) === 0) return type;
  return type.bits < 32 ? I32 : I64;
}

/** The register that holds a value. Its upper bits may hold anything. */
function loose(value: Value, build: Builder, parts: Parts): Value {
  return parts.of(value, build)[0];
}

function filled(value: Value, extension: Extension, build: Builder, parts: Parts): Value {
  return extendInRegister(build, loose(value, build, parts), value.type.bits, extension);
}

function narrowAccess({ alignment, narrowBits }: Access, type: Type, build: Builder): Access {
  const bits = narrowBits || 8 * build.layout.storeSizeOf(type);
  return access(alignment, bits < registerType(type).bits ? bits : 0);
}

function store(instruction: Instruction<Op.Store>, build: Builder, parts: Parts): readonly Value[] {
  const { operands, detail, flags } = instruction;
  const { type } = operands[1];
  const registers = mapped(valuesOf(instruction), (value) =>
    type.bits % 8 === 0 ? loose(value, build, parts) : filled(value, Op.ZExt, build, parts),
  );
  const narrow = narrowAccess(detail, type, build);
  return build.emit(Op.Store, NO_VALUES, [operands[0], ...registers], narrow, flags);
}

/** No promise about wrapping survives, since the upper bits take part. */
function compute(instruction: Instruction, build: Builder, parts: Parts): Value {
  const { op, operands, flags } = instruction;
  const [a, b] = operands;
  const type = registerType(instruction.type);
  const extension = extensionOf(op);
  switch (instruction.op) {
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.And:
    case Op.Or:
    case Op.Xor:
      return build.binary(instruction.op, loose(a, build, parts), loose(b, build, parts));
    case Op.Shl:
      return build.shl(loose(a, build, parts), filled(b, Op.ZExt, build, parts));
    case Op.LShr:
    case Op.AShr:
      return build.binary(
        instruction.op,
        filled(a, extension, build, parts),
        filled(b, Op.ZExt, build, parts),
      );
    case Op.UDiv:
    case Op.SDiv:
    case Op.URem:
    case Op.SRem:
    case Op.SMin:
    case Op.SMax:
    case Op.UMin:
    case Op.UMax:
    case Op.Abs:
    case Op.UiToFp:
    case Op.SiToFp: {
      const registers = mapped(operands, (operand) => filled(operand, extension, build, parts));
      return build.value(instruction.op, type, registers, undefined, flags & Flag.Exact);
    }
    case Op.ICmp: {
      const order = extensionToCompare(instruction.detail);
      return build.icmp(instruction.detail, filled(a, order, build, parts), filled(b, order, build, parts));
    }
    case Op.Trunc:
    case Op.BitCast:
      // This is how clang reads a `bool`, and the mask is free after a load.
      if (type === I1 && flags & Flag.NoUnsignedWrap)
        return build.icmp('ne', filled(a, Op.ZExt, build, parts), 0);
      return build.resize(loose(a, build, parts), type);
    case Op.ZExt:
    case Op.SExt: {
      const register =
        flags & Flag.AnyUpperBits ? loose(a, build, parts) : filled(a, extension, build, parts);
      return build.resize(register, type, extension);
    }
    case Op.FpToUi:
    case Op.FpToSi:
      return build.cast(instruction.op, a, type);
    default:
      return unexpected(instruction);
  }
}

export const promoteIntegers = defineSplittingPass({
  name: 'promote-integers',
  summary: 'keeps each integer of an odd width, such as i8, in the low bits of an i32 or an i64',
  removes: [ODD_INTEGER],
  // biome-ignore format: a table
  excludes: [
    UNFIT_MACHINE, WIDE_INTEGER, BOOLEAN_ARITHMETIC,
    MISSING_FUNNEL_SHIFT, MISSING_HIGH_PRODUCT, NARROW_BIT_OPERATION,
  ],
  trait: Trait.OddInteger,
  partTypes: (type) => [registerType(type)],
  constantParts: (constant) => [
    scalar(registerType(constant.type), isScalar(constant) ? constant.content : 0),
  ],
  rewrite(instruction, build, parts) {
    if (instruction.op === Op.Store) return store(instruction, build, parts);
    if (instruction.op !== Op.Load) return [compute(instruction, build, parts)];
    const { type, results, operands, detail, flags } = instruction;
    const types = mapped(results, () => registerType(type));
    return build.emit(Op.Load, types, operands, narrowAccess(detail, type, build), flags);
  },
});
