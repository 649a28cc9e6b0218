/** Cuts stack slots into pieces, such that each load and store covers whole pieces. */
import type { Layout } from '../../ir/layout.ts';
import { integerType, isAggregate, memberType, Trait, type Type, TypeKind } from '../../ir/types.ts';
import type { StackSlot, StackSlots } from './stack-slots.ts';
import { constantLength, declaredAlignment, type Transfer } from './transfers.ts';

/** The widest piece that is made of bytes whose type nothing tells. */
const MAX_UNTYPED_BYTES = 8;

export interface Piece {
  readonly offset: number;
  readonly size: number;
  readonly type: Type;
}

function fillsItsBytes(type: Type, layout: Layout): boolean {
  return layout.bitsOf(type) % 8 === 0;
}

/** Whether a value is accessed member by member. A pair shares a register, and bits have no address. */
export function hasMembers(type: Type, layout: Layout): boolean {
  if (type.kind !== TypeKind.Vector) return isAggregate(type);
  return (type.traits & Trait.Pair) === 0 && fillsItsBytes(type.element, layout);
}

/** A vector's lanes have no padding between them, unlike an array's elements. */
export function memberOffset(type: Type, index: number, layout: Layout): number {
  return type.kind === TypeKind.Vector
    ? index * layout.storeSizeOf(type.element)
    : layout.offsetOf(type, index);
}

class Partition {
  private readonly cuts = new Set([0]);
  /** The types that are accessed at each offset. */
  private readonly types = new Map<number, Type[]>();

  constructor(private readonly layout: Layout) {}

  /** The piece that holds a byte, which some access or transfer must touch. */
  pieceAt(byte: number): Piece {
    let offset = byte;
    while (!this.cuts.has(offset)) offset--;
    let end = byte + 1;
    while (!this.cuts.has(end)) end++;
    const size = end - offset;
    return { offset, size, type: this.typeOf(offset, size) ?? integerType(size * 8) };
  }

  cutAround(offset: number, size: number): void {
    this.cuts.add(offset).add(offset + size);
  }

  addAccess(offset: number, type: Type): void {
    const { layout } = this;
    if (!hasMembers(type, layout)) {
      this.cutAround(offset, layout.storeSizeOf(type));
      if (fillsItsBytes(type, layout)) this.addType(offset, type);
    } else if (layout.storeSizeOf(type) > 0) {
      for (let n = 0; n < type.length; n++) {
        this.addAccess(offset + memberOffset(type, n, layout), memberType(type, n));
      }
    }
  }

  /** Takes over how the other side of a copy is cut, so that the copy moves whole pieces. */
  imitate(offset: number, other: Partition, otherOffset: number, length: number): void {
    for (let byte = 0; byte < length; byte++) {
      if (!other.cuts.has(otherOffset + byte)) continue;
      this.cuts.add(offset + byte);
      for (const type of other.types.get(otherOffset + byte) ?? []) this.addType(offset + byte, type);
    }
  }

  /** Cuts the bytes that are only ever copied into aligned integers. */
  cutUntyped(offset: number, length: number, granule: number): void {
    for (let byte = offset; byte < offset + length; ) {
      const { size } = this.pieceAt(byte);
      const step = this.typeOf(byte, size) ? size : Math.min(size, granule - (byte % granule));
      byte += step;
      this.cuts.add(byte);
    }
  }

  /** A pointer comes first: as an integer, it would hide which memory it points to. */
  private addType(offset: number, type: Type): void {
    const known = this.types.get(offset) ?? [];
    if (known.includes(type)) return;
    this.types.set(offset, type.kind === TypeKind.Pointer ? [type, ...known] : [...known, type]);
  }

  private typeOf(offset: number, size: number): Type | undefined {
    return this.types.get(offset)?.find((type) => this.layout.storeSizeOf(type) === size);
  }
}

/** The one type of a slot that is a plain variable, as most are. It needs no cutting. */
export function soleType({ accesses, isTransferred }: StackSlot): Type | undefined {
  const type = accesses[0]?.type;
  if (isTransferred || !type || isAggregate(type)) return undefined;
  return accesses.every((access) => access.offset === 0 && access.type === type) ? type : undefined;
}

/** Where a transfer reads or writes a slot. */
interface Side {
  readonly partition: Partition;
  readonly offset: number;
}

function shareCuts(sides: readonly Side[], length: number): void {
  for (const { partition, offset } of sides) partition.cutAround(offset, length);
  if (sides.length < 2) return;
  const [first, second] = sides;
  first.partition.imitate(first.offset, second.partition, second.offset, length);
  second.partition.imitate(second.offset, first.partition, first.offset, length);
}

export class Partitions {
  private readonly partitions = new Map<StackSlot, Partition>();

  constructor(
    private readonly slots: StackSlots,
    private readonly layout: Layout,
  ) {
    const { transfers } = slots;
    const sides = transfers.map((transfer) => this.sidesOf(transfer));
    // A sweep in each direction carries cuts along chains of copies. Any that they miss only cost shifts.
    for (let n = transfers.length - 1; n >= 0; n--) shareCuts(sides[n], constantLength(transfers[n]));
    for (let n = 0; n < transfers.length; n++) shareCuts(sides[n], constantLength(transfers[n]));
    transfers.forEach((transfer, n) => {
      const alignment = Math.max(declaredAlignment(transfer, 0), declaredAlignment(transfer, 1));
      for (const { partition, offset } of sides[n]) {
        partition.cutUntyped(offset, constantLength(transfer), Math.min(alignment, MAX_UNTYPED_BYTES));
      }
    });
  }

  of(slot: StackSlot): Partition {
    let partition = this.partitions.get(slot);
    if (!partition) {
      partition = new Partition(this.layout);
      for (const { offset, type } of slot.accesses) partition.addAccess(offset, type);
      this.partitions.set(slot, partition);
    }
    return partition;
  }

  private sidesOf({ operands }: Transfer): Side[] {
    return [this.slots.placeOf(operands[0]), this.slots.placeOf(operands[1])]
      .filter((place) => place !== undefined)
      .map(({ slot, offset }) => ({ partition: this.of(slot), offset }));
  }
}
