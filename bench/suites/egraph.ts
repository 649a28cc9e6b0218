/** egraph-ts by itself: saturating a sum under commutativity and associativity. */
import { EGraph, NO_ANALYSIS, RuleSet, Runner, SymbolLanguage } from '../../egraph/index.ts';
import type { Session } from '../plan.ts';
import type { Table } from '../results.ts';
import { millisecondsOf } from '../timing.ts';

const SUMS = [7, 8, 9].map((variables) => ({ name: `${variables} variables`, variables }));

/** `+` is not declared commutative, so the rules do all the work. */
function saturateSum(variables: number): EGraph<unknown> {
  const language = new SymbolLanguage();
  const graph = new EGraph<unknown>(language, NO_ANALYSIS);
  const terms = Array.from({ length: variables }, (_, index) => `x${index}`);
  language.add(
    graph,
    terms.reduce((sum, term) => `(+ ${term} ${sum})`),
  );
  const rules = [
    language.rewrite('commute', '(+ ?a ?b)', '(+ ?b ?a)'),
    language.rewrite('associate', '(+ ?a (+ ?b ?c))', '(+ (+ ?a ?b) ?c)'),
  ];
  new Runner(graph, RuleSet.of(language, rules)).saturate();
  return graph;
}

/** There is a class for each subset of the variables, and a node for each way to split one in two. */
async function measure({ name, variables }: (typeof SUMS)[number]): Promise<(string | number)[]> {
  const graph = saturateSum(variables);
  const classes = graph.classes();
  const nodes = classes.flatMap((eclass) => graph.nodesOf(eclass)).length;
  const isRight =
    classes.length === 2 ** variables - 1 && nodes === 3 ** variables - 2 ** (variables + 1) + variables + 1;
  if (!isRight) return [name, classes.length, nodes, '', 'WRONG'];
  return [name, classes.length, nodes, await millisecondsOf(() => saturateSum(variables), 1), 'right'];
}

export async function measureSaturation({ track }: Session): Promise<Table> {
  return {
    title: 'egraph-ts saturating a sum, warm',
    columns: ['sum of', 'classes', 'nodes', 'ms', 'result'],
    rows: await track('egraph', SUMS, measure),
  };
}
