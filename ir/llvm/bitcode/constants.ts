/** The constants of bitcode. They may refer to later ones, and each is decoded when it is first used. */

import type { InlineAssembly } from '../../instruction.ts';
import { Op } from '../../operations.ts';
import type { Position } from '../../source.ts';
import { I8, I32, sameType, type Type, TypeKind } from '../../types.ts';
import { scalar, splat, undefinedValue, type Value, zero } from '../../values.ts';
import { takenBlock } from '../body.ts';
import { NESTING, withinLimit } from '../limits.ts';
import {
  checkedComposite,
  constantExpression,
  type Detail,
  resultType,
  shuffleMask,
  stringConstant,
} from '../operations.ts';
import { sized } from '../type-table.ts';
import { comparisonOf, takeBinaryOp, takeCast, takePredicate } from './operations.ts';
import { type BitRecord, malformed } from './record.ts';
import { supported, type TypeEntry, type Types } from './types.ts';

// biome-ignore format: a table
enum Code {
  SetType = 1, Null, Undef, Integer, WideInteger, Float, Aggregate, String, TerminatedString, Binary, Cast,
  OldGep, Select, ExtractElement, InsertElement, Shuffle, Compare, ResizingShuffle = 19, InboundsGep,
  BlockAddress, Data, OldAssembly, InrangeIndexGep, Negate, Poison, LocalEquivalent, UntypedAssembly, NoCfi,
  Assembly, InrangeGep, Gep,
}

/** The constants that have no operands. */
const BARE = [Code.Null, Code.Undef, Code.Poison];

/** The widths of the members that one record can list. */
const DATA_WIDTHS = [8, 16, 32, 64];

/** How many operands stand between a `getelementptr`'s type and its pointer. */
// biome-ignore format: a table
const GEP_FLAG_COUNTS = new Map([
  [Code.OldGep, 0], [Code.InboundsGep, 0], [Code.InrangeIndexGep, 1], [Code.Gep, 1], [Code.InrangeGep, 4],
]);

export interface Mention {
  readonly id: number;
  readonly typeEntry: TypeEntry;
  readonly at: Position;
}

interface Entry {
  readonly typeEntry: TypeEntry;
  readonly record: BitRecord;
  value: Value | undefined;
  assembly: InlineAssembly | undefined;
}

function takeFloat(record: BitRecord, type: Type): bigint {
  return type.element.bits > 64 ? record.takeWide() | (record.takeWide() << 64n) : record.takeWide();
}

/** Only the words up to the highest that is not zero are there. */
function takeWideInteger(record: BitRecord, type: Type): bigint {
  let bits = 0n;
  for (let shift = 0; record.remaining > 0 && shift < type.element.bits; shift += 64) {
    bits |= BigInt.asUintN(64, record.takeSigned()) << BigInt(shift);
  }
  return bits;
}

function decodeAssembly(record: BitRecord, types: Types): InlineAssembly | undefined {
  const { code } = record;
  if (code !== Code.Assembly && code !== Code.UntypedAssembly && code !== Code.OldAssembly) return undefined;
  record.from(0);
  if (code === Code.Assembly) types.takeFunction(record);
  const hasSideEffects = (record.take() & 1) === 1;
  return {
    text: record.takeText(record.take()),
    constraints: record.takeText(record.take()),
    hasSideEffects,
  };
}

/** The globals and the constants of a module, or those of a function, whose ids go on from its module's. */
export class Constants {
  private readonly entries: Entry[] = [];
  private depth = 0;

  constructor(
    private readonly types: Types,
    private readonly firstId = 0,
    private readonly outer?: Constants,
  ) {}

  get nextId(): number {
    return this.firstId + this.entries.length;
  }

  addGlobal(address: Value, record: BitRecord): void {
    this.entries.push({ typeEntry: { type: address.type }, record, value: address, assembly: undefined });
  }

  addAll(records: readonly BitRecord[]): void {
    let typeEntry: TypeEntry = { type: I32 };
    for (const record of records) {
      if (record.code < Code.SetType || record.code > Code.Gep)
        malformed(record.at, 'a constant is of no known kind');
      if (record.remaining === 0 && !BARE.includes(record.code))
        malformed(record.at, 'a record is too short');
      if (record.code === Code.SetType) typeEntry = this.types.takeAny(record);
      else this.entries.push({ typeEntry, record, value: undefined, assembly: undefined });
    }
  }

  has(id: number): boolean {
    return id < this.firstId ? (this.outer?.has(id) ?? false) : id < this.nextId;
  }

  get(id: number, at: Position): Value {
    if (id < this.firstId && this.outer) return this.outer.get(id, at);
    const entry = this.entries[id - this.firstId] ?? malformed(at, 'a constant is missing');
    entry.value ??= this.decodeChecked(entry);
    return entry.value;
  }

  /** The inline assembly with an id, if that is what it has. */
  assembly(id: number): InlineAssembly | undefined {
    if (id < this.firstId) return this.outer?.assembly(id);
    const entry = this.entries[id - this.firstId];
    if (entry === undefined || entry.value !== undefined) return undefined;
    entry.assembly ??= decodeAssembly(entry.record, this.types);
    return entry.assembly;
  }

