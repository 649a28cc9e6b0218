/** Follows pointers from where they are made, through offsets, selects and block parameters. */
import { positionsById } from '../../ir/control-flow.ts';
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { TypeKind } from '../../ir/types.ts';
import { type Value, ValueKind } from '../../ir/values.ts';

/** An origin is a number from 0 to 254 that the caller chooses. 0 means an unknown one, or several. */
export const MIXED = 0;
/** No origin at all: only undefined values reach the pointer. */
export const NOTHING = 255;

/** Each pointer variable's origin, by id. */
export type Origins = Uint8Array;

/** Gives a pointer's origin, or undefined if it is that of the instruction's first operand. */
type Seed = (instruction: Instruction, origins: Origins) => number | undefined;

export function originOf(origins: Origins, value: Value): number {
  if (value.id >= 0) return origins[value.id];
  return value.kind === ValueKind.Undefined ? NOTHING : MIXED;
}

function meet(a: number, b: number): number {
  if (a === NOTHING || a === b) return b;
  return b === NOTHING ? a : MIXED;
}

function derive(instruction: Instruction, origins: Origins, seed: Seed): number {
  const { op, operands } = instruction;
  if (op === Op.Select) return meet(originOf(origins, operands[1]), originOf(origins, operands[2]));
  const given = op === Op.PtrAdd || op === Op.BitCast ? undefined : seed(instruction, origins);
  return given ?? originOf(origins, operands[0]);
}

/** Each sweep takes news one loop further out, so a deep nest would take quadratic time. */
const MAX_SWEEPS = 16;

function giveUpOnLoops({ blocks }: IrFunction, positions: Int32Array, origins: Origins): void {
  blocks.forEach(({ successors }, index) => {
    const headers = successors.map((id) => positions[id]).filter((position) => position <= index);
    for (const header of headers) for (const { id } of blocks[header].parameters) origins[id] = MIXED;
  });
}

/** Optimistic: a loop's pointer keeps its origin unless the back edge brings another. */
export function traceOrigins(fn: IrFunction, seed: Seed): Origins {
  const { blocks } = fn;
  const origins = new Uint8Array(fn.valueCount);
  const positions = positionsById(blocks, fn.blockCount);
  for (const { parameters } of blocks) {
    for (let n = 0; n < parameters.length; n++) origins[parameters[n].id] = NOTHING;
  }
  for (let sweep = 0, isStale = true; isStale; sweep++) {
    isStale = false;
    if (sweep === MAX_SWEEPS) giveUpOnLoops(fn, positions, origins);
    for (let index = 0; index < blocks.length; index++) {
      const { instructions, successors } = blocks[index];
      for (let n = 0; n < instructions.length; n++) {
        const instruction = instructions[n];
        if (instruction.type.kind !== TypeKind.Pointer || instruction.results.length > 1) continue;
        origins[instruction.results[0].id] = derive(instruction, origins, seed);
      }
      const { op, operands } = instructions[instructions.length - 1];
      if (op !== Op.Jump) continue;
      const { parameters } = blocks[positions[successors[0]]];
      for (let n = 0; n < operands.length; n++) {
        const { id, type } = parameters[n];
        const origin =
          type.kind === TypeKind.Pointer ? meet(origins[id], originOf(origins, operands[n])) : MIXED;
        isStale ||= origin !== origins[id] && positions[successors[0]] <= index;
        origins[id] = origin;
      }
    }
  }
  return origins;
}
