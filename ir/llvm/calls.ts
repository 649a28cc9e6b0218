/** Builds what LLVM writes as a call: of a function, of an intrinsic, or of inline assembly. */

import type { DetailOf, InlineAssembly } from '../instruction.ts';
import { mapped } from '../lists.ts';
import { type Attributes, hasDeclaredTypes, type Parameter, type Signature } from '../module.ts';
import { Flag, Op } from '../operations.ts';
import { POINTER, printType, type Type, TypeKind, VOID } from '../types.ts';
import { undefinedValue, type Value, ValueKind } from '../values.ts';
import { draftParameter } from './attributes.ts';
import type { Body } from './body.ts';
import { checkFixedOperands } from './fixed-operands.ts';
import { checkFastMath } from './flags.ts';
import { isIntrinsic } from './intrinsics.ts';
import { checkImmediates, checkMarks, type MarkedSignature, Owner } from './marks.ts';
import { findSymbol } from './module.ts';
import { METADATA, sized } from './type-table.ts';
import { upgradeOf } from './upgrade.ts';

export type Callee = Value | InlineAssembly;

export interface CallDraft {
  readonly callee: Callee;
  /** Has a parameter for each operand. Arguments that are metadata have been left out of both. */
  readonly signature: MarkedSignature;
  readonly attributes: Attributes;
  readonly operands: Value[];
  readonly fixedCount: number;
  readonly flags: Flag;
}

/** The intrinsics that may be variadic. */
const VARIADIC = /^llvm\.(?:fake\.use|localescape|experimental\.|coro\.|icall\.)/;

/** An instruction that has a result for each field of a struct. */
function buildWithFields<O extends Op>(
  body: Body,
  op: O,
  { signature, operands, flags }: CallDraft,
  detail: DetailOf<O>,
): void {
  const { type } = signature.result;
  if (type.kind !== TypeKind.Struct) {
    buildWithResult(body, op, type, operands, detail, flags);
    return;
  }
  if (type.fields.length < 2)
    body.reject('an intrinsic or inline asm gives a struct only for several results');
  const results = mapped(type.fields, (field) => body.temporary(field));
  body.append(op, results, operands, detail, flags);
  body.compose(type, results.slice());
}

function buildWithResult<O extends Op>(
  body: Body,
  op: O,
  type: Type,
  operands: Value[],
  detail: DetailOf<O>,
  flags: Flag,
): void {
  if (type === VOID) body.perform(op, operands, detail, flags);
  else body.compute(op, type, operands, detail, flags);
}

function hasAlignment({ alignment }: Parameter): boolean {
  return alignment !== undefined;
}

function printSignature({ result, parameters, isVariadic }: Signature): string {
  const types = parameters.map(({ type }) => printType(type));
  return `${printType(result.type)} (${types.concat(isVariadic ? ['...'] : []).join(', ')})`;
}

function checkSpeculation(body: Body, call: CallDraft, ofCallee: Attributes | undefined): void {
  if (call.attributes.has('speculatable') && !ofCallee?.has('speculatable')) {
    body.reject('a call can be speculatable only if its callee is');
  }
}

function buildIntrinsic(body: Body, name: string, call: CallDraft): void {
  const { intrinsics } = body.context;
  const declared = intrinsics.declarationOf(name);
  if (
    declared !== undefined &&
    !(
      hasDeclaredTypes(declared, call.signature, call.fixedCount) &&
      declared.isVariadic === call.signature.isVariadic
    )
  ) {
    body.reject(
      `@${name} is declared as ${printSignature(declared)}, but called as ${printSignature(call.signature)}`,
    );
  }
  // LLVM knows an intrinsic's attributes, so a declaration may leave them all out.
  if (declared?.attributes.size) checkSpeculation(body, call, declared.attributes);
  if (call.signature.isVariadic && !VARIADIC.test(name)) body.reject(`@${name} is not variadic`);
  checkImmediates(call.signature, call.operands, body.at);
  const { plain, isDropped, upgradeOperands, fixed } = upgradeOf(name);
  const { result, parameters } = call.signature;
  if (isDropped) {
    if (result.type !== VOID) body.compose(METADATA, []);
    return;
  }
  const alignments = parameters.some(hasAlignment)
    ? Array.from(parameters, ({ alignment }) => alignment ?? 0)
    : [];
  upgradeOperands?.(call.operands, alignments);
  if (fixed) checkFixedOperands(name, fixed, call.operands, body.at);
  buildWithFields(body, Op.Intrinsic, call, alignments.length > 0 ? { name: plain.name, alignments } : plain);
}

