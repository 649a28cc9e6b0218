import { toBits } from '../../ir/bit-patterns.ts';
import { Op } from '../../ir/operations.ts';
import { definePass } from '../pass.ts';
import { RESIZING_POINTER_CAST, VECTOR } from './forms.ts';

export const resizePointerCasts = definePass({
  name: 'resize-pointer-casts',
  summary: 'makes the integer side of each pointer cast as wide as the pointer',
  removes: [RESIZING_POINTER_CAST],
  excludes: [VECTOR],
  rewrite({ op, type, operands: [operand] }, build) {
    if (op === Op.PtrToInt) return build.resize(toBits(build, operand), type);
    return build.cast(op, build.resize(operand, build.layout.offsetType(type.space)), type);
  },
});
