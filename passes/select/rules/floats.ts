/** Floating point. Fusing changes the rounding, which the `.contract` operators permit. */
import { SCALAR_FLOATS } from '../../../ir/ptx/table/arithmetic.ts';
import { type Rule, rule, simplify } from '../rule.ts';

export function floatRules(): Rule[] {
  return [
    rule('contract-sum', '(fadd.contract (fmul.contract ?a ?b) ?c)', '(fma ?a ?b ?c)'),
    rule('contract-difference', '(fsub.contract (fmul.contract ?a ?b) ?c)', '(fma ?a ?b (fneg ?c))'),
    rule('contract-remainder', '(fsub.contract ?c (fmul.contract ?a ?b))', '(fma (fneg ?a) ?b ?c)'),
    simplify('add-negated-float', '(fadd ?a (fneg ?b))', '(fsub ?a ?b)', { flavors: SCALAR_FLOATS }),
  ];
}
