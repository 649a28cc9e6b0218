import type { Builder } from '../../ir/builder.ts';
import { floatConstant, floatFormat } from '../../ir/floats.ts';
import { Op } from '../../ir/operations.ts';
import { I64 } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { copySign, exponentField, fractionField, powerOfTwo } from './float-fields.ts';
import { MISSING_HALF_OPERATION, QUAD_ARITHMETIC, VECTOR } from './forms.ts';

interface Unpacked {
  /** An i64 that has the leading one, unless the float is subnormal. */
  readonly significand: Value;
  /** Biased. A subnormal has that of the least normal number. */
  readonly exponent: Value;
}

function unpack(build: Builder, float: Value): Unpacked {
  const field = exponentField(build, float);
  const fraction = fractionField(build, float);
  const normal = build.or(fraction, 2 ** floatFormat(float.type).fractionBits);
  return {
    significand: build.resize(build.select(build.icmp('eq', field, 0), fraction, normal), I64),
    exponent: build.binary(Op.UMax, field, 1),
  };
}

/** Long division of the significands, by as many bits a step as fit in 64. Needs |x| >= |y| > 0. */
function remainderOfFinite(build: Builder, x: Value, y: Value): Value {
  const { type } = x;
  const { fractionBits } = floatFormat(type);
  const [dividend, divisor] = [unpack(build, x), unpack(build, y)];
  const start = [dividend.significand, build.sub(dividend.exponent, divisor.exponent)];
  const { next } = build.loop(start, ([remainder, distance]) => {
    const step = build.binary(Op.UMin, distance, 63 - fractionBits);
    const reduced = build.binary(Op.URem, build.shl(remainder, build.resize(step, I64)), divisor.significand);
    const left = build.sub(distance, step);
    return { next: [reduced, left], repeatWhile: build.icmp('ne', left, 0) };
  });
  const whole = build.cast(Op.UiToFp, next[0], type);
  const fraction = build.binary(Op.FMul, whole, floatConstant(type, 2 ** -fractionBits));
  return copySign(build, build.binary(Op.FMul, fraction, powerOfTwo(build, type, divisor.exponent)), x);
}

/** The remainder is always exact, which `x - trunc(x / y) * y` is not. */
export const expandFrem = definePass({
  name: 'expand-frem',
  summary: 'computes the exact floating-point remainder in a loop',
  removes: [Op.FRem],
  excludes: [VECTOR, MISSING_HALF_OPERATION, QUAD_ARITHMETIC],
  rewrite({ type, operands: [x, y] }, build) {
    const [size, period] = [build.unary(Op.FAbs, x), build.unary(Op.FAbs, y)];
    const isDefined = build.and(
      build.fcmp('olt', size, floatConstant(type, Infinity)),
      build.fcmp('ogt', period, floatConstant(type, 0)),
    );
    return build.choose(
      build.and(isDefined, build.fcmp('oge', size, period)),
      [type],
      () => [remainderOfFinite(build, x, y)],
      () => [build.select(isDefined, x, floatConstant(type, NaN))],
    );
  },
});
