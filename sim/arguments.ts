/** Puts a launch's arguments into memory, and reads its buffers back. */
import type { Variable } from '../ir/ptx/parse-tree.ts';
import type { Program } from './decode/program.ts';
import { sizeOf } from './decode/variables.ts';
import { decodeElements, type Element, scalarTypeOf, writeElements } from './elements.ts';
import { atLine } from './errors.ts';
import { type LaunchArgument, refuse } from './launch.ts';
import { resized, type ScalarType, U64 } from './numbers/types.ts';

/** What `cudaMalloc` guarantees. */
const BUFFER_ALIGNMENT = 256;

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
    const elements = Array.isArray(given) ? given : [given];
    const size = (elements.length * givenType.bits) / 8;
    if (size !== sizeOf(parameter)) {
      const subject = length === undefined ? 'has' : 'is a buffer, whose address has';
      refuse(field, `${subject} ${size} bytes, but ${parameter.name} has ${sizeOf(parameter)}`);
    }
    writeElements(givenType, elements, parameters.slice(address, size), (index, problem) =>
      refuse(Array.isArray(given) ? `${field}.value[${index}]` : `${field}.value`, problem),
    );
  }

  if (length === undefined) {
    pass(value, type);
    return undefined;
  }
  const size = (length * type.bits) / 8;
  const address = global.allocate(`the buffer ${name}`, size, BUFFER_ALIGNMENT);
  writeElements(type, data ?? [], global.slice(address, size).fill(0), (index, problem) =>
    refuse(`${field}.data[${index}]`, problem),
  );
  pass(address, resized(U64, addresses.bits));
  return () => decodeElements(argument.type, global.slice(address, size));
}
