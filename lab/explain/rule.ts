/** Where one rule matched, and what came of each match. */
import type { ClassId, NodeId } from '../../egraph/index.ts';
import type { Excerpt } from '../../ir/source.ts';
import { constantFacts, type Facts, lowMask, NEVER, unknown } from '../../passes/select/facts.ts';
import { evaluate, OPERATORS } from '../../passes/select/operators.ts';
import { flavorsOf, instantiate, type Rule, type TypedTerm } from '../../passes/select/rule.ts';
import type { FunctionExplanation } from './instructions.ts';
import { printMargin } from './margins.ts';
import type { Application, Match, Refusal } from './trace.ts';

export interface ExplainedMatch {
  readonly source: Excerpt | undefined;
  /** Each variable of the rule, with the value that it stood for and what was known of that. */
  readonly bindings: readonly string[];
  /** The first guard that could not be shown to hold. Undefined if the rule fired. */
  readonly guard: string | undefined;
  readonly outcome: string;
}

/** In the order of their bindings. */
function variablesOf({ from }: Rule): string[] {
  return [...new Set(from.match(/[?#][^\s()]*/g))];
}

function factsOf(term: TypedTerm, variables: readonly string[], bound: readonly Facts[]): Facts {
  if (term.kind === 'literal') return constantFacts(term.width, term.bits);
  if (term.kind === 'variable') return bound[variables.indexOf(term.name)];
  const [a = NEVER, b = a, c = a] = term.operands.map((operand) => factsOf(operand, variables, bound));
  return evaluate(term.operator, term.width, a, b, c);
}

function describeFacts({ width, min, max, zeros, ones }: Facts): string {
  const widest = unknown(width);
  const bits = (mask: number): string => `0x${((mask & lowMask(width)) >>> 0).toString(16)}`;
  const known = [
    (min > widest.min || max < widest.max) && `within ${min}..${max}`,
    zeros !== 0 && `zeros at ${bits(zeros)}`,
    ones !== 0 && `ones at ${bits(ones)}`,
  ];
  return known.filter(Boolean).join(', ') || 'nothing known';
}

class RuleExplainer {
  private readonly variables: readonly string[];
  /** A chosen node that came of each application. */
  private readonly heirs = new Map<Application, NodeId>();

  constructor(
    private readonly rule: Rule,
    private readonly explanation: FunctionExplanation,
  ) {
    this.variables = variablesOf(rule);
    const { needed, choices } = explanation.selection.extraction;
    for (const node of needed.map((eclass) => choices[eclass])) {
      for (const application of explanation.trace.origins.get(node) ?? []) this.heirs.set(application, node);
    }
  }

  applied(application: Application): ExplainedMatch {
    return { ...this.locate(application), guard: undefined, outcome: this.outcomeOf(application) };
  }

  refused(refusal: Refusal): ExplainedMatch {
    const { graph } = this.explanation.selection;
    const flavor = OPERATORS[graph.nodes.operators[refusal.node]]?.flavor ?? flavorsOf(this.rule)[0];
    const values = instantiate(this.rule, flavor).when.map((term) =>
      factsOf(term, this.variables, refusal.facts),
    );
    const index = values.findIndex(({ ones }) => ones === 0);
    const outcome = values[index].constant === 0n ? 'is false' : 'is not known to hold';
    return { ...this.locate(refusal, refusal.facts), guard: this.rule.when[index], outcome };
  }

  private locate(
    { node, bindings }: Match,
    facts?: readonly Facts[],
  ): Pick<ExplainedMatch, 'source' | 'bindings'> {
    const { instructions, sites } = this.explanation.selection.skeleton;
    return {
      source: this.explanation.excerptAt(instructions[sites[node]].at),
      bindings: bindings.map((eclass, n) => `${this.variables[n]} = ${this.describe(eclass, facts?.[n])}`),
    };
  }

  private describe(eclass: ClassId, facts: Facts | undefined): string {
    const { selection, terms } = this.explanation;
    const { width, constant } = selection.graph.dataOf(eclass);
    // With two bits, a true predicate reads as 1 and not as -1.
    if (constant !== undefined) return String(BigInt.asIntN(Math.max(width, 2), constant));
    return facts ? `${terms.ofClass(eclass)}: ${describeFacts(facts)}` : terms.ofClass(eclass);
  }

  private outcomeOf(application: Application): string {
    const { selection, terms, margins } = this.explanation;
    const { node, product } = application;
    const eclass = selection.graph.find(node);
    if (product !== undefined && margins.isNeeded(eclass) && terms.choices[eclass] === product) {
      return `${terms.ofNode(product)} was chosen`;
    }
    const heir = this.heirs.get(application);
    if (heir !== undefined) return `it led to ${terms.ofNode(heir)}, which was chosen`;
    if (!margins.isNeeded(eclass)) return 'no selected instruction needs the value';
    if (product === undefined) return `the value is that of ${terms.ofClass(eclass)}`;
    const term = terms.ofNode(product);
    const reason = this.explanation.obstacleOf(product) ?? printMargin(margins.of(product));
    return `${term} lost to ${terms.ofNode(terms.choices[eclass])}: ${reason}`;
  }
}

/** A node is matched again whenever more is learned, so only the last of its refusals counts. */
export function explainMatches(rule: Rule, explanation: FunctionExplanation): ExplainedMatch[] {
  const { trace } = explanation;
  const explainer = new RuleExplainer(rule, explanation);
  const applications = trace.applications.filter((match) => match.rule === rule.name);
  const fired = new Set(applications.map(({ node }) => node));
  const refusals = trace.refusals.filter((match) => match.rule === rule.name && !fired.has(match.node));
  const latest = new Map(refusals.map((refusal) => [refusal.node, refusal]));
  return [
    ...applications.map((application) => explainer.applied(application)),
    ...Array.from(latest.values(), (refusal) => explainer.refused(refusal)),
  ].sort((a, b) => (a.source?.line ?? 0) - (b.source?.line ?? 0));
}
