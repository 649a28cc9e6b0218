/** What each e-node costs under a cost model, weighted by the loops that it would run in. */
import type { ClassId, ExtractionProblem, NodeId } from '../../egraph/index.ts';
import { moveOpcode } from '../../ir/ptx/table/arithmetic.ts';
import { I32 } from '../../ir/types.ts';
import type { CostModel } from './cost-models.ts';
import type { OperandForms } from './operand-forms.ts';
import { Basic, OPERATORS } from './operators.ts';
import type { Skeleton } from './skeleton.ts';
import type { ValueGraph } from './value-graph.ts';

/** Deeper loops weigh no more than this, so that costs stay within a double's precision. */
const MAX_DEPTH = 6;

/** Each model's price of each operator, by id. */
const priceLists = new WeakMap<CostModel, (number | undefined)[]>();

export class Pricing implements ExtractionProblem {
  readonly roots: ClassId[] = [];
  private readonly prices: (number | undefined)[];
  private readonly weights = new Float64Array(MAX_DEPTH + 1);

  constructor(
    readonly graph: ValueGraph,
    private readonly skeleton: Skeleton,
    private readonly forms: OperandForms,
    private readonly model: CostModel,
  ) {
    for (let index = 0; index < skeleton.pinned.length; index++) {
      const { operands } = skeleton.pinned[index];
      for (let n = 0; n < operands.length; n++) this.roots.push(operands[n]);
    }
    this.prices = priceLists.get(model) ?? new Array(1024);
    priceLists.set(model, this.prices);
    for (let depth = 0; depth <= MAX_DEPTH; depth++) this.weights[depth] = model.loopWeight ** depth;
  }

  readonly costOf = (node: NodeId): number => {
    const { operators, payloads, levels, leaders } = this.graph.nodes;
    const operator = operators[node];
    if (operator === Basic.Immediate) return this.forms.immediates[payloads[node]].cost;
    const price = this.prices[operator] ?? this.priceOf(operator);
    if (price === 0) return 0;
    // Placement hoists a value out of the loops that its operands are not in.
    const { flow, blockAt, sites } = this.skeleton;
    const eclass = leaders[node];
    const depth = Math.min(flow.loopDepths[blockAt[levels[eclass]]], flow.loopDepths[blockAt[sites[eclass]]]);
    return depth === 0 ? price : price * this.weights[Math.min(depth, MAX_DEPTH)];
  };

  private priceOf(operator: number): number {
    const isMove = operator === Basic.Constant || operator === Basic.Symbol;
    const row = isMove ? moveOpcode(I32, 32) : OPERATORS[operator]?.row;
    const price = row === undefined ? 0 : this.model.instruction(row);
    this.prices[operator] = price;
    return price;
  }
}
