/**
 * Floating-point arithmetic. An approximate instruction gives the nearest value to the true one, which is
 * within its stated error, and a `mul` is never fused with an `add`.
 */
import { type Decoder, type Definition, type Definitions, sequence } from '../decode/decoder.ts';
import type { Step } from '../machine/thread.ts';
import { type Arithmetic, arithmeticOf, narrowSum } from '../numbers/arithmetic.ts';
import { DOUBLE, doubleOf, highWordOf, isSubnormal, singleOf, wordOfSingle } from '../numbers/formats.ts';
import { type Finish, type FloatType, laneReader, laneWriter } from '../numbers/lanes.ts';
import { setPair } from '../numbers/pairs.ts';
import { PREDICATE, type ScalarType } from '../numbers/types.ts';
import { onSlots, onWords, uniform, type WordOperation } from './shapes.ts';

export const FLOATS = /^(f64|(f32|b?f16)(x2)?)$/;

type FloatOperation = (a: number, b: number, c: number) => number;

export function takeFinish(decoder: Decoder): Finish {
  return {
    rounding: decoder.choose('rn', 'rna', 'rz', 'rm', 'rp') ?? 'rn',
    flushes: decoder.has('ftz'),
    clamp: decoder.choose('sat', 'relu'),
  };
}

/** The commonest instructions of all, written out so that no call between words and words boxes a double. */
const PLAIN_SINGLES: Readonly<Record<string, WordOperation>> = {
  add: (a, b) => wordOfSingle(singleOf(a) + singleOf(b)),
  sub: (a, b) => wordOfSingle(singleOf(a) - singleOf(b)),
  mul: (a, b) => wordOfSingle(singleOf(a) * singleOf(b)),
  fma: (a, b, c) => wordOfSingle(narrowSum(singleOf(a) * singleOf(b), singleOf(c))),
};

function lanewise(
  decoder: Decoder,
  type: FloatType,
  finish: Finish,
  operands: number,
  compute: FloatOperation,
): Step {
  const types = uniform(type, operands);
  if (type.name === 'f32' && finish.rounding === 'rn' && !finish.flushes && !finish.clamp) {
    const general: WordOperation = (a, b, c) => wordOfSingle(compute(singleOf(a), singleOf(b), singleOf(c)));
    return onWords(decoder, types, PLAIN_SINGLES[decoder.instruction.mnemonic] ?? general);
  }
  const read = laneReader(type, finish.flushes);
  const write = laneWriter(type, finish);
  return onSlots(decoder, types, (registers, result, a, b, c) => {
    for (let lane = 0; lane < type.lanes; lane++) {
      const value = compute(read(registers, a, lane), read(registers, b, lane), read(registers, c, lane));
      write(registers, result, lane, value);
    }
  });
}

type Meaning = (arithmetic: Arithmetic, decoder: Decoder, type: FloatType) => FloatOperation;

function floating(operands: number, meaning: Meaning): Definition {
  return (decoder) => {
    const type = decoder.floatType(FLOATS);
    const finish = takeFinish(decoder);
    // ptxas accepts other roundings of bf16, which are not in the ISA and give nonsense.
    if (type.format.bits === 16 && finish.rounding !== 'rn') decoder.unmodelled();
    const compute = meaning(arithmeticOf(type.format, finish.rounding), decoder, type);
    return lanewise(decoder, type, finish, operands, compute);
  };
}

function approximate(compute: (a: number) => number): Definition {
  return floating(1, (_, decoder) => (decoder.has('approx') ? compute : decoder.unmodelled()));
}

function quotient({ divide }: Arithmetic, decoder: Decoder): FloatOperation {
  if (decoder.choose('approx', 'full') !== 'approx') return divide;
  // It multiplies by the reciprocal, which is flushed to zero for a huge divisor.
  return (a, b) => (Math.abs(b) > 2 ** 126 ? a * (0 / b) : a / b);
}

function truncated(value: number): number {
  return doubleOf(0, highWordOf(value));
}

/** With `.approx.ftz.f64`, these use only the high word of their operand and of their result. */
function approximable(meaning: (arithmetic: Arithmetic) => (a: number) => number): Definition {
  return floating(1, (arithmetic, decoder, { format }) => {
    const compute = meaning(arithmetic);
    const isCoarse =
      decoder.has('approx') && format === DOUBLE && decoder.instruction.modifiers.includes('ftz');
    return isCoarse ? (a) => truncated(compute(truncated(a))) : compute;
  });
}

function signMask({ bits, lanes }: ScalarType): number {
  return lanes === 2 ? 0x80008000 | 0 : 1 << (bits - 1);
}

