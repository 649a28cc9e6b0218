/** The JSON of egraph-serialize, which egg and egglog write and extraction benchmarks read. */
import { childrenOf } from './choices.ts';
import type { ExtractionProblem } from './extract.ts';
import { type ClassId, EGraph, NO_ANALYSIS, type NodeId } from './graph.ts';
import { NodeState } from './node-store.ts';
import { SymbolLanguage } from './symbols.ts';

export interface SerializedNode {
  readonly op: string;
  /** The ids of nodes, each of which stands for its class. */
  readonly children?: readonly string[];
  readonly eclass: string;
  /** 1 by default. */
  readonly cost?: number;
  readonly subsumed?: boolean;
}

export interface SerializedGraph {
  readonly nodes: Readonly<Record<string, SerializedNode>>;
  readonly root_eclasses?: readonly string[];
}

/** The format has no levels, so a node that is later than its class is written as subsumed. */
export function serialize(
  { graph, roots, costOf }: ExtractionProblem,
  labelOf = (node: NodeId): string => graph.language.nameOf(graph.nodes.operators[node]),
): SerializedGraph {
  const members = new Map(graph.classes().map((eclass) => [eclass, graph.nodesOf(eclass)]));
  const nodes = [...members.values()].flat().map((node) => {
    const children = childrenOf(graph, node).map((child) => `n${members.get(child)?.[0]}`);
    const eclass = `c${graph.find(node)}`;
    return [
      `n${node}`,
      { op: labelOf(node), children, eclass, cost: costOf(node), subsumed: !graph.isVisible(node) },
    ];
  });
  return {
    nodes: Object.fromEntries(nodes),
    root_eclasses: [...new Set(roots.map((root) => `c${graph.find(root)}`))],
  };
}

export interface Deserialized extends ExtractionProblem {
  readonly graph: EGraph;
  readonly language: SymbolLanguage;
  /** The id that a node has in the JSON. One that was added later has none. */
  idOf(node: NodeId): string | undefined;
}

function refuse(problem: string): never {
  throw new SyntaxError(`${problem} in the serialized e-graph`);
}

/** The operator of a leaf that names a class until its nodes are read. They may refer to it before that. */
const PLACEHOLDER = { head: '', children: [] };

/** Every node keeps its class and its cost, even where two nodes look alike. */
export function deserialize({ nodes, root_eclasses = [] }: SerializedGraph): Deserialized {
  const entries = Object.entries(nodes ?? refuse('"nodes" is missing'));
  const language = new SymbolLanguage();
  const graph = new EGraph(language, NO_ANALYSIS, 2 * entries.length + 1);
  const classes = new Map<string, ClassId>();
  for (const [id, { op, eclass, cost = 1 }] of entries) {
    if (typeof op !== 'string' || eclass === undefined) refuse(`node ${id} needs an op and an eclass`);
    if (!(Number.isFinite(cost) && cost >= 0)) refuse(`node ${id} has the cost ${cost}`);
    if (!classes.has(eclass))
      classes.set(eclass, graph.addLeaf(language.operatorOf(PLACEHOLDER), 0, undefined));
  }
  const first = graph.nodes.count;
  graph.nodes.states.fill(NodeState.Duplicate, 0, first);

  const classNamed = (name: string): ClassId => classes.get(name) ?? refuse(`there is no class ${name}`);
  const classOfNode = (id: string): ClassId =>
    classNamed(Object.hasOwn(nodes, id) ? nodes[id].eclass : refuse(`there is no node ${id}`));
  for (const [, { op, children = [], eclass, subsumed }] of entries) {
    const operator = language.operatorOf({ head: op, children: children.map(() => PLACEHOLDER) });
    const node = graph.nodes.count;
    graph.add(operator, children.map(classOfNode));
    if (graph.nodes.count === node) graph.add(operator, children.map(classOfNode), node);
    graph.merge(classNamed(eclass), node);
    if (subsumed) graph.subsume(node);
  }
  return {
    graph,
    language,
    roots: root_eclasses.map(classNamed),
    costOf: (node) => entries[node - first]?.[1].cost ?? 1,
    idOf: (node) => entries[node - first]?.[0],
  };
}
