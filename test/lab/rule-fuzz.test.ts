import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compile, ExperimentError, RULES, rule } from '../../index.ts';
import { REDUCE } from '../support/example.ts';
import { fuzzing } from '../support/fuzzing.ts';

const tokensOf = (term) => term.match(/\s*(?:[()]|[^\s()]+)/g);
const TOKENS = [...new Set(RULES.flatMap(({ from, to }) => tokensOf(`${from} ${to}`)))];
const anyToken = fc.oneof(
  fc.constantFrom('', '(', ')', ' -', ' #', ' ?', ' 1.5', ':'),
  fc.constantFrom(...TOKENS),
);

/** The term as it is, with a token replaced, or cut short. */
function damaged(term) {
  const tokens = tokensOf(term);
  const index = fc.nat(tokens.length - 1);
  return fc.oneof(
    fc.constant(term),
    fc.tuple(index, anyToken).map(([at, token]) => tokens.with(at, token).join('')),
    index.map((kept) => tokens.slice(0, kept).join('')),
  );
}

const damagedRules = fc
  .constantFrom(...RULES)
  .chain(({ from, to, when, flavors }) =>
    fc
      .tuple(damaged(from), damaged(to), fc.tuple(...when.map(damaged)))
      .map(([from, to, when]) => rule('damaged', from, to, { when, flavors })),
  )
  .filter(({ from, to }) => from && to);

it('uses a damaged rule, or refuses it by name', () => {
  const property = fc.property(damagedRules, (added) => {
    try {
      compile(REDUCE, { experiment: { addRules: [added] } });
    } catch (error) {
      expect(error).toBeInstanceOf(ExperimentError);
      expect(error.message).toMatch(/^rule damaged/);
      expect(error.cause?.cause).not.toBeInstanceOf(TypeError);
    }
  });
  fc.assert(property, fuzzing(300));
});
