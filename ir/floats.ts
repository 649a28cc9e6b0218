/** Conversions between numbers and the bit patterns of the floating-point types. */
import { BF16, F16, F32, F64, type Type } from './types.ts';
import { splat, type Value } from './values.ts';

const FRACTION_BITS = new Map([
  [F16, 10],
  [BF16, 7],
  [F32, 23],
  [F64, 52],
]);

export interface FloatFormat {
  readonly fractionBits: number;
  readonly exponentBits: number;
  readonly bias: number;
}

export function floatFormat(type: Type): FloatFormat {
  const fractionBits = FRACTION_BITS.get(type) ?? 112;
  const exponentBits = type.bits - fractionBits - 1;
  return { fractionBits, exponentBits, bias: 2 ** (exponentBits - 1) - 1 };
}

const view = new DataView(new ArrayBuffer(8));

export function doubleToBits(value: number): bigint {
  view.setFloat64(0, value);
  return view.getBigUint64(0);
}

/** Narrows a double's bits to a float type, to nearest even. A NaN keeps the top of its payload. */
export function narrowDoubleBits(type: Type, double: bigint): bigint {
  if (type === F64) return double;
  const { fractionBits, exponentBits, bias } = floatFormat(type);
  const sign = (double >> 63n) << BigInt(type.bits - 1);
  const infinity = BigInt(2 ** exponentBits - 1) << BigInt(fractionBits);
  const exponent = Number((double >> 52n) & 0x7ffn) - 1023;
  const fraction = BigInt.asUintN(52, double);
  if (exponent === 1024) {
    const payload = fraction >> BigInt(52 - fractionBits);
    return sign | infinity | (payload === 0n && fraction !== 0n ? 1n << BigInt(fractionBits - 1) : payload);
  }
  const biased = Math.max(exponent + bias, 1);
  const dropped = BigInt(52 - fractionBits + biased - (exponent + bias));
  const significand = fraction | (1n << 52n);
  const rounded = (significand + (1n << (dropped - 1n)) - 1n + ((significand >> dropped) & 1n)) >> dropped;
  const magnitude = (BigInt(biased - 1) << BigInt(fractionBits)) + rounded;
  return sign | (magnitude < infinity ? magnitude : infinity);
}

/** The float nearest to `value`, or a vector of it. */
export function floatConstant(type: Type, value: number): Value {
  return splat(type, narrowDoubleBits(type.element, doubleToBits(value)));
}
