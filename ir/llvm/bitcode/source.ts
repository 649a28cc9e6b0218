/** Recognises bitcode, and names the function that a position in it lies in. */
import type { Excerpt, Position, Source } from '../../source.ts';
import type { BlockSpan } from './bitstream.ts';

const MAGIC = 0xdec04342;
const WRAPPER_MAGIC = 0x0b17c0de;
const WRAPPER_SIZE = 20;

/** The bitstream that the bytes are, or that they wrap. Undefined if they are not bitcode. */
export function bitstreamOf(bytes: Uint8Array): Uint8Array | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const magic = bytes.length < 4 ? 0 : view.getUint32(0, true);
  if (magic === MAGIC) return bytes;
  if (magic !== WRAPPER_MAGIC || bytes.length < WRAPPER_SIZE) return undefined;
  const offset = view.getUint32(8, true);
  return bytes.subarray(offset, offset + view.getUint32(12, true));
}

/** Positions count bits. */
export function bitcodeSource(
  name: string,
  size: number,
  start: Position,
  bodies: ReadonlyMap<BlockSpan, string>,
): Source {
  const excerpt = (at: Position): Excerpt => {
    const body = [...bodies].find(([span]) => span.start <= at - start && at - start < span.end);
    return { file: name, line: 0, column: 0, sourceLine: body ? `in the function @${body[1]}` : '' };
  };
  return { name, start, end: start + size * 8, excerpt, origin: undefined };
}
