/** What the nodes attached to instructions must hold, where LLVM has a rule (LangRef, "Metadata Nodes"). */
import type { Instruction } from '../../instruction.ts';
import { Op } from '../../operations.ts';
import { laneKind } from '../../type-rules/rule.ts';
import { F32, I64, type Type, TypeKind } from '../../types.ts';
import { isScalar, signedValue } from '../../values.ts';
import { constantOf, type Metadata, MetadataNode, operandsOf } from '../metadata.ts';

type Operands = readonly Metadata[];

export interface Shape {
  /** Completes "!kind must be". */
  readonly text: string;
  readonly holds: (operands: Operands, bearer: Instruction) => boolean;
  /** Whether the node alone decides, so that one check serves all its uses. */
  readonly isOfNode: boolean;
}

function isNode(metadata: Metadata): boolean {
  return metadata instanceof MetadataNode;
}

/** The signed value of an integer, which has the type if one is given. */
function integerIn(metadata: Metadata, type?: Type): bigint | undefined {
  const constant = constantOf(metadata);
  const isInteger = constant?.type.kind === TypeKind.Integer && constant.type === (type ?? constant.type);
  return isInteger && isScalar(constant) ? signedValue(constant) : undefined;
}

function isInteger(metadata: Metadata): boolean {
  return integerIn(metadata) !== undefined;
}

/** A root, or a name and then pairs of a type and its offset. A scalar's one offset may be left out. */
function isAliasType(operands: Operands): boolean {
  if (operands.length < 2 || isNode(operands[0])) return true;
  const isPaired = operands.length === 2 || operands.length % 2 === 1;
  const fits = (part: Metadata, n: number): boolean =>
    n === 0 ? typeof part === 'string' : n % 2 === 1 ? isNode(part) : isInteger(part);
  return isPaired && operands.every(fits);
}

function isScalarAliasType(type: Metadata): boolean {
  const ancestors = new Set<Metadata>();
  for (let next = type; operandsOf(next).length >= 2; next = operandsOf(next)[1]) {
    const operands = operandsOf(next);
    if (ancestors.has(next) || operands.length > 3 || !isAliasType(operands)) return false;
    if (typeof operands[0] !== 'string' || integerIn(operands[2])) return false;
    ancestors.add(next);
  }
  return ancestors.size > 0;
}

/** Before LLVM 3.4 a tag was its type. In the format that has sizes, a type starts with its parent. */
function isAccessTag(operands: Operands): boolean {
  const [base, accessed, offset, ...rest] = operands;
  if (!isNode(base)) return typeof base === 'string' && isNode(accessed) && operands.length <= 3;
  if (!isNode(accessed) || !isInteger(offset) || !rest.every(isInteger)) return false;
  if (isNode(operandsOf(accessed)[0])) return rest.length === 1 || rest.length === 2;
  if (base === accessed && integerIn(offset) !== 0n) return false;
  const fields = operandsOf(base);
  return rest.length <= 1 && isScalarAliasType(accessed) && fields.length >= 2 && isAliasType(fields);
}

/** A scope and a domain each start with a name or with themselves, and may end with a description. */
function isIdentified(node: Metadata, length: number): boolean {
  const operands = operandsOf(node);
  const isDescribed = operands.length === length + 1 && typeof operands[length] === 'string';
  return (
    (operands[0] === node || typeof operands[0] === 'string') && (operands.length === length || isDescribed)
  );
}

function areScopes(scopes: Operands): boolean {
  return scopes.every((scope) => isIdentified(scope, 2) && isIdentified(operandsOf(scope)[1], 1));
}

function areRanges(operands: Operands, { op, type }: Instruction): boolean {
  const isLoadOrCall = [Op.Load, Op.AtomicLoad, Op.Call, Op.Intrinsic, Op.InlineAsm].includes(op);
  const bounds = operands.map((bound) => integerIn(bound, type.element));
  const fits = (bound: bigint | undefined, n: number): boolean =>
    bound !== undefined && (n % 2 === 1 ? bound !== bounds[n - 1] : n === 0 || bound > (bounds[n - 1] ?? 0n));
  return isLoadOrCall && bounds.length > 0 && bounds.length % 2 === 0 && bounds.every(fits);
}

function loadsPointer({ op, type }: Instruction): boolean {
  return type.kind === TypeKind.Pointer && (op === Op.Load || op === Op.AtomicLoad);
}

function isByteCount(operands: Operands, bearer: Instruction): boolean {
  const isOfPointer = loadsPointer(bearer) || bearer.op === Op.IntToPtr;
  return isOfPointer && operands.length === 1 && integerIn(operands[0], I64) !== undefined;
}

function isAlignment(operands: Operands, bearer: Instruction): boolean {
  const bytes = integerIn(operands[0], I64) ?? 0n;
  return loadsPointer(bearer) && operands.length === 1 && bytes > 0n && (bytes & (bytes - 1n)) === 0n;
}

function isAccuracy(operands: Operands, { type }: Instruction): boolean {
  const ulps = constantOf(operands[0]);
  const isPositive = ulps?.type === F32 && isScalar(ulps) && ulps.content > 0n && ulps.content < 0x7f800000n;
  return laneKind(type) === TypeKind.Float && operands.length === 1 && isPositive;
}

function isProfile([name, ...values]: Operands, bearer: Instruction): boolean {
  if (name !== 'branch_weights') return typeof name === 'string' && values.length > 0;
  const weights = values.slice(values[0] === 'expected' ? 1 : 0);
  if (!weights.every(isInteger)) return false;
  if (bearer.op === Op.Switch) return weights.length === bearer.detail.length + 1;
  return bearer.op === Op.Branch || bearer.op === Op.Select ? weights.length === 2 : weights.length > 0;
}

function ofNode(text: string, holds: (operands: Operands) => boolean): Shape {
  return { text, holds, isOfNode: true };
}

function ofUse(text: string, holds: Shape['holds']): Shape {
  return { text, holds, isOfNode: false };
}

const SCOPES = ofNode('a list of scopes, each with its domain', areScopes);
const BYTE_COUNT = ofUse('one i64, on the load of a pointer', isByteCount);

export const SHAPES = new Map(
  Object.entries({
    tbaa: ofNode('a base type, a scalar type and an offset', isAccessTag),
    'alias.scope': SCOPES,
    noalias: SCOPES,
    'llvm.access.group': ofNode('a group, or a list of groups', (groups) => groups.every(isNode)),
    range: ofUse("rising pairs of bounds of the result's type, on a load or a call", areRanges),
    nonnull: ofUse(
      'empty, on the load of a pointer',
      ({ length }, bearer) => length === 0 && loadsPointer(bearer),
    ),
    dereferenceable: BYTE_COUNT,
    dereferenceable_or_null: BYTE_COUNT,
    align: ofUse('one i64 that is a power of two, on the load of a pointer', isAlignment),
    fpmath: ofUse('one positive float, on an operation on floats', isAccuracy),
    prof: ofUse('a name and its counts, such as a weight for each target', isProfile),
  }),
);