function inherited(declared: Parameter | undefined, own: Parameter): Parameter {
  if (declared === undefined) return own;
  const merged = draftParameter(own.type);
  merged.extension = own.extension ?? declared.extension;
  merged.byValue = own.byValue ?? declared.byValue;
  merged.alignment = own.alignment ?? declared.alignment;
  merged.stackAlignment = own.stackAlignment ?? declared.stackAlignment;
  merged.noAlias = own.noAlias ?? declared.noAlias;
  merged.readOnly = own.readOnly ?? declared.readOnly;
  merged.gridConstant = own.gridConstant ?? declared.gridConstant;
  return merged;
}

/** A call inherits the attributes of a callee that has the same type. */
function inherit(declared: Signature, { result, parameters, isVariadic }: Signature): Signature {
  return {
    result: inherited(declared.result, result),
    parameters: mapped(parameters, (own, index) => inherited(declared.parameters[index], own)),
    isVariadic,
  };
}

function buildFunctionCall(body: Body, address: Value, call: CallDraft): void {
  const { operands, fixedCount, flags } = call;
  const { symbols } = body.context;
  const symbol =
    address.kind === ValueKind.Symbol
      ? findSymbol(symbols, address.content, address.type, body.at)
      : undefined;
  const callee = symbol?.kind === 'variable' ? undefined : symbol?.name;
  checkSpeculation(body, call, symbol?.kind === 'function' ? symbol.attributes : undefined);
  const inherits =
    symbol?.kind === 'function' && hasDeclaredTypes(symbol.signature, call.signature, fixedCount);
  const signature = inherits ? inherit(symbol.signature, call.signature) : call.signature;
  if (callee === undefined) operands.push(address);
  buildWithResult(body, Op.Call, signature.result.type, operands, { callee, signature, fixedCount }, flags);
}

export function isIntrinsicCallee(callee: Callee): callee is Value & { content: string } {
  return !('constraints' in callee) && callee.kind === ValueKind.Symbol && isIntrinsic(callee.content);
}

/** Refuses a `musttail` call of a variadic function, which passes on its caller's own variadic arguments. */
export function rejectForwarding(body: Body): never {
  return body.reject('PTX cannot forward variadic arguments');
}

export function buildCall(body: Body, call: CallDraft): void {
  const { callee } = call;
  const { type } = call.signature.result;
  const isOfIntrinsic = isIntrinsicCallee(callee);
  if (type !== VOID && !(type === METADATA && isOfIntrinsic)) sized(type, body.at);
  checkFastMath(call.flags, type, body.at);
  checkMarks(call.signature, isOfIntrinsic || 'constraints' in callee ? Owner.BuiltIn : Owner.Call, body.at);
  if ('constraints' in callee) {
    checkSpeculation(body, call, undefined);
    buildWithFields(body, Op.InlineAsm, call, callee);
  } else if (!isOfIntrinsic) buildFunctionCall(body, callee, call);
  else if (callee.type === POINTER) buildIntrinsic(body, callee.content, call);
  else body.reject('a function lies in address space 0');
}

/** Nothing unwinds in PTX, so it never runs. */
export function buildLandingPad(body: Body, type: Type): void {
  const { block } = body;
  if (block.id === 0 || block.instructions.length > 0)
    body.reject('a landingpad starts a block that unwinding leads to');
  block.catches = true;
  body.compute(Op.Freeze, type, [undefinedValue(type)], undefined, Flag.None);
}
