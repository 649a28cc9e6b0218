/** What a tool can see of a compilation, and the steps that it can hold back. */
import type { Extraction, ExtractionProblem, RewriteObserver } from '../egraph/index.ts';
import type { IrFunction } from '../ir/function.ts';
import type { Value } from '../ir/values.ts';
import type { Context, FunctionPass } from './pass.ts';
import type { Facts } from './select/facts.ts';
import type { OperandForms } from './select/operand-forms.ts';
import type { Skeleton } from './select/skeleton.ts';
import type { ValueGraph } from './select/value-graph.ts';

/** All that selection worked out for one function. */
export interface Selection {
  readonly graph: ValueGraph;
  readonly skeleton: Skeleton;
  readonly forms: OperandForms;
  readonly problem: ExtractionProblem;
  readonly extraction: Extraction;
  /** The operand that stands for each class that is needed. */
  readonly registers: readonly (Value | undefined)[];
  readonly selected: IrFunction;
}

export interface SelectionObserver extends RewriteObserver<Facts> {
  selected?(selection: Selection): void;
}

export interface Observer {
  /** Called when a pass has changed a function. False undoes the change. */
  keeps?(pass: FunctionPass, fn: IrFunction): boolean;
  /** Called before each function's e-graph is built. */
  selecting?(fn: IrFunction, context: Context, graph: ValueGraph): SelectionObserver;
}
