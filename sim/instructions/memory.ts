/** Loads, stores and the stack. */
import { ignoreCacheHints, ignoreOrdering, takeAddress, takeSpace } from '../decode/address.ts';
import { type Decoder, type Definitions, sequence } from '../decode/decoder.ts';
import { fail } from '../errors.ts';
import { load, type Place, store } from '../machine/access.ts';
import type { Step, Thread } from '../machine/thread.ts';
import { readNumber, writeNumber } from '../numbers/types.ts';
import { widening } from './convert.ts';
import { noOperation } from './shapes.ts';

const STORABLE = /^([bus](8|16|32|64)|f32|f64|b128)$/;
const SIZES = /^u(32|64)$/;
const LEAST_ALLOCA_ALIGNMENT = 8;

function checkUnchanged({ grid }: Thread, { segment, offset }: Place, size: number): void {
  const initial = grid.program.initialGlobal.bytes;
  for (let at = offset; at < Math.min(offset + size, initial.length); at++) {
    if (segment.bytes[at] !== initial[at])
      fail('memory', 'a non-coherent load reads what the kernel has written');
  }
}

function loadValues(decoder: Decoder): Step {
  const space = takeSpace(decoder);
  const type = decoder.type(STORABLE);
  const isNonCoherent = space === 'global' && decoder.has('nc');
  const targets = decoder
    .elements(decoder.vectorLength())
    .map((each) => decoder.targetRegister(type, 'wider', each));
  const address = takeAddress(decoder, space);
  ignoreOrdering(decoder);
  ignoreCacheHints(decoder);
  const stride = type.bits / 8;
  const size = stride * targets.length;
  const step: Step = (registers, thread) => {
    const place = address.locate(registers, thread, size, 'read');
    if (isNonCoherent) checkUnchanged(thread, place, size);
    for (let index = 0; index < targets.length; index++) {
      load(place.segment.view, place.offset + index * stride, type, registers, targets[index].slot);
    }
  };
  return targets
    .flatMap((target) => (target.bits > 32 && widening(type, target)) || [])
    .reduce(sequence, step);
}

function storeValues(decoder: Decoder): Step {
  const space = takeSpace(decoder);
  const type = decoder.type(STORABLE);
  const address = takeAddress(decoder, space);
  const sources = decoder.sources(type, decoder.vectorLength(), 'wider');
  ignoreOrdering(decoder);
  ignoreCacheHints(decoder);
  const stride = type.bits / 8;
  return (registers, thread) => {
    const { segment, offset } = address.locate(registers, thread, stride * sources.length, 'write');
    for (let index = 0; index < sources.length; index++) {
      store(segment.view, offset + index * stride, type, registers, sources[index]);
    }
  };
}

function allocateOnStack(decoder: Decoder): Step {
  const type = decoder.type(SIZES);
  const result = decoder.target(type);
  const size = decoder.source(type);
  const alignment = Math.max(decoder.remaining > 0 ? decoder.immediate() : 0, LEAST_ALLOCA_ALIGNMENT);
  return (registers, { local, grid }) => {
    const bytes = readNumber(registers, size, type.bits);
    if (bytes < 0) fail('limit', 'an alloca does not fit in local memory');
    const address = local.allocate('an alloca', bytes, alignment, grid.program.hasExactAlignment);
    writeNumber(registers, result, type.bits, address);
  };
}

function saveStack(decoder: Decoder): Step {
  const type = decoder.type(SIZES);
  const result = decoder.target(type);
  return (registers, { local }) => writeNumber(registers, result, type.bits, local.top);
}

function restoreStack(decoder: Decoder): Step {
  const type = decoder.type(SIZES);
  const saved = decoder.source(type);
  return (registers, { local }) => {
    const top = readNumber(registers, saved, type.bits);
    if (top < local.extent.base || top > local.top)
      fail('undefined', 'stackrestore needs a value from stacksave');
    local.popTo(top);
  };
}

export function memoryDefinitions(): Definitions {
  return {
    ld: loadValues,
    ldu: loadValues,
    st: storeValues,
    alloca: allocateOnStack,
    stacksave: saveStack,
    stackrestore: restoreStack,
    fence: noOperation,
    membar: noOperation,
    prefetch: noOperation,
    prefetchu: noOperation,
    applypriority: noOperation,
    createpolicy: noOperation,
    discard: noOperation,
  };
}
