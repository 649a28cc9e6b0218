/** Moves between registers, and conversions of addresses. */
import { takeSpace } from '../decode/address.ts';
import type { Decoder, Definitions } from '../decode/decoder.ts';
import { moveToRank, rankOf } from '../machine/spaces.ts';
import type { Step } from '../machine/thread.ts';
import { addPairs } from '../numbers/pairs.ts';
import {
  copyWords,
  PREDICATE,
  readField,
  readNumber,
  resized,
  type ScalarType,
  U32,
  writeField,
  writeNumber,
} from '../numbers/types.ts';
import { onSlots } from './shapes.ts';

const ADDRESSES = /^[ub](32|64)$/;

function partOf(decoder: Decoder, whole: ScalarType, count: number): ScalarType {
  const bits = whole.bits / count;
  return [8, 16, 32, 64].includes(bits)
    ? resized(whole, bits)
    : decoder.invalid(`cannot have ${count} parts`);
}

function packParts(decoder: Decoder, type: ScalarType, count: number): Step {
  const part = partOf(decoder, type, count);
  const result = decoder.target(type);
  const parts = decoder.sources(part, count);
  return (registers) => {
    for (let index = 0; index < count; index++) {
      if (part.bits === 64) copyWords(registers, result + 2 * index, parts[index], 64);
      else writeField(registers, result, index * part.bits, part.bits, registers[parts[index]]);
    }
  };
}

function unpackParts(decoder: Decoder, type: ScalarType, count: number): Step {
  const part = partOf(decoder, type, count);
  const parts = decoder.targets(part, count);
  const whole = decoder.source(type);
  return (registers) => {
    for (let index = 0; index < count; index++) {
      if (part.bits === 64) copyWords(registers, parts[index], whole + 2 * index, 64);
      else registers[parts[index]] = readField(registers, whole, index * part.bits);
    }
  };
}

/** All elements are read before any is written. */
function moveVector(decoder: Decoder, type: ScalarType, count: number): Step {
  const targets = decoder.targets(type, count);
  const sources = decoder.sources(type, count);
  const held = sources.map(() => decoder.frame.temporary(type.bits));
  return (registers) => {
    for (const [index, source] of sources.entries()) copyWords(registers, held[index], source, type.bits);
    for (const [index, target] of targets.entries()) copyWords(registers, target, held[index], type.bits);
  };
}

function move(decoder: Decoder): Step {
  const type = decoder.type(/^(pred|[busf](16|32|64)|b128)$/);
  const count = decoder.vectorLength();
  if (count > 1) return moveVector(decoder, type, count);
  const [targetParts, sourceParts] = decoder.instruction.operands.map((operand) => {
    if (operand.kind === 'braces') return operand.items.length;
    const variable = operand.kind === 'name' && !operand.component ? decoder.variableOf(operand) : undefined;
    return variable?.space === 'reg' && variable.lanes > 1 ? variable.lanes : undefined;
  });
  if (targetParts !== undefined) return unpackParts(decoder, type, targetParts);
  if (sourceParts !== undefined) return packParts(decoder, type, sourceParts);
  const result = decoder.target(type);
  const source = decoder.source(type);
  if (type.bits > 32) return (registers) => copyWords(registers, result, source, type.bits);
  return (registers) => {
    registers[result] = registers[source];
  };
}

/** Converting an address of another space is no error, but what it gives is out of bounds. */
function convertAddress(decoder: Decoder): Step {
  const type = decoder.type(ADDRESSES);
  const sign = decoder.has('to') ? -1 : 1;
  const space = takeSpace(decoder);
  if (space === 'generic') decoder.invalid('needs a state space');
  const { frame } = decoder;
  const change = frame.integer(sign * frame.program.addresses.windowOf(space), type);
  return onSlots(decoder, [type, type], (registers, result, a) => {
    if (type.bits === 64) addPairs(registers, result, a, change);
    else registers[result] = registers[a] + registers[change];
  });
}

function testSpace(decoder: Decoder): Step {
  const space = takeSpace(decoder);
  const { addresses } = decoder.frame.program;
  const result = decoder.target(PREDICATE);
  const a = decoder.source(resized(U32, addresses.bits));
  return (registers, { block }) => {
    const address = readNumber(registers, a, addresses.bits);
    const actual = addresses.spaceOf(address);
    const isOwn = rankOf(address - addresses.windowOf('shared')) === block.rank;
    // The window of the kernel's parameters lies within the global one.
    const matches = actual === space || (actual === 'param' && space === 'global');
    registers[result] = Number(actual === 'shared' ? space === 'cluster' || (matches && isOwn) : matches);
  };
}

/** An instruction on a generic or a shared address, which it sees as a shared one. */
function takeSharedAddress(decoder: Decoder): { type: ScalarType; window: number } {
  const window = takeSpace(decoder) === 'generic' ? decoder.frame.program.addresses.windowOf('shared') : 0;
  return { type: decoder.type(ADDRESSES), window };
}

function mapAddress(decoder: Decoder): Step {
  const { type, window } = takeSharedAddress(decoder);
  return onSlots(decoder, [type, type, U32], (registers, result, a, rank) => {
    const moved = moveToRank(readNumber(registers, a, type.bits) - window, registers[rank] >>> 0);
    writeNumber(registers, result, type.bits, moved + window);
  });
}

function rankOfAddress(decoder: Decoder): Step {
  const { type, window } = takeSharedAddress(decoder);
  return onSlots(decoder, [U32, type], (registers, result, a) => {
    registers[result] = rankOf(readNumber(registers, a, type.bits) - window);
  });
}

export function moveDefinitions(): Definitions {
  return {
    mov: move,
    cvta: convertAddress,
    isspacep: testSpace,
    mapa: mapAddress,
    getctarank: rankOfAddress,
  };
}
