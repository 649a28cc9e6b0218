/** Reads calls, and the instructions of exception handling. */

import type { InlineAssembly } from '../../instruction.ts';
import type { Parameter, Signature } from '../../module.ts';
import { Op } from '../../operations.ts';
import { printType, sameType, TypeKind } from '../../types.ts';
import { type Value, ValueKind } from '../../values.ts';
import type { Body } from '../body.ts';
import { buildCall, buildLandingPad, type Callee, isIntrinsicCallee, rejectForwarding } from '../calls.ts';
import { misplacedMetadata } from '../intrinsics.ts';
import type { MarkedParameter } from '../marks.ts';
import { demandTailCall } from '../tail-calls.ts';
import { METADATA, UNSIZED } from '../type-table.ts';
import { Fit, readParameter, readResult, skipResultAttributes } from './attributes.ts';
import type { ConstantReader } from './constants.ts';
import { readCallingConvention } from './conventions.ts';
import { skipArgument, skipBundles } from './hints.ts';
import { readFlags, readString } from './literals.ts';
import type { OperandReader } from './operands.ts';
import type { Scanner } from './scanner.ts';

export function readAssembly(scanner: Scanner, constants: ConstantReader): InlineAssembly {
  const hasSideEffects = scanner.accept('sideeffect');
  scanner.accept('alignstack');
  scanner.accept('inteldialect');
  scanner.accept('unwind');
  const text = constants.readRepeatedString();
  scanner.expect(',');
  return { text, constraints: readString(scanner), hasSideEffects };
}

function readArguments(
  reader: OperandReader,
  callee: Callee,
  parameters: MarkedParameter[],
  operands: Value[],
): void {
  const { scanner, types } = reader;
  scanner.expect('(');
  if (scanner.accept(')')) return;
  do {
    if (scanner.is('...')) rejectForwarding(reader.body);
    const { token, at } = scanner;
    const parameter = readParameter(scanner, types, Fit.Checked);
    if (parameter.type !== METADATA) {
      parameters.push(parameter);
      operands.push(reader.value(parameter.type));
    } else if (isIntrinsicCallee(callee)) skipArgument(reader, token);
    else throw misplacedMetadata(at);
  } while (scanner.accept(','));
  scanner.expect(')');
}

/** Those that a call has an operand for. */
function fixedParameters({ parameters }: Signature): readonly Parameter[] {
  return parameters.filter(({ type }) => type !== METADATA);
}

/** What is wrong with a call's arguments for the function type that it states, if anything is. */
function argumentFault(stated: Signature, given: readonly Parameter[]): string | undefined {
  const fixed = fixedParameters(stated);
  if (given.length < fixed.length || (given.length > fixed.length && !stated.isVariadic)) {
    return `the call has ${given.length} arguments, but its type has ${fixed.length}`;
  }
  const wrong = fixed.findIndex(({ type }, index) => !sameType(type, given[index].type));
  return wrong < 0 ? undefined : `argument ${wrong + 1} must have type ${printType(fixed[wrong].type)}`;
}

/**
 * In `call i32 (i8)* @f(...)`, the pointer was the callee's type before LLVM 3.7, and is the result's since.
 * It is the callee's unless the arguments or the callee's declaration tell against that.
 */
function returnsPointer(body: Body, stated: Signature, callee: Callee, given: readonly Parameter[]): boolean {
  if (argumentFault(stated, given) !== undefined) return true;
  const isDirect = !('constraints' in callee) && callee.kind === ValueKind.Symbol;
  const symbol = isDirect ? body.context.symbols.get(callee.content) : undefined;
  const declared = symbol?.kind === 'function' ? symbol.signature.result.type : undefined;
  return declared?.kind === TypeKind.Pointer && stated.result.type.kind !== TypeKind.Pointer;
}

/** Reads what follows `call` or `invoke`. */
export function readCall(reader: OperandReader, mustBeTail = false): void {
  const { scanner, types, body } = reader;
  const flags = readFlags(scanner, Op.Call);
  const convention = readCallingConvention(scanner);
  const resultAttributes = skipResultAttributes(scanner);
  const pointer = types.readAddressSpace();
  types.signature = undefined;
  const written = types.read();
  let stated = types.signature as Signature | undefined;
  const callee = scanner.accept('asm') ? readAssembly(scanner, reader.constants) : reader.value(pointer);
  const parameters: MarkedParameter[] = [];
  const operands: Value[] = [];
  readArguments(reader, callee, parameters, operands);
  const attributes = reader.attributes.readThoseOfCall();
  if (scanner.is('[')) skipBundles(reader, isIntrinsicCallee(callee) && callee.content === 'llvm.assume');
  if (stated && written !== UNSIZED && returnsPointer(body, stated, callee, parameters)) stated = undefined;
  const fault = stated && argumentFault(stated, parameters);
  if (fault !== undefined) body.reject(fault);
  const result = readResult(scanner, types, stated?.result.type ?? written, resultAttributes, Fit.Checked);
  const fixedCount = stated ? fixedParameters(stated).length : parameters.length;
  const signature = { result, parameters, isVariadic: stated?.isVariadic ?? false };
  const call = { callee, signature, attributes, operands, fixedCount, flags };
  if (mustBeTail) demandTailCall(body, call, convention);
  buildCall(body, call);
}

/** Nothing unwinds in PTX, so this is a call and a jump. */
export function readInvoke(reader: OperandReader): void {
  const { scanner, body } = reader;
  readCall(reader);
  scanner.expect('to');
  body.terminate(Op.Jump, [], [reader.target()]);
  scanner.expect('unwind');
  reader.target().isLandingPad = true;
}

export function readLandingPad(reader: OperandReader): void {
  const { scanner, types, body } = reader;
  const type = types.readSized();
  while (scanner.is('personality') || scanner.is('cleanup') || scanner.is('catch') || scanner.is('filter')) {
    if (scanner.accept('cleanup')) continue;
    scanner.next();
    reader.typed();
  }
  buildLandingPad(body, type);
}
