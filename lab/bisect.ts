/**
 * Finds the step that broke a result. A step is a rule's application, or a change to a function by a
 * pass that is not needed. Past a limit all steps are held back, and the PTX must still be right.
 */
import type { NodeId } from '../egraph/index.ts';
import { type Excerpt, sourceAt } from '../ir/source.ts';
import { compile } from '../passes/compile.ts';
import { isOptional } from '../passes/experiment.ts';
import type { Observer } from '../passes/observer.ts';
import type { CompileOptions } from '../passes/options.ts';

export interface Step {
  readonly kind: 'pass' | 'rule';
  readonly name: string;
  readonly functionName: string;
  /** The instruction that a rule matched. */
  readonly source: Excerpt | undefined;
}

export interface Limited {
  readonly ptx: string;
  /** The steps that were taken. The first is step 1. */
  readonly steps: readonly Step[];
}

function limitedTo(limit: number, steps: Step[]): Observer {
  return {
    keeps(pass, fn) {
      if (!isOptional(pass)) return true;
      if (steps.length >= limit) return false;
      steps.push({ kind: 'pass', name: pass.name, functionName: fn.symbol.name, source: undefined });
      return true;
    },
    selecting({ symbol }, { module }) {
      const applied: [name: string, node: NodeId][] = [];
      return {
        admits: () => steps.length + applied.length < limit,
        merged: ({ name }, node) => void applied.push([name, node]),
        selected({ skeleton }) {
          for (const [name, node] of applied) {
            const { at } = skeleton.instructions[skeleton.sites[node]];
            const source = sourceAt(module.sources, at)?.excerpt(at);
            steps.push({ kind: 'rule', name, functionName: symbol.name, source });
          }
        },
      };
    },
  };
}

/** Compiles with no more than `limit` steps. */
export function compileLimited(
  source: string | Uint8Array,
  limit: number,
  options: CompileOptions = {},
): Limited {
  const steps: Step[] = [];
  return { ptx: compile(source, { ...options, observer: limitedTo(limit, steps) }).ptx, steps };
}

export type Verdict =
  | { readonly kind: 'right' | 'wrong from the start'; readonly stepCount: number }
  | { readonly kind: 'broken'; readonly stepCount: number; readonly limit: number; readonly step: Step };

/** Finds a limit at which the PTX is wrong, while with one step less it is right. */
export function bisect(
  source: string | Uint8Array,
  isRight: (ptx: string) => boolean,
  options: CompileOptions = {},
): Verdict {
  const { ptx, steps } = compileLimited(source, Number.POSITIVE_INFINITY, options);
  const stepCount = steps.length;
  if (isRight(ptx)) return { kind: 'right', stepCount };
  if (!isRight(compileLimited(source, 0, options).ptx)) return { kind: 'wrong from the start', stepCount };
  let [right, wrong] = [0, stepCount];
  while (wrong - right > 1) {
    const middle = (right + wrong) >>> 1;
    if (isRight(compileLimited(source, middle, options).ptx)) right = middle;
    else wrong = middle;
  }
  return { kind: 'broken', stepCount, limit: wrong, step: steps[wrong - 1] };
}
