import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { type Slot, SlotKind } from '../../ir/ptx/opcode.ts';
import type { Member } from '../../ir/ptx/table/member.ts';
import { demand, offers } from '../../ir/ptx/target.ts';
import { POINTER, Trait, type Type, TypeKind } from '../../ir/types.ts';
import { isScalar, signedValue, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { lanesOf } from '../legalize/idioms.ts';
import { definePass } from '../pass.ts';
import { type Call, PREFIX, resolve } from './resolve.ts';

const NVVM_INTRINSIC = defineForm({
  name: 'NvvmIntrinsic',
  ops: [Op.Intrinsic],
  callees: [PREFIX],
});

/** A packed pair is one register, and does not count. */
function isVector({ type }: Value): boolean {
  return (type.traits & Trait.Vector) !== 0;
}

function registersOf(values: readonly Value[], build: Builder): Value[] {
  return values.flatMap((value) => (isVector(value) ? lanesOf(build, value) : value));
}

/** Brings a value from the intrinsic's type to the row's, or back. */
function adapt(value: Value, type: Type, build: Builder): Value {
  if (value.type === type) return value;
  if (value.type === POINTER) return build.cast(Op.AddrSpaceCast, value, type);
  const bits = toBits(build, value);
  return type.kind === TypeKind.Integer ? build.resize(bits, type) : fromBits(build, bits, type);
}

/** Says what an operand must be, if it is not that. */
function unmetCondition(operand: Value, { kind, bounds }: Slot): string | undefined {
  if (!isScalar(operand)) return kind === SlotKind.Immediate ? 'a constant' : undefined;
  if (!bounds) return undefined;
  const [least, greatest, step = 1] = bounds;
  const value = Number(signedValue(operand));
  if (value >= least && value <= greatest && value % step === 0) return undefined;
  if (least === greatest) return String(least);
  return `${step > 1 ? `a multiple of ${step} ` : ''}from ${least} to ${greatest}`;
}

function fillSlots({ row, sources }: Member, { operands, detail }: Call, build: Builder): Value[] {
  const values = operands.some(isVector) ? registersOf(operands, build) : operands;
  const filled: Value[] = [];
  for (let n = 0; n < sources.length; n++) {
    filled.push(adapt(values[sources[n]], row.slots[n].type, build));
    const condition = unmetCondition(filled[n], row.slots[n]);
    if (condition) build.reject(`argument ${sources[n] + 1} of ${detail.name} must be ${condition}`);
  }
  return filled;
}

/** The one result of an intrinsic, from a register of another type or from a register for each lane. */
function gather(registers: readonly Value[], type: Type, build: Builder): Value {
  if (registers.length === 1) return adapt(registers[0], type, build);
  const lanes = registers.map((register) => adapt(register, type.element, build));
  return build.compose(type, lanes);
}

export const lowerNvvmIntrinsics = definePass({
  name: 'lower-nvvm-intrinsics',
  summary: 'turns each llvm.nvvm.* call into its row of the instruction table, or into ordinary operations',
  removes: [NVVM_INTRINSIC],
  rewrite(call, build) {
    const meaning = resolve(call, build);
    if ('expand' in meaning) return meaning.expand(build, call.operands, call.type);
    const { row } = meaning;
    if (!offers(build.target, row.requirement)) demand(build.target, row.requirement, row.name, call.at);
    const operands = fillSlots(meaning, call, build);
    if (call.results.length === 1 && call.type !== row.results[0]) {
      return gather(build.machine(row, operands), call.type, build);
    }
    // With the call's own results, the instructions that use them need not be copied.
    return build.append(makeInstruction(Op.Machine, call.results, operands, Flag.None, row, call.at));
  },
});
