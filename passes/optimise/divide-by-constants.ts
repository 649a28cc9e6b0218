/** Division by a constant as a multiplication by its scaled reciprocal (Granlund and Montgomery, 1994). */

import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { isScalar, type Scalar, signedValue, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

const DIVISION_BY_CONSTANT = defineForm({
  name: 'DivisionByConstant',
  ops: [Op.UDiv, Op.SDiv, Op.URem, Op.SRem],
  test: ({ operands: [, divisor] }) => isScalar(divisor) && divisor.content !== 0n,
});

interface Reciprocal {
  readonly multiplier: bigint;
  readonly shift: number;
}

/** The least shift for which `x * multiplier >> (width + shift)` is exact on every x below 2^`bits`. */
function reciprocalOf(divisor: bigint, width: number, bits: number): Reciprocal {
  for (let shift = 0; ; shift++) {
    const scale = 1n << BigInt(width + shift);
    const multiplier = scale / divisor + 1n;
    if ((multiplier * divisor - scale) << BigInt(bits) <= scale) return { multiplier, shift };
  }
}

function trailingZerosOf(value: bigint): number {
  return (value & -value).toString(2).length - 1;
}

function unsignedQuotient(build: Builder, x: Value, divisor: bigint): Value {
  const width = x.type.bits;
  const zeros = trailingZerosOf(divisor);
  if (divisor >> BigInt(zeros) === 1n) return build.lshr(x, zeros);
  if (divisor >> BigInt(width - 1) === 1n) return build.resize(build.icmp('uge', x, divisor), x.type);
  const { multiplier, shift } = reciprocalOf(divisor, width, width);
  if (multiplier >> BigInt(width) === 0n) return build.lshr(build.binary(Op.UMulHigh, x, multiplier), shift);
  if (zeros > 0) {
    const odd = reciprocalOf(divisor >> BigInt(zeros), width, width - zeros);
    return build.lshr(build.binary(Op.UMulHigh, build.lshr(x, zeros), odd.multiplier), odd.shift);
  }
  // The multiplier has one bit too many. That bit adds x, which is done by halves so as not to overflow.
  const high = build.binary(Op.UMulHigh, x, multiplier);
  return build.lshr(build.add(build.lshr(build.sub(x, high), 1), high), shift - 1);
}

/** For a positive divisor. Shifts round down, so a negative dividend is corrected. */
function signedQuotient(build: Builder, x: Value, divisor: bigint, isExact: boolean): Value {
  const width = x.type.bits;
  const zeros = trailingZerosOf(divisor);
  if (divisor >> BigInt(zeros) === 1n) {
    if (isExact || zeros === 0) return build.ashr(x, zeros);
    const bias = build.lshr(zeros === 1 ? x : build.ashr(x, width - 1), width - zeros);
    return build.ashr(build.add(x, bias), zeros);
  }
  const { multiplier, shift } = reciprocalOf(divisor, width, width - 1);
  const high = build.binary(Op.SMulHigh, x, multiplier);
  const product = multiplier >> BigInt(width - 1) === 0n ? high : build.add(high, x);
  return build.add(build.ashr(product, shift), build.lshr(product, width - 1));
}

function divide({ op, operands: [x, constant], flags }: Instruction, build: Builder): Value {
  const isSigned = op === Op.SDiv || op === Op.SRem;
  const divisor = isSigned ? signedValue(constant as Scalar) : (constant as Scalar).content;
  const magnitude = divisor < 0n ? -divisor : divisor;
  if (op === Op.URem && (divisor & (divisor - 1n)) === 0n) return build.and(x, divisor - 1n);
  const quotient = isSigned
    ? signedQuotient(build, x, magnitude, (flags & Flag.Exact) !== 0)
    : unsignedQuotient(build, x, divisor);
  if (op === Op.URem || op === Op.SRem) return build.add(build.mul(quotient, -magnitude), x);
  return divisor < 0n ? build.negate(quotient) : quotient;
}

export const divideByConstants = definePass({
  name: 'divide-by-constants',
  summary: 'turns division by a constant into multiplication and shifts',
  removes: [DIVISION_BY_CONSTANT],
  level: 1,
  rewrite: (division, build) => build.reuse(division.results[0], divide(division, build)),
});
