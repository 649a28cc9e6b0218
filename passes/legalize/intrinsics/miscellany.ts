/** Hints, which vanish, and the intrinsics that trap, read clocks or ask about the program. */
import { toBits } from '../../../ir/bit-patterns.ts';
import type { Builder } from '../../../ir/builder.ts';
import { Op } from '../../../ir/operations.ts';
import { Effect, opcode } from '../../../ir/ptx/opcode.ts';
import { ANY_TARGET, needs } from '../../../ir/ptx/target.ts';
import { FALSE, NO_VALUES, scalar, TRUE, type Value, ValueKind, zero } from '../../../ir/values.ts';
import type { Values } from '../idioms.ts';
import { type Call, constantOf, type Lowering, lanewise, type Table } from './lowering.ts';

const nothing: Lowering = () => NO_VALUES;
const firstOperand: Lowering = (_build, [first]) => first;
const zeroResult: Lowering = (_build, _operands, { type }) => zero(type);

function effect(syntax: string, effects: Effect, requirement = ANY_TARGET): Lowering {
  return (build) => build.machine(opcode(syntax, { effects, requirement }));
}

function maskPointer(build: Builder, [pointer, mask]: Values): Value {
  const address = toBits(build, pointer);
  return build.cast(Op.IntToPtr, build.and(address, build.resize(mask, address.type)), pointer.type);
}

/** The size is unknown by now. The second operand asks for a lower bound instead of an upper one. */
function objectSize(build: Builder, [, wantsLeast]: Values, { type }: Call): Value {
  return scalar(type, constantOf(build, wantsLeast) ? 0 : -1);
}

export function otherIntrinsics(): Table {
  const hidden = ['address -> address', firstOperand] as const;
  const trap = effect('trap', Effect.Any);
  return {
    assume: ['i1', nothing],
    donothing: ['', nothing],
    sideeffect: ['', nothing],
    prefetch: ['address, constant, constant, constant', nothing],
    pseudoprobe: ['i64, i64, i32, i64', nothing],
    'fake.use': ['...', nothing],
    'var.annotation': ['address, ...', nothing],
    'codeview.annotation': ['', nothing],
    'invariant.start': ['constant, address -> ptr', zeroResult],
    'invariant.end': ['ptr, constant, address', nothing],
    expect: ['int, int -> int', firstOperand],
    'expect.with.probability': ['int, int, double -> int', firstOperand],
    annotation: ['int, address, address, i32 -> int', firstOperand],
    'ptr.annotation': ['address, ... -> address', firstOperand],
    'ssa.copy': ['any -> any', firstOperand],
    'preserve.static.offset': hidden,
    'launder.invariant.group': hidden,
    'strip.invariant.group': hidden,

    trap: ['', trap],
    ubsantrap: ['constant', trap],
    debugtrap: ['', effect('brkpt', Effect.Any)],
    readcyclecounter: ['-> i64', effect('mov.u64 <=i64>, %clock64', Effect.Any)],
    readsteadycounter: ['-> i64', effect('mov.u64 <=i64>, %globaltimer', Effect.Any, needs(30, 31))],

    ptrmask: ['ptr, int -> ptr', lanewise(maskPointer)],
    objectsize: ['address, constant, constant, constant -> integer', objectSize],
    'is.constant': ['any -> i1', (_build, [{ kind }]) => (kind === ValueKind.Variable ? FALSE : TRUE)],
    'allow.runtime.check': ['-> i1', () => TRUE],
    'allow.ubsan.check': ['constant -> i1', () => TRUE],
    /** Null is the LangRef's answer for a frame that cannot be identified. */
    frameaddress: ['constant -> address', zeroResult],
    returnaddress: ['constant -> address', zeroResult],
  };
}
