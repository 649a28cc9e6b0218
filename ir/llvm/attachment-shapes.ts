/** What the nodes attached to instructions must hold, where LLVM has a rule (LangRef, "Metadata Nodes"). */

import type { Instruction } from '../instruction.ts';
import { Op } from '../operations.ts';
import type { Position } from '../source.ts';
import { laneKind } from '../type-rules/rule.ts';
import { F32, I64, TypeKind } from '../types.ts';
import { isScalar } from '../values.ts';
import { areScopes, isAccessTag } from './alias-types.ts';
import { CAPTURES } from './attribute-table.ts';
import type { Body } from './body.ts';
import { constantOf, integerIn, isNode, type Metadata, type MetadataNode, operandsOf } from './metadata.ts';

type Operands = readonly Metadata[];

export interface Shape {
  /** Completes "!kind must be". */
  readonly text: string;
  /** The test of the node, which is made once, and that of each instruction that has it. */
  readonly holds: (operands: Operands) => boolean;
  readonly suits: ((bearer: Instruction, operands: Operands) => boolean) | undefined;
  /** A bit of its own. */
  readonly bit: number;
}

const F32_INFINITY = 0x7f800000n;

function areRanges(operands: Operands): boolean {
  const bounds = operands.map((bound) => integerIn(bound, constantOf(operands[0])?.type));
  const fits = (bound: bigint | undefined, n: number): boolean =>
    bound !== undefined && (n % 2 === 1 ? bound !== bounds[n - 1] : n === 0 || bound > (bounds[n - 1] ?? 0n));
  return bounds.length > 0 && bounds.length % 2 === 0 && bounds.every(fits);
}

function isLoad({ op }: Instruction): boolean {
  return op === Op.Load || op === Op.AtomicLoad;
}

function isCall({ op }: Instruction): boolean {
  return op === Op.Call || op === Op.Intrinsic || op === Op.InlineAsm;
}

function isStore({ op }: Instruction): boolean {
  return op === Op.Store || op === Op.AtomicStore;
}

function isAccess(bearer: Instruction): boolean {
  return isLoad(bearer) || isStore(bearer);
}

function touchesMemory(bearer: Instruction): boolean {
  return isAccess(bearer) || isCall(bearer) || bearer.op === Op.AtomicRmw || bearer.op === Op.CmpXchg;
}

function isOrderable(bearer: Instruction): boolean {
  return touchesMemory(bearer) || bearer.op === Op.Fence;
}

function storesPointer(bearer: Instruction): boolean {
  return isStore(bearer) && bearer.operands[1].type.kind === TypeKind.Pointer;
}

function hasRange(bearer: Instruction, bounds: Operands): boolean {
  return (isCall(bearer) || isLoad(bearer)) && bearer.type.element === constantOf(bounds[0])?.type;
}

function loadsPointer(bearer: Instruction): boolean {
  return isLoad(bearer) && bearer.type.kind === TypeKind.Pointer;
}

function makesPointer(bearer: Instruction): boolean {
  return loadsPointer(bearer) || bearer.op === Op.IntToPtr;
}

function isByteCount(operands: Operands): boolean {
  return operands.length === 1 && integerIn(operands[0], I64) !== undefined;
}

function isAlignment(operands: Operands): boolean {
  const bytes = integerIn(operands[0], I64) ?? 0n;
  return operands.length === 1 && bytes > 0n && (bytes & (bytes - 1n)) === 0n;
}

function isAccuracy(operands: Operands): boolean {
  const ulps = operands.length === 1 ? constantOf(operands[0]) : undefined;
  return ulps?.type === F32 && isScalar(ulps) && ulps.content > 0n && ulps.content < F32_INFINITY;
}

function givesFloats({ type }: Instruction): boolean {
  return laneKind(type) === TypeKind.Float;
}

function firstWeight(operands: Operands): number {
  return operands[1] === 'expected' ? 2 : 1;
}

function isProfile(operands: Operands): boolean {
  if (operands.length < 2 || typeof operands[0] !== 'string') return false;
  const weights = operands[0] === 'branch_weights' ? operands.slice(firstWeight(operands)) : [];
  return weights.every(isInteger);
}

function hasWeights(bearer: Instruction, operands: Operands): boolean {
  if (operands[0] !== 'branch_weights') return true;
  const count = operands.length - firstWeight(operands);
  if (bearer.op === Op.Switch) return count === bearer.detail.length + 1;
  return bearer.op === Op.Branch || bearer.op === Op.Select ? count === 2 : count > 0;
}

