import type { Builder } from '../../ir/builder.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { memberType, type Type, TypeKind, withElement } from '../../ir/types.ts';
import { constantMember, isScalar, signedValue, splat, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';

/** A scalar becomes a vector where another operand of the `getelementptr` is one. */
function broadcast(build: Builder, value: Value, shape: Type): Value {
  if (shape.kind !== TypeKind.Vector || value.type.kind === TypeKind.Vector) return value;
  return build.compose(withElement(shape, value.type), new Array<Value>(shape.length).fill(value));
}

function fieldNumber(index: Value): number {
  const field = index.type.kind === TypeKind.Vector ? constantMember(index, 0) : index;
  return isScalar(field) ? Number(field.content) : 0;
}

/** The constant part of the offset is added last, where an address can absorb it. */
export const lowerGetElementPtr = definePass({
  name: 'lower-getelementptr',
  summary: 'turns typed indexing into byte offsets',
  removes: [Op.GetElementPtr],
  rewrite({ type, results, operands, detail, flags }, build) {
    const { layout } = build;
    const offsetType = withElement(type, layout.offsetType(type.element.space));
    let pointer = broadcast(build, operands[0], type);
    const inBounds = flags & Flag.InBounds;
    let indexed = detail;
    let pending: Value | undefined;
    let constant = 0n;
    for (let n = 1; n < operands.length; n++) {
      const index = operands[n];
      if (n > 1 && indexed.kind === TypeKind.Struct) {
        constant += BigInt(layout.offsetOf(indexed, fieldNumber(index)));
        indexed = memberType(indexed, fieldNumber(index));
        continue;
      }
      const stride = n > 1 ? layout.strideOf(indexed) : layout.sizeOf(indexed);
      if (n > 1) indexed = indexed.element;
      if (isScalar(index)) {
        if (index.content !== 0n) constant += signedValue(index) * BigInt(stride);
      } else if (stride > 0) {
        const wide = build.resize(broadcast(build, index, type), offsetType, Op.SExt);
        if (pending) pointer = build.value(Op.PtrAdd, type, [pointer, pending], undefined, inBounds);
        pending = stride === 1 ? wide : build.binary(Op.Mul, wide, stride, flags & ~Flag.InBounds);
      }
    }
    if (pending && constant !== 0n)
      pointer = build.value(Op.PtrAdd, type, [pointer, pending], undefined, inBounds);
    if (constant !== 0n) pending = splat(offsetType, constant);
    return pending ? build.define(results[0], Op.PtrAdd, [pointer, pending], inBounds) : pointer;
  },
});
