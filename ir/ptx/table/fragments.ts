/** Fragments: the registers in which each thread of a warp holds its share of a matrix. */
const WARP_SIZE = 32;

export type Matrix = 'a' | 'b' | 'c' | 'd';

/** The width of each type of element. The floats of 6 and 4 bits are padded to a byte, unless packed. */
// biome-ignore format: a table
const ELEMENT_BITS: Readonly<Record<string, number>> = {
  b1: 1, s4: 4, u4: 4, packed: 4, s8: 8, u8: 8, e4m3: 8, e5m2: 8, e3m2: 8, e2m3: 8, e2m1: 8,
  f16: 16, bf16: 16, tf32: 32, f32: 32, s32: 32, f64: 64,
};

const REGISTERS: Readonly<Record<string, string>> = { f16: 'f16x2', f32: 'f32', f64: 'f64' };

export function elementBits(type: string): number {
  return ELEMENT_BITS[type];
}

/** A thread's registers when the warp shares a matrix evenly. D = A × B + C, and A is m by k. */
export function registerCount(shape: string, matrix: Matrix, type: string): number {
  const [m, n, k] = shape.slice(1).split(/[nk]/).map(Number);
  const elements = matrix === 'a' ? m * k : matrix === 'b' ? k * n : m * n;
  const bits = ELEMENT_BITS[type];
  return (elements * bits) / WARP_SIZE / Math.max(bits, 32);
}

export function fragment(type: string, count: number): string {
  const register = REGISTERS[type] ?? 'i32';
  return `{<${register}*${count}>}`;
}

export function resultFragment(type: string, count: number): string {
  return fragment(type, count).replace('<', '<=');
}

/** The type of C and D where the name gives only that of A and B. */
export function accumulatorFor(type: string): string {
  if (type === 'f64') return type;
  return type === 'bf16' || type === 'tf32' ? 'f32' : 's32';
}
