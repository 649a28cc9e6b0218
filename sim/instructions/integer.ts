/** Integer arithmetic (PTX ISA, "Integer Arithmetic Instructions" and "Extended-Precision"). */
import type { Decoder, Definition, Definitions } from '../decode/decoder.ts';
import type { Step } from '../machine/thread.ts';
import {
  addPairs,
  comparePairs,
  multiplyPairs,
  setPair,
  subtractPairs,
  upperProduct,
} from '../numbers/pairs.ts';
import {
  copyWords,
  extend,
  readInteger,
  resized,
  S32,
  type ScalarType,
  type Slot,
  U32,
  WORD,
  writeInteger,
} from '../numbers/types.ts';
import {
  onExact,
  onSlots,
  onWords,
  type SlotOperation,
  takeSlots,
  uniform,
  type WordOperation,
} from './shapes.ts';

const INTEGERS = /^[us](16|32|64)$/;
const INTEGERS_AND_PAIRS = /^[us](16|32|64|16x2)$/;
/** What a division by zero gives here. PTX leaves it to the machine. */
const UNSPECIFIED = -1;

export function saturate(value: number): number {
  return Math.max(-(2 ** 31), Math.min(value, 2 ** 31 - 1));
}

function byLanes(type: ScalarType, compute: (a: number, b: number) => number): WordOperation {
  return type.lanes === 1 ? compute : (a, b) => (compute(a, b) & 0xffff) | (compute(a >> 16, b >> 16) << 16);
}

/**
 * Adds or subtracts with the carry flag coming in, going out, or both. Subtraction adds the complement, so
 * the flag is set where nothing is borrowed. The ISA does not say so, but nvcc's 128-bit division needs it.
 */
function carryChain(decoder: Decoder, bits: number, sign: 1 | -1, [result, a, b]: readonly Slot[]): Step {
  const takesCarry = decoder.instruction.mnemonic.endsWith('c');
  const setsCarry = decoder.has('cc');
  if (bits < 32) decoder.unmodelled();
  const flipped = sign < 0 ? -1 : 0;
  return (registers, thread) => {
    let carry = takesCarry ? thread.carry : flipped & 1;
    for (let word = 0; word * 32 < bits; word++) {
      const sum = (registers[a + word] >>> 0) + ((registers[b + word] ^ flipped) >>> 0) + carry;
      registers[result + word] = sum;
      carry = sum >= WORD ? 1 : 0;
    }
    if (setsCarry) thread.carry = carry;
  };
}

function usesCarry({ instruction }: Decoder): boolean {
  return instruction.mnemonic.endsWith('c') || instruction.modifiers.includes('cc');
}

function sum(sign: 1 | -1): Definition {
  return (decoder) => {
    const type = decoder.type(INTEGERS_AND_PAIRS);
    const types = uniform(type, 2);
    if (usesCarry(decoder)) return carryChain(decoder, type.bits, sign, takeSlots(decoder, types));
    if (type.bits === 64) return onSlots(decoder, types, sign > 0 ? addPairs : subtractPairs);
    const exact = (a: number, b: number): number => a + sign * b;
    if (type.lanes === 2) return onWords(decoder, types, byLanes(type, exact));
    if (type.name === 's32' && decoder.has('sat'))
      return onWords(decoder, types, (a, b) => saturate(exact(a, b)));
    const [result, a, b] = takeSlots(decoder, types);
    return (registers) => {
      registers[result] = registers[a] + Math.imul(sign, registers[b]);
    };
  };
}

type Part = 'lo' | 'hi' | 'wide';

function productOf(type: ScalarType, part: Part): SlotOperation {
  const isSigned = type.kind === 's';
  if (type.bits === 64) {
    if (part === 'lo') return multiplyPairs;
    return (registers, result, a, b) => {
      const product = readInteger(registers, a, type) * readInteger(registers, b, type);
      writeInteger(registers, result, 64, product >> 64n);
    };
  }
  if (part === 'lo' || type.bits === 16) {
    const shift = part === 'hi' ? 16 : 0;
    return (registers, result, a, b) => {
      registers[result] = Math.imul(extend(registers[a], type), extend(registers[b], type)) >> shift;
    };
  }
  return (registers, result, a, b) => {
    const high = upperProduct(registers[a], registers[b], isSigned);
    if (part === 'hi') registers[result] = high;
    else setPair(registers, result, Math.imul(registers[a], registers[b]), high);
  };
}

function productOf24Bits(type: ScalarType, part: Part): SlotOperation {
  const factor = resized(type, 24);
  const unit = part === 'hi' ? 2 ** 16 : 1;
  return (registers, result, a, b) => {
    registers[result] = Math.floor((extend(registers[a], factor) * extend(registers[b], factor)) / unit);
  };
}

