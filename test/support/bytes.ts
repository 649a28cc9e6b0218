/** Numbers as bits and as little-endian bytes. */

export function toBytes(value, size) {
  return Array.from({ length: size }, (_, n) => Number((BigInt(value) >> BigInt(8 * n)) & 0xffn));
}

export function fromBytes(bytes) {
  return bytes.reduceRight((value, byte) => (value << 8n) | BigInt(byte), 0n);
}

export function bitsOfFloat(number) {
  return new Uint32Array(Float32Array.of(number).buffer)[0];
}

export function bitsOfDouble(number) {
  return new BigUint64Array(Float64Array.of(number).buffer)[0];
}
