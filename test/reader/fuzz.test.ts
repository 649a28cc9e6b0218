import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CompileError } from '../../ir/source.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { hasLlvm, run } from '../support/tools.ts';
import { readAll } from './support.ts';

const TEXT = readFileSync(new URL('every-form.ll', import.meta.url), 'utf8');

/** Gives the error, or nothing if the input is still valid. Anything else that is thrown fails the test. */
function outcomeOf(source) {
  try {
    readAll(source);
    return undefined;
  } catch (error) {
    expect(error).toBeInstanceOf(CompileError);
    return error;
  }
}

const indexOf = (items) => fc.noBias(fc.nat(items.length - 1));

/** The items with up to three replaced, and now and then cut short. */
function damaged(items, replacement) {
  const changes = fc.array(fc.tuple(indexOf(items), replacement), { minLength: 1, maxLength: 3 });
  const length = fc.oneof({ arbitrary: fc.constant(items.length), weight: 4 }, indexOf(items));
  return fc
    .tuple(changes, length)
    .map(([pairs, kept]) => Object.assign([...items], Object.fromEntries(pairs)).slice(0, kept));
}

describe('damaged input is read or refused', () => {
  it('as text, where an error has a line', () => {
    const tokens = TEXT.match(/\s*(?:[-\w.%@!#]+|\S)/g);
    const anyToken = fc.oneof(
      fc.constant(''),
      indexOf(tokens).map((index) => tokens[index]),
    );
    const property = fc.property(damaged(tokens, anyToken), (changed) => {
      expect(outcomeOf(changed.join(''))?.line).not.toBe(0);
    });
    fc.assert(property, fuzzing(1500));
  });

  it.skipIf(!hasLlvm)('as bitcode', () => {
    const bitcode = run('llvm-as-22', ['-o', '-'], TEXT);
    const property = fc.property(damaged(bitcode, fc.noBias(fc.nat(255))), (changed) => {
      outcomeOf(Uint8Array.from(changed));
    });
    fc.assert(property, fuzzing(1500));
  });
});

describe.skipIf(!hasLlvm)('a module from llvm-stress', () => {
  it.each([1, 2, 3])('is read, with the seed %d', (seed) => {
    const { module } = readAll(run('llvm-stress-22', [`-seed=${seed}`, '-size=300', '-o', '-']));
    expect([...module.symbols.keys()]).toEqual([`autogen_SD${seed}`]);
  });
});
