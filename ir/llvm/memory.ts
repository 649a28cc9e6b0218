/** Builds the instructions that touch memory, with the alignments that the input may leave out. */
import { access } from '../builder.ts';
import type { Access, AtomicAccess, Synchronization } from '../instruction.ts';
import { nextPowerOfTwo } from '../layout.ts';
import { type AtomicOperation, Flag, Op, type Ordering, type Scope } from '../operations.ts';
import { type Position, Rejection } from '../source.ts';
import { I1, isAggregate, type Type, TypeKind } from '../types.ts';
import type { Value } from '../values.ts';
import type { Body } from './body.ts';
import { ALIGNMENT, withinLimit } from './limits.ts';

/** What the input says of an access besides its operands. */
export interface AccessOptions {
  readonly flags: Flag;
  readonly alignment: number | undefined;
  /** Undefined if the access is not atomic. */
  readonly synchronization: Synchronization | undefined;
}

export interface AtomicOptions extends AccessOptions {
  readonly synchronization: Synchronization;
}

const SCOPES: readonly Scope[] = ['singlethread', 'block', 'cluster', 'device'];
/** What LLVM prefers for an aggregate on the stack, and so what code that names no alignment relies on. */
const STACK_AGGREGATE_ALIGNMENT = 8;
const plainAccesses = new Map<number, Access>();

export function checkedAlignment(alignment: number, at: Position): number {
  withinLimit(alignment, ALIGNMENT, at);
  if (alignment !== nextPowerOfTwo(alignment)) throw new Rejection(at, 'an alignment is a power of two');
  return alignment;
}

export function scopeNamed(name: string, at: Position): Scope {
  const scope = name === '' ? 'system' : SCOPES.find((known) => known === name);
  if (scope) return scope;
  throw new Rejection(at, `NVPTX has no scope "${name}"`, `the scopes are ${SCOPES.join(', ')} and none`);
}

export function unorderedUpdate(at: Position): Rejection {
  return new Rejection(at, 'only a load or a store can be unordered');
}

/** The one ordering that is as strong as both of a `cmpxchg`. */
export function mergeOrderings(success: Ordering, failure: Ordering, at: Position): Ordering {
  if (failure === 'release' || failure === 'acq_rel')
    throw new Rejection(at, `a failure cannot be ${failure}`);
  if (failure === 'seq_cst' || success === 'relaxed') return failure;
  return failure === 'acquire' && success === 'release' ? 'acq_rel' : success;
}

function plainAccess(body: Body, type: Type, given: number | undefined): Access {
  const alignment = given ?? body.context.layout().alignmentOf(type);
  let shared = plainAccesses.get(alignment);
  if (shared === undefined) {
    shared = access(alignment);
    plainAccesses.set(alignment, shared);
  }
  return shared;
}

function atomicAccess(
  body: Body,
  type: Type,
  given: number | undefined,
  { ordering, scope }: Synchronization,
): AtomicAccess {
  return { alignment: plainAccess(body, type, given).alignment, narrowBits: 0, ordering, scope };
}

export function checkErrorSlot(body: Body, element: Type, count: Value): void {
  if (element.kind !== TypeKind.Pointer || count.content !== 1n)
    body.reject('a swifterror alloca holds one pointer');
}

export function buildAlloca(
  body: Body,
  pointer: Type,
  element: Type,
  count: Value,
  given: number | undefined,
): void {
  const least = isAggregate(element) ? STACK_AGGREGATE_ALIGNMENT : 1;
  const alignment = given ?? Math.max(least, body.context.layout().alignmentOf(element));
  body.compute(Op.Alloca, pointer, [count], { element, alignment }, Flag.None);
}

export function buildLoad(body: Body, type: Type, address: Value, options: AccessOptions): void {
  const { flags, alignment, synchronization } = options;
  if (synchronization === undefined)
    body.compute(Op.Load, type, [address], plainAccess(body, type, alignment), flags);
  else
    body.compute(Op.AtomicLoad, type, [address], atomicAccess(body, type, alignment, synchronization), flags);
}

export function buildStore(body: Body, address: Value, value: Value, options: AccessOptions): void {
  const { flags, alignment, synchronization } = options;
  const operands = [address, value];
  if (synchronization === undefined)
    body.perform(Op.Store, operands, plainAccess(body, value.type, alignment), flags);
  else
    body.perform(Op.AtomicStore, operands, atomicAccess(body, value.type, alignment, synchronization), flags);
}

export function buildUpdate(
  body: Body,
  operation: AtomicOperation,
  address: Value,
  value: Value,
  options: AtomicOptions,
): void {
  const { alignment } = plainAccess(body, value.type, options.alignment);
  const { ordering, scope } = options.synchronization;
  const detail = { alignment, narrowBits: 0, ordering, scope, operation };
  body.compute(Op.AtomicRmw, value.type, [address, value], detail, options.flags);
}

/** The operands are the address, the expected value and the desired one. */
export function buildExchange(body: Body, operands: [Value, Value, Value], options: AtomicOptions): void {
  const { type } = operands[1];
  const detail = atomicAccess(body, type, options.alignment, options.synchronization);
  const [old, success] = [body.temporary(type), body.temporary(I1)];
  body.append(Op.CmpXchg, [old], operands, detail, options.flags);
  body.append(Op.ICmp, [success], [old, operands[1]], 'eq', Flag.None);
  body.compose(body.context.types.struct([type, I1], false, body.at), [old, success]);
}
