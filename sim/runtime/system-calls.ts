/** The functions that the driver provides (PTX Interoperability Guide, "System Calls"). */
import { fail } from '../errors.ts';
import { locate, viewOf } from '../machine/access.ts';
import { hexadecimal } from '../machine/spaces.ts';
import type { Thread } from '../machine/thread.ts';
import { format } from './printf.ts';

/** `malloc` returns null once this much has been asked of it, freed or not. */
const HEAP_SIZE = 2 ** 26;
const HEAP_ALIGNMENT = 16;

function unsignedOf(bytes: Uint8Array): bigint {
  return bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
}

function readUnsigned(thread: Thread, address: number, size: number): bigint {
  const { segment, offset } = locate(thread, 'generic', address, size, 'read');
  return unsignedOf(segment.bytes.subarray(offset, offset + size));
}

function readText(thread: Thread, address: number, longest = Number.POSITIVE_INFINITY): string {
  const bytes: number[] = [];
  while (bytes.length < longest) {
    const byte = Number(readUnsigned(thread, address + bytes.length, 1));
    if (byte === 0) break;
    bytes.push(byte);
  }
  return new TextDecoder().decode(Uint8Array.from(bytes));
}

function bytesOfResult(value: number, bits: number): Uint8Array[] {
  const bytes = new Uint8Array(8);
  viewOf(bytes).setBigInt64(0, BigInt(value), true);
  return [bytes.subarray(0, bits / 8)];
}

type SystemCall = (thread: Thread, ...operands: number[]) => Uint8Array[];

/** The arguments lie in one buffer, each aligned to its size. It returns how many there were. */
function vprintf(thread: Thread, template: number, buffer: number): Uint8Array[] {
  if (template === 0) return bytesOfResult(-1, 32);
  let next = buffer;
  let count = 0;
  const text = format(readText(thread, template), {
    pointerSize: thread.grid.program.addresses.bits / 8,
    text: (address, longest) => readText(thread, address, longest),
    next(size) {
      next = Math.ceil(next / size) * size + size;
      count++;
      return readUnsigned(thread, next - size, size);
    },
  });
  thread.grid.print(text);
  return bytesOfResult(count, 32);
}

function assertFail(thread: Thread, message: number, file: number, line: number, fn: number): never {
  const [condition, fileName, functionName] = [message, file, fn].map((address) => readText(thread, address));
  return fail('trap', `${fileName}:${line}: ${functionName}: the assertion \`${condition}\` failed`);
}

function malloc({ grid: { program, heap } }: Thread, size: number): Uint8Array[] {
  const { global, initialGlobal, addresses } = program;
  if (global.top - initialGlobal.top + size > HEAP_SIZE) return bytesOfResult(0, addresses.bits);
  const address = global.allocate('a block from malloc', size, HEAP_ALIGNMENT);
  heap.add(address);
  return bytesOfResult(address, addresses.bits);
}

function free({ grid: { program, heap } }: Thread, address: number): Uint8Array[] {
  if (heap.delete(address)) program.global.free(address);
  else if (address !== 0)
    fail('memory', `free of ${hexadecimal(address)}, which is not a live block from malloc`);
  return [];
}

const SYSTEM_CALLS: Readonly<Record<string, SystemCall>> = {
  vprintf,
  __assertfail: assertFail,
  malloc,
  free,
};

export function systemCall(name: string, values: readonly Uint8Array[], thread: Thread): Uint8Array[] {
  if (!Object.hasOwn(SYSTEM_CALLS, name)) fail('unmodelled', `${name} is not defined in this module`);
  const run = SYSTEM_CALLS[name];
  if (values.length < run.length - 1) fail('undefined', `${name} is given too few arguments`);
  return run(thread, ...values.map((bytes) => Number(unsignedOf(bytes.subarray(0, 8)))));
}
