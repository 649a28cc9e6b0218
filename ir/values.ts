/** Values: the variables of a function, and constants. All have one shape. */
import type { DetailOf } from './instruction.ts';
import type { Op } from './operations.ts';
import { I1, memberType, type Type, TypeKind } from './types.ts';

export enum ValueKind {
  /** Defined once, by an instruction or as a block's parameter. */
  Variable,
  /** An integer, a float or a pointer, as its unsigned bit pattern. */
  Scalar,
  /** `undef` or `poison`. */
  Undefined,
  /** A vector or an aggregate of zeros, however large. */
  Zero,
  /** A vector or an aggregate of constants. */
  Composite,
  /** An array of i8. */
  Bytes,
  /** A global's address in an initialiser, or a name as the operand of a PTX instruction. */
  Symbol,
  /** A constant expression. Only initialisers hold these; in a function they are instructions. */
  Expression,
}

interface ValueOf<Kind extends ValueKind, Content> {
  readonly kind: Kind;
  /** Indexes tables of a function's variables. A constant's is -1. */
  readonly id: number;
  readonly type: Type;
  readonly content: Content;
}

export interface ConstantExpression {
  readonly op: Op;
  readonly operands: readonly Value[];
  /** The source element type of a `getelementptr`. */
  readonly element?: Type;
  /** What an instruction with the same opcode would hold. */
  readonly detail?: DetailOf<Op>;
}

export type Variable = ValueOf<ValueKind.Variable, undefined>;
export type Scalar = ValueOf<ValueKind.Scalar, bigint>;
export type Value =
  | Variable
  | Scalar
  | ValueOf<ValueKind.Undefined, undefined>
  | ValueOf<ValueKind.Zero, undefined>
  | ValueOf<ValueKind.Composite, readonly Value[]>
  | ValueOf<ValueKind.Bytes, Uint8Array>
  | ValueOf<ValueKind.Symbol, string>
  | ValueOf<ValueKind.Expression, ConstantExpression>;

/** V8 would take `[]` for an array of integers, and give each loop over values a second case. */
export const NO_VALUES: readonly never[] = [undefined as never].slice(1);

function makeValue<Kind extends ValueKind, Content>(
  kind: Kind,
  id: number,
  type: Type,
  content: Content,
): ValueOf<Kind, Content> {
  return { kind, id, type, content };
}

export function variable(id: number, type: Type): Variable {
  return { kind: ValueKind.Variable, id, type, content: undefined };
}

/** The scalar with these bits, wrapped to the type's width. A pointer keeps 64. */
export function scalar(type: Type, bits: bigint | number): Scalar {
  const content = BigInt.asUintN(type.bits || 64, typeof bits === 'number' ? BigInt(bits) : bits);
  return { kind: ValueKind.Scalar, id: -1, type, content };
}

export function undefinedValue(type: Type): Value {
  return makeValue(ValueKind.Undefined, -1, type, undefined);
}

export function zero(type: Type): Value {
  return type.kind < TypeKind.Vector ? scalar(type, 0n) : makeValue(ValueKind.Zero, -1, type, undefined);
}

export function composite(type: Type, members: readonly Value[]): Value {
  return makeValue(ValueKind.Composite, -1, type, members);
}

export function bytes(type: Type, data: Uint8Array): Value {
  return makeValue(ValueKind.Bytes, -1, type, data);
}

export function symbol(type: Type, name: string): Value {
  return makeValue(ValueKind.Symbol, -1, type, name);
}

export function expression(type: Type, content: ConstantExpression): Value {
  return makeValue(ValueKind.Expression, -1, type, content);
}

/** The scalar with these bits, or a vector with them in every lane. */
export function splat(type: Type, bits: bigint | number): Value {
  if (type.kind !== TypeKind.Vector) return scalar(type, bits);
  return composite(type, new Array<Value>(type.length).fill(scalar(type.element, bits)));
}

export const FALSE = scalar(I1, 0);
export const TRUE = scalar(I1, 1);

export function isScalar(value: Value): value is Scalar {
  return value.kind === ValueKind.Scalar;
}

export function signedValue(constant: Scalar): bigint {
  return BigInt.asIntN(constant.type.bits || 64, constant.content);
}

/** A lane, an element or a field of a constant. */
export function constantMember(constant: Value, index: number): Value {
  const type = memberType(constant.type, index);
  if (constant.kind === ValueKind.Composite) return constant.content[index];
  if (constant.kind === ValueKind.Bytes) return scalar(type, constant.content[index]);
  return constant.kind === ValueKind.Zero ? zero(type) : undefinedValue(type);
}
