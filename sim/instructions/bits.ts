/** Logic, shifts and bit fields. */
import { type Decoder, type Definition, type Definitions, sequence } from '../decode/decoder.ts';
import type { Step } from '../machine/thread.ts';
import { funnel, setPair, shiftPairLeft, shiftPairRight } from '../numbers/pairs.ts';
import { extend, type Registers, type ScalarType, type Slot, U32 } from '../numbers/types.ts';
import { onExact, onSlots, onWords, takeSlots, uniform, type WordOperation } from './shapes.ts';

const BITS = /^[bus](16|32|64)$/;
const WORD_TYPES = /^[bus]32$/;
const WORDS_AND_PAIRS = /^[bus](32|64)$/;

type WordStep = (result: Slot, a: Slot, b: Slot) => Step;

const and: WordStep = (result, a, b) => (registers) => {
  registers[result] = registers[a] & registers[b];
};
const or: WordStep = (result, a, b) => (registers) => {
  registers[result] = registers[a] | registers[b];
};
const xor: WordStep = (result, a, b) => (registers) => {
  registers[result] = registers[a] ^ registers[b];
};

/** A missing second operand is all ones, which makes `not` of `xor`. */
function logic(operands: 1 | 2, stepOf: WordStep): Definition {
  return (decoder) => {
    const type = decoder.type(/^(pred|[bus](16|32|64))$/);
    const [result, a, b = decoder.frame.integer(-1, type)] = takeSlots(decoder, uniform(type, operands));
    const low = stepOf(result, a, b);
    return type.bits < 64 ? low : sequence(low, stepOf(result + 1, a + 1, b + 1));
  };
}

function logicalNot(decoder: Decoder): Step {
  return onExact(decoder, uniform(decoder.type(BITS), 1), (a) => BigInt(a === 0n));
}

function lookUpBits(a: number, b: number, c: number, table: number): number {
  let result = 0;
  for (let row = 0; row < 8; row++) {
    if ((table >> row) & 1) result |= (row & 4 ? a : ~a) & (row & 2 ? b : ~b) & (row & 1 ? c : ~c);
  }
  return result;
}

/** Shift amounts are clamped to the width. */
function shiftLeft(decoder: Decoder): Step {
  const type = decoder.type(BITS);
  if (type.bits < 64) return onWords(decoder, [type, type, U32], (a, b) => (b & ~31 ? 0 : a << b));
  return onSlots(decoder, [type, type, U32], (registers, result, a, b) => {
    shiftPairLeft(registers, result, a, registers[b] >>> 0);
  });
}

function shiftRight(decoder: Decoder): Step {
  const type = decoder.type(BITS);
  const isSigned = type.kind === 's';
  if (type.bits === 64) {
    return onSlots(decoder, [type, type, U32], (registers, result, a, b) => {
      shiftPairRight(registers, result, a, registers[b] >>> 0, isSigned);
    });
  }
  if (isSigned) return onWords(decoder, [type, type, U32], (a, b) => extend(a, type) >> (b & ~31 ? 31 : b));
  return onWords(decoder, [type, type, U32], (a, b) => (b & ~31 ? 0 : (extend(a, type) >>> b) | 0));
}

function takeWraps(decoder: Decoder): boolean {
  return (decoder.choose('clamp', 'wrap') ?? decoder.unmodelled()) === 'wrap';
}

/** Brings a count into the range from 0 to 32. */
function limit(count: number, wraps: boolean): number {
  return wraps ? count & 31 : Math.min(count >>> 0, 32);
}

function funnelShift(decoder: Decoder): Step {
  const wraps = takeWraps(decoder);
  const isLeft = (decoder.choose('l', 'r') ?? decoder.unmodelled()) === 'l';
  const [result, low, high, amount] = takeSlots(decoder, uniform(decoder.type(WORD_TYPES), 3));
  return (registers) => {
    const count = limit(registers[amount], wraps);
    registers[result] = funnel(registers[low], registers[high], isLeft ? 32 - count : count);
  };
}

