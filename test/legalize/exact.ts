/** An oracle for floats: exact numbers `digits * 2 ** power`, and one correct rounding. */
import fc from 'fast-check';
import { bitsOfDouble } from '../support/bytes.ts';
import { ones } from './support.ts';

class Format {
  constructor(name, bits, fractionBits) {
    const bias = 2 ** (bits - fractionBits - 2) - 1;
    Object.assign(this, { name, bits, fractionBits, bias, leastPower: 1 - bias - fractionBits });
    this.sign = 1n << BigInt(bits - 1);
    this.infinity = this.sign - (1n << BigInt(fractionBits));
  }

  isFinite(bits) {
    return (bits & ~this.sign) < this.infinity;
  }

  decode(bits) {
    const field = Number((bits & ~this.sign) >> BigInt(this.fractionBits));
    const digits = (bits & ones(this.fractionBits)) + (field > 0 ? 1n << BigInt(this.fractionBits) : 0n);
    return { digits: bits & this.sign ? -digits : digits, power: this.leastPower + Math.max(field - 1, 0) };
  }

  round({ digits, power }) {
    if (digits === 0n) return 0n;
    if (digits < 0n) return this.sign | this.round({ digits: -digits, power });
    const unit = Math.max(power + digits.toString(2).length - 1 - this.fractionBits, this.leastPower);
    const shift = BigInt(unit - power);
    const kept = digits >> shift;
    const twiceRest = (digits - (kept << shift)) * 2n;
    const isUp = shift > 0n && twiceRest + (kept & 1n) > 1n << shift;
    const bits = (BigInt(unit - this.leastPower) << BigInt(this.fractionBits)) + kept + (isUp ? 1n : 0n);
    return bits < this.infinity ? bits : this.infinity;
  }

  toNumber(bits) {
    const sign = bits & this.sign ? -1 : 1;
    if (!this.isFinite(bits)) return (bits & ~this.sign) === this.infinity ? sign * Infinity : NaN;
    const { digits, power } = this.decode(bits & ~this.sign);
    return sign * Number(digits) * 2 ** power;
  }

  fromNumber(value) {
    const double = bitsOfDouble(value);
    const sign = double & DOUBLE.sign ? this.sign : 0n;
    if (Number.isNaN(value)) return this.sign - 1n;
    return sign | (Number.isFinite(value) ? this.round(DOUBLE.decode(double)) : this.infinity);
  }

  /** Finite and not zero: subnormal, near one, or anything. */
  finite() {
    const magnitude = fc.oneof(
      fc.bigInt(1n, 1n << BigInt(this.fractionBits)),
      fc.bigInt(this.fromNumber(0.25), this.fromNumber(64)),
      fc.bigInt(1n, this.infinity - 1n),
    );
    return fc.tuple(fc.constantFrom(0n, this.sign), magnitude).map(([sign, rest]) => sign | rest);
  }
}

export const HALF = new Format('half', 16, 10);
export const BFLOAT = new Format('bfloat', 16, 7);
export const FLOAT = new Format('float', 32, 23);
export const DOUBLE = new Format('double', 64, 52);
export const FORMATS = [HALF, BFLOAT, FLOAT, DOUBLE];

function aligned(combine) {
  return (a, b) => {
    const power = Math.min(a.power, b.power);
    return {
      digits: combine(a.digits << BigInt(a.power - power), b.digits << BigInt(b.power - power)),
      power,
    };
  };
}

export const sum = aligned((a, b) => a + b);
export const difference = aligned((a, b) => a - b);
export const remainder = aligned((a, b) => a % b);

export function product(a, b) {
  return { digits: a.digits * b.digits, power: a.power + b.power };
}

/** No quotient of such short numbers comes within 2^-200 of a tie without being one. */
export function quotient(a, b) {
  return { digits: (a.digits << 200n) / b.digits, power: a.power - b.power - 200 };
}

export function truncated({ digits, power }) {
  return power >= 0 ? digits << BigInt(power) : digits / (1n << BigInt(-power));
}
