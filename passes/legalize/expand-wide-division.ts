import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { I32, I64 } from '../../ir/types.ts';
import { isScalar, scalar, signedValue, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { VECTOR, WIDE_DIVISION } from './forms.ts';
import { isNegative, negateIf } from './idioms.ts';

type Division = Op.UDiv | Op.URem;

/** Shifts and subtracts, once for each bit that the quotient can have. */
function divideLong(build: Builder, op: Division, dividend: Value, divisor: Value): Value {
  const { type } = dividend;
  const leadingZeros = (value: Value): Value => build.resize(build.unary(Op.LeadingZeros, value), I32);
  const [above, own] = [leadingZeros(dividend), leadingZeros(divisor)];
  // As `max(own - above, 0)`, ptxas 13.0 can swap the two if it finds that one is constant.
  const distance = build.sub(build.binary(Op.SMax, own, above), above);
  const start = [scalar(type, 0), dividend, build.shl(divisor, build.resize(distance, type)), distance];
  const { next } = build.loop(start, ([quotient, remainder, multiple, left]) => {
    const fits = build.icmp('uge', remainder, multiple);
    return {
      next: [
        build.or(build.shl(quotient, 1), build.resize(fits, type)),
        build.select(fits, build.sub(remainder, multiple), remainder),
        build.lshr(multiple, 1),
        build.sub(left, 1),
      ],
      repeatWhile: build.icmp('ne', left, 0),
    };
  });
  return next[op === Op.UDiv ? 0 : 1];
}

function divideUnsigned(build: Builder, op: Division, dividend: Value, divisor: Value): Value {
  const { type } = dividend;
  if (isScalar(divisor) && (divisor.content & (divisor.content - 1n)) === 0n) {
    if (op === Op.URem) return build.and(dividend, divisor.content - 1n);
    return build.lshr(dividend, divisor.content.toString(2).length - 1);
  }
  return build.choose(
    build.icmp('eq', build.lshr(build.or(dividend, divisor), 64), 0),
    [type],
    () => [build.resize(build.binary(op, build.resize(dividend, I64), build.resize(divisor, I64)), type)],
    () => [divideLong(build, op, dividend, divisor)],
  )[0];
}

function magnitude(build: Builder, value: Value): Value {
  if (!isScalar(value)) return negateIf(build, isNegative(build, value), value);
  return signedValue(value) < 0n ? scalar(value.type, -value.content) : value;
}

/** The device has no runtime library to call. */
export const expandWideDivision = definePass({
  name: 'expand-wide-division',
  summary: 'divides integers of more than 64 bits in a loop',
  removes: [WIDE_DIVISION],
  excludes: [VECTOR],
  rewrite({ op, operands: [dividend, divisor] }, build) {
    if (op === Op.UDiv || op === Op.URem) return divideUnsigned(build, op, dividend, divisor);
    const unsigned = op === Op.SDiv ? Op.UDiv : Op.URem;
    const result = divideUnsigned(build, unsigned, magnitude(build, dividend), magnitude(build, divisor));
    const sign = op === Op.SDiv ? build.xor(dividend, divisor) : dividend;
    return negateIf(build, isNegative(build, sign), result);
  },
});
