/** What each read-modify-write stores. LangRef, "atomicrmw". */
import type { Builder } from '../../ir/builder.ts';
import { type AtomicOperation, Op } from '../../ir/operations.ts';
import { holeOfType } from '../../ir/ptx/opcode.ts';
import { TypeKind } from '../../ir/types.ts';
import { splat, type Value } from '../../ir/values.ts';

type Update = (build: Builder, old: Value, operand: Value) => Value;

function callIntrinsic(build: Builder, stem: string, left: Value, right: Value): Value {
  const { kind, length, element } = left.type;
  const name = `llvm.${stem}.${kind === TypeKind.Vector ? `v${length}` : ''}${holeOfType(element)}`;
  return build.value(Op.Intrinsic, left.type, [left, right], { name, alignments: [] });
}

const UPDATES: Readonly<Record<AtomicOperation, Update>> = {
  xchg: (_build, _old, operand) => operand,
  add: (build, old, operand) => build.add(old, operand),
  sub: (build, old, operand) => build.sub(old, operand),
  and: (build, old, operand) => build.and(old, operand),
  nand: (build, old, operand) => build.not(build.and(old, operand)),
  or: (build, old, operand) => build.or(old, operand),
  xor: (build, old, operand) => build.xor(old, operand),
  max: (build, old, operand) => build.binary(Op.SMax, old, operand),
  min: (build, old, operand) => build.binary(Op.SMin, old, operand),
  umax: (build, old, operand) => build.binary(Op.UMax, old, operand),
  umin: (build, old, operand) => build.binary(Op.UMin, old, operand),
  fadd: (build, old, operand) => build.binary(Op.FAdd, old, operand),
  fsub: (build, old, operand) => build.binary(Op.FSub, old, operand),
  fmax: (build, old, operand) => build.binary(Op.MaxNum, old, operand),
  fmin: (build, old, operand) => build.binary(Op.MinNum, old, operand),
  fmaximum: (build, old, operand) => callIntrinsic(build, 'maximum', old, operand),
  fminimum: (build, old, operand) => callIntrinsic(build, 'minimum', old, operand),
  uinc_wrap: (build, old, limit) =>
    build.select(build.icmp('uge', old, limit), splat(old.type, 0), build.add(old, 1)),
  // Zero wraps to the largest value, so one minimum covers both `old == 0` and `old > limit`.
  udec_wrap: (build, old, limit) => build.binary(Op.UMin, build.add(old, -1), limit),
  usub_cond: (build, old, operand) =>
    build.select(build.icmp('uge', old, operand), build.sub(old, operand), old),
  usub_sat: (build, old, operand) => build.sub(build.binary(Op.UMax, old, operand), operand),
};

export function updatedValue(build: Builder, operation: AtomicOperation, old: Value, operand: Value): Value {
  return UPDATES[operation](build, old, operand);
}
