/** The elements of a launch's buffers and values, and their bytes. */
import { load, store, viewOf } from './machine/access.ts';
import { isFloat, laneReader, laneWriter } from './numbers/lanes.ts';
import {
  extend,
  greatestOf,
  leastOf,
  type Registers,
  readInteger,
  type ScalarType,
  typeNamed,
  writeInteger,
} from './numbers/types.ts';

// biome-ignore format: a table
export const ELEMENT_TYPES = [
  'i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'f16', 'bf16', 'f32', 'f64',
] as const;
export type ElementType = (typeof ELEMENT_TYPES)[number];

/** 64-bit integers are decimal strings. A float may also be one of `NAMED_FLOATS`. */
export type Element = number | string;

const NAMED_FLOATS: readonly unknown[] = ['NaN', 'Infinity', '-Infinity', '-0'];

export function scalarTypeOf(type: ElementType): ScalarType {
  if (!ELEMENT_TYPES.includes(type))
    throw new RangeError(`the type must be one of ${ELEMENT_TYPES.join(', ')}`);
  return typeNamed(type.replace('i', 's')) as ScalarType;
}

/** Writes an element to `words`, or returns what it should have been. */
type Encoder = (element: unknown, words: Registers) => string | undefined;

function encoderOf(type: ScalarType): Encoder {
  if (isFloat(type)) {
    const write = laneWriter(type, { rounding: 'rn' });
    return (element, words) => {
      if (typeof element !== 'number' && !NAMED_FLOATS.includes(element)) return 'a number';
      write(words, 0, 0, Number(element));
      return undefined;
    };
  }
  const [least, greatest] = [leastOf(type), greatestOf(type)];
  const spelling = type.bits > 32 ? ', as a decimal string' : '';
  return (element, words) => {
    const isInteger =
      typeof element === 'string' ? /^-?\d{1,20}$/.test(element) : Number.isSafeInteger(element);
    const value = isInteger ? BigInt(element as Element) : undefined;
    if (value === undefined || value < least || value > greatest) {
      return `an integer from ${least} to ${greatest}${spelling}`;
    }
    writeInteger(words, 0, type.bits, value);
    return undefined;
  };
}

/** `reject` is told of the first element that is not of the type. */
export function writeElements(
  type: ScalarType,
  elements: readonly unknown[],
  bytes: Uint8Array,
  reject: (index: number, problem: string) => never,
): void {
  const encode = encoderOf(type);
  const words = new Int32Array(2);
  const view = viewOf(bytes);
  for (const [index, element] of elements.entries()) {
    const expectation = encode(element, words);
    if (expectation) reject(index, `must be ${expectation}`);
    store(view, (index * type.bits) / 8, type, words, 0);
  }
}

/** The bytes that a GPU holds for these elements. Throws a `RangeError` if one is not of the type. */
export function encodeElements(type: ElementType, elements: readonly Element[]): Uint8Array {
  const scalarType = scalarTypeOf(type);
  const bytes = new Uint8Array((elements.length * scalarType.bits) / 8);
  writeElements(scalarType, elements, bytes, (index, problem) => {
    throw new RangeError(`data[${index}] ${problem}`);
  });
  return bytes;
}

/** The elements that these bytes hold. Throws a `RangeError` if the last one is cut short. */
export function decodeElements(type: ElementType, bytes: Uint8Array): Element[] {
  const scalarType = scalarTypeOf(type);
  const size = scalarType.bits / 8;
  const view = viewOf(bytes);
  if (view.byteLength % size !== 0) {
    throw new RangeError(`${view.byteLength} bytes are not a whole number of ${type} elements`);
  }
  const readFloat = isFloat(scalarType) ? laneReader(scalarType) : undefined;
  const words = new Int32Array(2);
  return Array.from({ length: view.byteLength / size }, (_, index) => {
    load(view, index * size, scalarType, words, 0);
    if (readFloat) return readFloat(words, 0, 0);
    return size > 4 ? String(readInteger(words, 0, scalarType)) : extend(words[0], scalarType);
  });
}
