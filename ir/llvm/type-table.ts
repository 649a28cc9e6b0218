/** Makes the types of one module: each is checked, and equal aggregates are the same object. */
import { Layout } from '../layout.ts';
import { type Position, Rejection } from '../source.ts';
import {
  arrayType,
  integerType,
  pointerType,
  structType,
  type Type,
  TypeKind,
  VOID,
  vectorType,
} from '../types.ts';
import {
  AGGREGATE_SIZE,
  INTEGER_WIDTH,
  NESTING,
  STRUCT_FIELDS,
  Unsupported,
  VECTOR_LENGTH,
  withinLimit,
} from './limits.ts';

/** Stands for every type without a size: an opaque struct, an aggregate that holds one, a function. */
export const UNSIZED = structType([]);
/** The type of the arguments that are dropped: metadata, and convergence tokens. */
export const METADATA = structType([]);

const ADDRESS_SPACE_COUNT = 2 ** 24;

interface Entry {
  readonly id: number;
  readonly depth: number;
  readonly fieldCount: number;
  /** The arrays of the type, by length. */
  readonly arrays: Map<number, Type>;
}

export function checkedInteger(bits: number, at: Position): Type {
  if (bits < 1) throw new Rejection(at, 'an integer has at least one bit');
  return integerType(withinLimit(bits, INTEGER_WIDTH, at));
}

export function checkedPointer(space: number, at: Position): Type {
  if (space >= ADDRESS_SPACE_COUNT) throw new Rejection(at, 'an address space is a 24-bit number');
  return pointerType(space);
}

export function checkedVector(element: Type, length: number, at: Position): Type {
  if (length === 0 || element === VOID || element.kind >= TypeKind.Vector) {
    throw new Rejection(at, 'a vector holds one or more integers, floats or pointers');
  }
  return vectorType(element, withinLimit(length, VECTOR_LENGTH, at));
}

/** The type, which must be one that a value can have. */
export function sized(type: Type, at: Position): Type {
  if (type === VOID) throw new Rejection(at, 'only the result of a function can be void');
  if (type === UNSIZED || type === METADATA) throw new Rejection(at, 'this type has no size');
  return type;
}

export function foreignType(name: string, at: Position): Rejection {
  return new Unsupported(at, `NVPTX has no ${name} type`);
}

export class TypeTable {
  private readonly entries = new Map<Type, Entry>();
  private readonly structs = new Map<string, Type>();
  private readonly layout = new Layout(64, false);

  array(element: Type, length: number, at: Position): Type {
    if (element === UNSIZED) return UNSIZED;
    const { arrays, depth, fieldCount } = this.entryOf(sized(element, at));
    let type = arrays.get(length);
    if (type === undefined) {
      withinLimit(length, AGGREGATE_SIZE, at);
      type = this.admit(arrayType(element, length), depth + 1, fieldCount, at);
      arrays.set(length, type);
    }
    return type;
  }

  struct(fields: readonly Type[], packed: boolean, at: Position): Type {
    if (fields.includes(UNSIZED)) return UNSIZED;
    const entries = fields.map((field) => this.entryOf(sized(field, at)));
    const key = `${packed} ${entries.map(({ id }) => id)}`;
    let type = this.structs.get(key);
    if (type === undefined) {
      const depth = entries.reduce((deepest, entry) => Math.max(deepest, entry.depth), 0);
      const fieldCount = entries.reduce((sum, entry) => sum + 1 + entry.fieldCount, 0);
      type = this.admit(structType(fields, packed), depth + 1, fieldCount, at);
      this.structs.set(key, type);
    }
    return type;
  }

  private admit(type: Type, depth: number, fieldCount: number, at: Position): Type {
    withinLimit(depth, NESTING, at);
    withinLimit(fieldCount, STRUCT_FIELDS, at);
    withinLimit(this.layout.sizeOf(type), AGGREGATE_SIZE, at);
    this.add(type, depth, fieldCount);
    return type;
  }

  private entryOf(type: Type): Entry {
    return this.entries.get(type) ?? this.add(type, 0, 0);
  }

  private add(type: Type, depth: number, fieldCount: number): Entry {
    const entry = { id: this.entries.size, depth, fieldCount, arrays: new Map() };
    this.entries.set(type, entry);
    return entry;
  }
}
