/** 64-bit arithmetic on pairs of words, low first. */
import type { Registers, Slot } from './types.ts';

export function setPair(registers: Registers, slot: Slot, low: number, high: number): void {
  registers[slot] = low;
  registers[slot + 1] = high;
}

function isBelow(a: number, b: number): boolean {
  return (a ^ 0x80000000) < (b ^ 0x80000000);
}

export function addPairs(registers: Registers, result: Slot, a: Slot, b: Slot): void {
  const low = (registers[a] + registers[b]) | 0;
  setPair(registers, result, low, registers[a + 1] + registers[b + 1] + (isBelow(low, registers[a]) ? 1 : 0));
}

export function subtractPairs(registers: Registers, result: Slot, a: Slot, b: Slot): void {
  const borrow = isBelow(registers[a], registers[b]) ? 1 : 0;
  setPair(registers, result, registers[a] - registers[b], registers[a + 1] - registers[b + 1] - borrow);
}

/** The upper word of a product of words. The double's error is far below the 2^31 that rounding forgives. */
export function upperProduct(a: number, b: number, isSigned: boolean): number {
  const product = isSigned ? a * b : (a >>> 0) * (b >>> 0);
  return Math.round((product - (Math.imul(a, b) >>> 0)) / 2 ** 32) | 0;
}

export function multiplyPairs(registers: Registers, result: Slot, a: Slot, b: Slot): void {
  const lowA = registers[a];
  const lowB = registers[b];
  const cross = Math.imul(lowA, registers[b + 1]) + Math.imul(registers[a + 1], lowB);
  setPair(registers, result, Math.imul(lowA, lowB), upperProduct(lowA, lowB, false) + cross);
}

/** Negative, zero or positive, as a is less than, equal to or greater than b. */
export function comparePairs(registers: Registers, a: Slot, b: Slot, isSigned: boolean): number {
  const highA = registers[a + 1];
  const highB = registers[b + 1];
  if (highA !== highB) return (isSigned ? highA < highB : isBelow(highA, highB)) ? -1 : 1;
  if (registers[a] === registers[b]) return 0;
  return isBelow(registers[a], registers[b]) ? -1 : 1;
}

/** The word that starts at a position, from 0 to 32, in the 64 bits of two words. */
export function funnel(low: number, high: number, position: number): number {
  if (position === 0) return low;
  return position === 32 ? high : (low >>> position) | (high << -position);
}

export function shiftPairLeft(registers: Registers, result: Slot, a: Slot, amount: number): void {
  const low = registers[a];
  if (amount >= 32) setPair(registers, result, 0, amount >= 64 ? 0 : low << amount);
  else setPair(registers, result, low << amount, funnel(low, registers[a + 1], 32 - amount));
}

export function shiftPairRight(
  registers: Registers,
  result: Slot,
  a: Slot,
  amount: number,
  isSigned: boolean,
): void {
  const high = registers[a + 1];
  const fill = isSigned ? high >> 31 : 0;
  if (amount >= 32) setPair(registers, result, funnel(high, fill, Math.min(amount - 32, 32)), fill);
  else setPair(registers, result, funnel(registers[a], high, amount), funnel(high, fill, amount));
}
