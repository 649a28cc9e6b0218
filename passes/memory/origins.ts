/** Which pointers lie a constant distance into a stack slot or a global. */
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { TypeKind } from '../../ir/types.ts';
import { isScalar, signedValue, type Value } from '../../ir/values.ts';

export type MemoryObject = Instruction<Op.Alloca | Op.AddressOf>;

export interface Origin {
  readonly object: MemoryObject;
  readonly offset: number;
}

/** Larger steps are not followed, so that offsets stay exact. */
const MAX_STEP = 2 ** 31;

export class Origins {
  private readonly origins: (Origin | undefined)[];

  constructor({ blocks, valueCount }: IrFunction) {
    this.origins = new Array(valueCount);
    for (const { instructions } of blocks) {
      for (let index = 0; index < instructions.length; index++) {
        const instruction = instructions[index];
        if (instruction.type.kind !== TypeKind.Pointer) continue;
        this.origins[instruction.results[0].id] = this.derive(instruction);
      }
    }
  }

  of(pointer: Value): Origin | undefined {
    return pointer.id < 0 ? undefined : this.origins[pointer.id];
  }

  private derive(instruction: Instruction): Origin | undefined {
    const { op, operands } = instruction;
    if (op === Op.Alloca || op === Op.AddressOf) return { object: instruction, offset: 0 };
    if (op === Op.AddrSpaceCast || op === Op.BitCast) return this.of(operands[0]);
    const base = op === Op.PtrAdd ? this.of(operands[0]) : undefined;
    if (base === undefined || !isScalar(operands[1])) return undefined;
    const step = Number(signedValue(operands[1]));
    return Math.abs(step) > MAX_STEP ? undefined : { object: base.object, offset: base.offset + step };
  }
}