  private decodeChecked({ typeEntry, record }: Entry): Value {
    const { type } = supported(typeEntry, record.at);
    try {
      withinLimit(++this.depth, NESTING, record.at);
      const value = this.decode(record.from(0), sized(type, record.at));
      return value && sameType(value.type, type)
        ? value
        : malformed(record.at, 'a constant is not of its type');
    } finally {
      this.depth--;
    }
  }

  private take(record: BitRecord): Value {
    return this.get(record.take(), record.at);
  }

  /** Takes a constant that its type stands before. */
  takeTyped(record: BitRecord): Value {
    const type = this.types.take(record);
    const value = this.take(record);
    return sameType(value.type, type) ? value : malformed(record.at, 'a constant is not of its type');
  }

  /** As `takeTyped` for metadata, which drops a constant of a type that NVPTX lacks. */
  takeIfSupported(record: BitRecord): Value | undefined {
    const { typeEntry, id } = this.takeMention(record.from(0));
    const code = this.entryOf(id)?.record.code;
    // An integer could be an annotation or a hint, so its type is refused.
    const matters = code === Code.Integer || code === Code.WideInteger;
    return typeEntry.refusal && !matters ? undefined : this.takeTyped(record.from(0));
  }

  /** Metadata gives a value's type and then its id. This leaves a constant undecoded. */
  takeMention(record: BitRecord): Mention {
    return { typeEntry: this.types.takeAny(record), id: record.take(), at: record.at };
  }

  typeOf(id: number): Type | undefined {
    return this.entryOf(id)?.typeEntry.type;
  }

  private entryOf(id: number): Entry | undefined {
    return id < this.firstId ? this.outer?.entryOf(id) : this.entries[id - this.firstId];
  }

  private decode(record: BitRecord, type: Type): Value | undefined {
    const { code, at } = record;
    const laneKind = type.kind === TypeKind.Array ? undefined : type.element.kind;
    switch (code) {
      case Code.Null:
        return zero(type);
      case Code.Undef:
      case Code.Poison:
        return undefinedValue(type);
      case Code.Integer:
        return laneKind === TypeKind.Integer ? splat(type, record.takeSigned()) : undefined;
      case Code.WideInteger:
        return laneKind === TypeKind.Integer ? splat(type, takeWideInteger(record, type)) : undefined;
      case Code.Float:
        return laneKind === TypeKind.Float ? splat(type, takeFloat(record, type)) : undefined;
      case Code.Aggregate: {
        const members = record.operands.map((id) => this.get(id, at));
        return checkedComposite(type, members, at);
      }
      case Code.Data: {
        const members = record.operands.map(() => scalar(type.element, record.takeWide()));
        return DATA_WIDTHS.includes(type.element.bits) ? checkedComposite(type, members, at) : undefined;
      }
      case Code.String:
      case Code.TerminatedString: {
        const data = new Uint8Array(record.remaining + (code === Code.String ? 0 : 1));
        data.set(record.operands);
        return stringConstant(this.types.table.array(I8, data.length, at), data);
      }
      case Code.LocalEquivalent:
      case Code.NoCfi:
        return this.takeTyped(record);
      case Code.BlockAddress:
        throw takenBlock(at);
      case Code.Cast:
        return constantExpression(takeCast(record), type, [this.takeTyped(record)], undefined, at);
      default: {
        const [op, operands, detail] = this.decodeOperation(record, type);
        return constantExpression(op, resultType(op, operands, detail, at), operands, detail, at);
      }
    }
  }

  private decodeOperation(record: BitRecord, type: Type): [Op, Value[], Detail?] {
    const { code, at } = record;
    switch (code) {
      case Code.Binary:
        return [takeBinaryOp(record, type), [this.take(record), this.take(record)]];
      case Code.Negate:
        return [Op.FNeg, [this.take(record.from(1))]];
      case Code.Select:
        return [Op.Select, [this.take(record), this.take(record), this.take(record)]];
      case Code.ExtractElement:
        return [Op.ExtractElement, [this.takeTyped(record), this.takeTyped(record)]];
      case Code.InsertElement:
        return [Op.InsertElement, [this.take(record), this.take(record), this.takeTyped(record)]];
      case Code.Shuffle:
      case Code.ResizingShuffle: {
        const first = code === Code.Shuffle ? this.take(record) : this.takeTyped(record);
        return [Op.ShuffleVector, [first, this.take(record)], shuffleMask(this.take(record), at)];
      }
      case Code.Compare: {
        const operands = [this.takeTyped(record), this.take(record)];
        const op = comparisonOf(operands[0].type);
        return [op, operands, takePredicate(record, op)];
      }
      default:
        return this.decodeAddress(record);
    }
  }

  private decodeAddress(record: BitRecord): [Op, Value[], Detail] {
    const flagCount =
      GEP_FLAG_COUNTS.get(record.code) ?? malformed(record.at, 'a constant is of no known kind');
    const element = this.types.takeSized(record);
    record.takeMany(flagCount);
    const operands = [this.takeTyped(record)];
    while (record.remaining > 0) operands.push(this.takeTyped(record));
    return [Op.GetElementPtr, operands, element];
  }
}
