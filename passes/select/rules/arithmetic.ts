/** Integer arithmetic: identities, constants moved outward, and fused multiplies. */
import { WORDS } from '../../../ir/ptx/table/arithmetic.ts';
import { type Rule, rule, simplify } from '../rule.ts';
import { fitsSigned, fitsUnsigned, isNotNegative, isPowerOfTwo, log2 } from './guards.ts';

const I64 = ['i64'] as const;

export function arithmeticRules(): Rule[] {
  return [
    simplify('add-zero', '(add ?x 0)', '?x'),
    simplify('add-constants', '(add (add ?x #a) #b)', '(add ?x (add #a #b))'),
    simplify('add-to-difference', '(add (sub #a ?x) #b)', '(sub (add #a #b) ?x)'),
    simplify('add-negation', '(add ?x (neg ?y))', '(sub ?x ?y)', { flavors: WORDS }),
    simplify('add-back', '(add (sub ?x ?y) ?y)', '?x'),
    simplify('subtract-self', '(sub ?x ?x)', '0'),
    simplify('subtract-constant', '(sub ?x #c)', '(add ?x (sub 0 #c))'),
    simplify('subtract-from-zero', '(sub 0 ?x)', '(neg ?x)', { flavors: WORDS }),
    simplify('subtract-again', '(sub (add ?x ?y) ?y)', '?x'),
    simplify('negate-twice', '(neg (neg ?x))', '?x'),

    simplify('multiply-by-one', '(mul ?x 1)', '?x'),
    simplify('multiply-by-zero', '(mul ?x 0)', '0'),
    simplify('multiply-constants', '(mul (mul ?x #a) #b)', '(mul ?x (mul #a #b))'),
    simplify('multiply-by-power', '(mul ?x #c)', `(shl ?x ${log2('#c')})`, {
      when: isPowerOfTwo('#c'),
      flavors: WORDS,
    }),
    rule('shift-of-product', '(shl (mul ?x #c) #k)', '(mul ?x (shl #c #k))'),
    rule('fuse-multiply-add', '(add (mul ?a ?b) ?c)', '(mad ?a ?b ?c)'),
    rule('fuse-shift-add', '(add (shl ?a #k) ?c)', '(mad ?a (shl 1 #k) ?c)', { flavors: ['i32'] }),

    // A 64-bit product of 32-bit values is one machine instruction, where the full one is three or more.
    rule('widen-unsigned-product', '(mul ?a ?b)', '(mul.wide.u (trunc.64 ?a) (trunc.64 ?b))', {
      when: [fitsUnsigned('?a'), fitsUnsigned('?b')],
      flavors: I64,
    }),
    rule('widen-signed-product', '(mul ?a ?b)', '(mul.wide.s (trunc.64 ?a) (trunc.64 ?b))', {
      when: [fitsSigned('?a'), fitsSigned('?b')],
      flavors: I64,
    }),
    rule('widen-unsigned-shift', '(shl (zext.32 ?x) #k)', '(mul.wide.u ?x (shl 1 #k))', {
      when: '(setp.lt.u #k 32)',
      flavors: I64,
    }),
    rule('widen-signed-shift', '(shl (sext.32 ?x) #k)', '(mul.wide.s ?x (shl 1 #k))', {
      when: '(setp.lt.u #k 31)',
      flavors: I64,
    }),
    ...['s', 'u'].flatMap((sign) => [
      rule(`fuse-wide-${sign}`, `(add (mul.wide.${sign} ?a ?b) ?c)`, `(mad.wide.${sign} ?a ?b ?c)`, {
        flavors: I64,
      }),
      rule(`high-product-${sign}`, `(high (mul.wide.${sign} ?a ?b))`, `(mul.hi.${sign} ?a ?b)`),
    ]),

    ...['div', 'rem'].flatMap((name) => [
      simplify(`unsigned-${name}`, `(${name}.s ?a ?b)`, `(${name}.u ?a ?b)`, {
        when: [isNotNegative('?a'), '(setp.gt.s ?b 0)'],
      }),
      simplify(`narrow-${name}`, `(${name}.u ?a ?b)`, `(zext.32 (${name}.u (trunc.64 ?a) (trunc.64 ?b)))`, {
        when: [fitsUnsigned('?a'), fitsUnsigned('?b'), '(setp.ne ?b 0)'],
        flavors: I64,
      }),
    ]),

    // Division by zero is unspecified, so these hold wherever the remainder has a value.
    ...['s', 'u'].map((sign) =>
      rule(`remainder-from-quotient-${sign}`, `(rem.${sign} ?a ?b)`, `(sub ?a (mul (div.${sign} ?a ?b) ?b))`),
    ),

    simplify('abs-of-natural', '(abs ?x)', '?x', { when: isNotNegative('?x') }),
    ...['s', 'u'].flatMap((sign) => [
      simplify(`known-min-${sign}`, `(min.${sign} ?a ?b)`, '?a', { when: `(setp.le.${sign} ?a ?b)` }),
      simplify(`known-max-${sign}`, `(max.${sign} ?a ?b)`, '?a', { when: `(setp.ge.${sign} ?a ?b)` }),
    ]),
    rule('clamp-from-zero', '(min.s (max.s ?x 0) #c)', '(min.relu ?x #c)', {
      when: isNotNegative('#c'),
      flavors: ['i32'],
    }),
    rule('clamp-from-zero-unsigned', '(min.u (max.s ?x 0) #c)', '(min.relu ?x #c)', {
      when: isNotNegative('#c'),
      flavors: ['i32'],
    }),
    rule('clamp-to-zero', '(max.s (min.s ?x ?y) 0)', '(min.relu ?x ?y)', { flavors: ['i32'] }),
  ];
}
