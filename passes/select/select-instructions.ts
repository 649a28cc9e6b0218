import { extractDag, Runner } from '../../egraph/index.ts';
import { countInstructions } from '../../ir/function.ts';
import { isTerminator, Op } from '../../ir/operations.ts';
import { ALL_OPS, defineForm } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';
import { ruleSetFor } from './compile-rules.ts';
import { machineCost } from './cost-models.ts';
import { Elaboration } from './elaborate.ts';
import { OperandForms } from './operand-forms.ts';
import { place } from './place.ts';
import { Pricing } from './pricing.ts';
import { RULES } from './rules/index.ts';
import { SkeletonBuilder } from './skeleton.ts';
import { ValueGraph } from './value-graph.ts';

export const UNSELECTED = defineForm({
  name: 'Unselected',
  ops: ALL_OPS.filter((op) => op !== Op.Machine && !isTerminator(op)),
});

/** How many rule applications each instruction pays for, by optimisation level. */
const FUEL = [0, 2, 8, 32];

/** The steps are those of `docs/selection.md`. */
export const selectInstructions = defineFunctionPass({
  name: 'select-instructions',
  summary: 'builds the e-graph, rewrites it, extracts the cheapest instructions and places them',
  removes: [UNSELECTED],
  isUnconditional: true,
  transform(fn, context) {
    const { optLevel = 2, rules = RULES, costModel = machineCost, extractor = extractDag } = context.options;
    const { fuel = FUEL[optLevel] } = context.options;
    const size = countInstructions(fn);
    const graph = new ValueGraph(context.target.layout, 2 * size + 16);
    const observer = context.options.observer?.selecting?.(fn, context, graph);
    const ruleSet = ruleSetFor(rules, context.target, costModel);
    const runner = new Runner(graph, ruleSet, fuel * (size + 16), observer);
    const skeleton = new SkeletonBuilder(fn, context, graph, runner, size).build(optLevel === 3);

    const forms = new OperandForms(graph, costModel);
    forms.offer(skeleton.pinned);
    const { roots, costOf } = new Pricing(graph, skeleton, forms, costModel);
    const problem = { graph, roots, costOf };
    const extraction = extractor(problem);
    const placement = place(graph, skeleton, extraction);
    const elaboration = new Elaboration(fn, graph, skeleton, forms, extraction.choices);
    const selected = elaboration.elaborate(placement);
    const { registers } = elaboration;
    observer?.selected?.({ graph, skeleton, forms, problem, extraction, registers, selected });
    return selected;
  },
});
