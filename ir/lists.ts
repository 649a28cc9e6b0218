/**
 * V8 has two kinds of array, with and without room for holes, and throws optimised code away when a list
 * turns out to be of the other. A literal has no such room. `flatMap` gives the other kind, and so does `map`
 * once its caller is optimised. So the lists in functions, blocks and instructions are made with these.
 */

/**
 * For lists of objects. The short ones are literals, since an array
 * that grows reserves room for many more.
 */
export function mapped<Item, Result extends object | undefined>(
  items: readonly Item[],
  transform: (item: Item, index: number) => Result,
): Result[] {
  const { length } = items;
  if (length === 2) return [transform(items[0], 0), transform(items[1], 1)];
  const results = length === 0 ? [] : [transform(items[0], 0)];
  for (let n = 1; n < length; n++) results.push(transform(items[n], n));
  return results;
}

export function packed<Item extends object>(items: readonly Item[]): Item[] {
  return mapped(items, (item) => item);
}
