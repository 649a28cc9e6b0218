/** Applies rewrites to an e-graph, within a budget of steps. */
import type { ClassId, EGraph, Language, NodeId } from './graph.ts';
import { type Bindings, Matcher, type Pattern } from './matcher.ts';

export interface Rewrite<Data> {
  readonly name: string;
  /** Its root has an operator. */
  readonly pattern: Pattern<Data>;
  readonly guard?: (graph: EGraph<Data>, bindings: Bindings) => boolean;
  /** Adds the term that equals the match. */
  readonly build: (graph: EGraph<Data>, bindings: Bindings) => ClassId;
  /** Whether that term is always the better one, so that the matched node can be hidden. */
  readonly subsumes?: boolean;
}

/** Sees each match, with the node at its root. */
export interface RewriteObserver<Data> {
  /** The guard is false. */
  refused?(rewrite: Rewrite<Data>, node: NodeId, bindings: Bindings): void;
  /** The guard is true. False holds the match back. */
  admits?(rewrite: Rewrite<Data>, node: NodeId, bindings: Bindings): boolean;
  /** The term has been added, and has joined the node's class, to which it was new. */
  merged?(rewrite: Rewrite<Data>, node: NodeId): void;
}

class CompiledRewrite<Data> extends Matcher<Data> {
  constructor(
    readonly rewrite: Rewrite<Data>,
    language: Language,
  ) {
    super(rewrite.pattern, language);
  }
}

/** Rewrites by the operator at their root. Each operator's are made and compiled on first use. */
export class RuleSet<Data> {
  private readonly compiled = new Array<readonly CompiledRewrite<Data>[] | undefined>(1024).fill(undefined);

  constructor(
    private readonly language: Language,
    private readonly rewritesFor: (operator: number) => readonly Rewrite<Data>[],
  ) {}

  static of<Data>(language: Language, rewrites: readonly Rewrite<Data>[]): RuleSet<Data> {
    return new RuleSet(language, (operator) =>
      rewrites.filter(({ pattern }) => pattern.operator === operator),
    );
  }

  rootedAt(operator: number): readonly CompiledRewrite<Data>[] {
    return this.compiled[operator] ?? this.compile(operator);
  }

  private compile(operator: number): readonly CompiledRewrite<Data>[] {
    const compiled = this.rewritesFor(operator).map((rewrite) => new CompiledRewrite(rewrite, this.language));
    this.compiled[operator] = compiled;
    return compiled;
  }
}

export type StopReason = 'saturated' | 'out of fuel' | 'iteration limit';

export interface Report {
  readonly iterations: number;
  readonly stopReason: StopReason;
}

export class Runner<Data> {
  /** How many applications have merged two classes. */
  private merges = 0;
  /** How many matches a guard or the observer has held back. */
  private heldBack = 0;
  /** By node: the time up to which `saturate` has applied all its matches. */
  private readonly matchedUntil: number[] = [];

  constructor(
    private readonly graph: EGraph<Data>,
    private readonly rules: RuleSet<Data>,
    /** How many more times a rewrite may be applied. The graph is valid wherever this runs out. */
    public fuel = Number.POSITIVE_INFINITY,
    private readonly observer?: RewriteObserver<Data>,
  ) {}

  /** Matches the new and changed nodes, until there are none. Cheap, but it can miss a deep match. */
  settle(): void {
    const { graph } = this;
    const { changed, stale } = graph;
    if (stale.length > 0) graph.rebuild();
    for (let next = 0; next < changed.length && this.fuel > 0; next++) {
      this.rewriteNode(changed[next], 0);
      if (stale.length > 0) graph.rebuild();
    }
    while (changed.length > 0) changed.pop();
  }

  /** Matches every node, over and over, until nothing is learned. Old matches are passed over. */
  saturate(iterationLimit = 30): Report {
    const { graph } = this;
    graph.rebuild();
    for (let iterations = 1; ; iterations++) {
      const { merges } = this;
      const { count } = graph.nodes;
      for (let node = 0; node < count && this.fuel > 0; node++) this.revisit(node);
      graph.changed.length = 0;
      if (this.fuel <= 0) return { iterations, stopReason: 'out of fuel' };
      if (this.merges === merges) return { iterations, stopReason: 'saturated' };
      if (iterations >= iterationLimit) return { iterations, stopReason: 'iteration limit' };
    }
  }

  /** A match that was held back may be wanted later, so its node stays where it was in time. */
  private revisit(node: NodeId): void {
    const { graph, heldBack, matchedUntil } = this;
    const since = matchedUntil[node] ?? 0;
    const now = ++graph.nodes.clock;
    this.rewriteNode(node, since);
    const isDone = this.heldBack === heldBack && this.fuel > 0 && graph.isVisible(node);
    matchedUntil[node] = isDone ? now : since;
    graph.rebuild();
  }

  private rewriteNode(node: NodeId, since: number): void {
    const { graph } = this;
    const { operators, operatorBits, starts, children, leaders } = graph.nodes;
    const candidates = this.rules.rootedAt(operators[node]);
    if (candidates.length === 0 || !graph.isVisible(node)) return;
    const start = starts[node];
    const arity = starts[node + 1] - start;
    const first = arity > 0 ? operatorBits[leaders[children[start]]] : -1;
    const second = arity > 1 ? operatorBits[leaders[children[start + 1]]] : -1;
    for (let n = 0; n < candidates.length; n++) {
      const matcher = candidates[n];
      const { firstBits, secondBits } = matcher;
      const isStraight = (first & firstBits) !== 0 && (second & secondBits) !== 0;
      const isSwapped = (first & secondBits) !== 0 && (second & firstBits) !== 0 && matcher.commutes;
      if (!isStraight && !isSwapped) continue;
      const matches = matcher.match(graph, node, isStraight, isSwapped, since);
      if (matches !== undefined && !this.apply(matcher.rewrite, node, matches)) return;
    }
  }

  /** Tells whether the node is still visible. */
  private apply(rewrite: Rewrite<Data>, node: NodeId, matches: readonly Bindings[]): boolean {
    const { graph, observer } = this;
    for (let n = 0; n < matches.length && this.fuel > 0; n++) {
      const holds = rewrite.guard === undefined || rewrite.guard(graph, matches[n]);
      if (!holds) observer?.refused?.(rewrite, node, matches[n]);
      if (!holds || observer?.admits?.(rewrite, node, matches[n]) === false) {
        this.heldBack++;
        continue;
      }
      this.fuel--;
      if (!graph.merge(node, rewrite.build(graph, matches[n]))) continue;
      this.merges++;
      observer?.merged?.(rewrite, node);
      if (rewrite.subsumes) graph.subsume(node);
      if (!graph.isVisible(node)) return false;
    }
    return true;
  }
}
