import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extractDag, extractedTerm, printTerm } from '../index.ts';
import { setUp } from './support.ts';

describe('the e-graph', () => {
  it('gives equal terms one class, in either order for a commutative operator', () => {
    const { add } = setUp(['+']);
    expect(add('(+ a (f b))')).toBe(add('(+ (f b) a)'));
    expect(add('(- a b)')).not.toBe(add('(- b a)'));
  });

  it('closes merges under congruence, as a naive closure does', () => {
    const terms = ['a', 'b', 'c'];
    for (let n = 0; n < 5; n++)
      terms.push(`(f ${terms[n]})`, `(g ${terms[n]} ${terms[n + 2]})`, `(g ${terms[n]} a)`);
    const index = fc.nat(terms.length - 1);
    const property = fc.property(fc.array(fc.tuple(index, index), { maxLength: 4 }), (pairs) => {
      const { graph, add } = setUp();
      const classes = terms.map(add);
      const shapes = classes.map((node) => ({
        operator: graph.nodes.operators[node],
        children: Array.from({ length: graph.nodes.arityOf(node) }, (_, n) =>
          classes.indexOf(graph.child(node, n)),
        ),
      }));
      let colours = terms.map((term) => terms.indexOf(term));
      const unite = (a, b) => {
        colours = colours.map((colour) => (colour === colours[a] ? colours[b] : colour));
      };
      for (const [a, b] of pairs) {
        graph.merge(classes[a], classes[b]);
        unite(a, b);
      }
      graph.rebuild();
      const all = terms.flatMap((_, a) => terms.map((_, b) => [a, b]));
      for (const _ of terms) {
        for (const [a, b] of all) {
          const isAlike = shapes[a].children.every(
            (child, n) => colours[child] === colours[shapes[b].children[n]],
          );
          if (shapes[a].operator === shapes[b].operator && isAlike) unite(a, b);
        }
      }
      return all.every(
        ([a, b]) => (graph.find(classes[a]) === graph.find(classes[b])) === (colours[a] === colours[b]),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it('spreads an analysis to the users of a merged class', () => {
    const { graph, add } = setUp([], (language) => ({
      make(graph, node) {
        const name = language.nameOf(graph.nodes.operators[node]);
        const sum =
          name === '+'
            ? graph.dataOf(graph.child(node, 0)) + graph.dataOf(graph.child(node, 1))
            : Number(name);
        return Number.isNaN(sum) ? undefined : sum;
      },
      merge: (known, learned) => known ?? learned,
    }));
    const sum = add('(+ (+ 1 x) 4)');
    expect(graph.dataOf(sum)).toBeUndefined();
    graph.merge(add('x'), add('2'));
    graph.rebuild();
    expect(graph.dataOf(sum)).toBe(7);
  });

  it('hides a node that needs a later leaf than its class does', () => {
    const { language, graph, add } = setUp();
    const operator = (head, arity) => language.operatorOf({ head, children: new Array(arity) });
    const late = graph.add(operator('f', 1), [graph.addLeaf(operator('y', 0), 0, undefined, 5)]);
    const early = add('(g (g x))');
    graph.merge(late, early);
    graph.rebuild();
    const extraction = extractDag({ graph, roots: [early], costOf: () => 1 });
    expect(printTerm(extractedTerm(graph, extraction, early))).toBe('(g (g x))');
  });
});
