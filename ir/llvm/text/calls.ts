/** Reads calls, and the instructions of exception handling. */
import type { InlineAssembly } from '../../instruction.ts';
import type { Parameter } from '../../module.ts';
import { Flag, Op } from '../../operations.ts';
import { undefinedValue, type Value } from '../../values.ts';
import { buildCall, type CallDraft, checkArguments, isIntrinsicCallee, rejectForwarding } from '../calls.ts';
import { misplacedMetadata } from '../intrinsics.ts';
import { METADATA } from '../type-table.ts';
import {
  checkAttributeTypes,
  readCallingConvention,
  readFunctionAttributes,
  readParameter,
  readResultAttributes,
} from './attributes.ts';
import { readFlags, readString, skipItem } from './literals.ts';
import type { OperandReader } from './operands.ts';
import { type Scanner, Token } from './scanner.ts';
import { Subject } from './words.ts';

function readAssembly(scanner: Scanner): InlineAssembly {
  const hasSideEffects = scanner.accept('sideeffect');
  while (scanner.accept('alignstack') || scanner.accept('inteldialect') || scanner.accept('unwind'));
  const text = readString(scanner);
  scanner.expect(',');
  return { text, constraints: readString(scanner), hasSideEffects };
}

function readArguments(
  reader: OperandReader,
  callee: CallDraft['callee'],
  parameters: Parameter[],
  operands: Value[],
): void {
  const { scanner, types } = reader;
  scanner.expect('(');
  if (scanner.accept(')')) return;
  do {
    if (scanner.is('...')) rejectForwarding(reader.body);
    if (scanner.word.type === METADATA) {
      if (!isIntrinsicCallee(callee)) throw misplacedMetadata(scanner.at);
      while (!scanner.is(',') && !scanner.is(')')) skipItem(scanner);
    } else {
      const parameter = readParameter(scanner, types);
      parameters.push(parameter);
      operands.push(reader.value(parameter.type));
    }
  } while (scanner.accept(','));
  scanner.expect(')');
}

/** Reads what follows `call` or `invoke`. */
export function readCall(reader: OperandReader): void {
  const { scanner, types, body } = reader;
  const flags = readFlags(scanner, Op.Call);
  readCallingConvention(scanner);
  const result = readResultAttributes(scanner, types);
  const pointer = types.readAddressSpace();
  const stated = types.readCalled();
  result.type = 'result' in stated ? stated.result.type : stated;
  checkAttributeTypes(result, body.at);
  const callee = scanner.accept('asm') ? readAssembly(scanner) : reader.value(pointer);
  const parameters: Parameter[] = [];
  const operands: Value[] = [];
  readArguments(reader, callee, parameters, operands);
  while (scanner.accept(Token.AttributeGroup));
  if (scanner.word.subjects !== Subject.None || scanner.is(Token.String)) {
    readFunctionAttributes(scanner, new Map(), []);
  }
  // Operand bundles hold only hints and tokens.
  if (scanner.is('[')) skipItem(scanner);
  const fixedCount = 'result' in stated ? checkArguments(body, stated, parameters) : parameters.length;
  const signature = { result, parameters, isVariadic: 'result' in stated && stated.isVariadic };
  buildCall(body, { callee, signature, operands, fixedCount, flags });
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
  body.compute(Op.Freeze, type, [undefinedValue(type)], undefined, Flag.None);
}
