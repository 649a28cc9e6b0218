import type { Rule } from '../rule.ts';
import { arithmeticRules } from './arithmetic.ts';
import { bitRules } from './bits.ts';
import { comparisonRules } from './comparisons.ts';
import { conversionRules } from './conversions.ts';
import { floatRules } from './floats.ts';

/** The default rules. Those of one operator are tried in this order. */
export const RULES: readonly Rule[] = [
  ...arithmeticRules(),
  ...bitRules(),
  ...conversionRules(),
  ...comparisonRules(),
  ...floatRules(),
];
