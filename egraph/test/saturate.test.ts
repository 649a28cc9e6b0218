import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  BackoffScheduler,
  EGraph,
  NO_ANALYSIS,
  RuleSet,
  Runner,
  SymbolLanguage,
  saturate,
} from '../index.ts';
import { setUp, sumOf } from './support.ts';

describe('the runner', () => {
  it.each([2, 4, 7])('saturates a sum of %i variables with every grouping and order', (n) => {
    const { language, graph, rewrites } = sumOf(n);
    expect(new Runner(graph, RuleSet.of(language, rewrites)).saturate().stopReason).toBe('saturated');
    expect(graph.classes()).toHaveLength(2 ** n - 1);
    expect(graph.classes().flatMap((eclass) => graph.nodesOf(eclass))).toHaveLength(
      3 ** n - 2 ** (n + 1) + n + 1,
    );
  });

  it('stops when the fuel is gone', () => {
    const { language, graph, rewrites } = sumOf(8);
    expect(new Runner(graph, RuleSet.of(language, rewrites), 20).saturate().stopReason).toBe('out of fuel');
    expect(graph.nodes.count).toBeLessThanOrEqual(15 + 2 * 20);
  });

  it('binds a repeated variable to one class, and obeys a guard', () => {
    const { add, runner, best } = setUp();
    const roots = ['(- a a)', '(- a b)', '(f a)'].map(add);
    runner([
      ['(- ?x ?x)', '0'],
      ['(f ?x)', '0', () => false],
    ]).settle();
    expect(best(roots, { 0: 0 })).toEqual(['0', '(- a b)', '(f a)']);
  });
});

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
