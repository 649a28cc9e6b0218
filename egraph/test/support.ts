/** Small e-graphs for the tests. */
import {
  type Analysis,
  type ClassId,
  deserialize,
  EGraph,
  extractDag,
  extractedTerm,
  NO_ANALYSIS,
  type NodeId,
  printTerm,
  RuleSet,
  Runner,
  SymbolLanguage,
} from '../index.ts';

type Rule = [from: string, to: string, guard?: () => boolean];

/** An empty graph, with ways to add terms, to rewrite them, and to print the best. */
export function setUp(
  commutative: string[] = [],
  analysisFor?: (language: SymbolLanguage) => Analysis<unknown>,
) {
  const language = new SymbolLanguage(commutative);
  const graph = new EGraph<unknown>(language, analysisFor?.(language) ?? NO_ANALYSIS);
  const add = (text: string) => language.add(graph, text);
  const runner = (rules: Rule[]) => {
    const rewrites = rules.map((rule) => language.rewrite('rule', ...rule));
    return new Runner(graph, RuleSet.of(language, rewrites));
  };
  const best = (roots: ClassId[], prices: Record<string, number> = {}) => {
    const costOf = (node: NodeId) => prices[language.nameOf(graph.nodes.operators[node])] ?? 1;
    const extraction = extractDag({ graph, roots, costOf });
    return roots.map((root) => printTerm(extractedTerm(graph, extraction, root)));
  };
  return { language, graph, add, runner, best };
}

/** A sum of variables, and the rewrites that give it every grouping and order. */
export function sumOf(count: number) {
  const { language, graph, add } = setUp();
  const text = Array.from({ length: count }, (_, n) => `x${n}`).reduce((sum, x) => `(+ ${x} ${sum})`);
  const rewrites = [
    language.rewrite('commute', '(+ ?a ?b)', '(+ ?b ?a)'),
    language.rewrite('associate', '(+ ?a (+ ?b ?c))', '(+ (+ ?a ?b) ?c)'),
  ];
  return { language, graph, rewrites, root: add(text) };
}

/** A row is a node's class, its cost, and its children's classes. Class 0 is the root. */
export function problemOf(rows: number[][]) {
  const nodeIn = (eclass: number) => `n${rows.findIndex((row) => row[0] === eclass)}`;
  const nodes = rows.map(([eclass, cost, ...children], n) => [
    `n${n}`,
    { op: `op${n}`, eclass: `c${eclass}`, cost, children: children.map(nodeIn) },
  ]);
  return deserialize({ nodes: Object.fromEntries(nodes), root_eclasses: ['c0'] });
}
