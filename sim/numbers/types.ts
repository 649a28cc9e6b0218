/** PTX's types, and how their values lie in registers. */
import * as formats from './formats.ts';

/** Untyped bits, unsigned, signed, floating-point or predicate. */
export type Kind = 'b' | 'u' | 's' | 'f' | 'p';

export interface ScalarType {
  readonly name: string;
  readonly kind: Kind;
  /** The width of all lanes together. */
  readonly bits: number;
  /** More than 1 for a packed type such as `f16x2`. */
  readonly lanes: number;
  readonly format: formats.Format | undefined;
}

const FLOATS: Readonly<Record<string, readonly [format: formats.Format, laneBits: number]>> = {
  f64: [formats.DOUBLE, 64],
  f32: [formats.SINGLE, 32],
  tf32: [formats.TENSOR_FLOAT, 32],
  f16: [formats.HALF, 16],
  bf16: [formats.BRAIN_FLOAT, 16],
  e5m2: [formats.E5M2, 8],
  e4m3: [formats.E4M3, 8],
  e3m2: [formats.E3M2, 8],
  e2m3: [formats.E2M3, 8],
  ue8m0: [formats.UE8M0, 8],
  e2m1: [formats.E2M1, 4],
};

function scalar(kind: Kind, bits: number): ScalarType {
  return { name: kind === 'p' ? 'pred' : kind + bits, kind, bits, lanes: 1, format: undefined };
}

export const PREDICATE = scalar('p', 1);
export const U32 = scalar('u', 32);
export const S32 = scalar('s', 32);
export const U64 = scalar('u', 64);

export function resized(type: ScalarType, bits: number): ScalarType {
  return scalar(type.kind === 'f' ? 'b' : type.kind, bits);
}

function allTypes(): ScalarType[] {
  const integers = (['b', 'u', 's'] as const).flatMap((kind) =>
    [8, 16, 32, 64].map((bits) => scalar(kind, bits)),
  );
  const floats = Object.entries(FLOATS).map(
    ([name, [format, bits]]): ScalarType => ({ name, kind: 'f', bits, lanes: 1, format }),
  );
  const pairs = [scalar('u', 16), scalar('s', 16), ...floats.filter(({ bits }) => bits < 64)].map(
    ({ name, kind, bits, format }) => ({ name: `${name}x2`, kind, bits: 2 * bits, lanes: 2, format }),
  );
  return [PREDICATE, scalar('b', 128), scalar('u', 4), scalar('s', 4), ...integers, ...floats, ...pairs];
}

let typesByName: ReadonlyMap<string, ScalarType> | undefined;

/** The type that a modifier names, if it names one. */
export function typeNamed(name: string): ScalarType | undefined {
  typesByName ??= new Map(allTypes().map((type) => [type.name, type]));
  return typesByName.get(name);
}

/**
 * A frame's registers, as 32-bit words. A wide value takes consecutive words, low first. A predicate is 0
 * or 1. The bits above any other narrow value are arbitrary, so whatever depends on them must `extend`.
 */
export type Registers = Int32Array;
/** The index of a value's first word. */
export type Slot = number;

export const WORD = 2 ** 32;

export function wordsFor(bits: number): number {
  return (bits + 31) >> 5;
}

/** The integer of at most 32 bits in the low end of a word. */
export function extend(word: number, { kind, bits }: ScalarType): number {
  return kind === 's' ? (word << -bits) >> -bits : (word << -bits) >>> -bits;
}

export function leastOf({ kind, bits }: ScalarType): bigint {
  return kind === 's' ? -(1n << BigInt(bits - 1)) : 0n;
}

export function greatestOf(type: ScalarType): bigint {
  return leastOf(type) + (1n << BigInt(type.bits)) - 1n;
}

export function clampTo(type: ScalarType, value: bigint): bigint {
  if (value < leastOf(type)) return leastOf(type);
  return value > greatestOf(type) ? greatestOf(type) : value;
}

export function readInteger(registers: Registers, slot: Slot, { kind, bits }: ScalarType): bigint {
  let value = 0n;
  for (let word = wordsFor(bits) - 1; word >= 0; word--) {
    value = (value << 32n) | BigInt(registers[slot + word] >>> 0);
  }
  return kind === 's' ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value);
}

export function writeInteger(registers: Registers, slot: Slot, bits: number, value: bigint): void {
  for (let word = 0; word < wordsFor(bits); word++) {
    registers[slot + word] = Number(BigInt.asIntN(32, value >> BigInt(32 * word)));
  }
}

/** An address or a size. It is exact below 2^53, far beyond the last valid address. */
export function readNumber(registers: Registers, slot: Slot, bits: number): number {
  return bits > 32 ? registers[slot + 1] * WORD + (registers[slot] >>> 0) : registers[slot] >>> 0;
}

export function writeNumber(registers: Registers, slot: Slot, bits: number, value: number): void {
  registers[slot] = value;
  if (bits > 32) registers[slot + 1] = Math.floor(value / WORD);
}

export function copyWords(registers: Registers, to: Slot, from: Slot, bits: number): void {
  for (let word = 0; word * 32 < bits; word++) registers[to + word] = registers[from + word];
}

/** Sets a field of at most 32 bits, which lies within one word. */
export function writeField(
  registers: Registers,
  slot: Slot,
  position: number,
  bits: number,
  value: number,
): void {
  const word = slot + (position >> 5);
  const mask = (-1 >>> -bits) << position;
  registers[word] = (registers[word] & ~mask) | ((value << position) & mask);
}

/** A word whose low bits are the field that starts at a position. */
export function readField(registers: Registers, slot: Slot, position: number): number {
  return registers[slot + (position >> 5)] >> position;
}
