import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import {
  atomicLoadRow,
  atomicStoreRow,
  atomRow,
  compareExchangeForm,
  fenceRow,
} from '../../ir/ptx/table/atomics.ts';
import type { Target } from '../../ir/ptx/target.ts';
import { I32, integerType, type Type, TypeKind, vectorType } from '../../ir/types.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { lanesOf } from '../legalize/idioms.ts';
import { definePass } from '../pass.ts';
import { ATOMIC_ACCESSES, type Atomic, accessedType, nativeForm, siteOf } from './accesses.ts';
import { SUBWORD_CMPXCHG } from './expand-subword-cmpxchg.ts';
import { LOOPED_UPDATE } from './expand-updates.ts';
import { UNFENCED_ATOMIC } from './insert-fences.ts';
import { TORN_ATOMIC } from './refuse-torn-atomics.ts';

function rowOf(access: Atomic, target: Target): Opcode {
  const site = siteOf(access, target);
  const bits = target.layout.bitsOf(accessedType(access));
  if (access.op === Op.AtomicLoad) return atomicLoadRow(site, bits);
  if (access.op === Op.AtomicStore) return atomicStoreRow(site, bits);
  const form = access.op === Op.CmpXchg ? compareExchangeForm(bits, site.scope) : nativeForm(access, target);
  if (!form) throw new Error('an update that needs a loop was not expanded');
  return atomRow(site, form);
}

/** Registers are untyped, so only a byte, a vector that is not a pair and an fp128 need converting. */
function fitsRegister(build: Builder, type: Type, register: Type): boolean {
  const isScalar = type.kind !== TypeKind.Vector && type.bits <= 64;
  return type === register || (isScalar && build.layout.bitsOf(type) === register.bits);
}

/** A value in `count` registers of one type. */
function toRegisters(build: Builder, value: Value, register: Type, count: number): Value[] {
  if (fitsRegister(build, value.type, register)) return [value];
  if (count === 1) return [build.resize(toBits(build, value), register)];
  return lanesOf(build, build.cast(Op.BitCast, value, vectorType(I32, count)));
}

function fromRegisters(build: Builder, registers: readonly Value[], type: Type): Value {
  const words = registers.map((register) => toBits(build, register));
  const bits = integerType(build.layout.bitsOf(type));
  if (words.length === 1) return fromBits(build, build.resize(words[0], bits), type);
  return build.cast(Op.BitCast, build.compose(vectorType(words[0].type, words.length), words), type);
}

/** What is left of atomics and fences is one PTX instruction each. */
export const lowerAtomics = definePass({
  name: 'lower-atomics',
  summary: 'turns atomics and fences into ld, st, atom, fence and membar',
  removes: [...ATOMIC_ACCESSES, Op.Fence],
  excludes: [TORN_ATOMIC, UNFENCED_ATOMIC, LOOPED_UPDATE, SUBWORD_CMPXCHG],
  rewrite(instruction, build) {
    if (instruction.op === Op.Fence) return build.machine(fenceRow(instruction.detail, build.target));
    const row = rowOf(instruction, build.target);
    const [address, ...values] = instruction.operands;
    const count = Math.max(1, row.results.length);
    const registers = values.flatMap((value) => toRegisters(build, value, row.slots[1].type, count));
    const operands = [address, ...registers];
    if (instruction.op === Op.AtomicStore) return build.emit(Op.Machine, NO_VALUES, operands, row);
    const { type } = instruction;
    if (fitsRegister(build, type, row.results[0])) return build.emit(Op.Machine, [type], operands, row);
    return fromRegisters(build, build.machine(row, operands), type);
  },
});
