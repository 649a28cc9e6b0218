import { fromBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { definePass } from '../pass.ts';
import { floatBits, signBit } from './bits.ts';
import { QUAD_ARITHMETIC } from './forms.ts';

export function rejectQuadArithmetic(build: Builder): never {
  return build.reject('PTX has no arithmetic on fp128', 'fp128 can only be stored and passed; use double');
}

export const refuseFp128 = definePass({
  name: 'refuse-fp128',
  summary: 'refuses every operation on fp128 but those on its sign bit',
  removes: [QUAD_ARITHMETIC],
  rewrite({ op, type, operands }, build) {
    if (op !== Op.FNeg && op !== Op.FAbs) return rejectQuadArithmetic(build);
    const bits = floatBits(build, operands[0]);
    const sign = signBit(type);
    return fromBits(build, op === Op.FNeg ? build.xor(bits, sign) : build.and(bits, ~sign), type);
  },
});
