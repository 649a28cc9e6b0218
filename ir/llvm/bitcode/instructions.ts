/** Decodes each kind of instruction, by the code of its record. */
import { Flag, Op } from '../../operations.ts';
import { I1 } from '../../types.ts';
import { isScalar } from '../../values.ts';
import { foreignInstruction } from '../body.ts';
import { decodeFlags } from '../flags.ts';
import { shuffleMask } from '../operations.ts';
import { decodeCall, decodeInvoke, decodeLandingPad } from './calls.ts';
import {
  decodeAlloca,
  decodeExchange,
  decodeFence,
  decodeLoad,
  decodeOldUpdate,
  decodeStore,
  decodeUpdate,
} from './memory.ts';
import type { Operands } from './operands.ts';
import { comparisonOf, takeBinaryOp, takeCast, takePredicate } from './operations.ts';
import { type BitRecord, malformed } from './record.ts';

type Decoder = (reader: Operands, record: BitRecord) => void;

function decodeBinary(reader: Operands, record: BitRecord): void {
  const left = reader.typed(record);
  const operands = [left, reader.value(record, left.type)];
  const op = takeBinaryOp(record, left.type);
  reader.body.operate(op, operands, undefined, decodeFlags(op, record.takeOptional()));
}

function decodeNegation(reader: Operands, record: BitRecord): void {
  const operands = [reader.typed(record)];
  const op = record.takeOneOf([Op.FNeg], 'operation');
  reader.body.operate(op, operands, undefined, decodeFlags(op, record.takeOptional()));
}

function decodeComparison(reader: Operands, record: BitRecord): void {
  const left = reader.typed(record);
  const operands = [left, reader.value(record, left.type)];
  const op = comparisonOf(left.type);
  reader.body.operate(op, operands, takePredicate(record, op), decodeFlags(op, record.takeOptional()));
}

function decodeCast(reader: Operands, record: BitRecord): void {
  const operand = reader.typed(record);
  const type = reader.module.types.takeSized(record);
  const op = takeCast(record);
  reader.body.cast(op, operand, type, decodeFlags(op, record.takeOptional()));
}

function decodeSelect(reader: Operands, record: BitRecord): void {
  const ifTrue = reader.typed(record);
  const ifFalse = reader.value(record, ifTrue.type);
  const operands = [reader.typed(record), ifTrue, ifFalse];
  reader.body.operate(Op.Select, operands, undefined, decodeFlags(Op.Select, record.takeOptional()));
}

function decodeFreeze(reader: Operands, record: BitRecord): void {
  reader.body.operate(Op.Freeze, [reader.typed(record)], undefined, Flag.None);
}

function decodeAddress(reader: Operands, record: BitRecord): void {
  const flags = decodeFlags(Op.GetElementPtr, record.take());
  const element = reader.module.types.takeSized(record);
  const pointer = reader.typed(record);
  const operands = record.remaining > 0 ? [pointer, reader.typed(record)] : [pointer];
  while (record.remaining > 0) operands.push(reader.typed(record));
  reader.body.operate(Op.GetElementPtr, operands, element, flags);
}

function decodeExtractElement(reader: Operands, record: BitRecord): void {
  reader.body.operate(Op.ExtractElement, [reader.typed(record), reader.typed(record)], undefined, Flag.None);
}

function decodeInsertElement(reader: Operands, record: BitRecord): void {
  const vector = reader.typed(record);
  const operands = [vector, reader.value(record, vector.type.element), reader.typed(record)];
  reader.body.operate(Op.InsertElement, operands, undefined, Flag.None);
}

function decodeShuffle(reader: Operands, record: BitRecord): void {
  const first = reader.typed(record);
  const operands = [first, reader.value(record, first.type)];
  reader.body.operate(Op.ShuffleVector, operands, shuffleMask(reader.typed(record), record.at), Flag.None);
}

