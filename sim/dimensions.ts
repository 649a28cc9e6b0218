/** Sizes and positions in three dimensions, of which x varies fastest. */

export type Dimensions = readonly [x: number, y: number, z: number];

export function volume([x, y, z]: Dimensions): number {
  return x * y * z;
}

export function positionOf(index: number, [x, y]: Dimensions): Dimensions {
  return [index % x, Math.floor(index / x) % y, Math.floor(index / (x * y))];
}
