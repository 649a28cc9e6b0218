/** Finds the allocas that are only ever accessed at constant offsets, and so need not be in memory. */
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import { Flag, Op } from '../../ir/operations.ts';
import type { Type } from '../../ir/types.ts';
import { isScalar, type Value } from '../../ir/values.ts';
import { Origins } from './origins.ts';
import { constantLength, isTransfer, isVolatile, type Transfer } from './transfers.ts';

/** What is read or written in larger blocks than this would not fit the registers, and stays in memory. */
const MAX_ACCESS_BYTES = 1024;

export interface StackSlot {
  readonly alloca: Instruction<Op.Alloca>;
  readonly size: number;
  /** The offset and the type of each load and store. */
  readonly accesses: { readonly offset: number; readonly type: Type }[];
  /** Whether a transfer copies or fills any of it. */
  isTransferred: boolean;
  staysInMemory: boolean;
}

export interface Place {
  readonly slot: StackSlot;
  readonly offset: number;
}

export class StackSlots {
  /** The transfers from or to any alloca, in order. */
  readonly transfers: Transfer[] = [];
  private readonly slots = new Map<Instruction, StackSlot>();
  /** The slots that hold the address of a slot. */
  private readonly holders: StackSlot[] = [];
  private readonly origins: Origins;

  constructor(
    fn: IrFunction,
    private readonly layout: Layout,
  ) {
    this.origins = new Origins(fn);
    for (const { instructions } of fn.blocks) {
      for (let index = 0; index < instructions.length; index++) this.note(instructions[index]);
    }
  }

  /** The slots that can leave memory. */
  replaceable(): StackSlot[] {
    return [...this.slots.values()].filter((slot) => !slot.staysInMemory);
  }

  /** Whether replacing those slots may free others, by removing the only copy of their address. */
  mayFreeOthers(): boolean {
    return this.holders.some((slot) => !slot.staysInMemory);
  }

  /** Where a pointer points, if that is into a slot that can leave memory. */
  placeOf(pointer: Value): Place | undefined {
    const origin = this.origins.of(pointer);
    const slot = origin && this.slots.get(origin.object);
    return origin && slot && !slot.staysInMemory ? { slot, offset: origin.offset } : undefined;
  }

  private note(instruction: Instruction): void {
    const { op, operands, results } = instruction;
    if (op === Op.Alloca) this.add(instruction);
    else if (results.length > 0 && this.origins.of(results[0])) return;
    for (let n = 0; n < operands.length; n++) {
      const place = this.placeOf(operands[n]);
      if (place && !this.noteUse(instruction, n, place)) place.slot.staysInMemory = true;
    }
  }

  private add(alloca: Instruction<Op.Alloca>): void {
    const [count] = alloca.operands;
    if (!isScalar(count)) return;
    const size = this.layout.sizeOf(alloca.detail.element) * Number(count.content);
    this.slots.set(alloca, { alloca, size, accesses: [], isTransferred: false, staysInMemory: false });
  }

  /** Tells whether a use of a slot's address can be done without memory. */
  private noteUse(user: Instruction, operand: number, place: Place): boolean {
    if (user.op === Op.Intrinsic && isTransfer(user)) {
      if (this.transfers.at(-1) !== user) this.transfers.push(user);
      place.slot.isTransferred = true;
      return !isVolatile(user) && fits(place, constantLength(user));
    }
    if (user.op !== Op.Load && user.op !== Op.Store) return false;
    if (operand > 0) {
      const holder = this.placeOf(user.operands[0]);
      if (holder) this.holders.push(holder.slot);
      return false;
    }
    const values = user.op === Op.Load ? user.results : user.operands.slice(1);
    const isPlain = values.length === 1 && user.detail.narrowBits === 0 && (user.flags & Flag.Volatile) === 0;
    place.slot.accesses.push({ offset: place.offset, type: values[0].type });
    return isPlain && fits(place, this.layout.storeSizeOf(values[0].type));
  }
}

function fits({ slot, offset }: Place, size: number): boolean {
  return size <= MAX_ACCESS_BYTES && offset >= 0 && offset + size <= slot.size;
}
