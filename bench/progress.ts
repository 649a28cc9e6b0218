/** Shows how far a run has come, on standard error. */
import progress from 'cli-progress';
import { printable } from './report/terminal.ts';

/** Calls `action` on each item, on up to `width` of them at a time, and keeps their order. */
export type Tracker = <Item extends { readonly name: string }, Result>(
  title: string,
  items: readonly Item[],
  action: (item: Item) => Promise<Result>,
  width?: number,
) => Promise<Result[]>;

/** Without a terminal, the bar is a line every few seconds. */
export function trackerOn(stream: NodeJS.WritableStream): Tracker {
  return async (title, items, action, width = 1) => {
    const bar = new progress.SingleBar({
      stream,
      format: `${title.padEnd(10)} {bar} {value}/{total} {duration}s {name}`,
      barsize: 30,
      clearOnComplete: true,
      noTTYOutput: true,
      notTTYSchedule: 5000,
    });
    const results: Awaited<ReturnType<typeof action>>[] = [];
    const waiting = items.entries();
    const work = async (): Promise<void> => {
      for (const [index, item] of waiting) {
        bar.update({ name: printable(item.name) });
        results[index] = await action(item);
        bar.increment();
        // The bar redraws on a timer, which a chain of settled promises would starve.
        await new Promise(setImmediate);
      }
    };
    bar.start(items.length, 0, { name: '' });
    await Promise.all(Array.from({ length: width }, work)).finally(() => bar.stop());
    return results;
  };
}
