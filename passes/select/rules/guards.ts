/** Terms that many rules share. Each takes terms and gives one. */

export function isPowerOfTwo(constant: string): string {
  return `(setp.eq (popc ${constant}) 1)`;
}

/** The exponent of a power of two, as a 32-bit shift amount. */
export function log2(constant: string): string {
  return `(popc (sub ${constant} 1))`;
}

export function isNotNegative(value: string): string {
  return `(setp.ge.s ${value} 0)`;
}

/** A 64-bit value that is a 32-bit one, extended with zeros. */
export function fitsUnsigned(value: string): string {
  return `(setp.lt.u ${value} 0x100000000)`;
}

/** A 64-bit value that is a 32-bit one, extended with its sign. */
export function fitsSigned(value: string): string {
  return `(setp.lt.u (add ${value} 0x80000000) 0x100000000)`;
}

export function shareNoBits(a: string, b: string): string {
  return `(setp.eq (and ${a} ${b}) 0)`;
}

/** A constant whose ones are all at its low end. */
export function isLowMask(constant: string): string {
  return shareNoBits(constant, `(add ${constant} 1)`);
}
