import type { Builder } from '../../ir/builder.ts';
import { positionsById } from '../../ir/control-flow.ts';
import { type IrFunction, withChanges } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { Effect, opcode } from '../../ir/ptx/opcode.ts';
import { needs } from '../../ir/ptx/target.ts';
import { I32, POINTER, pointerType, Space, type Type } from '../../ir/types.ts';
import { isScalar, NO_VALUES, scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';

export const DYNAMIC_STACK = { effects: Effect.Any, requirement: needs(52, 73) };
const MAX_SLOT_BYTES = 2 ** 31 - 1;

interface Frame {
  /** The allocas that run at most once in a call, and whose size is known. */
  readonly statics: ReadonlySet<Value>;
  readonly declarations: string[];
}

/** PTX converts addresses only to and from the generic space. */
export function castPointer(build: Builder, pointer: Value, type: Type): Value {
  if (pointer.type === type) return pointer;
  return build.cast(Op.AddrSpaceCast, build.cast(Op.AddrSpaceCast, pointer, POINTER), type);
}

/** A block can run twice only if a back edge jumps from it or beyond to it or before. */
function findStaticAllocas({ blocks, blockCount }: IrFunction): Set<Value> {
  const positions = positionsById(blocks, blockCount);
  const statics = new Set<Value>();
  let earliestTarget = blocks.length;
  for (let position = blocks.length - 1; position >= 0; position--) {
    const { successors, instructions } = blocks[position];
    for (let n = 0; n < successors.length; n++)
      earliestTarget = Math.min(earliestTarget, positions[successors[n]]);
    for (let index = 0; earliestTarget > position && index < instructions.length; index++) {
      const { op, operands, results } = instructions[index];
      if (op === Op.Alloca && isScalar(operands[0])) statics.add(results[0]);
    }
  }
  return statics;
}

export function hasDynamicAllocas(fn: IrFunction): boolean {
  const statics = findStaticAllocas(fn);
  return fn.blocks.some(({ instructions }) =>
    instructions.some(({ op, results }) => op === Op.Alloca && !statics.has(results[0])),
  );
}

function allocate(
  { type, operands, results, detail }: Instruction<Op.Alloca>,
  build: Builder,
  frame: Frame,
): Value {
  if (type !== POINTER && type.space !== Space.Local) {
    build.reject(`a stack slot cannot be a ${type.name}`, 'make the pointer generic or local');
  }
  const [count] = operands;
  const { alignment } = detail;
  const stride = build.layout.sizeOf(detail.element);
  if (!isScalar(count) || !frame.statics.has(results[0])) {
    const size = build.mul(build.resize(count, build.layout.offsetType(Space.Local)), stride);
    const row = opcode('alloca.u<#p5> <=p5>, <p5>, <i32!>', DYNAMIC_STACK);
    return build.machine(row, [size, scalar(I32, alignment)])[0];
  }
  const size = Math.max(1, stride * Number(count.content));
  if (size > MAX_SLOT_BYTES) build.reject('a stack slot must be smaller than 2 GiB');
  const name = `$stack${frame.declarations.length}`;
  frame.declarations.push(`.local .align ${alignment} .b8 ${name}[${size}];`);
  const reference = { name, alignment, addressable: true };
  return build.value(Op.AddressOf, pointerType(Space.Local), NO_VALUES, reference);
}

/** Each slot is an array of its own: ptxas lays out the frame, and the simulator checks the bounds. */
export const lowerAllocas = definePass({
  name: 'lower-allocas',
  summary: 'declares stack slots in local memory, or allocates them where their size varies',
  removes: [Op.Alloca],
  prepare: (fn): Frame => ({ statics: findStaticAllocas(fn), declarations: [...fn.declarations] }),
  rewrite: (alloca, build, frame) => castPointer(build, allocate(alloca, build, frame), alloca.type),
  finish: (fn, { declarations }) => withChanges(fn, { declarations }),
});
