/** The bits of the numeric literals that are not small integers. */
import { doubleToBits, floatFormat, narrowDoubleBits } from '../../floats.ts';
import { BF16, F16, F64, F128, type Type, TypeKind } from '../../types.ts';

const TAGGED_FLOATS: Readonly<Record<string, Type>> = { H: F16, R: BF16, L: F128 };

export function integerBits(literal: string): bigint | undefined {
  if (/^-?\d{1,2000}$/.test(literal)) return BigInt(literal);
  if (!/^[us]0x[\da-fA-F]+$/.test(literal)) return undefined;
  const bits = BigInt(literal.slice(1));
  // The highest bit that is set is the sign.
  return literal[0] === 's' ? BigInt.asIntN(bits.toString(2).length, bits) : bits;
}

/** Whether the type holds the double with these bits without rounding. */
function holdsExactly(type: Type, double: bigint): boolean {
  if (type === F64 || BigInt.asUintN(63, double) === 0n) return true;
  const { fractionBits, bias } = floatFormat(type);
  const exponent = Number((double >> 52n) & 0x7ffn) - 1023;
  const dropped = 52 - fractionBits + Math.max(0, 1 - bias - exponent);
  return (exponent <= bias || exponent === 1024) && dropped <= 52 && BigInt.asUintN(dropped, double) === 0n;
}

function doubleBits(literal: string): bigint | undefined {
  if (/^0x[\da-fA-F]{1,16}$/.test(literal)) return BigInt(literal);
  return literal.includes('.') ? doubleToBits(Number(literal)) : undefined;
}

function floatBits(type: Type, literal: string): bigint | undefined {
  const [, tag, digits] = /^0x([HRL])([\da-fA-F]+)$/.exec(literal) ?? [];
  if (tag !== undefined) {
    if (TAGGED_FLOATS[tag] !== type || digits.length > type.bits / 4) return undefined;
    // An fp128 is written with its low half first.
    return BigInt(`0x${digits.slice(16)}${digits.slice(0, 16)}`);
  }
  const double = type === F128 ? undefined : doubleBits(literal);
  return double !== undefined && holdsExactly(type, double) ? narrowDoubleBits(type, double) : undefined;
}

/** Undefined if the literal is not a value of the type. */
export function literalBits(type: Type, literal: string): bigint | undefined {
  if (type.kind === TypeKind.Integer) return integerBits(literal);
  return type.kind === TypeKind.Float ? floatBits(type, literal) : undefined;
}
