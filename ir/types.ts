/** Types. Scalars and vectors are interned, so `===` compares them; aggregates need `sameType`. */

export enum TypeKind {
  Void,
  Integer,
  Float,
  Pointer,
  Vector,
  Array,
  Struct,
}

/** Address spaces, by their numbers in LLVM's NVPTX target. */
export enum Space {
  Generic = 0,
  Global = 1,
  Shared = 3,
  Constant = 4,
  Local = 5,
  Tensor = 6,
  SharedCluster = 7,
  Parameter = 101,
}

/** What occurs in a type at any depth, as a bit mask. Legalization passes are skipped by it. */
export enum Trait {
  None = 0,
  Aggregate = 1,
  /** Any vector but a packed pair. */
  Vector = 2,
  /** `<2 x half>` or `<2 x bfloat>`, which fits one register. */
  Pair = 4,
  /** An integer below 64 bits that is not i1, i16 or i32. */
  OddInteger = 8,
  /** An integer or a float above 64 bits. */
  Wide = 16,
  Half = 32,
  Boolean = 64,
  /** A pointer into the generic space. */
  Generic = 128,
  /** No type has this, and every instruction does. */
  Always = 256,
}

/**
 * Every type has this one shape; a field that does not apply to its kind is empty. Types are instances
 * of a class so that an immer draft holds the types themselves, and `===` compares them there too.
 */
export class Type {
  /** LLVM's spelling. A struct or an array has none: `printType` spells those. */
  readonly name: string;
  /** The width of an integer or a float. A pointer's comes from the `Layout`. */
  readonly bits: number;
  readonly space: Space;
  /** The element of a vector or an array. Any other type is its own element. */
  readonly element: Type;
  readonly length: number;
  readonly fields: readonly Type[];
  readonly packed: boolean;
  readonly traits: Trait;

  constructor(
    readonly kind: TypeKind,
    given: Partial<Type>,
  ) {
    this.name = given.name ?? '';
    this.bits = given.bits ?? 0;
    this.space = given.space ?? Space.Generic;
    this.element = given.element ?? this;
    this.length = given.length ?? 1;
    this.fields = given.fields ?? [];
    this.packed = given.packed ?? false;
    this.traits = given.traits ?? Trait.None;
  }
}

const integers: Type[] = [];
const pointers = new Map<Space, Type>();
const vectors = new Map<string, Type>();

function integerTraits(bits: number): Trait {
  if (bits === 1) return Trait.Boolean;
  if (bits > 64) return Trait.Wide;
  return bits === 16 || bits === 32 || bits === 64 ? Trait.None : Trait.OddInteger;
}

export function integerType(bits: number): Type {
  integers[bits] ??= new Type(TypeKind.Integer, { name: `i${bits}`, bits, traits: integerTraits(bits) });
  return integers[bits];
}

export function pointerType(space: Space): Type {
  let type = pointers.get(space);
  if (!type) {
    const name = space === Space.Generic ? 'ptr' : `ptr addrspace(${space})`;
    type = new Type(TypeKind.Pointer, {
      name,
      space,
      traits: space === Space.Generic ? Trait.Generic : Trait.None,
    });
    pointers.set(space, type);
  }
  return type;
}

export function vectorType(element: Type, length: number): Type {
  const name = `<${length} x ${element.name}>`;
  let type = vectors.get(name);
  if (!type) {
    const shape = length === 2 && element.traits === Trait.Half ? Trait.Pair : Trait.Vector;
    type = new Type(TypeKind.Vector, { name, element, length, traits: shape | element.traits });
    vectors.set(name, type);
  }
  return type;
}

export function arrayType(element: Type, length: number): Type {
  return new Type(TypeKind.Array, { element, length, traits: Trait.Aggregate | element.traits });
}

export function structType(fields: readonly Type[], packed = false): Type {
  const traits = fields.reduce((all: Trait, field) => all | field.traits, Trait.Aggregate);
  return new Type(TypeKind.Struct, { fields, length: fields.length, packed, traits });
}

export const VOID = new Type(TypeKind.Void, { name: 'void' });
export const I1 = integerType(1);
export const I8 = integerType(8);
export const I16 = integerType(16);
export const I32 = integerType(32);
export const I64 = integerType(64);
export const I128 = integerType(128);
export const F16 = new Type(TypeKind.Float, { name: 'half', bits: 16, traits: Trait.Half });
export const BF16 = new Type(TypeKind.Float, { name: 'bfloat', bits: 16, traits: Trait.Half });
export const F32 = new Type(TypeKind.Float, { name: 'float', bits: 32 });
export const F64 = new Type(TypeKind.Float, { name: 'double', bits: 64 });
/** Can be stored and passed, but PTX has no arithmetic for it. */
export const F128 = new Type(TypeKind.Float, { name: 'fp128', bits: 128, traits: Trait.Wide });
export const F16X2 = vectorType(F16, 2);
export const BF16X2 = vectorType(BF16, 2);
export const POINTER = pointerType(Space.Generic);

export function isAggregate(type: Type): boolean {
  return type.kind === TypeKind.Struct || type.kind === TypeKind.Array;
}

/** The type of a struct's field, or of an array's or a vector's element. */
export function memberType(type: Type, index: number): Type {
  return type.kind === TypeKind.Struct ? type.fields[index] : type.element;
}

/** `element`, or a vector of it if `shape` is a vector. */
export function withElement(shape: Type, element: Type): Type {
  return shape.kind === TypeKind.Vector ? vectorType(element, shape.length) : element;
}

export function sameType(a: Type, b: Type): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind || a.length !== b.length || a.packed !== b.packed) return false;
  if (a.kind === TypeKind.Array) return sameType(a.element, b.element);
  return a.kind === TypeKind.Struct && a.fields.every((field, index) => sameType(field, b.fields[index]));
}

export function printType(type: Type): string {
  if (type.kind === TypeKind.Array) return `[${type.length} x ${printType(type.element)}]`;
  if (type.kind !== TypeKind.Struct) return type.name;
  const body = type.length === 0 ? '{}' : `{ ${type.fields.map(printType).join(', ')} }`;
  return type.packed ? `<${body}>` : body;
}
