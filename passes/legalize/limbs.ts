/** Arithmetic on integers that are held as i64 limbs, the lowest first. */
import type { Builder } from '../../ir/builder.ts';
import { type IntegerPredicate, Op } from '../../ir/operations.ts';
import { type Opcode, opcode } from '../../ir/ptx/opcode.ts';
import { needs, offers } from '../../ir/ptx/target.ts';
import { I32, I64 } from '../../ir/types.ts';
import { isScalar, scalar, type Value } from '../../ir/values.ts';
import { isZero, type Shift, shiftBy } from './bits.ts';
import { funnelShift } from './expand-integer-operations.ts';
import { times } from './idioms.ts';

export type Limbs = readonly Value[];

export const ZERO_LIMB = scalar(I64, 0);
const CARRY_CHAINS = needs(20, 43);

/** One row for the whole chain, so that nothing can come between its links and spoil the carry flag. */
function carryChain(op: Op.Add | Op.Sub, count: number): Opcode {
  const name = op === Op.Add ? 'add' : 'sub';
  const link = (n: number): string =>
    `${name}${n > 0 ? 'c' : ''}${n < count - 1 ? '.cc' : ''}.u64 <=i64>, <${n}:i64?>, <${count + n}:i64?>;`;
  const syntax = `{\n\t${times(count, link).join('\n\t')}\n\t}`;
  return opcode(syntax, { name: `${name}.cc.u64`, requirement: CARRY_CHAINS });
}

function rippleByComparing(build: Builder, op: Op.Add | Op.Sub, a: Limbs, b: Limbs): Limbs {
  const wrapped = op === Op.Add ? 'ult' : 'ugt';
  let carry: Value = ZERO_LIMB;
  return a.map((limb, n) => {
    const partial = build.binary(op, limb, b[n]);
    const result = build.binary(op, partial, carry);
    const carries = build.or(build.icmp(wrapped, partial, limb), build.icmp(wrapped, result, partial));
    carry = build.resize(carries, I64);
    return result;
  });
}

export function addOrSubtract(build: Builder, op: Op.Add | Op.Sub, a: Limbs, b: Limbs): Limbs {
  const start = b.findIndex((limb) => !isZero(limb));
  if (start < 0) return a;
  const [kept, left, right] = [a.slice(0, start), a.slice(start), b.slice(start)];
  if (op === Op.Add && left.every(isZero)) return [...kept, ...right];
  if (left.length === 1) return [...kept, build.binary(op, left[0], right[0])];
  if (!offers(build.target, CARRY_CHAINS)) return [...kept, ...rippleByComparing(build, op, left, right)];
  return [...kept, ...build.machine(carryChain(op, left.length), [...left, ...right])];
}

export function multiply(build: Builder, a: Limbs, b: Limbs): Limbs {
  const row = (op: Op.Mul | Op.UMulHigh, factor: Value, start: number): Limbs =>
    a.map((_, n) => (n < start || isZero(a[n - start]) ? ZERO_LIMB : build.binary(op, a[n - start], factor)));
  let product: Limbs = a.map(() => ZERO_LIMB);
  b.forEach((factor, n) => {
    if (isZero(factor)) return;
    product = addOrSubtract(build, Op.Add, product, row(Op.Mul, factor, n));
    product = addOrSubtract(build, Op.Add, product, row(Op.UMulHigh, factor, n + 1));
  });
  return product;
}

export function signLimb(build: Builder, limbs: Limbs): Value {
  return shiftBy(build, Op.AShr, limbs[limbs.length - 1], 63);
}

/** Shifts by less than a limb. */
function shiftBits(build: Builder, op: Shift, limbs: Limbs, amount: Value): Limbs {
  const outermost = op === Op.Shl ? 0 : limbs.length - 1;
  return limbs.map((limb, n) => {
    if (n === outermost) return shiftBy(build, op, limb, amount);
    if (op === Op.Shl) return funnelShift(build, Op.FunnelLeft, limb, limbs[n - 1], amount);
    return funnelShift(build, Op.FunnelRight, limbs[n + 1], limb, amount);
  });
}

export function shift(build: Builder, op: Shift, limbs: Limbs, amount: Value): Limbs {
  const fill = op === Op.AShr ? signLimb(build, limbs) : ZERO_LIMB;
  const moved = (given: Limbs, count: number): Limbs =>
    given.map((_, n) => given[op === Op.Shl ? n - count : n + count] ?? fill);
  if (isScalar(amount)) {
    const shifted = shiftBits(build, op, limbs, scalar(I32, amount.content & 63n));
    return moved(shifted, Number(amount.content >> 6n));
  }
  const distance = build.resize(amount, I32);
  let result = shiftBits(build, op, limbs, build.and(distance, 63));
  for (let count = 1; count < limbs.length; count *= 2) {
    const isFar = build.icmp('ne', build.and(distance, 64 * count), 0);
    const far = moved(result, count);
    result = result.map((near, n) => build.select(isFar, far[n], near));
  }
  return result;
}

export function compare(build: Builder, predicate: IntegerPredicate, a: Limbs, b: Limbs): Value {
  const top = a.length - 1;
  if (predicate === 'eq' || predicate === 'ne') {
    const differences = a.map((limb, n) => (isZero(b[n]) ? limb : build.xor(limb, b[n])));
    const any = differences.reduce((all, next) => build.or(all, next));
    return build.icmp(predicate, any, 0);
  }
  if ((predicate === 'slt' || predicate === 'sge') && b.every(isZero))
    return build.icmp(predicate, a[top], 0);
  const unsigned = `u${predicate.slice(1)}` as IntegerPredicate;
  return a
    .map((limb, n) => build.icmp(n === top ? predicate : unsigned, limb, b[n]))
    .reduce((lower, here, n) => build.select(build.icmp('eq', a[n], b[n]), lower, here));
}

export function countLeadingZeros(build: Builder, limbs: Limbs): Value {
  return limbs
    .map((limb) => build.resize(build.unary(Op.LeadingZeros, limb), I32))
    .reduce((lower, here, n) => build.select(build.icmp('eq', limbs[n], 0), build.add(lower, 64), here));
}

export function countOnes(build: Builder, limbs: Limbs): Value {
  return limbs
    .map((limb) => build.resize(build.unary(Op.PopCount, limb), I32))
    .reduce((a, b) => build.add(a, b));
}
