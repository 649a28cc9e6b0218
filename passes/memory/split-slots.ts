/** Rewrites the accesses to stack slots as loads and stores of cells: whole pieces, each of one type. */
import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { alignmentAtOffset } from '../../ir/layout.ts';
import { Op } from '../../ir/operations.ts';
import type { Target } from '../../ir/ptx/target.ts';
import { integerType, memberType, POINTER, type Type, TypeKind } from '../../ir/types.ts';
import { constantMember, NO_VALUES, undefinedValue, type Value, ValueKind } from '../../ir/values.ts';
import { asForm } from '../forms.ts';
import { type Replacement, rewriteInstructions, selectorFor } from '../rewrite.ts';
import { hasMembers, memberOffset, Partitions, type Piece, soleType } from './partition.ts';
import type { CellTypes } from './promote-cells.ts';
import type { Place, StackSlot, StackSlots } from './stack-slots.ts';
import {
  constantLength,
  declaredAlignment,
  isFill,
  repeatByte,
  TRANSFER,
  type Transfer,
} from './transfers.ts';

function memberOf(build: Builder, value: Value, index: number): Value {
  if (value.kind !== ValueKind.Variable) return constantMember(value, index);
  if (value.type.kind === TypeKind.Vector) return build.lane(value, index);
  return build.value(Op.ExtractValue, memberType(value.type, index), [value], [index]);
}

/** Moves bits up by a number of bytes, or down by a negative one, and fits them to `type`. */
function shiftBytes(build: Builder, bits: Value, bytes: number, type: Type): Value {
  if (bytes > 0) return build.shl(build.resize(bits, type), bytes * 8);
  return build.resize(bytes < 0 ? build.lshr(bits, -bytes * 8) : bits, type);
}

class Splitter {
  /** The type of each cell, by the id of the variable that stands for its address. */
  readonly cellTypes: (Type | undefined)[];
  private readonly cells = new Map<StackSlot, Map<number, Value>>();
  private readonly partitions: Partitions;

  constructor(
    private readonly slots: StackSlots,
    valueCount: number,
    target: Target,
  ) {
    this.cellTypes = new Array(valueCount);
    this.partitions = new Partitions(slots, target.layout);
    for (const slot of slots.replaceable()) this.cellTypes[slot.alloca.results[0].id] = soleType(slot);
  }

  rewrite(instruction: Instruction, build: Builder): Replacement {
    const { op, type, results, operands } = instruction;
    if (op === Op.Intrinsic) return this.transfer(build, instruction);
    // An address of a slot is dropped: every use of it is being rewritten.
    if (op !== Op.Load && op !== Op.Store) return this.slots.placeOf(results[0]) && results;
    const place = this.slots.placeOf(operands[0]);
    if (!place) return undefined;
    const variable = place.slot.alloca.results[0];
    if (this.cellTypes[variable.id]) {
      return operands[0] === variable
        ? undefined
        : build.copy(instruction, { operands: operands.with(0, variable) });
    }
    if (op === Op.Load) return this.read(build, place, type);
    this.write(build, place, operands[1]);
    return NO_VALUES;
  }

  /** The pieces that overlap some bytes of a slot. */
  private piecesOf({ slot, offset }: Place, size: number): Piece[] {
    const pieces: Piece[] = [];
    for (let byte = offset; byte < offset + size; ) {
      const piece = this.partitions.of(slot).pieceAt(byte);
      pieces.push(piece);
      byte = piece.offset + piece.size;
    }
    return pieces;
  }

  private cellOf(build: Builder, slot: StackSlot, { offset, type }: Piece): Value {
    const cells = this.cells.get(slot) ?? new Map<number, Value>();
    const cell = cells.get(offset) ?? build.variable(POINTER);
    this.cells.set(slot, cells.set(offset, cell));
    this.cellTypes[cell.id] = type;
    return cell;
  }

  private read(build: Builder, place: Place, type: Type): Value {
    const { layout } = build;
    const { slot, offset } = place;
    const size = layout.storeSizeOf(type);
    if (size === 0) return undefinedValue(type);
    if (hasMembers(type, layout)) {
      const readMember = (_: unknown, n: number): Value =>
        this.read(build, { slot, offset: offset + memberOffset(type, n, layout) }, memberType(type, n));
      return build.compose(type, Array.from({ length: type.length }, readMember));
    }
    const pieces = this.piecesOf(place, size);
    const values = pieces.map((piece) => build.load(piece.type, this.cellOf(build, slot, piece), 1));
    if (pieces[0].type === type && pieces[0].offset === offset) return values[0];
    const bits = integerType(layout.bitsOf(type));
    const parts = values.map((value, n) =>
      shiftBytes(build, toBits(build, value), pieces[n].offset - offset, bits),
    );
    const whole = parts.reduce((low, high) => build.or(low, high));
    return fromBits(build, whole, type);
  }

  private write(build: Builder, place: Place, value: Value): void {
    const { layout } = build;
    const { slot, offset } = place;
    const { type } = value;
    const size = layout.storeSizeOf(type);
    if (hasMembers(type, layout)) {
      for (let n = 0; size > 0 && n < type.length; n++) {
        const member = { slot, offset: offset + memberOffset(type, n, layout) };
        this.write(build, member, memberOf(build, value, n));
      }
      return;
    }
    for (const piece of this.piecesOf(place, size)) {
      const slice = (): Value =>
        shiftBytes(build, toBits(build, value), offset - piece.offset, integerType(piece.size * 8));
      const part = piece.type === type ? value : fromBits(build, slice(), piece.type);
      build.store(this.cellOf(build, slot, piece), part, 1);
    }
  }

  /** Everything is read before anything is written, as a `memmove` needs. */
  private transfer(build: Builder, transfer: Transfer): Replacement {
    const { operands } = transfer;
    const [destination, source] = [this.slots.placeOf(operands[0]), this.slots.placeOf(operands[1])];
    const guide = destination ?? source;
    if (!guide) return undefined;
    const pieces = this.piecesOf(guide, constantLength(transfer));
    const alignment = (operand: number, distance: number): number =>
      alignmentAtOffset(declaredAlignment(transfer, operand), distance);
    const values = pieces.map(({ offset, size, type }) => {
      const distance = offset - guide.offset;
      if (isFill(transfer))
        return fromBits(build, repeatByte(build, operands[1], integerType(size * 8)), type);
      if (source) return this.read(build, { slot: source.slot, offset: source.offset + distance }, type);
      return build.load(type, build.offset(operands[1], distance), alignment(1, distance));
    });
    pieces.forEach((piece, n) => {
      const distance = piece.offset - guide.offset;
      if (destination) build.store(this.cellOf(build, destination.slot, piece), values[n], 1);
      else build.store(build.offset(operands[0], distance), values[n], alignment(0, distance));
    });
    return NO_VALUES;
  }
}

const SLOT_USERS = [TRANSFER, Op.Alloca, Op.PtrAdd, Op.AddrSpaceCast, Op.BitCast, Op.Load, Op.Store];

/** The cells' addresses are left undefined, for `promoteCells` removes all their uses. */
export function splitSlots(
  fn: IrFunction,
  slots: StackSlots,
  target: Target,
): [fn: IrFunction, cellTypes: CellTypes] {
  const splitter = new Splitter(slots, fn.valueCount, target);
  const selector = selectorFor(SLOT_USERS.map(asForm));
  const rewrite = (instruction: Instruction, build: Builder): Replacement =>
    splitter.rewrite(instruction, build);
  return [rewriteInstructions(fn, target, selector, rewrite, undefined), splitter.cellTypes];
}
