/** The times at which a variable is live, as a set of intervals. */

/**
 * Sorted bounds of half-open intervals: start, end, start, end. Instruction n reads at time 2n + 1 and
 * writes at 2n + 2; a block's parameters are written at the time before its first read.
 */
export type LiveRange = number[];

/** The index of the first interval that ends after `time`. */
function search(range: LiveRange, time: number): number {
  let low = 0;
  let high = range.length >> 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (range[2 * middle + 1] <= time) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

export function covers(range: LiveRange, time: number): boolean {
  const index = search(range, time);
  return index < range.length && range[index] <= time;
}

/** Takes time in the length of `small`. */
export function overlap(large: LiveRange, small: LiveRange): boolean {
  for (let n = 0; n < small.length; n += 2) {
    const index = search(large, small[n]);
    if (index < large.length && large[index] < small[n + 1]) return true;
  }
  return false;
}

/** Adds a range that does not overlap it to `large`. */
export function absorb(large: LiveRange, small: LiveRange): void {
  for (let n = 0; n < small.length; n += 2) {
    const index = search(large, small[n]);
    if (large[index - 1] === small[n]) large[index - 1] = small[n + 1];
    else if (large[index] === small[n + 1]) large[index] = small[n];
    else large.splice(index, 0, small[n], small[n + 1]);
  }
}
