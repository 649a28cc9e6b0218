import { describe, expect, it } from 'vitest';
import { costOfExtraction, deserialize, extractDag, saturate, serialize } from '../index.ts';
import { sumOf } from './support.ts';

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
