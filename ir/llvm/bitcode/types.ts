/** The table of types in bitcode. */
import type { Position } from '../../source.ts';
import { BF16, F16, F32, F64, F128, type Type, VOID } from '../../types.ts';
import { Unsupported } from '../limits.ts';
import {
  checkedInteger,
  checkedPointer,
  checkedVector,
  foreignType,
  METADATA,
  sized,
  type TypeTable,
  UNSIZED,
} from '../type-table.ts';
import { type BitRecord, malformed } from './record.ts';

// biome-ignore format: a table
enum Code {
  Count = 1, Void, Float, Double, Label, Opaque, Integer, TypedPointer,
  Half = 10, Array, Vector, X86Fp80, Fp128, PpcFp128, Metadata, X86Mmx, Struct, StructName, NamedStruct,
  Function, Token, BFloat, X86Amx, Pointer, Target,
}

// biome-ignore format: a table
const SIMPLE_TYPES = new Map([
  [Code.Void, VOID], [Code.Half, F16], [Code.BFloat, BF16], [Code.Float, F32], [Code.Double, F64],
  [Code.Fp128, F128], [Code.Label, METADATA], [Code.Metadata, METADATA], [Code.Token, METADATA],
]);

// biome-ignore format: a table
const FOREIGN_TYPES = new Map([
  [Code.X86Fp80, 'x86_fp80'], [Code.PpcFp128, 'ppc_fp128'], [Code.X86Mmx, 'x86_mmx'],
  [Code.X86Amx, 'x86_amx'], [Code.Target, 'target'],
]);

/** Only these can be pointed to before they are defined. */
const NAMED_TYPES = [Code.NamedStruct, Code.Opaque];

export interface TypeEntry {
  readonly type: Type;
  /** The id of what a typed pointer points to, which may come later in the table. */
  readonly pointee?: number;
  readonly function?: FunctionType;
  /** Why no value can have it. Some writers list every type, whether they use it or not. */
  readonly refusal?: Unsupported;
}

export interface FunctionType {
  readonly result: Type;
  readonly parameters: readonly TypeEntry[];
  readonly isVariadic: boolean;
}

export function supported(entry: TypeEntry, at: Position): TypeEntry {
  if (entry.refusal) throw new Unsupported(at, entry.refusal.message);
  return entry;
}

export class Types {
  private readonly entries: TypeEntry[] = [];

  constructor(
    records: readonly BitRecord[],
    readonly table: TypeTable,
  ) {
    const definitions = records.filter(({ code }) => code !== Code.Count && code !== Code.StructName);
    for (const record of definitions) this.entries.push(this.admit(record));
    this.entries.forEach(({ pointee = -1 }, id) => {
      if (pointee >= id && !NAMED_TYPES.includes(definitions[pointee]?.code)) {
        malformed(definitions[id].at, 'a pointer comes before what it points to');
      }
    });
    const count = records.find(({ code }) => code === Code.Count);
    if (count && count.take() !== this.entries.length)
      malformed(count.at, 'the types are not as many as stated');
  }

  /** Takes a type that may be one that NVPTX lacks. */
  takeAny(record: BitRecord): TypeEntry {
    return record.takeOneOf(this.entries, 'type');
  }

  takeEntry(record: BitRecord): TypeEntry {
    return supported(this.takeAny(record), record.at);
  }

  take(record: BitRecord): Type {
    return this.takeEntry(record).type;
  }

  takeSized(record: BitRecord): Type {
    return sized(this.take(record), record.at);
  }

  takeFunction(record: BitRecord): FunctionType {
    return this.takeEntry(record).function ?? malformed(record.at, 'a function has no function type');
  }

  pointeeOf({ pointee }: TypeEntry): Type | undefined {
    return pointee === undefined ? undefined : this.entries[pointee]?.type;
  }

  private takeEntries(record: BitRecord): TypeEntry[] {
    return Array.from({ length: record.remaining }, () => this.takeEntry(record));
  }

  private admit(record: BitRecord): TypeEntry {
    try {
      return this.decode(record);
    } catch (error) {
      if (error instanceof Unsupported) return { type: UNSIZED, refusal: error };
      throw error;
    }
  }

  private decode(record: BitRecord): TypeEntry {
    const { code, at } = record;
    const simple = SIMPLE_TYPES.get(code);
    if (simple !== undefined && record.remaining === 0) return { type: simple };
    const foreign = FOREIGN_TYPES.get(code);
    if (foreign !== undefined) throw foreignType(foreign, at);
    const first = record.take();
    switch (code) {
      case Code.Opaque:
        return { type: UNSIZED };
      case Code.Integer:
        return { type: checkedInteger(first, at) };
      case Code.Pointer:
        return { type: checkedPointer(first, at) };
      case Code.TypedPointer:
        return { type: checkedPointer(record.takeOptional(), at), pointee: first };
      case Code.Array:
        return { type: this.table.array(this.take(record), first, at) };
      case Code.Vector: {
        const type = checkedVector(this.take(record), first, at);
        if (record.takeOptional()) throw foreignType('vscale', at);
        return { type };
      }
      case Code.Struct:
      case Code.NamedStruct: {
        const fields = this.takeEntries(record).map(({ type }) => type);
        return { type: this.table.struct(fields, first !== 0, at) };
      }
      case Code.Function: {
        const result = this.take(record);
        return {
          type: UNSIZED,
          function: { result, parameters: this.takeEntries(record), isVariadic: first !== 0 },
        };
      }
      default:
        return malformed(at, 'a type is of no known kind');
    }
  }
}
