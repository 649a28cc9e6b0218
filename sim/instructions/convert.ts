/** `cvt`. */
import { type Decoder, sequence } from '../decode/decoder.ts';
import type { Register } from '../decode/frame.ts';
import type { Step } from '../machine/thread.ts';
import { arithmeticOf } from '../numbers/arithmetic.ts';
import { DOUBLE, type Rounding, roundToInteger, SINGLE } from '../numbers/formats.ts';
import { type Finish, type FloatType, isFloat, laneReader, laneWriter } from '../numbers/lanes.ts';
import { setPair } from '../numbers/pairs.ts';
import {
  clampTo,
  copyWords,
  extend,
  greatestOf,
  leastOf,
  readInteger,
  resized,
  S32,
  type ScalarType,
  type Slot,
  U32,
  WORD,
  wordsFor,
  writeInteger,
  writeNumber,
} from '../numbers/types.ts';
import { takeFinish } from './float.ts';
import { onExact } from './shapes.ts';

const CONVERTIBLE = /^([us](8|16|32|64)|f32|f64|tf32|b?f16(x2)?|u?e\dm\dx2)$/;
const INTEGER_ROUNDINGS: Readonly<Record<string, Rounding>> = { rni: 'rn', rzi: 'rz', rmi: 'rm', rpi: 'rp' };

/** After a value is written to a register wider than its type, extends it to fill the register. */
export function widening(type: ScalarType, { slot, bits }: Register): Step | undefined {
  if (bits <= type.bits) return undefined;
  const words = wordsFor(type.bits);
  return (registers) => {
    if (type.bits < 32) registers[slot] = extend(registers[slot], type);
    const fill = type.kind === 's' ? registers[slot + words - 1] >> 31 : 0;
    for (let word = words; word * 32 < bits; word++) registers[slot + word] = fill;
  };
}

/** `.ftz` concerns only the side that is an `f32`. */
function finishFor({ format }: FloatType, finish: Finish): Finish {
  return { ...finish, flushes: finish.flushes && format === SINGLE };
}

function integerToInteger(decoder: Decoder, to: ScalarType, from: ScalarType, result: Slot): Step {
  const a = decoder.source(from, decoder.operand(), 'wider');
  if (decoder.has('sat')) {
    return (registers) =>
      writeInteger(registers, result, to.bits, clampTo(to, readInteger(registers, a, from)));
  }
  if (from.bits >= to.bits) return (registers) => copyWords(registers, result, a, to.bits);
  return (registers) => {
    const low = extend(registers[a], from);
    if (to.bits === 64) setPair(registers, result, low, low < 0 ? -1 : 0);
    else registers[result] = low;
  };
}

function integerToFloat(decoder: Decoder, to: FloatType, from: ScalarType, result: Slot): Step {
  const a = decoder.source(from, decoder.operand(), 'wider');
  const finish = takeFinish(decoder);
  const write = laneWriter(to, finishFor(to, finish));
  if (from.bits < 64) return (registers) => write(registers, result, 0, extend(registers[a], from));
  const { add } = arithmeticOf(to.format, finish.rounding);
  const highType = resized(from, 32);
  return (registers) =>
    write(registers, result, 0, add(extend(registers[a + 1], highType) * WORD, registers[a] >>> 0));
}

/** It always saturates. What NaN gives depends on the widths. */
function floatToInteger(decoder: Decoder, to: ScalarType, from: FloatType, result: Slot): Step {
  const a = decoder.source(from, decoder.operand(), 'wider');
  const rounding = decoder.lookUp(INTEGER_ROUNDINGS) ?? decoder.invalid('needs an integer rounding mode');
  const read = laneReader(from, decoder.has('ftz') && from.format === SINGLE);
  const least = Number(leastOf(to));
  const greatest = greatestOf(to);
  const beyond = Number(greatest + 1n);
  const ofNotNumber = from.format === DOUBLE || to.bits === 64 ? 2 ** (to.bits - 1) : 0;
  decoder.has('sat');
  return (registers) => {
    const value = Math.max(roundToInteger(read(registers, a, 0), rounding), least);
    if (value >= beyond) writeInteger(registers, result, to.bits, greatest);
    else writeNumber(registers, result, to.bits, Number.isNaN(value) ? ofNotNumber : value);
  };
}

/** Where two scalars are packed, the first goes to the upper lane. */
function floatToFloat(decoder: Decoder, to: FloatType, from: FloatType, result: Slot): Step {
  const first = decoder.source(from, decoder.operand(), 'wider');
  const second = to.lanes > from.lanes ? decoder.source(from) : first;
  const integerRounding = decoder.lookUp(INTEGER_ROUNDINGS);
  const finish = { ...takeFinish(decoder), staysFinite: decoder.has('satfinite') };
  if (!finish.staysFinite && to.name.startsWith('e')) decoder.invalid('needs .satfinite');
  const read = laneReader(from, finishFor(from, finish).flushes);
  const write = laneWriter(to, finishFor(to, finish));
  return (registers) => {
    const lower = read(registers, second, 0);
    if (to.lanes === 2) write(registers, result, 1, read(registers, first, from.lanes - 1));
    write(registers, result, 0, integerRounding ? roundToInteger(lower, integerRounding) : lower);
  };
}

/** `cvt.pack.sat` clamps two words and packs them below what a third operand brings. */
function pack(decoder: Decoder): Step {
  const field = decoder.type(/^[us](4|8|16)$/);
  const bits = BigInt(field.bits);
  const clamp = (value: bigint): bigint => BigInt.asUintN(field.bits, clampTo(field, value));
  decoder.ignore(/^(sat|s32|b32)$/);
  const rest = field.bits === 16 ? [] : [U32];
  return onExact(
    decoder,
    [U32, S32, S32, ...rest],
    (a, b, c = 0n) => (((c << bits) | clamp(a)) << bits) | clamp(b),
  );
}

function conversion(decoder: Decoder, to: ScalarType, from: ScalarType, result: Slot): Step {
  if (isFloat(to) && isFloat(from) && to.lanes >= from.lanes) return floatToFloat(decoder, to, from, result);
  if (to.lanes + from.lanes > 2) decoder.unmodelled();
  if (isFloat(to)) return integerToFloat(decoder, to, from, result);
  return isFloat(from)
    ? floatToInteger(decoder, to, from, result)
    : integerToInteger(decoder, to, from, result);
}

export function convert(decoder: Decoder): Step {
  if (decoder.has('pack')) return pack(decoder);
  const to = decoder.type(CONVERTIBLE);
  const from = decoder.type(CONVERTIBLE);
  const result = decoder.targetRegister(to, 'wider');
  const step = conversion(decoder, to, from, result.slot);
  const widen = widening(to, result);
  return widen ? sequence(step, widen) : step;
}
