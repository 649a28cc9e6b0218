import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BackoffScheduler,
  checkExtraction,
  costOfExtraction,
  deserialize,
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
  serialize,
  toDot,
} from './index.ts';

function sumOf(count) {
  const language = new SymbolLanguage();
  const graph = new EGraph(language, NO_ANALYSIS);
  const text = Array.from({ length: count }, (_, n) => `x${n}`).reduce((sum, x) => `(+ ${x} ${sum})`);
  const rewrites = [
    language.rewrite('commute', '(+ ?a ?b)', '(+ ?b ?a)'),
    language.rewrite('associate', '(+ ?a (+ ?b ?c))', '(+ (+ ?a ?b) ?c)'),
  ];
  return { language, graph, rewrites, root: language.add(graph, text) };
}

/** A row is a node's class, its cost, and its children's classes. Class 0 is the root. */
function problemOf(rows) {
  const nodeIn = (eclass) => `n${rows.findIndex((row) => row[0] === eclass)}`;
  const nodes = rows.map(([eclass, cost, ...children], n) => [
    `n${n}`,
    { op: `op${n}`, eclass: `c${eclass}`, cost, children: children.map(nodeIn) },
  ]);
  return deserialize({ nodes: Object.fromEntries(nodes), root_eclasses: ['c0'] });
}

describe('saturate', () => {
  it.each([undefined, new BackoffScheduler(4, 2)])(
    'finds every grouping and order of a sum, with %o',
    (scheduler) => {
      const { graph, rewrites } = sumOf(6);
      expect(saturate(graph, rewrites, { scheduler, iterationLimit: 200 }).stopReason).toBe('saturated');
      expect(graph.classes()).toHaveLength(2 ** 6 - 1);
      expect(graph.classes().flatMap((eclass) => graph.nodesOf(eclass))).toHaveLength(
        3 ** 6 - 2 ** 7 + 6 + 1,
      );
    },
  );

  it.each([
    [{ iterationLimit: 1 }, 'iteration limit', 1000],
    [{ nodeLimit: 100 }, 'node limit', 102],
    [{ timeLimit: 0 }, 'time limit', 24],
    [{ fuel: 50 }, 'out of fuel', 124],
  ])('stops early with %j', (limits, reason, nodes) => {
    const { graph, rewrites } = sumOf(12);
    expect(saturate(graph, rewrites, limits).stopReason).toBe(reason);
    expect(graph.nodes.count).toBeLessThan(nodes);
  });

  it('reaches a deep rewrite within the node limit only if a scheduler holds back the prolific ones', () => {
    const reaches = (scheduler) => {
      const { language, graph, rewrites } = sumOf(12);
      const start = language.add(graph, 's0');
      const chain = Array.from({ length: 12 }, (_, n) => language.rewrite(`step${n}`, `s${n}`, `s${n + 1}`));
      saturate(graph, [...rewrites, ...chain], { scheduler, nodeLimit: 2000, iterationLimit: 12 });
      return graph.find(language.add(graph, 's12')) === graph.find(start);
    };
    expect([reaches(undefined), reaches(new BackoffScheduler(20, 3))]).toEqual([false, true]);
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

describe('egraph-serialize', () => {
  it('names children by nodes, and reads back an equal graph that can be rewritten further', () => {
    const { graph, rewrites, root } = sumOf(4);
    saturate(graph, rewrites.slice(0, 1));
    const json = JSON.parse(JSON.stringify(serialize({ graph, roots: [root], costOf: () => 2 })));
    for (const { children } of Object.values(json.nodes))
      for (const id of children) expect(json.nodes).toHaveProperty(id);

    const read = deserialize(json);
    expect(costOfExtraction(read, extractDag(read))).toBe(14);
    expect(read.language.add(read.graph, '(+ (+ x2 (+ x0 x1)) x3)')).toBe(read.roots[0]);
    expect(Object.keys(serialize(read).nodes)).toHaveLength(Object.keys(json.nodes).length);
  });

  it('keeps nodes apart that look alike, and leaves subsumed ones unchosen', () => {
    const problem = deserialize({
      nodes: {
        dear: { op: 'x', eclass: 'a', cost: 5 },
        cheap: { op: 'x', eclass: 'a', cost: 2 },
        gone: { op: 'y', eclass: 'a', cost: 0, subsumed: true },
      },
      root_eclasses: ['a'],
    });
    expect(problem.idOf(extractDag(problem).choices[problem.roots[0]])).toBe('cheap');
  });

  it.each([
    [{}, '"nodes" is missing'],
    [{ nodes: { a: { op: 'f', eclass: 'c', children: ['c'] } } }, 'there is no node c'],
    [{ nodes: { a: { op: 'f', eclass: 'c', cost: -1 } } }, 'node a has the cost -1'],
    [{ nodes: {}, root_eclasses: ['c'] }, 'there is no class c'],
  ])('refuses %j', (json, message) => {
    expect(() => deserialize(json)).toThrow(message);
  });
});

it('draws a box for each class, with labels kept as text and the chosen nodes marked', async () => {
  const viz = await (await import('@viz-js/viz')).instance();
  const problem = problemOf([
    [0, 1, 1],
    [0, 1, 0],
    [1, 1],
  ]);
  const labelOf = (node) => `${problem.idOf(node)} "\\N&lt;`;
  const svg = viz.renderString(toDot(problem.graph, { extraction: extractDag(problem), labelOf }), {
    format: 'svg',
  });
  expect(svg.match(/class="cluster"/g)).toHaveLength(2);
  expect(svg.match(/class="node chosen"/g)).toHaveLength(2);
  expect(svg).toContain('n1 &quot;\\N&amp;lt;');
});

it('passes over old matches without missing one that a fresh search would find', () => {
  const { term } = fc.letrec((tie) => ({
    term: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('?a', '?b', 'x'),
      tie('term').map((inner) => `(f ${inner})`),
      fc.tuple(tie('term'), tie('term')).map(([left, right]) => `(g ${left} ${right})`),
    ),
  }));
  const rules = fc.array(fc.tuple(term, term, term), { minLength: 1, maxLength: 4 });
  const property = fc.property(term, rules, (start, sides) => {
    const sizeAfter = (runs, iterationLimit) => {
      const language = new SymbolLanguage();
      const graph = new EGraph(language, NO_ANALYSIS);
      language.add(graph, `(g (f y) (g x ${start.replaceAll('?', '')}))`);
      const rewrites = sides.map(([left, right, to], n) => {
        const bound = to.replace(/\?\w/g, (name) => (`${left}${right}`.includes(name) ? name : 'y'));
        return language.rewrite(`rule ${n}`, `(g ${left} ${right})`, bound);
      });
      for (let run = 0; run < runs; run++) saturate(graph, rewrites, { iterationLimit, nodeLimit: 2000 });
      return [graph.nodes.count, graph.classes().length];
    };
    expect(sizeAfter(1, 4)).toEqual(sizeAfter(4, 1));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
