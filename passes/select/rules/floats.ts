/** Floating point. Fusing changes the rounding, which the `.contract` operators permit. */
import { SCALAR_FLOATS } from '../../../ir/ptx/table/arithmetic.ts';
import { type Rule, rule, simplify } from '../rule.ts';

export function floatRules(): Rule[] {
  return [
    rule('contract-sum', '(fadd.contract (fmul.contract ?a ?b) ?c)', '(fma ?a ?b ?c)'),
    rule('contract-difference', '(fsub.contract (fmul.contract ?a ?b) ?c)', '(fma ?a ?b (fneg ?c))'),
    rule('contract-remainder', '(fsub.contract ?c (fmul.contract ?a ?b))', '(fma (fneg ?a) ?b ?c)'),
    ...SCALAR_FLOATS.flatMap((flavor) => {
      const negated = flavor === 'f64' ? '(xor #k 0x8000000000000000)' : '(xor #k 0x80000000)';
      const options = { flavors: [flavor] };
      return [
        rule(
          `contract-constant-term-${flavor}`,
          '(fsub.contract (fmul.contract ?a ?b) #k)',
          `(fma ?a ?b ${negated})`,
          options,
        ),
        rule(
          `contract-constant-factor-${flavor}`,
          '(fsub.contract ?c (fmul.contract ?a #k))',
          `(fma ?a ${negated} ?c)`,
          options,
        ),
      ];
    }),
    simplify('add-negated-float', '(fadd ?a (fneg ?b))', '(fsub ?a ?b)', { flavors: SCALAR_FLOATS }),
  ];
}
