/** Comparison and selection. */
import type { Decoder, Definitions } from '../decode/decoder.ts';
import type { Step } from '../machine/thread.ts';
import { isFloat, laneReader, laneWriter } from '../numbers/lanes.ts';
import { comparePairs } from '../numbers/pairs.ts';
import {
  copyWords,
  extend,
  PREDICATE,
  type Registers,
  type ScalarType,
  writeField,
} from '../numbers/types.ts';
import { onSlots, onWords } from './shapes.ts';

const COMPARABLE = /^([busf](16|32|64)|bf16|b?f16x2)$/;
const SELECTABLE = /^[busf](16|32|64)$/;

const LESS = 1;
const EQUAL = 2;
const GREATER = 4;
const UNORDERED = 8;

// biome-ignore format: a table
/** The outcomes for which each comparison holds. */
const COMPARISONS: Readonly<Record<string, number>> = {
  lt: LESS, le: LESS | EQUAL, eq: EQUAL, ne: LESS | GREATER, ge: GREATER | EQUAL, gt: GREATER,
  lo: LESS, ls: LESS | EQUAL, hs: GREATER | EQUAL, hi: GREATER,
  ltu: UNORDERED | LESS, leu: UNORDERED | LESS | EQUAL, equ: UNORDERED | EQUAL,
  neu: UNORDERED | LESS | GREATER, geu: UNORDERED | GREATER | EQUAL, gtu: UNORDERED | GREATER,
  num: LESS | EQUAL | GREATER, nan: UNORDERED,
};

function outcome(a: number, b: number): number {
  if (a < b) return LESS;
  if (a > b) return GREATER;
  return a === b ? EQUAL : UNORDERED;
}

/** 1 where a lane's comparison holds, else 0. */
type Test = (registers: Registers, lane: number) => number;

function takeTest(decoder: Decoder, type: ScalarType): Test {
  const holds = decoder.lookUp(COMPARISONS) ?? decoder.unmodelled();
  const a = decoder.source(type);
  const b = decoder.source(type);
  if (isFloat(type)) {
    const read = laneReader(type, decoder.has('ftz'));
    return (registers, lane) => (holds & outcome(read(registers, a, lane), read(registers, b, lane)) ? 1 : 0);
  }
  const isSigned = type.kind === 's';
  if (type.bits === 64)
    return (registers) => (holds & outcome(comparePairs(registers, a, b, isSigned), 0) ? 1 : 0);
  return (registers) => (holds & outcome(extend(registers[a], type), extend(registers[b], type)) ? 1 : 0);
}

/** Takes `.and`, `.or` or `.xor` and its predicate, if there is one. */
function takeCombination(decoder: Decoder): ((registers: Registers, truth: number) => number) | undefined {
  const operator = decoder.choose('and', 'or', 'xor');
  if (!operator) return undefined;
  const other = decoder.source(PREDICATE);
  if (operator === 'and') return (registers, truth) => truth & registers[other];
  return (registers, truth) => (operator === 'or' ? truth | registers[other] : truth ^ registers[other]);
}

/** The second predicate gets the second lane's comparison, or else the complement of the only one. */
function setPredicate(decoder: Decoder): Step {
  const type = decoder.type(COMPARABLE);
  const [first, second] = decoder.targetPair(PREDICATE, PREDICATE);
  const test = takeTest(decoder, type);
  const combine = takeCombination(decoder);
  return (registers) => {
    const truth = test(registers, 0);
    const otherTruth = type.lanes === 2 ? test(registers, 1) : truth ^ 1;
    const firstValue = combine ? combine(registers, truth) : truth;
    registers[second] = combine ? combine(registers, otherTruth) : otherTruth;
    registers[first] = firstValue;
  };
}

/** True is 1.0 in a float, and all ones in an integer. */
function setValue(decoder: Decoder): Step {
  const resultType = decoder.type(/^([usf](16|32)|bf16|b?f16x2)$/);
  const type = decoder.type(COMPARABLE);
  const result = decoder.target(resultType);
  const test = takeTest(decoder, type);
  const combine = takeCombination(decoder);
  const laneBits = resultType.bits / type.lanes;
  const writeFloat = isFloat(resultType) ? laneWriter(resultType, { rounding: 'rn' }) : undefined;
  if (writeFloat && resultType.lanes !== type.lanes) decoder.unmodelled();
  return (registers) => {
    for (let lane = 0; lane < type.lanes; lane++) {
      const truth = combine ? combine(registers, test(registers, lane)) : test(registers, lane);
      if (writeFloat) writeFloat(registers, result, lane, truth);
      else writeField(registers, result, lane * laneBits, laneBits, -truth);
    }
  };
}

function selectByPredicate(decoder: Decoder): Step {
  const type = decoder.type(SELECTABLE);
  if (type.bits < 64) return onWords(decoder, [type, type, type, PREDICATE], (a, b, c) => (c ? a : b));
  return onSlots(decoder, [type, type, type, PREDICATE], (registers, result, a, b, c) => {
    copyWords(registers, result, registers[c] ? a : b, 64);
  });
}

function selectBySign(decoder: Decoder): Step {
  const type = decoder.type(SELECTABLE);
  const signType = decoder.type(/^[sf]32$/);
  const read = isFloat(signType) ? laneReader(signType, decoder.has('ftz')) : undefined;
  return onSlots(decoder, [type, type, type, signType], (registers, result, a, b, c) => {
    copyWords(registers, result, (read ? read(registers, c, 0) : registers[c]) >= 0 ? a : b, type.bits);
  });
}

export function comparisonDefinitions(): Definitions {
  return { setp: setPredicate, set: setValue, selp: selectByPredicate, slct: selectBySign };
}
