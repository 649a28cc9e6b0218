import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import { access, type Builder } from '../../ir/builder.ts';
import { alignmentAtOffset } from '../../ir/layout.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { integerType, type Type } from '../../ir/types.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { merge, shiftBy } from './bits.ts';
import {
  IRREGULAR_ACCESS,
  MAX_ACCESS_SIZE,
  type MemoryAccess,
  ODD_INTEGER,
  VECTOR,
  valueSizeOf,
  valuesOf,
} from './forms.ts';

/** Bytes that one instruction can access. */
interface Piece {
  readonly offset: number;
  readonly size: number;
  readonly alignment: number;
}

/** The fewest aligned pieces, of at most `limit` bytes each, that cover the bytes from `start` to `end`. */
function cover(start: number, end: number, baseAlignment: number, limit: number): Piece[] {
  const pieces: Piece[] = [];
  for (let offset = start; offset < end; ) {
    const alignment = alignmentAtOffset(baseAlignment, offset);
    const size = 1 << (31 - Math.clz32(Math.min(alignment, limit, end - offset)));
    pieces.push({ offset, size, alignment });
    offset += size;
  }
  return pieces;
}

/** Accesses the values as they are, up to four at a time. */
function accessInGroups(instruction: MemoryAccess, valueSize: number, build: Builder): readonly Value[] {
  const { op, operands, detail, flags } = instruction;
  const values = valuesOf(instruction);
  const limit = Math.min(MAX_ACCESS_SIZE, 4 * valueSize);
  const pieces = cover(0, values.length * valueSize, detail.alignment, limit);
  return pieces.flatMap(({ offset, size, alignment }) => {
    const group = values.slice(offset / valueSize, (offset + size) / valueSize);
    const address = build.offset(operands[0], offset);
    const how = access(alignment, detail.narrowBits);
    if (op === Op.Store) return build.emit(op, NO_VALUES, [address, ...group], how, flags);
    const types = group.map(({ type }) => type);
    return build.emit(op, types, [address], how, flags);
  });
}

function loadPieces(
  { operands, flags }: MemoryAccess,
  type: Type,
  pieces: readonly Piece[],
  build: Builder,
): Value {
  const register = integerType(build.layout.bitsOf(type));
  const placed = pieces.map(({ offset, size, alignment }, n) => {
    const address = build.offset(operands[0], offset);
    const own = n === pieces.length - 1 ? flags : flags & ~Flag.SignExtend;
    const piece = build.value(Op.Load, register, [address], access(alignment, 8 * size), own);
    return shiftBy(build, Op.Shl, piece, 8 * (offset - pieces[0].offset));
  });
  const bits = placed.reduce((a, b) => merge(build, a, b));
  return fromBits(build, bits, type);
}

function storePieces(
  { operands, flags }: MemoryAccess,
  value: Value,
  pieces: readonly Piece[],
  build: Builder,
): void {
  const bits = toBits(build, value);
  for (const { offset, size, alignment } of pieces) {
    const piece = shiftBy(build, Op.LShr, bits, 8 * (offset - pieces[0].offset));
    const address = build.offset(operands[0], offset);
    build.emit(Op.Store, NO_VALUES, [address, piece], access(alignment, 8 * size), flags);
  }
}

/** A misaligned access traps on the device, and none may touch a byte that the source does not. */
export const splitAccesses = definePass({
  name: 'split-accesses',
  summary: 'splits loads and stores that are too large, of an odd size, or not aligned to their size',
  removes: [IRREGULAR_ACCESS],
  excludes: [VECTOR, ODD_INTEGER],
  rewrite(instruction, build) {
    const { alignment } = instruction.detail;
    const size = valueSizeOf(instruction, build.layout);
    if (alignment % size === 0) return accessInGroups(instruction, size, build);
    return valuesOf(instruction).flatMap((value, n) => {
      const pieces = cover(n * size, (n + 1) * size, alignment, size);
      if (instruction.op === Op.Load) return loadPieces(instruction, value.type, pieces, build);
      storePieces(instruction, value, pieces, build);
      return NO_VALUES;
    });
  },
});
