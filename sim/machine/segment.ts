/** The memory of one state space, as one owner sees it: the grid, a block or a thread. */
import { fail } from '../errors.ts';
import { type Extent, hexadecimal } from './spaces.ts';

/** What memory holds until it is written. */
const GARBAGE = 0xcd;
/** The least gap between two allocations, so that running off one does not reach the next. */
const GAP = 64;

/** Counts the bytes of simulated memory and registers against the run's limit. */
export class Budget {
  private used = 0;

  constructor(private readonly limit: number) {}

  claim(bytes: number): void {
    this.used += bytes;
    if (!(this.used <= this.limit))
      fail('limit', `the run needs more than the memory limit of ${this.limit} bytes`);
  }

  release(bytes: number): void {
    this.used -= bytes;
  }
}

/** Its bounds are offsets into the segment. */
interface Allocation {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

const NOTHING: Allocation = { name: '', start: 0, end: 0 };
const NO_BYTES = new Uint8Array(0);
const NO_VIEW = new DataView(NO_BYTES.buffer);

export class Segment {
  bytes = NO_BYTES;
  view = NO_VIEW;
  /** In order of address. */
  private allocations: Allocation[] = [];
  private latest = NOTHING;
  private used = 0;

  constructor(
    readonly extent: Extent,
    private readonly budget: Budget,
  ) {}

  /** The first address above every allocation. */
  get top(): number {
    return this.extent.base + this.used;
  }

  /** Returns the address of new garbage. With `isExact` it has no more alignment than was asked for. */
  allocate(name: string, size: number, alignment: number, isExact = false): number {
    const { base, capacity, space } = this.extent;
    const period = isExact ? 2 * alignment : Math.max(alignment, 16);
    const address = Math.ceil((this.top + GAP) / period) * period + (isExact ? alignment : 0);
    const start = address - base;
    const end = start + size;
    if (!(end <= capacity)) fail('limit', `${name} does not fit in the ${capacity} bytes of ${space} memory`);
    if (end > this.bytes.length) this.grow(Math.max(end, this.bytes.length + (this.bytes.length >>> 1), 256));
    this.bytes.fill(GARBAGE, start, end);
    this.allocations.push({ name, start, end });
    this.used = end;
    return address;
  }

  /** It keeps whole words, for accesses that overhang. */
  private grow(least: number): void {
    const length = 4 * Math.ceil(least / 4);
    this.budget.claim(length - this.bytes.length);
    const bytes = new Uint8Array(length);
    bytes.set(this.bytes);
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }

  /** Frees everything that was allocated since `top` had this value. */
  popTo(top: number): void {
    const { allocations } = this;
    this.used = top - this.extent.base;
    while (allocations.length > 0 && allocations[allocations.length - 1].start >= this.used)
      allocations.pop();
    this.latest = NOTHING;
  }

  free(address: number): void {
    const index = this.indexBelow(address - this.extent.base);
    const { name, start } = this.allocations[index];
    this.allocations[index] = { name: `${name}, now freed`, start, end: start };
    this.latest = NOTHING;
  }

  /** A segment with the same allocations and contents. */
  copy(extent: Extent = this.extent): Segment {
    const copy = new Segment(extent, this.budget);
    if (this.used > 0) copy.grow(this.used);
    copy.bytes.set(this.bytes.subarray(0, this.used));
    copy.allocations = this.allocations.slice();
    copy.used = this.used;
    return copy;
  }

  dispose(): void {
    this.budget.release(this.bytes.length);
    this.popTo(this.extent.base);
    this.bytes = NO_BYTES;
    this.view = NO_VIEW;
  }

  /** The offset in `bytes` of a range that lies within an allocation or, if it may overhang, overlaps one. */
  locate(address: number, size: number, mayOverhang = false): number {
    const offset = address - this.extent.base;
    if (offset < this.latest.start || offset + size > this.latest.end) {
      this.latest = this.allocations[this.indexBelow(offset + size - 1)] ?? NOTHING;
      const { start, end } = this.latest;
      const inside = Math.min(offset + size, end) - Math.max(offset, start);
      if (inside < (mayOverhang ? 1 : size)) this.outOfBounds(address, size);
    }
    return offset | 0;
  }

  slice(address: number, size: number): Uint8Array {
    const offset = size > 0 ? this.locate(address, size) : 0;
    return this.bytes.subarray(offset, offset + size);
  }

  /** The last allocation that starts at or below an offset, or else the first. */
  private indexBelow(offset: number): number {
    let low = 0;
    let high = this.allocations.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.allocations[middle].start <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private outOfBounds(address: number, size: number): never {
    const { base, capacity, space } = this.extent;
    const offset = address - base;
    const access = `out-of-bounds access of ${size} bytes at ${hexadecimal(address)}`;
    if (offset < 0 || offset >= capacity) fail('memory', `${access}, which is not a ${space} address`);
    const index = this.indexBelow(offset);
    const [below = NOTHING, above] = this.allocations.slice(index, index + 2);
    if (below === NOTHING) fail('memory', `${access}: there is no ${space} memory`);
    const { name, start, end } = above && above.start - offset < offset - below.end ? above : below;
    return fail('memory', `${access}: offset ${offset - start} of ${name} (${end - start} bytes, ${space})`);
  }
}
