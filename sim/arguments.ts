/** Puts a launch's arguments into memory, and reads its buffers back. */
import type { Variable } from '../ir/ptx/parse-tree.ts';
import type { Program } from './decode/program.ts';
import { sizeOf } from './decode/variables.ts';
import { atLine } from './errors.ts';
import { type Element, type ElementType, type LaunchArgument, refuse } from './launch.ts';
import { load, store, viewOf } from './machine/access.ts';
import { isFloat, laneReader, laneWriter } from './numbers/lanes.ts';
import {
  extend,
  greatestOf,
  leastOf,
  type Registers,
  readInteger,
  resized,
  type ScalarType,
  typeNamed,
  U64,
  writeInteger,
} from './numbers/types.ts';

/** What `cudaMalloc` guarantees. */
const BUFFER_ALIGNMENT = 256;
const NAMED_FLOATS: readonly unknown[] = ['NaN', 'Infinity', '-Infinity', '-0'];

function scalarTypeOf(type: ElementType): ScalarType {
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
  const expectation = `an integer from ${least} to ${greatest}${type.bits > 32 ? ', as a decimal string' : ''}`;
  return (element, words) => {
    const isInteger =
      typeof element === 'string' ? /^-?\d{1,20}$/.test(element) : Number.isSafeInteger(element);
    const value = isInteger ? BigInt(element as Element) : undefined;
    if (value === undefined || value < least || value > greatest) return expectation;
    writeInteger(words, 0, type.bits, value);
    return undefined;
  };
}

function writeElements(field: string, given: unknown, type: ScalarType, bytes: Uint8Array): void {
  const encode = encoderOf(type);
  const words = new Int32Array(2);
  const view = viewOf(bytes);
  for (const [index, element] of (Array.isArray(given) ? given : [given]).entries()) {
    const expectation = encode(element, words);
    if (expectation) refuse(Array.isArray(given) ? `${field}[${index}]` : field, `must be ${expectation}`);
    store(view, (index * type.bits) / 8, type, words, 0);
  }
}

function readElements(type: ScalarType, bytes: Uint8Array): Element[] {
  const readFloat = isFloat(type) ? laneReader(type) : undefined;
  const words = new Int32Array(2);
  const view = viewOf(bytes);
  return Array.from({ length: (bytes.length * 8) / type.bits }, (_, index) => {
    load(view, (index * type.bits) / 8, type, words, 0);
    if (readFloat) return readFloat(words, 0, 0);
    return type.bits > 32 ? String(readInteger(words, 0, type)) : extend(words[0], type);
  });
}

/** The bytes that a GPU holds for these elements of a launch. Throws if one is not of the type. */
export function encodeElements(type: ElementType, elements: readonly Element[]): Uint8Array {
  const scalarType = scalarTypeOf(type);
  const bytes = new Uint8Array((elements.length * scalarType.bits) / 8);
  writeElements('data', elements, scalarType, bytes);
  return bytes;
}

export function decodeElements(type: ElementType, bytes: Uint8Array): Element[] {
  return readElements(scalarTypeOf(type), bytes);
}

/** Sets a kernel's parameter. For a buffer, it returns a function that reads the buffer's contents. */
export function passArgument(
  program: Program,
  parameter: Variable,
  argument: LaunchArgument,
  field: string,
): (() => Element[]) | undefined {
  const { name, value, data, length = data?.length } = argument;
  const { global, parameters, addresses } = program;
  const type = scalarTypeOf(argument.type);

  function pass(given: unknown, givenType: ScalarType): void {
    const address = atLine(parameter.line, () => program.allocate(parameter, parameters));
    const size = ((Array.isArray(given) ? given.length : 1) * givenType.bits) / 8;
    if (size !== sizeOf(parameter)) {
      const subject = length === undefined ? 'has' : 'is a buffer, whose address has';
      refuse(field, `${subject} ${size} bytes, but ${parameter.name} has ${sizeOf(parameter)}`);
    }
    writeElements(`${field}.value`, given, givenType, parameters.slice(address, size));
  }

  if (length === undefined) {
    pass(value, type);
    return undefined;
  }
  const size = (length * type.bits) / 8;
  const address = global.allocate(`the buffer ${name}`, size, BUFFER_ALIGNMENT);
  writeElements(`${field}.data`, data ?? [], type, global.slice(address, size).fill(0));
  pass(address, resized(U64, addresses.bits));
  return () => readElements(type, global.slice(address, size));
}
