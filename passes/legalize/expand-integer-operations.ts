import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { I32, I64, integerType } from '../../ir/types.ts';
import { isScalar, scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { bitField, extensionOf, merge, shiftBy } from './bits.ts';
import {
  MISSING_FUNNEL_SHIFT,
  MISSING_HIGH_PRODUCT,
  NARROW_BIT_OPERATION,
  VECTOR,
  WIDE_EXTREME,
} from './forms.ts';
import { isNegative, negateIf, subtractFrom } from './idioms.ts';

export type Funnel = Op.FunnelLeft | Op.FunnelRight;

/** A funnel shift from plain shifts. The amount is an i32, and less than the width. */
export function funnelShift(build: Builder, op: Funnel, high: Value, low: Value, amount: Value): Value {
  const { bits } = high.type;
  if (isScalar(amount)) {
    if (amount.content === 0n) return op === Op.FunnelLeft ? high : low;
    const left = op === Op.FunnelLeft ? Number(amount.content) : bits - Number(amount.content);
    return merge(build, shiftBy(build, Op.Shl, high, left), shiftBy(build, Op.LShr, low, bits - left));
  }
  // The other half moves in two steps, since one step by the whole width would give poison.
  const rest = subtractFrom(build, bits - 1, amount);
  const [up, down] =
    op === Op.FunnelLeft
      ? [shiftBy(build, Op.Shl, high, amount), shiftBy(build, Op.LShr, shiftBy(build, Op.LShr, low, 1), rest)]
      : [shiftBy(build, Op.Shl, shiftBy(build, Op.Shl, high, 1), rest), shiftBy(build, Op.LShr, low, amount)];
  return merge(build, up, down);
}

function moduloWidth(build: Builder, amount: Value): Value {
  const { bits } = amount.type;
  if (bits === 1) return scalar(I32, 0);
  if (isScalar(amount)) return scalar(I32, amount.content % BigInt(bits));
  if ((bits & (bits - 1)) === 0) return build.and(build.resize(amount, I32), bits - 1);
  // This division may be a wide one, which the next pass expands.
  return build.resize(build.binary(Op.URem, amount, bits), I32);
}

function highProduct(build: Builder, op: Op.UMulHigh | Op.SMulHigh, operands: readonly Value[]): Value {
  const { bits } = operands[0].type;
  const wide = integerType(Math.max(2 * bits, 32));
  const [a, b] = operands.map((operand) => build.resize(operand, wide, extensionOf(op)));
  return bitField(build, build.mul(a, b), bits, bits);
}

function inRegister(build: Builder, op: Op.PopCount | Op.LeadingZeros | Op.BitReverse, value: Value): Value {
  const { type } = value;
  const register = type.bits < 32 ? I32 : I64;
  const spare = register.bits - type.bits;
  const result = build.unary(op, build.resize(value, register));
  if (op === Op.BitReverse) return bitField(build, result, spare, type.bits);
  return build.resize(op === Op.LeadingZeros ? build.sub(result, spare) : result, type);
}

const PICKS_FIRST = { [Op.SMin]: 'slt', [Op.SMax]: 'sgt', [Op.UMin]: 'ult', [Op.UMax]: 'ugt' } as const;

export const expandIntegerOperations = definePass({
  name: 'expand-integer-operations',
  summary: 'builds from simpler operations those that PTX has only at other widths',
  removes: [MISSING_FUNNEL_SHIFT, MISSING_HIGH_PRODUCT, NARROW_BIT_OPERATION, WIDE_EXTREME],
  excludes: [VECTOR],
  rewrite({ op, operands }, build) {
    const [a, b, amount] = operands;
    switch (op) {
      case Op.FunnelLeft:
      case Op.FunnelRight:
        return funnelShift(build, op, a, b, moduloWidth(build, amount));
      case Op.UMulHigh:
      case Op.SMulHigh:
        return highProduct(build, op, operands);
      case Op.PopCount:
      case Op.LeadingZeros:
      case Op.BitReverse:
        return inRegister(build, op, a);
      case Op.Abs:
        return negateIf(build, isNegative(build, a), a);
      default:
        return build.select(build.icmp(PICKS_FIRST[op], a, b), a, b);
    }
  },
});
