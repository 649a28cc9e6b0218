/** The common shapes of instruction: those that compute one result from their operands, or nothing. */
import type { Decoder } from '../decode/decoder.ts';
import type { Step } from '../machine/thread.ts';
import { type Registers, readInteger, type ScalarType, type Slot, writeInteger } from '../numbers/types.ts';

/** On raw words: bits above a narrow operand are arbitrary, and those above the result may be. */
export type WordOperation = (a: number, b: number, c: number, d: number) => number;
/** In place, for wide values. The result may share its words with an operand. */
export type SlotOperation = (registers: Registers, result: Slot, a: Slot, b: Slot, c: Slot) => void;
/** On the operands' true values. It is slow, and so for what is rare. */
export type ExactOperation = (...operands: bigint[]) => bigint;

/** The type of the result, and then those of the operands. */
export type Types = readonly [result: ScalarType, ...operands: ScalarType[]];

/** The commonest instructions write their own steps on these slots, which saves a call each time. */
export function takeSlots(decoder: Decoder, types: Types): Slot[] {
  return types.map((type, index) => (index === 0 ? decoder.target(type) : decoder.source(type)));
}

export function onWords(decoder: Decoder, types: Types, compute: WordOperation): Step {
  const [result, a, b = a, c = a, d = a] = takeSlots(decoder, types);
  return (registers) => {
    registers[result] = compute(registers[a], registers[b], registers[c], registers[d]);
  };
}

export function onSlots(decoder: Decoder, types: Types, compute: SlotOperation): Step {
  const [result, a, b = a, c = a] = takeSlots(decoder, types);
  return (registers) => compute(registers, result, a, b, c);
}

export function onExact(decoder: Decoder, types: Types, compute: ExactOperation): Step {
  const [result, ...slots] = takeSlots(decoder, types);
  return (registers) => {
    const operands = slots.map((slot, index) => readInteger(registers, slot, types[index + 1]));
    writeInteger(registers, result, types[0].bits, compute(...operands));
  };
}

export function uniform(type: ScalarType, operands: number): Types {
  return [type, ...new Array<ScalarType>(operands).fill(type)];
}

export function doNothing(): void {}

/** For an instruction that has no effect on a sequentially consistent machine without caches or clocks. */
export function noOperation(decoder: Decoder): Step {
  decoder.ignore(/^/);
  while (decoder.remaining > 0) decoder.operand();
  return doNothing;
}
