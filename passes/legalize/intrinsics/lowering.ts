/** What the tables of intrinsics hold, and helpers for writing their rows. */
import type { Builder, PlainOp } from '../../../ir/builder.ts';
import type { Instruction } from '../../../ir/instruction.ts';
import type { Flag, Op } from '../../../ir/operations.ts';
import { type Type, TypeKind } from '../../../ir/types.ts';
import { isScalar, signedValue, type Value } from '../../../ir/values.ts';
import { lanesOf, times, type Values } from '../idioms.ts';

export interface Call {
  /** The type of the first result. */
  readonly type: Type;
  readonly results: readonly Pick<Value, 'type'>[];
  readonly flags: Flag;
  readonly detail: Instruction<Op.Intrinsic>['detail'];
}

/** Builds the code for a call, and gives its results. */
export type Lowering = (build: Builder, operands: Values, call: Call) => Value | Values;

/** Rows by name, without `llvm.` and the type suffixes. `passes/signature.ts` explains the first column. */
export type Table = Readonly<Record<string, readonly [signature: string, lower: Lowering]>>;

/** An intrinsic that is an opcode under another name. Operands past `count` are only hints. */
export function direct(op: PlainOp, count: number): Lowering {
  return (build, operands, { type, flags }) =>
    build.value(op, type, operands.length > count ? operands.slice(0, count) : operands, undefined, flags);
}

/** The signed value of an operand that must be a constant. */
export function constantOf(build: Builder, operand: Value): number {
  return isScalar(operand)
    ? Number(signedValue(operand))
    : build.reject('this intrinsic needs a constant operand');
}

/** Extends a lowering for scalars to vectors. A scalar operand goes to every lane. */
export function lanewise(lower: Lowering): Lowering {
  return (build, operands, call) => {
    if (call.type.kind !== TypeKind.Vector) return lower(build, operands, call);
    const results = call.results.map(({ type }) => ({ type: type.element }));
    const scalarCall = { type: call.type.element, results, flags: call.flags, detail: call.detail };
    const columns = operands.map((given) =>
      given.type.kind === TypeKind.Vector ? lanesOf(build, given) : [given],
    );
    const operandsAt = (n: number): Values => columns.map((column) => column[n] ?? column[0]);
    const rows = times(call.type.length, (n) => [lower(build, operandsAt(n), scalarCall)].flat());
    const gather = (result: number): Values => rows.map((row) => row[result]);
    return call.results.map(({ type }, result) => build.compose(type, gather(result)));
  };
}
