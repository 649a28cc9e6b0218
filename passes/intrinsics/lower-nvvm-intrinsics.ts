import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { type Slot, SlotKind } from '../../ir/ptx/opcode.ts';
import type { Member } from '../../ir/ptx/table/member.ts';
import { demand } from '../../ir/ptx/target.ts';
import { POINTER, Trait, type Type, TypeKind } from '../../ir/types.ts';
import { isScalar, signedValue, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { PREFIX, resolve } from './resolve.ts';

type Call = Instruction<Op.Intrinsic>;

export const NVVM_INTRINSIC = defineForm({
  name: 'NvvmIntrinsic',
  ops: [Op.Intrinsic],
  test: (call) => call.detail.name.startsWith(PREFIX),
});

function lanesOf(value: Value, build: Builder): Value[] {
  const { traits, length } = value.type;
  return traits & Trait.Vector ? Array.from({ length }, (_, lane) => build.lane(value, lane)) : [value];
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
  const values = operands.flatMap((operand) => lanesOf(operand, build));
  return row.slots.map((slot, index) => {
    const operand = adapt(values[sources[index]], slot.type, build);
    const condition = unmetCondition(operand, slot);
    if (condition) build.reject(`argument ${sources[index] + 1} of ${detail.name} must be ${condition}`);
    return operand;
  });
}

export const lowerNvvmIntrinsics = definePass({
  name: 'lower-nvvm-intrinsics',
  summary: 'turns each llvm.nvvm.* call into its row of the instruction table, or into ordinary operations',
  removes: [NVVM_INTRINSIC],
  rewrite(call, build) {
    const meaning = resolve(call, build);
    if ('expand' in meaning) return meaning.expand(build, call.operands, call.type);
    const { row } = meaning;
    demand(build.target, row.requirement, row.name, call.at);
    const results = build.machine(row, fillSlots(meaning, call, build));
    if (call.results.length !== 1) return results;
    if (results.length === 1) return adapt(results[0], call.type, build);
    return build.compose(
      call.type,
      results.map((lane) => adapt(lane, call.type.element, build)),
    );
  },
});
