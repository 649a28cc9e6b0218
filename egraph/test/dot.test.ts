import { expect, it } from 'vitest';
import { extractDag, toDot } from '../index.ts';
import { problemOf } from './support.ts';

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
