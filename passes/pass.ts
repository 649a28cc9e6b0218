/** What a pass is: a declaration of how it changes the language, and the function that does it. */
import type { Builder } from '../ir/builder.ts';
import type { IrFunction } from '../ir/function.ts';
import type { Instruction } from '../ir/instruction.ts';
import type { Module } from '../ir/module.ts';
import type { Op } from '../ir/operations.ts';
import type { Target } from '../ir/ptx/target.ts';
import { asForm, type Form, type FormLike } from './forms.ts';
import type { CompileOptions } from './options.ts';
import { type Replacement, rewriteInstructions, selectorFor } from './rewrite.ts';

export interface Context {
  readonly module: Module;
  readonly target: Target;
  readonly options: CompileOptions;
}

export interface Declaration<O extends Op> {
  readonly name: string;
  /** One line for `--list-passes` and the docs. */
  readonly summary: string;
  /** The forms that are gone afterwards. */
  readonly removes?: readonly FormLike<O>[];
  /** The forms that it looks at, and may leave in place. */
  readonly visits?: readonly FormLike<O>[];
  /** The forms that it brings back after an earlier pass has removed them. */
  readonly introduces?: readonly FormLike[];
  /** The forms that earlier passes must have removed. */
  readonly excludes?: readonly FormLike[];
  /** Runs on every function, without a look for its forms. */
  readonly isUnconditional?: boolean;
  /** The lowest optimisation level at which it runs. */
  readonly level?: number;
}

export interface FunctionPass {
  readonly name: string;
  readonly summary: string;
  readonly removes: readonly Form[];
  /** The pass is skipped for a function with none of these forms. If there are none, it always runs. */
  readonly triggers: readonly Form[];
  readonly introduces: readonly Form[];
  readonly excludes: readonly Form[];
  readonly level: number;
  /** Returns the very same function if there is nothing to change. */
  transform(fn: IrFunction, context: Context): IrFunction;
}

/** Runs once, before any function's body is compiled. */
export interface ModulePass {
  readonly name: string;
  readonly summary: string;
  transformModule(module: Module, context: Context): Module;
}

export type Pass = ModulePass | FunctionPass;

/** A pass that takes the function as a whole. */
export function defineFunctionPass(pass: Declaration<Op> & Pick<FunctionPass, 'transform'>): FunctionPass {
  return declared(pass, pass.transform);
}

function declared(pass: Declaration<Op>, transform: FunctionPass['transform']): FunctionPass {
  const { name, summary, removes = [], visits = [], introduces = [], excludes = [], level = 0 } = pass;
  return {
    name,
    summary,
    removes: removes.map(asForm),
    triggers: pass.isUnconditional ? [] : [...removes, ...visits].map(asForm),
    introduces: introduces.map(asForm),
    excludes: excludes.map(asForm),
    level,
    transform,
  };
}

interface Rewrite<O extends Op, State> extends Declaration<O> {
  /** Computes what `rewrite` needs to know of a function, or undefined to leave the function alone. */
  prepare?(fn: IrFunction, context: Context): State | undefined;
  /** Called for each instruction of a form that the pass removes or visits. */
  rewrite(instruction: Instruction<O>, build: Builder, state: NoInfer<State>): Replacement;
  /** Completes a function that `rewrite` has changed. */
  finish?(fn: IrFunction, state: NoInfer<State>): IrFunction;
}

/** A pass that rewrites one instruction at a time. Without `prepare`, its state is the `Context`. */
export function definePass<O extends Op, State = Context>(pass: Rewrite<O, State>): FunctionPass {
  const { removes = [], visits = [], prepare, rewrite, finish } = pass;
  const selector = selectorFor([...removes, ...visits].map(asForm));
  return declared(pass, (fn, context) => {
    const state = prepare ? prepare(fn, context) : (context as State);
    if (state === undefined) return fn;
    const rewritten = rewriteInstructions(fn, context.target, selector, rewrite, state);
    return finish && rewritten !== fn ? finish(rewritten, state) : rewritten;
  });
}

/** State that a pass keeps from one function to the next, and that ends with the compilation. */
export function perCompilation<State>(create: (context: Context) => State): (context: Context) => State {
  const states = new WeakMap<Context, State>();
  return (context) => {
    const state = states.get(context) ?? create(context);
    states.set(context, state);
    return state;
  };
}
