/** Draws an e-graph in Graphviz's language: a box for each class, around its nodes. */
import { childrenOf, followChoices } from './choices.ts';
import type { Extraction } from './extract.ts';
import type { ClassId, EGraph, NodeId } from './graph.ts';

export interface DotOptions {
  /** The classes to start from: all by default. */
  readonly roots?: readonly ClassId[];
  /** How many edges to follow from a root. */
  readonly depth?: number;
  /** The nodes that it chose for the roots, and the edges between them, are marked. */
  readonly extraction?: Extraction;
  readonly labelOf?: (node: NodeId) => string;
  readonly titleOf?: (eclass: ClassId) => string | undefined;
}

const PREAMBLE = [
  'compound=true ranksep=0.4 nodesep=0.2 fontname=Courier fontsize=11 labeljust=l',
  'style="rounded,filled" color="#c8d0da" fillcolor="#f3f5f8" fontcolor="#57606a"',
  'node [shape=box style="rounded,filled" color="#8c959f" fillcolor=white height=0.3]',
  'node [fontname=Courier fontsize=11]',
  'edge [color="#afb8c1" arrowsize=0.6]',
];
const CHOSEN_NODE = 'class=chosen color="#1a7f37" fillcolor="#d2f4da" penwidth=1.6';
const CHOSEN_EDGE = 'color="#1a7f37" penwidth=1.6';
const HIDDEN_NODE = 'class=hidden style="rounded,dashed" fontcolor="#8c959f"';

/** Graphviz reads backslashes and entities in a label. */
function quote(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&').replaceAll('&', '&amp;').replaceAll('\n', '\\n')}"`;
}

function classesWithin(graph: EGraph<unknown>, roots: readonly ClassId[], limit: number): Set<ClassId> {
  const depths = new Map(roots.map((root) => [graph.find(root), 0]));
  for (const [eclass, depth] of depths) {
    const children = depth < limit ? graph.nodesOf(eclass).flatMap((node) => childrenOf(graph, node)) : [];
    for (const child of children) if (!depths.has(child)) depths.set(child, depth + 1);
  }
  return new Set(depths.keys());
}

function chosenBelow(
  graph: EGraph<unknown>,
  roots: readonly ClassId[],
  { needed, choices }: Extraction,
): NodeId[] {
  const isNeeded = new Set(needed);
  const reached = followChoices(
    { graph, roots: roots.filter((root) => isNeeded.has(graph.find(root))) },
    choices,
  );
  return reached.needed.map((eclass) => choices[eclass]);
}

export function toDot(graph: EGraph<unknown>, options: DotOptions = {}): string {
  const { roots = graph.classes(), depth = Number.POSITIVE_INFINITY, extraction, titleOf } = options;
  const { labelOf = (node) => graph.language.nameOf(graph.nodes.operators[node]) } = options;
  const classes = classesWithin(graph, roots, depth);
  const chosen = new Set(extraction && chosenBelow(graph, roots, extraction));
  const anchorOf = (eclass: ClassId): NodeId =>
    graph.nodesOf(eclass).find((node) => chosen.has(node)) ?? graph.nodesOf(eclass)[0];

  function drawClass(eclass: ClassId): string {
    const nodes = graph.nodesOf(eclass).map((node) => {
      const style = chosen.has(node) ? CHOSEN_NODE : graph.isVisible(node) ? '' : HIDDEN_NODE;
      return `n${node} [label=${quote(labelOf(node))} ${style}]`;
    });
    return `subgraph cluster${eclass} { label=${quote(titleOf?.(eclass) ?? '')} ${nodes.join(' ')} }`;
  }

  function drawEdges(node: NodeId): string[] {
    const style = chosen.has(node) ? CHOSEN_EDGE : '';
    return childrenOf(graph, node)
      .filter((child) => classes.has(child))
      .map((child) => {
        const end = child === graph.find(node) ? '' : `lhead=cluster${child}`;
        return `n${node} -> n${anchorOf(child)} [${end} ${style}]`;
      });
  }

  const edges = [...classes].flatMap((eclass) => graph.nodesOf(eclass)).flatMap(drawEdges);
  const lines = [...PREAMBLE, ...Array.from(classes, drawClass), ...edges];
  return `digraph egraph {\n  ${lines.join('\n  ')}\n}\n`;
}
