/**
 * The map of addresses. No two state spaces share an address, and each has a window of its own among the
 * generic addresses, so that a missing, extra or wrong `cvta` leads out of bounds. A global address is
 * its own generic address (PTX ISA, "Generic Addressing").
 */

export type StateSpace = 'global' | 'const' | 'param' | 'local' | 'shared';
/** What an instruction may name. `shared` is the block's own memory, and `cluster` that of any block. */
export type Space = StateSpace | 'cluster' | 'generic';

export interface Extent {
  readonly space: StateSpace;
  readonly base: number;
  readonly capacity: number;
}

const MEGABYTE = 2 ** 20;
const WINDOW_SIZE = 256 * MEGABYTE;
const WINDOWS: readonly StateSpace[] = ['const', 'param', 'local', 'shared'];

export const FUNCTIONS_BASE = MEGABYTE;
export const CONST_EXTENT: Extent = { space: 'const', base: 16 * MEGABYTE, capacity: 8 * MEGABYTE };
export const PARAM_EXTENT: Extent = { space: 'param', base: 32 * MEGABYTE, capacity: MEGABYTE };
export const LOCAL_EXTENT: Extent = { space: 'local', base: 48 * MEGABYTE, capacity: 8 * MEGABYTE };
const SHARED_BASE = 64 * MEGABYTE;
const SHARED_CAPACITY = 4 * MEGABYTE;

/** As on the hardware, a shared address tells which block of the cluster it belongs to. */
export function sharedExtent(rank: number): Extent {
  return { space: 'shared', base: SHARED_BASE + rank * SHARED_CAPACITY, capacity: SHARED_CAPACITY };
}

export function rankOf(sharedAddress: number): number {
  return Math.floor((sharedAddress - SHARED_BASE) / SHARED_CAPACITY);
}

export function moveToRank(sharedAddress: number, rank: number): number {
  return sharedAddress + (rank - rankOf(sharedAddress)) * SHARED_CAPACITY;
}

export class AddressMap {
  readonly globalExtent: Extent;
  private readonly firstWindow: number;

  constructor(readonly bits: 32 | 64) {
    // The first buffer straddles a multiple of 2^32, which exposes a carry lost from an address.
    const base = bits === 64 ? 2 ** 33 - 512 : WINDOW_SIZE;
    this.globalExtent = { space: 'global', base, capacity: 2 ** 31 - 1 };
    this.firstWindow = (bits === 64 ? 0x7f00_0000_0000 : 0) + 0xc000_0000;
  }

  /** What `cvta` adds to an address of this space. */
  windowOf(space: Space): number {
    const index = WINDOWS.indexOf(space === 'cluster' ? 'shared' : (space as StateSpace));
    return index < 0 ? 0 : this.firstWindow + index * WINDOW_SIZE;
  }

  spaceOf(genericAddress: number): StateSpace {
    if (genericAddress < this.firstWindow) return 'global';
    return WINDOWS[Math.floor((genericAddress - this.firstWindow) / WINDOW_SIZE)] ?? 'global';
  }
}

export function hexadecimal(address: number): string {
  return `0x${BigInt.asUintN(64, BigInt(address)).toString(16)}`;
}
