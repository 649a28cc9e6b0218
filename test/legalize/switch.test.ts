import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzing } from '../support/fuzzing.ts';
import { evaluate, integers, ones, ptxOf } from './support.ts';

/** `cases` maps each key to a number from 1 to 3. The default gives 0. */
function switching(bits, cases, fallback = 'br label %join') {
  const list = [...cases].map(([key, to]) => `i${bits} ${BigInt.asIntN(bits, key)}, label %to${to}`);
  const edges = [...(fallback === 'unreachable' ? [] : [0]), 1, 2, 3].map((to) => `[${to}, %to${to}]`);
  const body = `switch i${bits} %a, label %to0 [${list.join('\n')}]
    to0: ${fallback}
    ${[1, 2, 3].map((to) => `to${to}: br label %join`).join('\n')}
    join: %r = phi i32 ${edges}`;
  return { operands: [`i${bits}`], result: 'i32', body };
}

it.each([1, 2, 8, 32, 128])('sends each i%i key, and its neighbours, to the right block', (bits) => {
  const entry = fc.tuple(integers(bits), fc.integer({ min: 0, max: 3 }));
  const property = fc.property(fc.array(entry, { minLength: 1, maxLength: 40, size: 'max' }), (entries) => {
    const cases = new Map(entries);
    const keys = [...cases.keys()].flatMap((key) => [key - 1n, key, key + 1n]).map((key) => key & ones(bits));
    const results = evaluate(
      switching(bits, cases),
      keys.map((key) => [key]),
    );
    expect(results).toEqual(keys.map((key) => BigInt(cases.get(key) ?? 0)));
  });
  fc.assert(property, fuzzing(10));
});

it('tests a run of cases as one range', () => {
  const cases = Array.from({ length: 100 }, (_, n) => [BigInt(n + 10), 1]);
  expect(ptxOf(switching(32, cases)).match(/setp/g)).toHaveLength(1);
});

it('does not test for the last case if the default is unreachable', () => {
  const snippet = switching(
    32,
    [
      [5n, 1],
      [9n, 2],
      [20n, 3],
    ],
    'unreachable',
  );
  expect(evaluate(snippet, [[5n], [9n], [20n]])).toEqual([1n, 2n, 3n]);
  expect(ptxOf(snippet).match(/setp/g)).toHaveLength(2);
});
