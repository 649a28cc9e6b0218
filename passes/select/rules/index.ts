import type { Rule } from '../rule.ts';
import { arithmeticRules } from './arithmetic.ts';
import { bitRules } from './bits.ts';
import { comparisonRules } from './comparisons.ts';
import { conversionRules } from './conversions.ts';
import { floatRules } from './floats.ts';
import { sizeRules } from './size.ts';

/** The default rules by topic. An experiment can disable a group by its name. */
export const RULE_GROUPS: Readonly<Record<string, readonly Rule[]>> = {
  arithmetic: arithmeticRules(),
  bits: bitRules(),
  conversions: conversionRules(),
  comparisons: comparisonRules(),
  floats: floatRules(),
  size: sizeRules(),
};

/** Those of one operator are tried in this order. */
export const RULES: readonly Rule[] = Object.values(RULE_GROUPS).flat();