function isEmpty({ length }: Operands): boolean {
  return length === 0;
}

function isString(operand: Metadata): boolean {
  return typeof operand === 'string';
}

function isInteger(operand: Metadata): boolean {
  return integerIn(operand) !== undefined;
}

/** The test of a list that has one or more of something. */
function listOf(isMember: (operand: Metadata) => boolean): Shape['holds'] {
  return (operands) => operands.length > 0 && operands.every(isMember);
}

function isRemark(operand: Metadata): boolean {
  return isString(operand) || (isNode(operand) && operandsOf(operand).every(isString));
}

function isCapture(operand: Metadata): boolean {
  return CAPTURES.some((capture) => capture === operand);
}

function isTag(operands: Operands): boolean {
  return operands.length === 2 && operands.every(isString);
}

function areTags(operands: Operands): boolean {
  return isTag(operands) || operands.map(operandsOf).every(isTag);
}

/** Such as an offset and a type's name, or a call stack and its temperature. */
function isRecord(operand: Metadata): boolean {
  return operandsOf(operand).length >= 2;
}

function isAllocated(operands: Operands): boolean {
  return operands.length === 2 && isString(operands[0]) && isInteger(operands[1]);
}

type Row = readonly [kinds: string, text: string, holds: Shape['holds'], suits?: Shape['suits']];

const ROWS: readonly Row[] = [
  ['tbaa', 'a base type, a scalar type and an offset', isAccessTag],
  ['alias.scope noalias', 'a list of scopes, each with its domain', areScopes],
  ['llvm.access.group', 'a group, or a list of groups', (groups) => groups.every(isNode)],
  ['range', "rising pairs of bounds of the result's type, on a load or a call", areRanges, hasRange],
  ['nonnull', 'empty, on the load of a pointer', isEmpty, loadsPointer],
  ['dereferenceable dereferenceable_or_null', 'one i64, on the load of a pointer', isByteCount, makesPointer],
  ['align', 'one i64 that is a power of two, on the load of a pointer', isAlignment, loadsPointer],
  ['fpmath', 'one positive float, on an operation on floats', isAccuracy, givesFloats],
  ['prof', 'a name and its counts, such as a weight for each target', isProfile, hasWeights],
  ['invariant.group', 'on a load or a store', () => true, isAccess],
  ['noalias.addrspace', 'rising pairs of bounds, on an access or a call', areRanges, touchesMemory],
  ['mmra', 'a pair of strings or a list of them, on an access, a fence or a call', areTags, isOrderable],
  ['captures', `some of ${CAPTURES.join(', ')}, on the store of a pointer`, listOf(isCapture), storesPointer],
  ['nofree', 'empty, on an inttoptr', isEmpty, ({ op }) => op === Op.IntToPtr],
  ['annotation', 'one or more strings or lists of strings', listOf(isRemark)],
  ['callsite', 'one or more integers, on a call', listOf(isInteger), isCall],
  ['memprof', 'one or more call stacks with their tags, on a call', listOf(isRecord), isCall],
  ['callee_type', 'a list of types, on a call', (types) => types.every(isRecord), isCall],
  ['alloc_token', 'a string and an integer, on a call', isAllocated, isCall],
];

export const SHAPES = new Map<string, Shape>();
ROWS.forEach(([kinds, text, holds, suits], index) => {
  for (const kind of kinds.split(' ')) SHAPES.set(kind, { text, holds, suits, bit: 1 << index });
});

const PROFILE = SHAPES.get('prof');
/** A profile, whatever it is attached to. */
export const ANY_PROFILE = PROFILE && { ...PROFILE, suits: undefined };

/** Checks the attachments of a module's instructions. What depends on a node alone is checked once. */
export class ShapeChecker {
  private readonly knownBits = new Map<MetadataNode, number>();

  /** For the latest instruction of a body. */
  check(
    body: Body,
    kind: string,
    { text, holds, suits, bit }: Shape,
    node: MetadataNode,
    at: Position,
  ): void {
    const known = this.knownBits.get(node) ?? 0;
    if (known & bit && suits === undefined) return;
    const operands = operandsOf(node);
    const bearer = suits && body.latest;
    const isRight = (known & bit || holds(operands)) && (bearer === undefined || suits?.(bearer, operands));
    if (!isRight) body.reject(`!${kind} must be ${text}`, at);
    this.knownBits.set(node, known | bit);
  }
}
