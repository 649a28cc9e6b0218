/** Random operands that favour the values at which arithmetic goes wrong. */
import type { Random } from '../../sim/machine/random.ts';

function randomBits(random: Random, count: number): bigint {
  let bits = 0n;
  for (let n = 0; n < count; n += 16) bits = (bits << 16n) | BigInt(random.below(2 ** 16));
  return BigInt.asUintN(count, bits);
}

const SHAPES: readonly ((random: Random, width: number) => bigint)[] = [
  randomBits,
  // A shift amount, or zero.
  (random, width) => BigInt(random.below(width + 2)),
  (random) => BigInt(random.below(5) - 2),
  // A power of two, a mask, or their neighbour.
  (random, width) => (1n << BigInt(random.below(width))) + BigInt(random.below(3) - 1),
  (random, width) => (1n << BigInt(width - 1)) + BigInt(random.below(3) - 1),
  // A narrower value, extended.
  (random, width) => randomBits(random, 1 + random.below(width)),
  (random, width) => ~randomBits(random, 1 + random.below(width)),
  // A run of ones below the sign: as a float, an infinity, a NaN or a round number.
  (random, width) =>
    ((1n << BigInt(1 + random.below(12))) - 1n) << BigInt(Math.max(0, width - 1 - random.below(13))),
];

export function sample(random: Random, width: number): bigint {
  return BigInt.asUintN(width, SHAPES[random.below(SHAPES.length)](random, width));
}