function countOnes(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function reverse(word: number): number {
  let result = 0;
  for (let bit = 0; bit < 32; bit++) result = (result << 1) | ((word >>> bit) & 1);
  return result;
}

/** How many leading bits equal those of `fill`, which is 0 or -1. */
function leadingRun(registers: Registers, slot: Slot, bits: number, fill: number): number {
  const high = bits === 64 ? Math.clz32(registers[slot + 1] ^ fill) : 0;
  return high < bits - 32 ? high : high + Math.clz32(registers[slot] ^ fill);
}

type Count = (registers: Registers, slot: Slot, type: ScalarType) => number;

function counting(decoder: Decoder, count: Count): Step {
  const type = decoder.type(WORDS_AND_PAIRS);
  return onSlots(decoder, [U32, type], (registers, result, a) => {
    registers[result] = count(registers, a, type);
  });
}

function findBit(decoder: Decoder): Step {
  const givesShift = decoder.has('shiftamt');
  return counting(decoder, (registers, a, { kind, bits }) => {
    const run = leadingRun(registers, a, bits, kind === 's' ? registers[a + bits / 32 - 1] >> 31 : 0);
    return givesShift && run < bits ? run : bits - 1 - run;
  });
}

function reverseBits(decoder: Decoder): Step {
  const type = decoder.type(WORDS_AND_PAIRS);
  if (type.bits === 32) return onWords(decoder, [type, type], reverse);
  return onSlots(decoder, [type, type], (registers, result, a) => {
    setPair(registers, result, reverse(registers[a + 1]), reverse(registers[a]));
  });
}

function findNthSet(mask: number, base: number, offset: number): number {
  if (offset === 0) return (mask >>> base) & 1 ? base : -1;
  let left = Math.abs(offset);
  for (let position = base; position >= 0 && position < 32; position += Math.sign(offset)) {
    if ((mask >>> position) & 1 && --left === 0) return position;
  }
  return -1;
}

function lowBits(word: number, count: number, isSigned: boolean): number {
  if (count === 0) return 0;
  return isSigned ? (word << -count) >> -count : word & (-1 >>> -count);
}

function fieldMask(position: number, length: number): number {
  return position > 31 ? 0 : lowBits(-1, Math.min(length, 32), false) << position;
}

function extractField(decoder: Decoder): Step {
  const type = decoder.type(WORDS_AND_PAIRS);
  const isSigned = type.kind === 's';
  if (type.bits === 64) {
    const keep = isSigned ? BigInt.asIntN : BigInt.asUintN;
    return onExact(decoder, [type, type, U32, U32], (a, b, c) => keep(Number(c & 0xffn), a >> (b & 0xffn)));
  }
  return onWords(decoder, [type, type, U32, U32], (a, b, c) => {
    const shifted = funnel(a, isSigned ? a >> 31 : 0, Math.min(b & 0xff, 32));
    return lowBits(shifted, Math.min(c & 0xff, 32), isSigned);
  });
}

function insertField(decoder: Decoder): Step {
  const type = decoder.type(WORDS_AND_PAIRS);
  if (type.bits === 32) {
    return onWords(
      decoder,
      uniform(type, 4),
      (a, b, c, d) => b ^ ((b ^ (a << c)) & fieldMask(c & 0xff, d & 0xff)),
    );
  }
  return onExact(decoder, [type, type, type, U32, U32], (a, b, c, d) => {
    const mask = ((1n << (d & 0xffn)) - 1n) << (c & 0xffn);
    return b ^ ((b ^ (a << (c & 0xffn))) & mask);
  });
}

/** The selectors that each mode of `prmt` stands for, by the low two bits of its operand. */
const PERMUTATIONS: Readonly<Record<string, readonly number[]>> = {
  f4e: [0x3210, 0x4321, 0x5432, 0x6543],
  b4e: [0x5670, 0x6701, 0x7012, 0x0123],
  rc8: [0x0000, 0x1111, 0x2222, 0x3333],
  ecl: [0x3210, 0x3211, 0x3222, 0x3333],
  ecr: [0x0000, 0x1110, 0x2210, 0x3210],
  rc16: [0x1010, 0x3232, 0x1010, 0x3232],
};

function permute(a: number, b: number, selectors: number): number {
  let result = 0;
  for (let byte = 0; byte < 4; byte++) {
    const selector = selectors >> (4 * byte);
    const atTop = (selector & 4 ? b : a) << (24 - 8 * (selector & 3));
    result |= ((selector & 8 ? atTop >> 31 : atTop) >>> 24) << (8 * byte);
  }
  return result;
}

function wordInstruction(
  operands: number,
  define: (decoder: Decoder, type: ScalarType) => WordOperation,
): Definition {
  return (decoder) => {
    const type = decoder.type(WORD_TYPES);
    return onWords(decoder, uniform(type, operands), define(decoder, type));
  };
}

export function bitDefinitions(): Definitions {
  return {
    and: logic(2, and),
    or: logic(2, or),
    xor: logic(2, xor),
    not: logic(1, xor),
    cnot: logicalNot,
    lop3: wordInstruction(4, () => lookUpBits),
    shl: shiftLeft,
    shr: shiftRight,
    shf: funnelShift,
    popc: (decoder) =>
      counting(
        decoder,
        (registers, a, { bits }) => countOnes(registers[a]) + countOnes(bits > 32 ? registers[a + 1] : 0),
      ),
    clz: (decoder) => counting(decoder, (registers, a, { bits }) => leadingRun(registers, a, bits, 0)),
    bfind: findBit,
    brev: reverseBits,
    fns: wordInstruction(3, () => findNthSet),
    bfe: extractField,
    bfi: insertField,
    bmsk: wordInstruction(2, (decoder) => {
      const wraps = takeWraps(decoder);
      return (a, b) => fieldMask(limit(a, wraps), limit(b, wraps));
    }),
    szext: wordInstruction(2, (decoder, { kind }) => {
      const wraps = takeWraps(decoder);
      return (a, b) => lowBits(a, limit(b, wraps), kind === 's');
    }),
    prmt: wordInstruction(3, (decoder) => {
      const mode = decoder.lookUp(PERMUTATIONS);
      return mode ? (a, b, c) => permute(a, b, mode[c & 3]) : permute;
    }),
  };
}
