/** Logic, shifts and bit fields. */
import { INTEGERS } from '../../../ir/ptx/table/arithmetic.ts';
import { type Rule, rule, simplify } from '../rule.ts';
import { isLowMask, isNotNegative, shareNoBits } from './guards.ts';

const I32 = ['i32'] as const;
const IN_RANGE = ['(setp.lt.u #a BITS)', '(setp.lt.u #b BITS)'];

function signExtension(bits: number, flavors: Rule['flavors']): Rule[] {
  const limit = 2 ** (bits - 1);
  const name = `extend.${bits}`;
  return [
    simplify(`extend-${bits}`, '(shr.s (shl ?x #k) #k)', `(${name} ?x)`, {
      when: `(setp.eq #k (sub BITS ${bits}))`,
      flavors,
    }),
    simplify(`drop-extend-${bits}`, `(${name} ?x)`, '?x', {
      when: `(setp.lt.u (add ?x ${limit}) ${2 * limit})`,
    }),
    simplify(`extend-${bits}-of-mask`, `(${name} (and ?x #m))`, `(${name} ?x)`, {
      when: shareNoBits('(not #m)', `${2 * limit - 1}`),
    }),
    simplify(`mask-of-extend-${bits}`, `(and (${name} ?x) #m)`, '(and ?x #m)', {
      when: `(setp.lt.u #m ${2 * limit})`,
      flavors,
    }),
  ];
}

export function bitRules(): Rule[] {
  return [
    simplify('and-self', '(and ?x ?x)', '?x'),
    simplify('and-all', '(and ?x -1)', '?x', { flavors: ['i1'] }),
    simplify('drop-redundant-mask', '(and ?x #m)', '?x', {
      when: shareNoBits('?x', '(not #m)'),
      flavors: INTEGERS,
    }),
    simplify('and-constants', '(and (and ?x #a) #b)', '(and ?x (and #a #b))'),
    simplify('mask-drops-or', '(and (or ?x ?y) #m)', '(and ?x #m)', {
      when: shareNoBits('?y', '#m'),
      flavors: INTEGERS,
    }),
    simplify('or-self', '(or ?x ?x)', '?x'),
    simplify('or-zero', '(or ?x 0)', '?x'),
    simplify('or-constants', '(or (or ?x #a) #b)', '(or ?x (or #a #b))'),
    simplify('xor-self', '(xor ?x ?x)', '0'),
    simplify('xor-again', '(xor (xor ?x ?y) ?y)', '?x'),
    simplify('xor-zero', '(xor ?x 0)', '?x'),
    simplify('xor-all', '(xor ?x -1)', '(not ?x)'),
    simplify('xor-constants', '(xor (xor ?x #a) #b)', '(xor ?x (xor #a #b))'),
    simplify('not-twice', '(not (not ?x))', '?x'),

    ...['shl', 'shr.u', 'shr.s'].flatMap((shift) => [
      simplify(`${shift}-by-zero`, `(${shift} ?x 0)`, '?x'),
      simplify(`${shift}-twice`, `(${shift} (${shift} ?x #a) #b)`, `(${shift} ?x (add #a #b))`, {
        when: IN_RANGE,
      }),
    ]),
    ...['shl', 'shr.u'].map((shift) =>
      simplify(`${shift}-all-out`, `(${shift} ?x #k)`, '0', { when: '(setp.ge.u #k BITS)' }),
    ),
    simplify('shift-of-natural', '(shr.s ?x ?k)', '(shr.u ?x ?k)', { when: isNotNegative('?x') }),
    simplify('shift-up-and-down', '(shr.u (shl ?x #k) #k)', '(and ?x (shr.u -1 #k))'),
    simplify('shift-down-and-up', '(shl (shr.u ?x #k) #k)', '(and ?x (shl -1 #k))'),
    ...signExtension(8, INTEGERS),
    ...signExtension(16, ['i32', 'i64']),
    ...signExtension(32, ['i64']),

    rule('unsigned-field', '(and (shr.u ?x #k) #m)', '(bfe.u ?x #k (popc #m))', {
      when: ['(setp.lt.u #k 32)', isLowMask('#m')],
      flavors: I32,
    }),
    rule('signed-field', '(shr.s (shl ?x #a) #b)', '(bfe.s ?x (sub #b #a) (sub 32 #b))', {
      when: ['(setp.le.u #a #b)', '(setp.lt.u #b 32)'],
      flavors: I32,
    }),
    rule('choose-bits', '(or (and ?m ?a) (and (not ?m) ?b))', '(xor (and (xor ?a ?b) ?m) ?b)', {
      flavors: INTEGERS,
    }),
    ...[8, 16].map((bits) =>
      rule(`signed-field-${bits}`, `(extend.${bits} (shr.u ?x #k))`, `(bfe.s ?x #k ${bits})`, {
        when: `(setp.le.u #k ${32 - bits})`,
        flavors: I32,
      }),
    ),
    rule('funnel-shift', '(or (shl ?high #a) (shr.u ?low #b))', '(shf.l ?low ?high #a)', {
      when: [...IN_RANGE, '(setp.eq (add #a #b) 32)'],
      flavors: I32,
    }),
  ];
}
