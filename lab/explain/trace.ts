/** Records what the rules do while one function's e-graph grows. */
import { type Bindings, childrenOf, type NodeId, type Rewrite } from '../../egraph/index.ts';
import type { IrFunction } from '../../ir/function.ts';
import { type CompileResult, compile } from '../../passes/compile.ts';
import type { Selection, SelectionObserver } from '../../passes/observer.ts';
import type { CompileOptions } from '../../passes/options.ts';
import type { Context } from '../../passes/pass.ts';
import type { Facts } from '../../passes/select/facts.ts';
import type { ValueGraph } from '../../passes/select/value-graph.ts';

export interface Match {
  readonly rule: string;
  /** The node at the root of the pattern. */
  readonly node: NodeId;
  readonly bindings: Bindings;
}

export interface Refusal extends Match {
  /** What was known of each binding then. */
  readonly facts: readonly Facts[];
}

export interface Application extends Match {
  readonly subsumes: boolean;
  /** The root of the new term. Undefined if the term was in the graph already. */
  readonly product: NodeId | undefined;
}

/** A long chain of folded constants is remembered only this far back. */
const MAX_LINEAGE = 16;

export class Trace implements SelectionObserver {
  readonly refusals: Refusal[] = [];
  readonly applications: Application[] = [];
  /** For each node that a rule made: the applications that led to it, in order. */
  readonly origins = new Map<NodeId, readonly Application[]>();
  /** Of the match that was admitted last. */
  private bindings: Bindings = [];
  private firstNew: NodeId = 0;

  constructor(
    readonly fn: IrFunction,
    readonly context: Context,
    private readonly graph: ValueGraph,
    private readonly finish: (trace: Trace, selection: Selection) => void,
  ) {}

  refused({ name }: Rewrite<Facts>, node: NodeId, bindings: Bindings): void {
    const facts = bindings.map((eclass) => this.graph.dataOf(eclass));
    this.refusals.push({ rule: name, node, bindings: [...bindings], facts });
  }

  admits(_: Rewrite<Facts>, __: NodeId, bindings: Bindings): boolean {
    this.bindings = [...bindings];
    this.firstNew = this.graph.nodes.count;
    return true;
  }

  merged(rewrite: Rewrite<Facts>, node: NodeId): void {
    const { graph, bindings } = this;
    const { name, subsumes = false } = rewrite;
    const made = Array.from({ length: graph.nodes.count - this.firstNew }, (_, n) => this.firstNew + n);
    const product = made.findLast((candidate) => graph.find(candidate) === graph.find(node));
    const application = { rule: name, node, bindings, subsumes, product };
    const earlier = this.matchedNodes(rewrite, node).flatMap((matched) => this.origins.get(matched) ?? []);
    const lineage = [...new Set(earlier), application].slice(-MAX_LINEAGE);
    for (const each of made) this.origins.set(each, lineage);
    this.applications.push(application);
  }

  selected(selection: Selection): void {
    this.finish(this, selection);
  }

  /** The root of a match, after the nodes that the pattern names just below it. */
  private matchedNodes({ pattern }: Rewrite<Facts>, root: NodeId): NodeId[] {
    const { graph } = this;
    const named = pattern.children
      .filter(({ children }) => children.length > 0)
      .map(({ operator }) => operator);
    const below = childrenOf(graph, root)
      .filter((child) => !this.bindings.includes(child))
      .flatMap((child) => graph.nodesOf(child))
      .filter((node) => node < this.firstNew && named.includes(graph.nodes.operators[node]));
    return [...below, root];
  }
}

/** Compiles, and hands over each function's trace once its instructions are selected. */
export function compileTraced(
  source: string | Uint8Array,
  options: CompileOptions,
  finish: (trace: Trace, selection: Selection) => void,
): CompileResult {
  return compile(source, {
    ...options,
    observer: { selecting: (fn, context, graph) => new Trace(fn, context, graph, finish) },
  });
}
