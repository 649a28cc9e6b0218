/** The classic extractor: the cheapest tree, in which a shared term is paid for at each use. */
import { childrenOf, followChoices } from './choices.ts';
import type { Extraction, ExtractionProblem } from './extract.ts';
import { orderClasses } from './ordering.ts';

/**
 * Starts from a choice without cycles, and lowers costs until none falls. A choice changes only for a
 * strictly cheaper one, which cannot close a cycle. It makes a choice for every class that has a term.
 */
export function extractTree(problem: ExtractionProblem): Extraction {
  const { graph, roots } = problem;
  const { classes, firstCandidates } = orderClasses(graph, roots);
  const choices = firstCandidates.slice();
  const totals = new Float64Array(graph.nodes.count).fill(Number.POSITIVE_INFINITY);
  for (let hasFallen = true; hasFallen; ) {
    hasFallen = false;
    for (const eclass of classes) {
      const visible = graph.nodesOf(eclass).filter((node) => graph.isVisible(node));
      for (const node of [choices[eclass], ...visible]) {
        let total = problem.costOf(node);
        for (const child of childrenOf(graph, node)) total += totals[child];
        if (total >= totals[eclass]) continue;
        totals[eclass] = total;
        choices[eclass] = node;
        hasFallen = true;
      }
    }
  }
  return { choices, needed: followChoices(problem, choices).needed };
}
