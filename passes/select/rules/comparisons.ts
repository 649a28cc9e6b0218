/** Comparisons, predicates and selects. */

import { WORDS } from '../../../ir/ptx/table/arithmetic.ts';
import { type Rule, rule, simplify } from '../rule.ts';
import { fitsSigned, fitsUnsigned } from './guards.ts';

const PREDICATE = { flavors: ['i1'] } as const;

const OPPOSITES = [
  ['eq', 'ne'],
  ['lt.s', 'ge.s'],
  ['le.s', 'gt.s'],
  ['lt.u', 'ge.u'],
  ['le.u', 'gt.u'],
].flatMap(([test, opposite]) => [
  [test, opposite],
  [opposite, test],
]);

/** Not in 16 bits, for the reason that `widen-extrema` gives. */
function extrema(sign: string): Rule[] {
  const onWords = { flavors: WORDS };
  return [
    rule(`select-min-${sign}`, `(selp ?a ?b (setp.lt.${sign} ?a ?b))`, `(min.${sign} ?a ?b)`, onWords),
    rule(`select-max-${sign}`, `(selp ?a ?b (setp.gt.${sign} ?a ?b))`, `(max.${sign} ?a ?b)`, onWords),
  ];
}

function combined(test: string, flavor: string): Rule[] {
  return ['and', 'or'].map((logic) =>
    rule(
      `${logic}-with-${test}-${flavor}`,
      `(${logic} (setp.${test}:${flavor} ?a ?b) ?p)`,
      `(setp.${test}.${logic} ?a ?b ?p)`,
      PREDICATE,
    ),
  );
}

export function comparisonRules(): Rule[] {
  return [
    ...OPPOSITES.flatMap(([test, opposite]) =>
      ['i32', 'i64'].map((flavor) =>
        rule(
          `invert-${test}-${flavor}`,
          `(not (setp.${test}:${flavor} ?a ?b))`,
          `(setp.${opposite} ?a ?b)`,
          PREDICATE,
        ),
      ),
    ),
    ...OPPOSITES.flatMap(([test]) => [...combined(test, 'i32'), ...combined(test, 'i64')]),
    ...OPPOSITES.map(([test]) => {
      const fits = test.endsWith('.u') ? fitsUnsigned : fitsSigned;
      return rule(
        `narrow-${test}`,
        `(setp.${test} ?a ?b)`,
        `(setp.${test} (trunc.64:i32 ?a) (trunc.64:i32 ?b))`,
        {
          when: [fits('?a'), fits('?b')],
          flavors: ['i64'],
        },
      );
    }),
    simplify('equal-to-itself', '(setp.eq ?x ?x)', '1'),
    simplify('unequal-to-itself', '(setp.ne ?x ?x)', '0'),
    simplify('test-of-choice', '(setp.ne (selp #a #b ?p) #b)', '?p', { when: '(setp.ne #a #b)' }),
    simplify('opposite-of-choice', '(setp.eq (selp #a #b ?p) #b)', '(not ?p)', { when: '(setp.ne #a #b)' }),

    simplify('select-same', '(selp ?x ?x ?p)', '?x'),
    simplify('select-true', '(selp ?a ?b 1)', '?a'),
    simplify('select-false', '(selp ?a ?b 0)', '?b'),
    simplify('select-not', '(selp ?a ?b (not ?p))', '(selp ?b ?a ?p)'),
    // Where the test holds, the two are one.
    simplify('select-equal', '(selp ?a ?b (setp.eq ?a ?b))', '?b'),
    ...['and', 'or', 'xor'].map((logic) =>
      rule(
        `${logic}-of-choices`,
        `(${logic} (selp #c 0 ?p) (selp #c 0 ?q))`,
        `(selp #c 0 (${logic} ?p ?q))`,
        { flavors: WORDS },
      ),
    ),

    ...extrema('s'),
    ...extrema('u'),

    // A select between predicates is lowered as (p and a) or (not p and b).
    simplify('absorb-negation', '(or ?p (and (not ?p) ?q))', '(or ?p ?q)', PREDICATE),
    simplify('absorb-condition', '(or (and ?p ?q) (not ?p))', '(or ?q (not ?p))', PREDICATE),
  ];
}
