/** `atom` and `red`. */
import { ignoreCacheHints, ignoreOrdering, takeAddress, takeSpace } from '../decode/address.ts';
import type { Decoder } from '../decode/decoder.ts';
import { load, store } from '../machine/access.ts';
import type { Step } from '../machine/thread.ts';
import { arithmeticOf } from '../numbers/arithmetic.ts';
import { SINGLE } from '../numbers/formats.ts';
import { type FloatType, isFloat, laneReader, laneWriter } from '../numbers/lanes.ts';
import { copyWords, readInteger, type ScalarType, writeInteger } from '../numbers/types.ts';
import { dropsNaN } from './float.ts';
import type { ExactOperation, SlotOperation } from './shapes.ts';

export const INTEGER_UPDATES: Readonly<Record<string, ExactOperation>> = {
  and: (old, b) => old & b,
  or: (old, b) => old | b,
  xor: (old, b) => old ^ b,
  add: (old, b) => old + b,
  min: (old, b) => (old - b < 0n ? old : b),
  max: (old, b) => (old - b > 0n ? old : b),
  inc: (old, b) => (old >= b ? 0n : old + 1n),
  dec: (old, b) => (old === 0n || old > b ? b : old - 1n),
  exch: (_, b) => b,
  cas: (old, b, c) => (old === b ? c : old),
};

function integerUpdate(type: ScalarType, compute: ExactOperation): SlotOperation {
  return (registers, result, ...operands) => {
    const values = operands.map((slot) => readInteger(registers, slot, type));
    writeInteger(registers, result, type.bits, compute(...values));
  };
}

function floatUpdate(
  type: FloatType,
  compute: (a: number, b: number) => number,
  flushes: boolean,
): SlotOperation {
  const read = laneReader(type, flushes);
  const write = laneWriter(type, { rounding: 'rn', flushes });
  return (registers, result, old, b) => {
    for (let lane = 0; lane < type.lanes; lane++) {
      write(registers, result, lane, compute(read(registers, old, lane), read(registers, b, lane)));
    }
  };
}

/** The operation on global and on shared memory. Only on global memory does `add.f32` flush subnormals. */
function takeUpdates(
  decoder: Decoder,
  type: ScalarType,
): readonly [global: SlotOperation, shared: SlotOperation] {
  if (!isFloat(type)) {
    const update = integerUpdate(type, decoder.lookUp(INTEGER_UPDATES) ?? decoder.unmodelled());
    return [update, update];
  }
  const { add } = arithmeticOf(type.format, 'rn');
  const compute =
    decoder.lookUp({ add, min: dropsNaN(Math.min), max: dropsNaN(Math.max) }) ?? decoder.unmodelled();
  decoder.has('noftz');
  return [floatUpdate(type, compute, type.format === SINGLE), floatUpdate(type, compute, false)];
}

export function atomic(decoder: Decoder): Step {
  const { mnemonic, modifiers } = decoder.instruction;
  const space = takeSpace(decoder);
  const type = decoder.type(/^([busf](16|32|64)|b128|bf16|b?f16x2)$/);
  const count = decoder.vectorLength();
  const [updateGlobal, updateShared] = takeUpdates(decoder, type);
  const results = mnemonic === 'atom' ? decoder.targets(type, count) : [];
  const address = takeAddress(decoder, space);
  const operands = decoder.sources(type, count);
  const replacement = modifiers.includes('cas') ? decoder.source(type) : operands[0];
  ignoreOrdering(decoder);
  ignoreCacheHints(decoder);
  const olds = operands.map(() => decoder.frame.temporary(type.bits));
  const updated = decoder.frame.temporary(type.bits);
  const stride = type.bits / 8;
  return (registers, thread) => {
    if (thread.grid.scheduler.postpones(thread)) return;
    const { segment, offset } = address.locate(registers, thread, stride * count, 'atomic');
    const update = segment.extent.space === 'global' ? updateGlobal : updateShared;
    for (let index = 0; index < count; index++) {
      load(segment.view, offset + index * stride, type, registers, olds[index]);
      update(registers, updated, olds[index], operands[index], replacement);
      store(segment.view, offset + index * stride, type, registers, updated);
    }
    for (const [index, result] of results.entries()) copyWords(registers, result, olds[index], type.bits);
  };
}
