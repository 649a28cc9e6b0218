/** Forms: the kinds of instruction that a pass declares, each an opcode with perhaps a condition. */
import type { Instruction } from '../ir/instruction.ts';
import { OP_COUNT, Op } from '../ir/operations.ts';
import type { Target } from '../ir/ptx/target.ts';
import type { Trait } from '../ir/types.ts';

export interface Form<O extends Op = Op> {
  readonly name: string;
  /** The opcodes that it can have. */
  readonly ops: readonly O[];
  /** If given, an operand's or a result's type has one of these traits. */
  readonly traits?: Trait;
  /** If given, it calls an intrinsic or a function whose name starts with one of these. */
  readonly callees?: readonly string[];
  /** A further condition. */
  test?(instruction: Instruction<O>, target: Target): boolean;
}

/** A bare opcode is the form of all its instructions. */
export type FormLike<O extends Op = Op> = Form<O> | O;

export const ALL_OPS: readonly Op[] = Array.from({ length: OP_COUNT }, (_, op) => op);

/** Gives every form one object shape, which keeps the search for them fast. */
export function defineForm<O extends Op>({ name, ops, traits, callees, test }: Form<O>): Form<O> {
  return { name, ops, traits, callees, test };
}

/** The calls of some intrinsics, whatever types their names go on with. */
export function intrinsicForm(name: string, callees: readonly string[]): Form<Op.Intrinsic> {
  const overloads = callees.map((callee) => `${callee}.`);
  const test = ({ detail }: Instruction<Op.Intrinsic>): boolean =>
    callees.includes(detail.name) || startsWithOneOf(detail.name, overloads);
  return defineForm({ name, ops: [Op.Intrinsic], callees, test });
}

/** A language without this form has left SSA. */
export const BLOCK_ARGUMENTS = defineForm({
  name: 'BlockArguments',
  ops: [Op.Jump],
  test: (jump) => jump.operands.length > 0,
});

const opForms: Form[] = [];

export function asForm(form: FormLike): Form {
  if (typeof form !== 'number') return form;
  opForms[form] ??= defineForm({ name: Op[form], ops: [form] });
  return opForms[form];
}

export function calleeOf({ op, detail }: Instruction): string {
  return (op === Op.Intrinsic ? detail.name : op === Op.Call && detail.callee) || '';
}

export function startsWithOneOf(name: string, prefixes: readonly string[]): boolean {
  for (let n = 0; n < prefixes.length; n++) if (name.startsWith(prefixes[n])) return true;
  return false;
}

export function hasForm(instruction: Instruction, form: Form, target: Target): boolean {
  return form.ops.includes(instruction.op) && meetsConditions(instruction, form, target);
}

/** `hasForm` for an instruction that is known to have one of the form's opcodes. */
export function meetsConditions(instruction: Instruction, form: Form, target: Target): boolean {
  if (form.traits !== undefined && (instruction.traits & form.traits) === 0) return false;
  if (form.callees !== undefined && !startsWithOneOf(calleeOf(instruction), form.callees)) return false;
  return form.test === undefined || form.test(instruction, target);
}
