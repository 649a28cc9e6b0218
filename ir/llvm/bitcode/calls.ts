/** Decodes calls. */

import { Flag, Op } from '../../operations.ts';
import type { Value } from '../../values.ts';
import { buildCall, buildLandingPad, type CallDraft, rejectForwarding } from '../calls.ts';
import { HIGHEST_CONVENTION } from '../conventions.ts';
import { decodeFlags } from '../flags.ts';
import type { MarkedParameter } from '../marks.ts';
import { demandTailCall } from '../tail-calls.ts';
import { METADATA } from '../type-table.ts';
import { type AttributeList, checkSubjects } from './attributes.ts';
import type { Operands } from './operands.ts';
import { type BitRecord, malformed } from './record.ts';

// Bits of the calling convention's operand. The last says that fast-math flags follow it.
const MUST_TAIL = 1 << 14;
const HAS_TYPE = 1 << 15;
const HAS_FLAGS = 1 << 17;
/** In a bundle, this stands before the id of metadata. */
const METADATA_OPERAND = 2 ** 31;

/** Decodes the function type, the callee and the arguments. */
function takeCall(reader: Operands, record: BitRecord, list: AttributeList, flags: Flag): CallDraft {
  const { types, attributes } = reader.module;
  const { at } = record;
  const stated = types.takeFunction(record);
  const id = reader.takeId(record);
  const callee = reader.constants.assembly(id) ?? reader.typed(record, id);
  const parameters: MarkedParameter[] = [];
  const operands: Value[] = [];
  let number = 0;
  for (const entry of stated.parameters) {
    const parameter = attributes.parameter(list, ++number, entry, at);
    if (entry.type === METADATA) record.take();
    else {
      parameters.push(parameter);
      operands.push(reader.value(record, entry.type));
    }
  }
  const fixedCount = operands.length;
  while (record.remaining > 0) {
    const operand = stated.isVariadic ? reader.typed(record) : malformed(at, 'a call has too many arguments');
    parameters.push(attributes.parameter(list, ++number, { type: operand.type }, at));
    operands.push(operand);
  }
  checkSubjects(list, number, at);
  const result = attributes.parameter(list, 0, { type: stated.result }, at);
  return {
    callee,
    signature: { result, parameters, isVariadic: stated.isVariadic },
    attributes: attributes.ofFunction(list, at),
    operands,
    fixedCount,
    flags,
  };
}

export function decodeCall(reader: Operands, record: BitRecord): void {
  const list = reader.module.attributes.take(record);
  const convention = record.take();
  if (!(convention & HAS_TYPE)) malformed(record.at, 'a call has no function type');
  if (convention & HAS_FLAGS && record.peek(0) === 0) malformed(record.at, 'the flags of a call are missing');
  const flags = convention & HAS_FLAGS ? decodeFlags(Op.Call, record.take()) : Flag.None;
  if (convention & MUST_TAIL && reader.body.symbol.signature.isVariadic) rejectForwarding(reader.body);
  const call = takeCall(reader, record, list, flags);
  if (convention & MUST_TAIL) demandTailCall(reader.body, call, (convention >> 1) & HIGHEST_CONVENTION);
  buildCall(reader.body, call);
}

export function decodeInvoke(reader: Operands, record: BitRecord): void {
  const list = reader.module.attributes.take(record);
  const normal = reader.block(record.from(2));
  reader.block(record).isLandingPad = true;
  buildCall(reader.body, takeCall(reader, record, list, Flag.None));
  reader.body.terminate(Op.Jump, [], [normal]);
}

/** Its type, whether it cleans up, and its clauses, each a kind and a constant. */
export function decodeLandingPad(reader: Operands, record: BitRecord): void {
  const type = reader.module.types.takeSized(record);
  record.take();
  for (let count = record.take(); count > 0; count--) {
    record.take();
    reader.mention(record);
  }
  buildLandingPad(reader.body, type);
}

/** Checks the record of an operand bundle, which stands before that of its call. */
export function skipBundle(reader: Operands, record: BitRecord): void {
  record.takeOneOf(reader.module.bundleTags, 'tag of a bundle');
  while (record.remaining > 0) {
    if (record.peek(0) === METADATA_OPERAND) record.takeMany(2);
    else reader.mention(record);
  }
}
