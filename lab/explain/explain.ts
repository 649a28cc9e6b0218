/** Explanations of a whole module, as plain data. */
import { closest } from 'fastest-levenshtein';
import type { Target } from '../../ir/ptx/target.ts';
import { rulesOf } from '../../passes/experiment.ts';
import { ExperimentError } from '../../passes/experiment-checks.ts';
import type { CompileOptions } from '../../passes/options.ts';
import { isOffered } from '../../passes/select/compile-rules.ts';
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

function obstacleOf(rule: Rule, target: Target, { optLevel, fuel }: CompileOptions): string | undefined {
  if ((fuel ?? optLevel) === 0) return 'there is no fuel for rules';
  const isUsable = flavorsOf(rule).some((flavor) => isOffered(instantiate(rule, flavor).to, target));
  return isUsable ? undefined : `${target.name} lacks the instructions that it makes, at this PTX version`;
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
    obstacle = obstacleOf(rule, trace.context.target, trace.context.options);
  });
  return { rule, obstacle, functions };
}
