/** Sizes, alignments and offsets on NVPTX. Only the widths of pointers vary between targets. */
import { I32, I64, Space, type Type, TypeKind } from './types.ts';

interface StructLayout {
  readonly offsets: readonly number[];
  readonly size: number;
  readonly alignment: number;
}

// These use integer operations alone: V8 boxes the result of a float operation, and each field that gets one.

export function alignUp(offset: number, alignment: number): number {
  const excess = offset % alignment;
  return excess > 0 ? offset + alignment - excess : offset - excess;
}

/** For values up to 2^30. */
export function nextPowerOfTwo(value: number): number {
  return value <= 1 ? 1 : 1 << (32 - Math.clz32(value - 1));
}

/** The alignment of an address that lies `offset` bytes past one aligned to `alignment`. */
export function alignmentAtOffset(alignment: number, offset: number): number {
  const lowestBit = (offset & -offset) >>> 0;
  return lowestBit === 0 ? alignment : Math.min(alignment, lowestBit);
}

const SHORT_SPACES = [Space.Shared, Space.Constant, Space.Local, Space.SharedCluster];
const MAX_INTEGER_ALIGNMENT = 32;

export class Layout {
  private readonly structs = new WeakMap<Type, StructLayout>();
  private readonly sizes = new WeakMap<Type, number>();

  constructor(
    readonly addressBits: 32 | 64,
    /** Whether shared, constant and local pointers have 32 bits under 64-bit addressing. */
    readonly shortPointers: boolean,
  ) {}

  pointerBits(space: Space): 32 | 64 {
    const isShort = space === Space.Tensor || (this.shortPointers && SHORT_SPACES.includes(space));
    return isShort ? 32 : this.addressBits;
  }

  /** The integer type that is as wide as a pointer into `space`. */
  offsetType(space: Space): Type {
    return this.pointerBits(space) === 32 ? I32 : I64;
  }

  /** The width of a scalar or a vector. */
  bitsOf(type: Type): number {
    if (type.bits > 0) return type.bits;
    if (type.kind === TypeKind.Pointer) return this.pointerBits(type.space);
    return type.kind === TypeKind.Vector ? this.bitsOf(type.element) * type.length : 0;
  }

  /**
   * The bytes from one element to the next. A vector's lanes have no padding between them, unlike an array's.
   */
  strideOf({ kind, element }: Type): number {
    return kind === TypeKind.Vector ? this.storeSizeOf(element) : this.sizeOf(element);
  }

  /** The bytes that a store of the type may write. */
  storeSizeOf(type: Type): number {
    if (type.kind === TypeKind.Struct) return this.struct(type).size;
    if (type.kind === TypeKind.Array) return this.sizeOf(type.element) * type.length;
    return (this.bitsOf(type) + 7) >> 3;
  }

  /** The distance between the elements of an array of the type. */
  sizeOf(type: Type): number {
    let size = this.sizes.get(type);
    if (size === undefined) {
      size = alignUp(this.storeSizeOf(type), this.alignmentOf(type));
      this.sizes.set(type, size);
    }
    return size;
  }

  alignmentOf(type: Type): number {
    if (type.kind === TypeKind.Struct) return this.struct(type).alignment;
    if (type.kind === TypeKind.Array) return this.alignmentOf(type.element);
    const natural = nextPowerOfTwo(this.storeSizeOf(type));
    return type.kind === TypeKind.Integer ? Math.min(natural, MAX_INTEGER_ALIGNMENT) : natural;
  }

  /** Where a struct's field or an array's element starts. */
  offsetOf(type: Type, index: number): number {
    return type.kind === TypeKind.Struct
      ? this.struct(type).offsets[index]
      : index * this.sizeOf(type.element);
  }

  private struct(type: Type): StructLayout {
    const known = this.structs.get(type);
    if (known) return known;
    const offsets: number[] = [];
    let size = 0;
    let alignment = 1;
    for (const field of type.fields) {
      const fieldAlignment = type.packed ? 1 : this.alignmentOf(field);
      size = alignUp(size, fieldAlignment);
      offsets.push(size);
      size += this.sizeOf(field);
      alignment = Math.max(alignment, fieldAlignment);
    }
    const layout = { offsets, size: alignUp(size, alignment), alignment };
    this.structs.set(type, layout);
    return layout;
  }
}
