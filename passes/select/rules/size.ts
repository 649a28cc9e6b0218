/** Ways to save a PTX instruction that gain nothing after ptxas. Only a model that prefers them gets them. */
import { type Rule, rule } from '../rule.ts';
import { isLowMask, shareNoBits } from './guards.ts';

const I32 = { flavors: ['i32'], ifCheaper: true } as const;
const I64 = { flavors: ['i64'], ifCheaper: true } as const;

export function sizeRules(): Rule[] {
  return [
    rule('fuse-long-shift-add', '(add (shl ?a #k) ?c)', '(mad ?a (shl 1 #k) ?c)', I64),
    rule('add-zext-by-product', '(add (zext.32 ?a) ?c)', '(mad.wide.u ?a 1 ?c)', I64),
    rule('add-sext-by-product', '(add (sext.32 ?a) ?c)', '(mad.wide.s ?a 1 ?c)', I64),
    rule('fuse-shift-or', '(or (shl ?a #k) ?c)', '(mad ?a (shl 1 #k) ?c)', {
      when: shareNoBits('(shl ?a #k)', '?c'),
      flavors: ['i32', 'i64'],
      ifCheaper: true,
    }),
    rule('fuse-down-shift-add', '(add (shr.u ?a #k) ?c)', '(mad.hi.u ?a (shl 1 (sub 32 #k)) ?c)', {
      when: '(setp.lt.u (sub #k 1) 31)',
      ...I32,
    }),
    rule('cut-placed-field', '(and (shl ?a #k) #m)', '(bfi ?a #k (popc (shr.u #m #k)))', {
      when: ['(setp.lt.u #k 32)', isLowMask('(shr.u #m #k)')],
      ...I32,
    }),
    ...[8, 16].flatMap((bits) => {
      const [least, greatest] = [-(2 ** (bits - 1)), 2 ** (bits - 1) - 1];
      return [
        rule(`saturate-up-${bits}`, `(min.s (max.s ?a ${least}) ${greatest})`, `(saturate.${bits} ?a)`, I32),
        rule(
          `saturate-down-${bits}`,
          `(max.s (min.s ?a ${greatest}) ${least})`,
          `(saturate.${bits} ?a)`,
          I32,
        ),
      ];
    }),
    rule('place-field', '(shl (and ?a #m) #k)', '(bfi ?a #k (popc #m))', {
      when: ['(setp.lt.u #k 32)', isLowMask('#m')],
      ...I32,
    }),
  ];
}
