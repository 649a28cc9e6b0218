/** Turns rules into the e-graph library's rewrites. */

import { ANY, type Bindings, type EGraph, type Pattern, type Rewrite, RuleSet } from '../../egraph/index.ts';
import { offers, type Target } from '../../ir/ptx/target.ts';
import type { CostModel } from './cost-models.ts';
import { constantFacts, type Facts, NEVER } from './facts.ts';
import { Basic, evaluate, OPERATORS, PTX_LANGUAGE } from './operators.ts';
import { flavorsOf, instantiate, type Rule, type RuleInstance, rootNameOf, type TypedTerm } from './rule.ts';
import type { ValueGraph } from './value-graph.ts';

type Evaluator = (graph: EGraph<Facts>, bindings: Bindings) => Facts;
type Builder = Rewrite<Facts>['build'];

function compilePattern(term: TypedTerm, variables: string[]): Pattern<Facts> {
  if (term.kind === 'operation') {
    const children = term.operands.map((operand) => compilePattern(operand, variables));
    return { operator: term.operator.id, children, variable: ANY };
  }
  if (term.kind === 'literal') {
    return {
      operator: Basic.Constant,
      children: [],
      variable: ANY,
      accepts: (facts) => facts.constant === term.bits,
    };
  }
  if (!variables.includes(term.name)) variables.push(term.name);
  const variable = variables.indexOf(term.name);
  if (!term.isConstant) return { operator: ANY, children: [], variable };
  return {
    operator: Basic.Constant,
    children: [],
    variable,
    accepts: (facts) => facts.constant !== undefined,
  };
}

/** Works out a term's facts without adding it to the graph. */
function compileEvaluator(term: TypedTerm, variables: readonly string[]): Evaluator {
  if (term.kind === 'literal') {
    const facts = constantFacts(term.width, term.bits);
    return () => facts;
  }
  if (term.kind === 'variable') {
    const variable = variables.indexOf(term.name);
    return ({ data, nodes }, bindings) => data[nodes.leaders[bindings[variable]]];
  }
  const { operator, width } = term;
  const [first, second, third] = term.operands.map((operand) => compileEvaluator(operand, variables));
  return (graph, bindings) => {
    const a = first?.(graph, bindings) ?? NEVER;
    return evaluate(operator, width, a, second?.(graph, bindings) ?? a, third?.(graph, bindings) ?? a);
  };
}

/** Whether a term is worked out while compiling, so that its operators need not exist on the target. */
function isFolded(term: TypedTerm): boolean {
  if (term.kind !== 'operation') return term.kind === 'literal' || term.isConstant;
  return term.operator.fold !== undefined && term.operands.every(isFolded);
}

function compileBuilder(term: TypedTerm, variables: readonly string[]): Builder {
  if (term.kind === 'variable') {
    const variable = variables.indexOf(term.name);
    return (_, bindings) => bindings[variable];
  }
  if (term.kind === 'literal') return (graph) => (graph as ValueGraph).constant(term.width, term.bits);
  const { id } = term.operator;
  const operands = term.operands.map((operand) => compileBuilder(operand, variables));
  const build: Builder = (graph, bindings) => {
    const children = new Array<number>(operands.length);
    for (let n = 0; n < operands.length; n++) children[n] = operands[n](graph, bindings);
    return graph.add(id, children);
  };
  if (!isFolded(term)) return build;
  const evaluator = compileEvaluator(term, variables);
  return (graph, bindings) => {
    const { constant } = evaluator(graph, bindings);
    return constant === undefined
      ? build(graph, bindings)
      : (graph as ValueGraph).constant(term.width, constant);
  };
}

export function isOffered(term: TypedTerm, target: Target): boolean {
  if (term.kind !== 'operation' || isFolded(term)) return true;
  return (
    offers(target, term.operator.row.requirement) &&
    term.operands.every((operand) => isOffered(operand, target))
  );
}

function priceOf(term: TypedTerm, model: CostModel): number {
  if (term.kind !== 'operation' || isFolded(term)) return 0;
  return term.operands.reduce(
    (sum, operand) => sum + priceOf(operand, model),
    model.instruction(term.operator.row),
  );
}

export function isWorthTrying({ rule, from, to }: RuleInstance, model: CostModel): boolean {
  return !rule.ifCheaper || priceOf(to, model) < priceOf(from, model);
}

function compileRule({ rule, from, to, when }: RuleInstance): Rewrite<Facts> {
  const variables: string[] = [];
  const pattern = compilePattern(from, variables);
  const conditions = when.map((condition) => compileEvaluator(condition, variables));
  function guard(graph: EGraph<Facts>, bindings: Bindings): boolean {
    for (let n = 0; n < conditions.length; n++) if (conditions[n](graph, bindings).ones === 0) return false;
    return true;
  }
  const build = compileBuilder(to, variables);
  return {
    name: rule.name,
    pattern,
    guard: when.length > 0 ? guard : undefined,
    build,
    subsumes: rule.subsumes,
  };
}

function compileRules(rules: readonly Rule[], target: Target, model: CostModel): RuleSet<Facts> {
  const byRoot = new Map<string, Rule[]>();
  for (const rule of rules) {
    const root = rootNameOf(rule);
    if (!byRoot.get(root)?.push(rule)) byRoot.set(root, [rule]);
  }
  return new RuleSet(PTX_LANGUAGE, (id) => {
    const { name = '', flavor } = OPERATORS[id] ?? {};
    if (flavor === undefined) return [];
    return (byRoot.get(name) ?? [])
      .filter((rule) => flavorsOf(rule).includes(flavor))
      .map((rule) => instantiate(rule, flavor))
      .filter((instance) => isOffered(instance.to, target) && isWorthTrying(instance, model))
      .map(compileRule);
  });
}

const ruleSets = new WeakMap<readonly Rule[], WeakMap<CostModel, Map<string, RuleSet<Facts>>>>();

/** The rules whose instructions the target has. */
export function ruleSetFor(rules: readonly Rule[], target: Target, model: CostModel): RuleSet<Facts> {
  const byModel = ruleSets.get(rules) ?? new WeakMap();
  const byTarget = byModel.get(model) ?? new Map<string, RuleSet<Facts>>();
  const key = `${target.name} ${target.ptx}`;
  const ruleSet = byTarget.get(key) ?? compileRules(rules, target, model);
  ruleSets.set(rules, byModel.set(model, byTarget.set(key, ruleSet)));
  return ruleSet;
}
