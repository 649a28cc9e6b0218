/** Times an action with benny. */
import benny from 'benny';

/** benny announces each suite on the console, where it would break the progress bar. */
async function quietly<Result>(action: () => Promise<Result>): Promise<Result> {
  const { log } = console;
  console.log = () => {};
  try {
    return await action();
  } finally {
    console.log = log;
  }
}

/** The median of three samples, and of as many more as fit in `seconds`. */
export async function millisecondsOf(action: () => unknown, seconds: number): Promise<number> {
  // benny would call a function, and await a promise, that the action returned.
  const run = (): void => void action();
  const options = { minSamples: 3, maxTime: seconds, minTime: 0.01, delay: 0, initCount: 1 };
  const { results } = await quietly(() => benny.suite('nanoptx', benny.add('case', run, options)));
  return 1000 * results[0].details.median;
}
