/** Exact extraction as an integer program, solved by HiGHS: the yardstick for the other extractors. */
import type { LegacyHighs } from 'highs';
import { childrenOf, costOfExtraction, followChoices } from './choices.ts';
import { type Extraction, type ExtractionProblem, type Extractor, extractDag } from './extract.ts';
import type { ClassId, NodeId } from './graph.ts';
import { NONE, NodeState } from './node-store.ts';

export interface Solution {
  readonly cost: number;
  /** What `extractDag` achieves in the same graph. `cost` is never above it. */
  readonly heuristicCost: number;
  /** False if the time ran out first. */
  readonly isOptimal: boolean;
}

export interface ExactOptions {
  /** Seconds for each extraction: 10 by default. */
  readonly timeLimit?: number;
  readonly onSolved?: (solution: Solution) => void;
}

/** The nodes of each class that the roots may need. */
type Candidates = ReadonlyMap<ClassId, readonly NodeId[]>;

/** As for `extractDag`, a late node is never one, and a subsumed node only if there is no way without. */
function findCandidates({ graph, roots }: ExtractionProblem, { needed, choices }: Extraction): Candidates {
  const withSubsumed = needed.some((eclass) => graph.nodes.states[choices[eclass]] === NodeState.Subsumed);
  const candidates = new Map<ClassId, NodeId[]>();
  const reached = new Set(roots.map((root) => graph.find(root)));
  for (const eclass of reached) {
    const nodes = graph
      .nodesOf(eclass)
      .filter((node) => (withSubsumed ? graph.isTimely(node) : graph.isVisible(node)));
    candidates.set(eclass, nodes);
    for (const node of nodes) for (const child of childrenOf(graph, node)) reached.add(child);
  }
  return candidates;
}

/** In CPLEX's LP format. `cN` says that class N is needed, and `nN` that node N is chosen. */
class Program {
  private readonly constraints: string[] = [];

  constructor(
    private readonly problem: ExtractionProblem,
    private readonly candidates: Candidates,
  ) {
    const { graph, roots } = problem;
    for (const root of new Set(roots.map((root) => graph.find(root)))) this.constraints.push(`c${root} = 1`);
    for (const [eclass, nodes] of candidates) {
      this.constraints.push(`${sum(nodes)} - c${eclass} = 0`);
      for (const child of new Set(nodes.flatMap((node) => childrenOf(graph, node)))) {
        const users = sum(this.usersOf(child, eclass));
        this.constraints.push(child === eclass ? `${users} = 0` : `${users} - c${child} <= 0`);
      }
    }
  }

  private usersOf(child: ClassId, parent: ClassId): NodeId[] {
    const nodes = this.candidates.get(parent) ?? [];
    return nodes.filter((node) => childrenOf(this.problem.graph, node).includes(child));
  }

  /** Each class of a cycle uses the next. At least one of those edges must go. */
  forbid(cycle: readonly ClassId[]): void {
    const users = cycle.flatMap((eclass, n) => this.usersOf(cycle[(n + 1) % cycle.length], eclass));
    this.constraints.push(`${sum(users)} <= ${cycle.length - 1}`);
  }

  print(): string {
    const nodes = [...this.candidates.values()].flat();
    return [
      'Minimize',
      ...nodes.map((node) => `+ ${this.problem.costOf(node)} n${node}`),
      'Subject To',
      ...this.constraints,
      'Binary',
      ...nodes.map((node) => `n${node}`),
      ...Array.from(this.candidates.keys(), (eclass) => `c${eclass}`),
      'End',
    ].join('\n');
  }
}

function sum(nodes: readonly NodeId[]): string {
  return nodes.map((node) => `+ n${node}`).join(' ');
}

interface Outcome {
  readonly extraction: Extraction | undefined;
  readonly isOptimal: boolean;
}

/** Few solutions have a cycle, so cycles are forbidden only as they turn up. */
function solve(
  highs: LegacyHighs,
  problem: ExtractionProblem,
  candidates: Candidates,
  limit: number,
): Outcome {
  const program = new Program(problem, candidates);
  const deadline = Date.now() + 1000 * limit;
  for (let left = limit; left > 0; left = (deadline - Date.now()) / 1000) {
    const { Status, Columns } = highs.solve(program.print(), { time_limit: left, mip_rel_gap: 0 });
    const choices = new Int32Array(problem.graph.nodes.count).fill(NONE);
    for (const [eclass, nodes] of candidates) {
      const isChosen = (node: NodeId): boolean => (Columns[`n${node}`] as { Primal: number })?.Primal > 0.5;
      choices[eclass] = nodes.find(isChosen) ?? NONE;
    }
    const { needed, cycles, isComplete } = followChoices(problem, choices);
    if (!isComplete) break;
    if (cycles.length === 0) return { extraction: { choices, needed }, isOptimal: Status === 'Optimal' };
    for (const cycle of cycles) program.forbid(cycle);
  }
  return { extraction: undefined, isOptimal: false };
}

/** Costs that differ by a smaller share are equal, and the choice of `extractDag` stands. */
const TOLERANCE = 1e-9;

/** Loads the solver, and gives an extractor that finds the cheapest DAG or the best that time allows. */
export async function loadExactExtractor({
  timeLimit = 10,
  onSolved,
}: ExactOptions = {}): Promise<Extractor> {
  if (!(Number.isFinite(timeLimit) && timeLimit > 0)) {
    throw new RangeError('the time limit must be a positive number of seconds');
  }
  const { default: load } = await import('highs');
  const highs = await (load as unknown as () => Promise<LegacyHighs>)();
  return (problem) => {
    const heuristic = extractDag(problem);
    const heuristicCost = costOfExtraction(problem, heuristic);
    const candidates = findCandidates(problem, heuristic);
    const hasChoice = [...candidates.values()].some((nodes) => nodes.length > 1);
    const { extraction = heuristic, isOptimal } = hasChoice
      ? solve(highs, problem, candidates, timeLimit)
      : { isOptimal: true };
    const cost = costOfExtraction(problem, extraction);
    const isBetter = cost < heuristicCost * (1 - TOLERANCE);
    onSolved?.({ cost: isBetter ? cost : heuristicCost, heuristicCost, isOptimal });
    return isBetter ? extraction : heuristic;
  };
}
