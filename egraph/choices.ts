/** What follows from one chosen node for each class. These are the parts of any new extractor. */
import type { Extraction, ExtractionProblem } from './extract.ts';
import type { ClassId, EGraph, NodeId } from './graph.ts';
import { NONE } from './node-store.ts';

export function childrenOf(graph: EGraph<unknown>, node: NodeId): ClassId[] {
  return Array.from({ length: graph.nodes.arityOf(node) }, (_, n) => graph.child(node, n));
}

/** The cost of the chosen DAG: each needed class counts once. */
export function costOfExtraction(problem: ExtractionProblem, { needed, choices }: Extraction): number {
  return needed.reduce((total, eclass) => total + problem.costOf(choices[eclass]), 0);
}

export interface Followed {
  /** The classes that the roots need. Without cycles, each comes after the children of its node. */
  readonly needed: readonly ClassId[];
  /** In each, a class's node has the next class as a child, and the last has the first. */
  readonly cycles: readonly (readonly ClassId[])[];
  /** False if a needed class has -1 for its choice. */
  readonly isComplete: boolean;
}

enum Visit {
  Unseen,
  Open,
  Done,
}

/** Walks from the roots through the chosen nodes, depth first. */
export function followChoices(
  { graph, roots }: Omit<ExtractionProblem, 'costOf'>,
  choices: Int32Array,
): Followed {
  const visits = new Uint8Array(graph.nodes.count);
  const needed: ClassId[] = [];
  const cycles: ClassId[][] = [];
  const path: ClassId[] = [];
  const waiting = [roots.map((root) => graph.find(root))];
  while (waiting.length > 0) {
    const eclass = waiting[waiting.length - 1].pop();
    if (eclass === undefined) {
      waiting.pop();
      const finished = path.pop();
      if (finished === undefined) break;
      visits[finished] = Visit.Done;
      needed.push(finished);
    } else if (visits[eclass] === Visit.Open) cycles.push(path.slice(path.lastIndexOf(eclass)));
    else if (choices[eclass] === NONE) return { needed, cycles, isComplete: false };
    else if (visits[eclass] === Visit.Unseen) {
      visits[eclass] = Visit.Open;
      path.push(eclass);
      waiting.push(childrenOf(graph, choices[eclass]));
    }
  }
  return { needed, cycles, isComplete: true };
}

/** Throws unless each needed class has a timely node of its own, and comes after that node's children. */
export function checkExtraction({ graph, roots }: ExtractionProblem, { needed, choices }: Extraction): void {
  const done = new Set<ClassId>();
  for (const eclass of needed) {
    const node = choices[eclass];
    if (graph.find(node) !== eclass) throw new Error(`node ${node} is not in class ${eclass}`);
    if (!graph.isTimely(node)) throw new Error(`node ${node} needs a later leaf than its class may`);
    const missing = childrenOf(graph, node).find((child) => !done.has(child));
    if (missing !== undefined)
      throw new Error(`class ${eclass} needs class ${missing}, which does not come before it`);
    done.add(eclass);
  }
  const missing = roots.find((root) => !done.has(graph.find(root)));
  if (missing !== undefined) throw new Error(`the root ${missing} is left out`);
}
