/**
 * V8 has two kinds of array, with and without room for holes, and throws optimised code away when a list
 * turns out to be of the other. A literal has no such room. `flatMap` gives the other kind, and so does `map`
 * once its caller is optimised. So the lists in functions, blocks and instructions are made with these.
 */

export function mapped<Item, Result>(
  items: readonly Item[],
  transform: (item: Item, index: number) => Result,
): Result[] {
  const results: unknown[] = items.slice();
  for (let n = 0; n < items.length; n++) results[n] = transform(items[n], n);
  return results as Result[];
}

export function packed<Item>(items: readonly Item[]): Item[] {
  return [...items];
}
