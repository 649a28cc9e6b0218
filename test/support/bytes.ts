/** Unsigned integers of any width as little-endian bytes. */

export function toBytes(value, size) {
  return Array.from({ length: size }, (_, n) => Number((BigInt(value) >> BigInt(8 * n)) & 0xffn));
}

export function fromBytes(bytes) {
  return bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
}
