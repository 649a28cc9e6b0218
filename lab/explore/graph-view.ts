/** The picture of a value's e-graph. */
import { type ClassId, childrenOf, type NodeId, toDot } from '../../egraph/index.ts';
import type { Type } from '../../ir/types.ts';
import type { FunctionExplanation } from '../explain/instructions.ts';
import { describeCost } from '../explain/print.ts';

/** The type of a slot that each class fills, which decides how a constant is spelled. */
function slotTypes({ selection: { graph }, terms }: FunctionExplanation): Map<ClassId, Type | undefined> {
  const types = new Map<ClassId, Type | undefined>();
  for (let node = 0; node < graph.nodes.count; node++) {
    for (const [slot, child] of childrenOf(graph, node).entries()) {
      types.set(child, terms.slotType(node, slot) ?? types.get(child));
    }
  }
  return types;
}

/** The part of the e-graph below some classes, in Graphviz's language, with the chosen nodes marked. */
export function dotOf(explanation: FunctionExplanation, roots: readonly ClassId[], depth: number): string {
  const { selection, terms } = explanation;
  const { graph, extraction, problem } = selection;
  const types = slotTypes(explanation);
  function labelOf(node: NodeId): string {
    const head = terms.head(node, types.get(graph.find(node)));
    const cost = problem.costOf(node);
    return cost > 0 ? `${head}\n${describeCost(cost)}` : head;
  }
  return toDot(graph, { roots, depth, extraction, labelOf, titleOf: (eclass) => terms.register(eclass) });
}
