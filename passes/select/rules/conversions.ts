/** Extensions, truncations, and values that are packed from halves. */
import type { Flavor } from '../../../ir/ptx/table/arithmetic.ts';
import { type Rule, rule, simplify } from '../rule.ts';
import { fitsSigned, fitsUnsigned, isNotNegative } from './guards.ts';

/** The rules between a width and its half. */
function halving(bits: 32 | 64): Rule[] {
  const half = bits / 2;
  const wide: Flavor[] = [`i${bits}`];
  const narrow: Flavor[] = [bits === 64 ? 'i32' : 'i16'];
  const [zext, sext, trunc] = [`zext.${half}`, `sext.${half}`, `trunc.${bits}`];
  const ones = `${2 ** half - 1}`;
  const whenNarrow = { flavors: narrow };
  const whenWide = { flavors: wide };
  return [
    simplify(`trunc-of-zext-${bits}`, `(${trunc} (${zext} ?x))`, '?x', whenNarrow),
    simplify(`trunc-of-sext-${bits}`, `(${trunc} (${sext} ?x))`, '?x', whenNarrow),
    simplify(`trunc-of-pack-${bits}`, `(${trunc} (pack ?low ?high))`, '?low', whenNarrow),
    simplify(`trunc-of-mask-${bits}`, `(${trunc} (and ?x ${ones}))`, `(${trunc} ?x)`, whenNarrow),
    simplify(`natural-sext-${bits}`, `(${sext} ?x)`, `(${zext} ?x)`, {
      when: isNotNegative('?x'),
      ...whenWide,
    }),
    simplify(`zext-of-trunc-${bits}`, `(${zext} (${trunc} ?x))`, `(and ?x ${ones})`, whenWide),
    rule(`sext-of-trunc-${bits}`, `(${sext} (${trunc} ?x))`, `(extend.${half} ?x)`, whenWide),
    rule(`take-high-${bits}`, `(${trunc} (shr.u ?x ${half}))`, '(high ?x)', whenNarrow),
    simplify(`high-of-pack-${bits}`, '(high (pack ?low ?high))', '?high', whenWide),
    simplify(`shift-of-pack-${bits}`, `(shr.u (pack ?low ?high) ${half})`, `(${zext} ?high)`, whenWide),
    ...['or', 'add'].map((join) =>
      rule(
        `pack-by-${join}-${bits}`,
        `(${join} (shl (${zext} ?high) ${half}) (${zext} ?low))`,
        '(pack ?low ?high)',
        whenWide,
      ),
    ),
    simplify(`repack-${bits}`, `(pack (${trunc} ?x) (${trunc} (shr.u ?x ${half})))`, '?x', whenWide),
  ];
}

/** The low word of these depends on the low words alone. One operand's must be at hand. */
function narrowing(name: string): Rule[] {
  const options = { flavors: ['i32'] } as const;
  return [
    rule(
      `narrow-${name}-constant`,
      `(trunc.64 (${name} ?a #b))`,
      `(${name} (trunc.64 ?a) (trunc.64 #b))`,
      options,
    ),
    ...['zext', 'sext'].map((extend) =>
      rule(
        `narrow-${name}-${extend}`,
        `(trunc.64 (${name} (${extend}.32 ?a) ?b))`,
        `(${name} ?a (trunc.64 ?b))`,
        options,
      ),
    ),
  ];
}

export function conversionRules(): Rule[] {
  return [
    ...halving(32),
    ...halving(64),
    ...['add', 'mul', 'and', 'or', 'xor'].flatMap(narrowing),
    rule('narrow-shift', '(trunc.64 (shl ?a ?k))', '(shl (trunc.64 ?a) ?k)', { flavors: ['i32'] }),
    rule('narrow-difference', '(trunc.64 (sub #a ?b))', '(sub (trunc.64 #a) (trunc.64 ?b))', {
      flavors: ['i32'],
    }),
    ...['s', 'u'].map((sign) =>
      rule(`narrow-wide-${sign}`, `(trunc.64 (mul.wide.${sign} ?a ?b))`, '(mul ?a ?b)', { flavors: ['i32'] }),
    ),
    simplify('zext-of-cut-word', '(zext.16 (trunc.32 ?x))', '(zext.32 ?x)', {
      when: '(setp.lt.u ?x 0x10000)',
      flavors: ['i64'],
    }),
    rule('sext-of-cut-word', '(sext.16 (trunc.32 ?x))', '(sext.32 (extend.16 ?x))', { flavors: ['i64'] }),
    simplify('zext-twice', '(zext.32 (zext.16 ?x))', '(zext.16 ?x)'),
    simplify('sext-twice', '(sext.32 (sext.16 ?x))', '(sext.16 ?x)'),
    simplify('trunc-twice', '(trunc.32 (trunc.64 ?x))', '(trunc.64 ?x)'),
    simplify('trunc-of-zext-16', '(trunc.64 (zext.16 ?x))', '(zext.16 ?x)', { flavors: ['i32'] }),
    simplify('trunc-of-sext-16', '(trunc.64 (sext.16 ?x))', '(sext.16 ?x)', { flavors: ['i32'] }),
    simplify('needless-zext', '(zext.32 (trunc.64 ?x))', '?x', { when: fitsUnsigned('?x') }),
    simplify('needless-sext', '(sext.32 (trunc.64 ?x))', '?x', { when: fitsSigned('?x') }),
    rule('zext-of-choice', '(zext.32 (selp #a #b ?p))', '(selp (zext.32 #a) (zext.32 #b) ?p)'),
  ];
}
