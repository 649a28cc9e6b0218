/** Reading and writing the floating-point lanes of a register, under an instruction's modifiers. */
import {
  DOUBLE,
  decodeFloat,
  doubleOf,
  encodeFloat,
  type Format,
  flushSubnormal,
  highWordOf,
  isSubnormal,
  lowWordOf,
  type Rounding,
  SINGLE,
  singleOf,
  TENSOR_FLOAT,
  wordOfSingle,
} from './formats.ts';
import { type Registers, readField, type ScalarType, type Slot, writeField } from './types.ts';

export interface FloatType extends ScalarType {
  readonly format: Format;
}

export function isFloat(type: ScalarType): type is FloatType {
  return type.format !== undefined;
}

export type LaneReader = (registers: Registers, slot: Slot, lane: number) => number;
export type LaneWriter = (registers: Registers, slot: Slot, lane: number, value: number) => void;

export interface Finish {
  readonly rounding: Rounding;
  readonly flushes?: boolean;
  /** `sat` clamps to [0, 1] and turns NaN to 0. `relu` turns negative numbers to 0. */
  readonly clamp?: 'sat' | 'relu' | undefined;
  readonly staysFinite?: boolean;
}

/** A `tf32` lies in the high end of its word, like the single that it abbreviates. */
function paddingOf(format: Format): number {
  return format === TENSOR_FLOAT ? 32 - format.bits : 0;
}

export function laneReader(type: FloatType, flushes = false): LaneReader {
  const { format } = type;
  if (flushes) {
    const read = laneReader(type);
    return (registers, slot, lane) => flushSubnormal(format, read(registers, slot, lane));
  }
  if (format === DOUBLE) return (registers, slot) => doubleOf(registers[slot], registers[slot + 1]);
  if (format === SINGLE) return (registers, slot, lane) => singleOf(registers[slot + lane]);
  const laneBits = type.bits / type.lanes;
  const padding = paddingOf(format);
  return (registers, slot, lane) =>
    decodeFloat(format, readField(registers, slot, lane * laneBits + padding));
}

function unclampedWriter(type: FloatType, { rounding, flushes, staysFinite }: Finish): LaneWriter {
  const { format } = type;
  if (format === DOUBLE) {
    return (registers, slot, _, value) => {
      const result = flushes ? flushSubnormal(format, value) : value;
      registers[slot] = lowWordOf(result);
      registers[slot + 1] = highWordOf(result);
    };
  }
  const laneBits = type.bits / type.lanes;
  const padding = paddingOf(format);
  const isNative = format === SINGLE && rounding === 'rn';
  // The hardware rounds as if there were no least exponent, and flushes what is then below the least normal.
  const isTiny = (value: number): boolean =>
    isSubnormal(format, decodeFloat(format, encodeFloat(format, 2 * value, rounding, staysFinite)) / 2);
  return (registers, slot, lane, value) => {
    let bits = isNative ? wordOfSingle(value) : encodeFloat(format, value, rounding, staysFinite);
    if (flushes && isTiny(value)) bits &= 1 << (format.bits - 1);
    writeField(registers, slot, lane * laneBits, laneBits, bits << padding);
  };
}

export function laneWriter(type: FloatType, finish: Finish): LaneWriter {
  const write = unclampedWriter(type, finish);
  if (finish.clamp === 'sat') {
    return (registers, slot, lane, value) => write(registers, slot, lane, value > 0 ? Math.min(value, 1) : 0);
  }
  if (finish.clamp === 'relu') {
    return (registers, slot, lane, value) => write(registers, slot, lane, Math.max(value, 0));
  }
  return write;
}
