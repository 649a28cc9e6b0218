/** Checked accesses to memory, and moving values between memory and registers. */
import { fail } from '../errors.ts';
import type { Registers, ScalarType, Slot } from '../numbers/types.ts';
import type { Segment } from './segment.ts';
import { hexadecimal, rankOf, type Space } from './spaces.ts';
import type { Thread } from './thread.ts';

export type Access = 'read' | 'write' | 'atomic';

/** Bytes that have passed the checks. */
export interface Place {
  readonly segment: Segment;
  readonly offset: number;
}

function sharedSegmentAt({ block }: Thread, address: number): Segment {
  const owner = block.cluster.blocks[rankOf(address)] ?? block;
  if (owner.liveWarps === 0)
    fail('memory', `access to the shared memory of block ${owner.rank}, which has exited`);
  return owner.shared;
}

function segmentOf(thread: Thread, space: Space, address: number): Segment {
  switch (space) {
    case 'shared':
      return thread.block.shared;
    case 'local':
      return thread.local;
    case 'const':
      return thread.grid.program.constants;
    case 'param':
      // llc reads a device function's parameters through their address, which is a local one.
      return thread.callers.length > 0 && address >= thread.local.extent.base
        ? thread.local
        : thread.grid.program.parameters;
    case 'cluster':
      return sharedSegmentAt(thread, address);
    default:
      return thread.grid.program.global;
  }
}

export function checkAlignment(address: number, size: number): void {
  if (address & (size - 1)) fail('memory', `misaligned access of ${size} bytes at ${hexadecimal(address)}`);
}

/** Finds `size` bytes, a power of two, at an address that must be aligned to that size. */
export function locate(thread: Thread, space: Space, address: number, size: number, access: Access): Place {
  if (space === 'generic') {
    const { addresses } = thread.grid.program;
    const actual = addresses.spaceOf(address);
    const specific = address - addresses.windowOf(actual);
    return locate(thread, actual === 'shared' ? 'cluster' : actual, specific, size, access);
  }
  const segment = segmentOf(thread, space, address);
  // An atomic on a byte is a load and a compare-and-swap of the word around it, which may be partly outside.
  const offset = segment.locate(address, size, size === 4 && access !== 'write' && (address & 3) === 0);
  checkAlignment(address, size);
  if (access !== 'read') {
    if (space === 'const' || space === 'param')
      fail('memory', `write to ${space} memory, which is read-only`);
    if (access === 'atomic' && space === 'local') fail('memory', 'atomic operation on local memory');
  }
  return { segment, offset };
}

/** Fills the words that a value needs. One narrower than a word is extended as its type says. */
export function load(
  view: DataView,
  offset: number,
  type: ScalarType,
  registers: Registers,
  slot: Slot,
): void {
  const { bits, kind } = type;
  if (bits === 8) {
    registers[slot] = kind === 's' ? view.getInt8(offset) : view.getUint8(offset);
  } else if (bits === 16) {
    registers[slot] = kind === 's' ? view.getInt16(offset, true) : view.getUint16(offset, true);
  } else {
    for (let n = 0; n * 32 < bits; n++) registers[slot + n] = view.getInt32(offset + 4 * n, true);
  }
}

export function store(
  view: DataView,
  offset: number,
  { bits }: ScalarType,
  registers: Registers,
  slot: Slot,
): void {
  if (bits === 8) view.setInt8(offset, registers[slot]);
  else if (bits === 16) view.setInt16(offset, registers[slot], true);
  else for (let n = 0; n * 32 < bits; n++) view.setInt32(offset + 4 * n, registers[slot + n], true);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
