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
  /** The offsets and the types of the loads and stores, without immediate repeats. */
  accesses: { readonly offset: number; readonly type: Type }[];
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
  private readonly slots: StackSlot[] = [];
  /** By the id of a pointer. */
  private readonly places: (Place | undefined)[];
  /** The slots that hold the address of a slot. */
  private readonly holders: StackSlot[] = [];
  private readonly origins: Origins;

  constructor(
    fn: IrFunction,
    private readonly layout: Layout,
  ) {
    this.origins = new Origins(fn);
    this.places = new Array(fn.valueCount);
    for (const { instructions } of fn.blocks) {
      for (let index = 0; index < instructions.length; index++) this.note(instructions[index]);
    }
  }

  /** The slots that can leave memory. */
  replaceable(): StackSlot[] {
    return this.slots.filter((slot) => !slot.staysInMemory);
  }

  /** Whether replacing those slots may free others, by removing the only copy of their address. */
  mayFreeOthers(): boolean {
    return this.holders.some((slot) => !slot.staysInMemory);
  }

  /** Where a pointer points, if that is into a slot that can leave memory. */
  placeOf(pointer: Value): Place | undefined {
    const place = pointer.id < 0 ? undefined : this.places[pointer.id];
    return place?.slot.staysInMemory ? undefined : place;
  }

  private note(instruction: Instruction): void {
    const { op, operands, results } = instruction;
    const origin = results.length > 0 ? this.origins.of(results[0]) : undefined;
    if (op === Op.Alloca) this.add(instruction);
    else if (origin) {
      const slot = this.places[origin.object.results[0].id]?.slot;
      if (slot) this.places[results[0].id] = { slot, offset: origin.offset };
      return;
    }
    for (let n = 0; n < operands.length; n++) {
      const place = this.placeOf(operands[n]);
      if (place && !this.noteUse(instruction, n, place)) place.slot.staysInMemory = true;
    }
  }

  private add(alloca: Instruction<Op.Alloca>): void {
    const count = alloca.operands[0];
    if (!isScalar(count)) return;
    const size = this.layout.sizeOf(alloca.detail.element) * Number(count.content);
    const slot = { alloca, size, accesses: [], isTransferred: false, staysInMemory: false };
    this.slots.push(slot);
    this.places[alloca.results[0].id] = { slot, offset: 0 };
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
    const { type } = user.op === Op.Load ? user : user.operands[1];
    const isSingle = user.results.length + user.operands.length === 2;
    const isPlain = isSingle && user.detail.narrowBits === 0 && (user.flags & Flag.Volatile) === 0;
    noteAccess(place, type);
    return isPlain && fits(place, this.layout.storeSizeOf(type));
  }
}

/** Most slots have one kind of access, and an array that grows reserves room for many more. */
function noteAccess({ slot, offset }: Place, type: Type): void {
  const last = slot.accesses.at(-1);
  if (last === undefined) slot.accesses = [{ offset, type }];
  else if (last.offset !== offset || last.type !== type) slot.accesses.push({ offset, type });
}

function fits({ slot, offset }: Place, size: number): boolean {
  return size <= MAX_ACCESS_BYTES && offset >= 0 && offset + size <= slot.size;
}
