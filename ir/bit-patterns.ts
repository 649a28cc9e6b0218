/** Views of a scalar or a vector as the integer that has the same bits. */
import type { Builder } from './builder.ts';
import { Op } from './operations.ts';
import { integerType, type Type, TypeKind, withElement } from './types.ts';
import { isScalar, scalar, type Value } from './values.ts';

/** The type itself, with integers in place of its pointers. */
function withoutPointers(build: Builder, type: Type): Type {
  const { kind, space } = type.element;
  return kind === TypeKind.Pointer ? withElement(type, build.layout.offsetType(space)) : type;
}

export function toBits(build: Builder, value: Value): Value {
  const bits = integerType(build.layout.bitsOf(value.type));
  if (isScalar(value)) return scalar(bits, value.content);
  return build.cast(Op.BitCast, build.cast(Op.PtrToInt, value, withoutPointers(build, value.type)), bits);
}

export function fromBits(build: Builder, bits: Value, type: Type): Value {
  if (isScalar(bits) && type.kind !== TypeKind.Vector) return scalar(type, bits.content);
  return build.cast(Op.IntToPtr, build.cast(Op.BitCast, bits, withoutPointers(build, type)), type);
}