function decodeExtractValue(reader: Operands, record: BitRecord): void {
  reader.body.operate(Op.ExtractValue, [reader.typed(record)], record.takeMany(), Flag.None);
}

function decodeInsertValue(reader: Operands, record: BitRecord): void {
  const operands = [reader.typed(record), reader.typed(record)];
  reader.body.operate(Op.InsertValue, operands, record.takeMany(), Flag.None);
}

/** A phi's distances have their sign in the lowest bit. An odd operand at the end holds flags. */
function decodePhi(reader: Operands, record: BitRecord): void {
  const type = reader.module.types.takeSized(record);
  reader.body.phi(type);
  while (record.remaining > 1) {
    const signed = record.take();
    const id = signed & 1 ? reader.nextId + (signed >>> 1) : reader.nextId - (signed >>> 1);
    reader.body.incoming(reader.valueOf(id, type), reader.block(record));
  }
  record.takeOptional();
}

function decodeVaArg(reader: Operands, record: BitRecord): void {
  const { types } = reader.module;
  const list = reader.value(record, types.takeSized(record));
  reader.body.compute(Op.VaArg, types.takeSized(record), [list], undefined, Flag.None);
}

function decodeReturn(reader: Operands, record: BitRecord): void {
  reader.body.terminate(Op.Return, record.remaining > 0 ? [reader.typed(record)] : [], []);
}

function decodeBranch(reader: Operands, record: BitRecord): void {
  const first = reader.block(record);
  if (record.remaining === 0) reader.body.terminate(Op.Jump, [], [first]);
  else {
    const targets = [first, reader.block(record)];
    reader.body.terminate(Op.Branch, [reader.value(record, I1)], targets);
  }
}

function decodeSwitch(reader: Operands, record: BitRecord): void {
  const type = reader.module.types.takeSized(record);
  const value = reader.value(record, type);
  const targets = [reader.block(record)];
  const cases: bigint[] = [];
  while (record.remaining > 0) {
    const constant = reader.valueOf(record.take(), type);
    cases.push(isScalar(constant) ? constant.content : malformed(record.at, 'a case is not a constant'));
    targets.push(reader.block(record));
  }
  reader.body.terminate(Op.Switch, [value], targets, cases);
}

function decodeUnreachable({ body }: Operands): void {
  body.terminate(Op.Unreachable, [], []);
}

function decodeResume(reader: Operands, record: BitRecord): void {
  reader.typed(record);
  decodeUnreachable(reader);
}

function atomic(decode: typeof decodeLoad): Decoder {
  return (reader, record) => decode(reader, record, true);
}

function foreign(name: string): Decoder {
  return (_, { at }) => {
    throw foreignInstruction(name, at);
  };
}

// biome-ignore format: a table
export const DECODERS: Readonly<Record<number, Decoder | undefined>> = {
  2: decodeBinary, 3: decodeCast, 6: decodeExtractElement, 7: decodeInsertElement, 8: decodeShuffle,
  10: decodeReturn, 11: decodeBranch, 12: decodeSwitch, 13: decodeInvoke, 15: decodeUnreachable,
  16: decodePhi, 19: decodeAlloca, 20: decodeLoad, 23: decodeVaArg, 26: decodeExtractValue,
  27: decodeInsertValue, 28: decodeComparison, 29: decodeSelect, 34: decodeCall, 36: decodeFence,
  38: decodeOldUpdate, 39: decodeResume, 41: atomic(decodeLoad), 43: decodeAddress, 44: decodeStore,
  45: atomic(decodeStore), 46: decodeExchange, 47: decodeLandingPad, 56: decodeNegation,
  58: decodeFreeze, 59: decodeUpdate,
  31: foreign('indirectbr'), 48: foreign('cleanupret'), 49: foreign('catchret'),
  50: foreign('catchpad'), 51: foreign('cleanuppad'), 52: foreign('catchswitch'), 57: foreign('callbr'),
};