/** `.xorsign` takes the signs from the operands' bits, since a NaN has one too. */
function withXorSign(decoder: Decoder, type: FloatType, magnitude: Step): Step {
  const [result, a, b] = decoder.instruction.operands.map((operand) => decoder.source(type, operand));
  const signs = decoder.frame.temporary(32);
  const read = laneReader(type);
  const saveSigns: Step = (registers) => {
    registers[signs] = (registers[a] ^ registers[b]) & signMask(type);
  };
  return sequence(sequence(saveSigns, magnitude), (registers) => {
    for (let lane = 0; lane < type.lanes; lane++) {
      const laneMask = type.lanes === 2 ? 0xffff << (16 * lane) : -1;
      if (!Number.isNaN(read(registers, result, lane))) registers[result] |= registers[signs] & laneMask;
    }
  });
}

type Choice = (a: number, b: number) => number;

export function dropsNaN(pick: Choice): Choice {
  return (a, b) => pick(Number.isNaN(a) ? b : a, Number.isNaN(b) ? a : b);
}

/** `Math.min` and `Math.max` put -0 below +0, as PTX does. */
function extremum(pick: Choice): Definition {
  return (decoder) => {
    const type = decoder.floatType(FLOATS);
    const prepare = decoder.has('abs') ? Math.abs : Number;
    const combine = decoder.has('NaN') ? pick : dropsNaN(pick);
    // Without a third operand, `c` is `a` again.
    const step = lanewise(decoder, type, takeFinish(decoder), decoder.remaining > 3 ? 3 : 2, (a, b, c) =>
      combine(combine(prepare(a), prepare(b)), prepare(c)),
    );
    return decoder.has('xorsign') ? withXorSign(decoder, type, step) : step;
  };
}

/** Only `abs.f64` keeps a NaN's bits, and it keeps the sign among them. */
function absolute(decoder: Decoder): Step {
  const type = decoder.floatType(FLOATS);
  if (type.format !== DOUBLE) return lanewise(decoder, type, takeFinish(decoder), 1, Math.abs);
  return onSlots(decoder, [type, type], (registers, result, a) => {
    const isNotNumber = Number.isNaN(doubleOf(registers[a], registers[a + 1]));
    setPair(registers, result, registers[a], registers[a + 1] & (isNotNumber ? -1 : 0x7fffffff));
  });
}

function copySign(decoder: Decoder): Step {
  const type = decoder.floatType(/^f(32|64)$/);
  const top = type.bits / 32 - 1;
  return onSlots(decoder, uniform(type, 2), (registers, result, a, b) => {
    const high = (registers[a + top] & signMask(type)) | (registers[b + top] & ~signMask(type));
    registers[result] = registers[b];
    registers[result + top] = high;
  });
}

function testProperty(decoder: Decoder): Step {
  const type = decoder.floatType(/^f(32|64)$/);
  const read = laneReader(type);
  const holds = decoder.lookUp<(value: number) => boolean>({
    finite: Number.isFinite,
    infinite: (value) => Math.abs(value) === Number.POSITIVE_INFINITY,
    number: (value) => !Number.isNaN(value),
    notanumber: Number.isNaN,
    // PTX counts the zeros as normal.
    normal: (value) => Number.isFinite(value) && !isSubnormal(type.format, value),
    subnormal: (value) => isSubnormal(type.format, value),
  });
  if (!holds) decoder.unmodelled();
  return onSlots(decoder, [PREDICATE, type], (registers, result, a) => {
    registers[result] = Number(holds(read(registers, a, 0)));
  });
}

// biome-ignore format: a table
export function floatDefinitions(): Definitions {
  return {
    add: floating(2, ({ add }) => add),
    sub: floating(2, ({ add }) => (a, b) => add(a, -b)),
    mul: floating(2, ({ multiply }) => multiply),
    fma: floating(3, ({ fma }) => fma),
    mad: floating(3, ({ fma }) => fma),
    div: floating(2, quotient),
    sqrt: approximable(({ sqrt }) => sqrt),
    rcp: approximable(({ divide }) => (a) => divide(1, a)),
    rsqrt: approximable(() => (a) => 1 / Math.sqrt(a)),
    neg: floating(1, () => (a) => -a),
    abs: absolute,
    min: extremum(Math.min),
    max: extremum(Math.max),
    copysign: copySign,
    testp: testProperty,
    sin: approximate(Math.sin),
    cos: approximate(Math.cos),
    tanh: approximate(Math.tanh),
    lg2: approximate(Math.log2),
    ex2: approximate((a) => 2 ** a),
  };
}
