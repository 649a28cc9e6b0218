import type { Builder } from '../../ir/builder.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { integerType, POINTER, Space, type Type, vectorType } from '../../ir/types.ts';
import { NO_VALUES, scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { MALFORMED_TRANSFER } from './check-transfers.ts';
import {
  constantLength,
  declaredAlignment,
  isFill,
  isMove,
  isVolatile,
  repeatByte,
  TRANSFER,
  type Transfer,
} from './transfers.ts';

export const WIDEST_ACCESS = 16;
const WORD = 4;
/** A transfer of more chunks than this is a loop. */
const MAX_UNROLLED = 32;
/** How many loads are in flight before their stores. More would hide latency, but take registers. */
const BATCH = 8;

type Direction = 'upwards' | 'downwards';

/** Some bytes of a transfer, which one access moves. Their offset is a multiple of their size. */
interface Chunk {
  readonly offset: Value;
  readonly size: number;
}

/** Whether a transfer is a loop whose better aligned side can take several of the other's words at once. */
export function groupsWords(length: number, width: number): boolean {
  return width >= WORD && length > MAX_UNROLLED * width && length !== Infinity;
}

class Expansion {
  /** The widest access that both sides allow, and the widest that either does. */
  private readonly width: number;
  private readonly widest: number;
  private readonly offsetType: Type;
  private readonly flags: Flag;

  constructor(
    private readonly transfer: Transfer,
    private readonly build: Builder,
  ) {
    const alignments = (isFill(transfer) ? [0] : [0, 1]).map((side) => declaredAlignment(transfer, side));
    this.width = Math.min(WIDEST_ACCESS, ...alignments);
    this.widest = Math.min(WIDEST_ACCESS, Math.max(...alignments));
    const [destination, source] = transfer.operands;
    const spaces = isFill(transfer) ? [destination.type.space] : [destination.type.space, source.type.space];
    this.offsetType = integerType(Math.max(...spaces.map((space) => build.layout.pointerBits(space))));
    this.flags = isVolatile(transfer) ? Flag.Volatile : Flag.None;
  }

  /** Whether all of the source is read before anything is written, so that overlap does no harm. */
  isOneBatch(): boolean {
    const length = constantLength(this.transfer);
    return length <= BATCH * this.width && this.chunks(0, length).length <= BATCH;
  }

  run(direction: Direction): readonly Value[] {
    const parts = this.parts(direction);
    for (const part of direction === 'upwards' ? parts : parts.reverse()) part();
    return NO_VALUES;
  }

  /** What emits each part of the transfer, from the lowest addresses up. */
  private parts(direction: Direction): (() => void)[] {
    const { build, width } = this;
    const length = constantLength(this.transfer);
    const start = scalar(this.offsetType, 0);
    if (length === Infinity) {
      const end = build.resize(this.transfer.operands[2], this.offsetType);
      if (width === 1) return [() => this.loopUnlessEmpty(start, end, 1, direction)];
      const middle = build.and(end, -width);
      return [
        () => this.loopUnlessEmpty(start, middle, width, direction),
        () => this.loopUnlessEmpty(middle, end, 1, direction),
      ];
    }
    const step = groupsWords(length, width) ? this.widest : width;
    const looped = length > MAX_UNROLLED * width ? length - (length % step) : 0;
    const parts = looped ? [() => this.loop(start, scalar(this.offsetType, looped), step, direction)] : [];
    const chunks = this.chunks(looped, length);
    for (let n = 0; n < chunks.length; n += BATCH) parts.push(() => this.move(chunks.slice(n, n + BATCH)));
    return parts;
  }

  private chunks(start: number, end: number): Chunk[] {
    const chunks: Chunk[] = [];
    for (let offset = start, size = this.width; offset < end; offset += size) {
      while (offset + size > end) size /= 2;
      chunks.push({ offset: scalar(this.offsetType, offset), size });
    }
    return chunks;
  }

  private loopUnlessEmpty(start: Value, end: Value, size: number, direction: Direction): void {
    const run = (): readonly Value[] => {
      this.loop(start, end, size, direction);
      return NO_VALUES;
    };
    this.build.choose(this.build.icmp('ne', end, start), [], run, () => NO_VALUES);
  }

  private loop(start: Value, end: Value, size: number, direction: Direction): void {
    const { build } = this;
    const isUpwards = direction === 'upwards';
    build.loop([isUpwards ? start : end], ([current]) => {
      const next = build.add(current, isUpwards ? size : -size);
      this.move([{ offset: isUpwards ? current : next, size }]);
      return { next: [next], repeatWhile: build.icmp('ne', next, isUpwards ? end : start) };
    });
  }

  private move(chunks: readonly Chunk[]): void {
    const values = chunks.map((chunk) => this.read(chunk));
    chunks.forEach((chunk, n) => {
      this.build.store(this.address(0, chunk), values[n], this.alignment(0, chunk), this.flags);
    });
  }

  private read(chunk: Chunk): Value {
    const { build, transfer } = this;
    const wordSize = Math.min(chunk.size, this.width, 8);
    const word = integerType(8 * wordSize);
    const type = chunk.size > wordSize ? vectorType(word, chunk.size / wordSize) : word;
    if (!isFill(transfer))
      return build.load(type, this.address(1, chunk), this.alignment(1, chunk), this.flags);
    const pattern = repeatByte(build, transfer.operands[1], type.element);
    return type.length === 1 ? pattern : build.compose(type, new Array<Value>(type.length).fill(pattern));
  }

  private alignment(operand: number, { size }: Chunk): number {
    return Math.min(size, declaredAlignment(this.transfer, operand));
  }

  private address(operand: number, { offset }: Chunk): Value {
    const { build } = this;
    const pointer = this.transfer.operands[operand];
    if (offset.content === 0n) return pointer;
    return build.offset(pointer, build.resize(offset, build.layout.offsetType(pointer.type.space)));
  }
}

/** Whether memory that is written through one space can be read through the other. */
function mayOverlap(destination: Space, source: Space): boolean {
  if (source === Space.Constant || source === Space.Parameter) return false;
  if (destination === source || destination === Space.Generic || source === Space.Generic) return true;
  return [destination, source].every((space) => space === Space.Shared || space === Space.SharedCluster);
}

/** Addresses of different spaces can be compared only as generic ones. */
function isAbove(build: Builder, destination: Value, source: Value): Value {
  const type = destination.type === source.type ? source.type : POINTER;
  const [left, right] = [destination, source].map((pointer) => build.cast(Op.AddrSpaceCast, pointer, type));
  return build.icmp('ugt', left, right);
}

/**
 * There is no C library to call, so a transfer becomes loads and stores, as wide as its alignment
 * allows. A move starts from the end that cannot overwrite what it has yet to read.
 */
export const expandTransfers = definePass({
  name: 'expand-transfers',
  summary: 'turns memcpy, memmove and memset into loads and stores, unrolled or in loops',
  removes: [TRANSFER],
  excludes: [MALFORMED_TRANSFER],
  rewrite(transfer, build) {
    const [destination, source] = transfer.operands;
    const expansion = new Expansion(transfer, build);
    const isHazard = isMove(transfer) && mayOverlap(destination.type.space, source.type.space);
    if (!isHazard || expansion.isOneBatch()) return expansion.run('upwards');
    return build.choose(
      isAbove(build, destination, source),
      [],
      () => expansion.run('downwards'),
      () => expansion.run('upwards'),
    );
  },
});