function takeProduct(decoder: Decoder): {
  type: ScalarType;
  resultType: ScalarType;
  multiply: SlotOperation;
} {
  const isShort = decoder.instruction.mnemonic.endsWith('24');
  const type = decoder.type(isShort ? /^[us]32$/ : INTEGERS);
  const part = decoder.choose('lo', 'hi', 'wide') ?? decoder.unmodelled();
  if (part === 'wide' && (isShort || type.bits === 64)) decoder.unmodelled();
  const resultType = part === 'wide' ? resized(type, 2 * type.bits) : type;
  return { type, resultType, multiply: (isShort ? productOf24Bits : productOf)(type, part) };
}

function multiply(decoder: Decoder): Step {
  const { type, resultType, multiply } = takeProduct(decoder);
  return onSlots(decoder, [resultType, type, type], multiply);
}

function multiplyAdd(decoder: Decoder): Step {
  const { type, resultType, multiply } = takeProduct(decoder);
  const product = decoder.frame.temporary(resultType.bits);
  const result = decoder.target(resultType);
  const [a, b, c] = [type, type, resultType].map((each) => decoder.source(each));
  decoder.preludes.push((registers) => multiply(registers, product, a, b, b));
  if (usesCarry(decoder)) return carryChain(decoder, resultType.bits, 1, [result, product, c]);
  if (resultType.bits === 64) return (registers) => addPairs(registers, result, product, c);
  const saturates = type.name === 's32' && decoder.has('sat');
  return (registers) => {
    const total = registers[product] + registers[c];
    registers[result] = saturates ? saturate(total) : total;
  };
}

function division(
  narrow: (a: number, b: number) => number,
  wide: (a: bigint, b: bigint) => bigint,
): Definition {
  return (decoder) => {
    const type = decoder.type(INTEGERS);
    const types = uniform(type, 2);
    if (type.bits === 64)
      return onExact(decoder, types, (a, b) => (b === 0n ? BigInt(UNSPECIFIED) : wide(a, b)));
    return onWords(decoder, types, (a, b) =>
      extend(b, type) === 0 ? UNSPECIFIED : narrow(extend(a, type), extend(b, type)) | 0,
    );
  };
}

function extremum(sign: 1 | -1): Definition {
  return (decoder) => {
    const type = decoder.type(INTEGERS_AND_PAIRS);
    if (type.bits === 64) {
      return onSlots(decoder, uniform(type, 2), (registers, result, a, b) => {
        copyWords(registers, result, sign * comparePairs(registers, a, b, type.kind === 's') > 0 ? a : b, 64);
      });
    }
    const lane = resized(type, type.bits / type.lanes);
    const floor = decoder.has('relu') ? 0 : -WORD;
    const pick = sign > 0 ? Math.max : Math.min;
    const compute = (a: number, b: number): number =>
      Math.max(pick(extend(a, lane), extend(b, lane)), floor) | 0;
    return onWords(decoder, uniform(type, 2), byLanes(type, compute));
  };
}

function negation(onlyIfNegative: boolean): Definition {
  return (decoder) => {
    const type = decoder.type(/^s(16|32|64)$/);
    const types = uniform(type, 1);
    if (type.bits < 64)
      return onWords(decoder, types, (a) => (onlyIfNegative && extend(a, type) > 0 ? a : -a | 0));
    const zero = decoder.frame.integer(0, type);
    return onSlots(decoder, types, (registers, result, a) => {
      if (onlyIfNegative && registers[a + 1] >= 0) copyWords(registers, result, a, 64);
      else subtractPairs(registers, result, zero, a);
    });
  };
}

function dotProduct(lanes: 2 | 4): Definition {
  return (decoder) => {
    const left = resized(decoder.type(/^[us]32$/), 32 / lanes);
    const right = resized(decoder.type(/^[us]32$/), 8);
    const skipped = lanes === 2 && decoder.choose('lo', 'hi') === 'hi' ? 16 : 0;
    return onWords(decoder, [S32, U32, U32, S32], (a, b, c) => {
      let total = c;
      for (let lane = 0; lane < lanes; lane++) {
        total += extend(a >> (lane * left.bits), left) * extend(b >> (skipped + 8 * lane), right);
      }
      return total | 0;
    });
  };
}

export function integerDefinitions(): Definitions {
  return {
    add: sum(1),
    addc: sum(1),
    sub: sum(-1),
    subc: sum(-1),
    mul: multiply,
    mul24: multiply,
    mad: multiplyAdd,
    madc: multiplyAdd,
    mad24: multiplyAdd,
    div: division(
      (a, b) => a / b,
      (a, b) => a / b,
    ),
    rem: division(
      (a, b) => a % b,
      (a, b) => a % b,
    ),
    min: extremum(-1),
    max: extremum(1),
    neg: negation(false),
    abs: negation(true),
    sad: (decoder) =>
      onExact(decoder, uniform(decoder.type(INTEGERS), 3), (a, b, c) => c + (a < b ? b - a : a - b)),
    dp2a: dotProduct(2),
    dp4a: dotProduct(4),
  };
}
