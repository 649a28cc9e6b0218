import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  checkExtraction,
  costOfExtraction,
  EGraph,
  extractDag,
  extractedTerm,
  extractTree,
  followChoices,
  loadExactExtractor,
  NO_ANALYSIS,
  printTerm,
  SymbolLanguage,
  saturate,
} from '../index.ts';
import { problemOf, setUp, sumOf } from './support.ts';

describe('extraction', () => {
  const fuse = [['(+ (* ?a ?b) ?c)', '(mad ?a ?b ?c)']];

  it('fuses a product that nothing else needs', () => {
    const { add, runner, best } = setUp(['+']);
    const root = add('(+ c (* a b))');
    runner(fuse).settle();
    expect(best([root], { mad: 1.2 })).toEqual(['(mad a b c)']);
  });

  it('counts a product that is needed anyway as free', () => {
    const { add, runner, best } = setUp();
    const roots = ['(+ (* a b) c)', '(* a b)'].map(add);
    runner(fuse).settle();
    expect(best(roots, { mad: 1.2 })).toEqual(['(+ (* a b) c)', '(* a b)']);
  });

  it('finds a finite term in a cyclic graph', () => {
    const { add, runner, best } = setUp();
    const roots = ['(not (not x))', '(not x)'].map(add);
    runner([['(not (not ?a))', '?a']]).settle();
    expect(best(roots, { x: 10 })).toEqual(['x', '(not x)']);
  });
});

describe('extractors', () => {
  it('differ over a shared term: a tree pays for it twice', () => {
    const problem = problemOf([
      [0, 1, 1, 1],
      [0, 15],
      [1, 10],
    ]);
    expect(costOfExtraction(problem, extractTree(problem))).toBe(15);
    expect(costOfExtraction(problem, extractDag(problem))).toBe(11);
  });

  it('are all legal on random cyclic graphs, and the exact one finds the best choice', async () => {
    const solutions = [];
    const exact = await loadExactExtractor({ onSolved: (solution) => solutions.push(solution) });
    const eclass = fc.nat(4);
    const inner = fc.tuple(eclass, fc.nat(3), fc.array(eclass, { minLength: 1, maxLength: 2 }));
    const property = fc.property(fc.array(inner, { minLength: 5, maxLength: 9 }), (rows) => {
      const leaves = [0, 1, 2, 3, 4].map((n) => [n, 40 - 8 * n]);
      const problem = problemOf([...leaves, ...rows.map((row) => row.flat())]);
      const { graph } = problem;
      const everyChoice = graph
        .classes()
        .reduce(
          (all, each) => all.flatMap((choices) => graph.nodesOf(each).map((node) => [...choices, node])),
          [[]],
        );
      const costs = everyChoice.map((choices) => {
        const { needed, cycles } = followChoices(problem, choices);
        return cycles.length > 0 ? Number.POSITIVE_INFINITY : costOfExtraction(problem, { needed, choices });
      });
      const extraction = exact(problem);
      for (const each of [extraction, extractDag(problem), extractTree(problem)])
        checkExtraction(problem, each);
      expect(costOfExtraction(problem, extraction)).toBe(Math.min(...costs));
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
    expect(solutions.every(({ isOptimal }) => isOptimal)).toBe(true);
    expect(solutions.some(({ cost, heuristicCost }) => cost < heuristicCost)).toBe(true);
  });

  it('never take a cheap node that needs a later leaf', async () => {
    const language = new SymbolLanguage();
    const graph = new EGraph(language, NO_ANALYSIS);
    const late = graph.addLeaf(language.operatorOf({ head: 'y', children: [] }), 0, undefined, 5);
    const root = language.add(graph, '(g (g (g x)))');
    graph.merge(root, language.add(graph, '(h (h x))'));
    graph.merge(root, graph.add(language.operatorOf({ head: 'f', children: [late] }), [late]));
    graph.rebuild();
    for (const extract of [extractTree, await loadExactExtractor()]) {
      const extraction = extract({ graph, roots: [root], costOf: () => 1 });
      expect(printTerm(extractedTerm(graph, extraction, root))).toBe('(h (h x))');
    }
  });

  it('gives a legal choice, not called optimal, when the time runs out', async () => {
    const { graph, rewrites, root } = sumOf(7);
    saturate(graph, rewrites);
    const problem = { graph, roots: [root], costOf: (node) => 1 + ((node * 7919) % 13) };
    const solutions = [];
    const exact = await loadExactExtractor({
      timeLimit: 1e-4,
      onSolved: (solution) => solutions.push(solution),
    });
    checkExtraction(problem, exact(problem));
    expect(solutions).toMatchObject([{ isOptimal: false }]);
    await expect(loadExactExtractor({ timeLimit: Number.POSITIVE_INFINITY })).rejects.toThrow('time limit');
  });
});
