/** Explanations of a whole module, as plain data. */
import { closest } from 'fastest-levenshtein';
import { rulesOf } from '../../passes/experiment.ts';
import { ExperimentError } from '../../passes/experiment-checks.ts';
import type { CompileOptions } from '../../passes/options.ts';
import type { Context } from '../../passes/pass.ts';
import { isOffered, isWorthTrying } from '../../passes/select/compile-rules.ts';
import { machineCost } from '../../passes/select/cost-models.ts';
import { flavorsOf, instantiate, type Rule } from '../../passes/select/rule.ts';
import { type ExplainedInstruction, FunctionExplanation } from './instructions.ts';
import { type ExplainedMatch, explainMatches } from './rule.ts';
import { compileTraced } from './trace.ts';

export interface ExplainedFunction {
  readonly name: string;
  readonly instructions: readonly ExplainedInstruction[];
}

export interface ExplainedRule {
  readonly rule: Rule;
  /** Why the rule could not be tried at all, if that is so. */
  readonly obstacle: string | undefined;
  readonly functions: readonly { readonly name: string; readonly matches: readonly ExplainedMatch[] }[];
}

/** For each selected instruction: its source line, the rules behind it, and what it beat. */
export function explain(source: string | Uint8Array, options: CompileOptions = {}): ExplainedFunction[] {
  const functions: ExplainedFunction[] = [];
  compileTraced(source, options, (trace, selection) => {
    const explanation = new FunctionExplanation(trace, selection);
    functions.push({ name: explanation.name, instructions: explanation.instructions() });
  });
  return functions;
}

function obstacleOf(rule: Rule, { target, options }: Context): string | undefined {
  const { optLevel, fuel, costModel = machineCost } = options;
  if ((fuel ?? optLevel) === 0) return 'there is no fuel for rules';
  const instances = flavorsOf(rule).map((flavor) => instantiate(rule, flavor));
  const offered = instances.filter(({ to }) => isOffered(to, target));
  if (offered.length === 0) return `${target.name} lacks the instructions that it makes, at this PTX version`;
  if (offered.some((instance) => isWorthTrying(instance, costModel))) return undefined;
  return `it is marked ifCheaper, and saves nothing under the cost model ${costModel.name}`;
}

/** Where a rule fired, and where a guard stopped it. */
export function explainRule(
  source: string | Uint8Array,
  name: string,
  options: CompileOptions = {},
): ExplainedRule {
  const rules = options.rules ?? rulesOf(options.experiment);
  const rule = rules.find((candidate) => candidate.name === name);
  if (rule === undefined) {
    const names = rules.map((candidate) => candidate.name);
    throw new ExperimentError(`no rule in use is named ${name}; did you mean ${closest(name, names)}?`);
  }
  const functions: ExplainedRule['functions'][number][] = [];
  let obstacle: string | undefined;
  compileTraced(source, options, (trace, selection) => {
    const explanation = new FunctionExplanation(trace, selection);
    functions.push({ name: explanation.name, matches: explainMatches(rule, explanation) });
    obstacle = obstacleOf(rule, trace.context);
  });
  return { rule, obstacle, functions };
}
