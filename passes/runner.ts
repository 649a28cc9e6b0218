/** Runs a pipeline, and does what the options ask for between its passes. */

import type { IrFunction } from '../ir/function.ts';
import type { Module } from '../ir/module.ts';
import { printFunction, printModule } from '../ir/print.ts';
import { Rejection } from '../ir/source.ts';
import { verifyFunction } from '../ir/verify.ts';
import { Census } from './census.ts';
import { ExperimentError } from './experiment-checks.ts';
import { BLOCK_ARGUMENTS } from './forms.ts';
import { findStray, type Language, languagesOf } from './languages.ts';
import type { CompileOptions } from './options.ts';
import type { Context, FunctionPass, ModulePass, Pass } from './pass.ts';

export interface Dump {
  readonly pass: string;
  /** Undefined for a pass over the module. */
  readonly functionName: string | undefined;
  readonly changed: boolean;
  readonly text: string;
}

function reasonOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause);
}

/** A fault of the compiler, not of the input. */
export class InternalError extends Error {
  override readonly name = 'InternalError';

  constructor(pass: string, functionName: string, cause: unknown) {
    super(`internal error in pass ${pass}, function ${functionName}: ${reasonOf(cause)}`, { cause });
  }
}

export class Runner {
  readonly dumps: Dump[] = [];
  /** Milliseconds by pass, if the options ask for them. */
  readonly timings = new Map<string, number>();
  private readonly modulePasses: readonly ModulePass[];
  private readonly functionPasses: readonly FunctionPass[];
  private readonly languages: readonly Language[];
  /** An experiment's own passes. */
  private readonly added: readonly Pass[];
  private readonly verified: readonly Pass[];

  constructor(
    pipeline: readonly Pass[],
    private readonly options: CompileOptions,
  ) {
    const level = options.optLevel ?? 2;
    this.modulePasses = pipeline.filter((pass) => 'transformModule' in pass);
    this.functionPasses = pipeline
      .filter((pass) => 'transform' in pass)
      .filter((pass) => pass.level <= level);
    this.added = options.experiment?.addPasses?.map(({ pass }) => pass) ?? [];
    this.verified = options.verifyEach === undefined ? this.added : options.verifyEach ? pipeline : [];
    this.languages = this.verified.length > 0 ? languagesOf(this.functionPasses) : [];
  }

  timed<Result>(name: string, action: () => Result): Result {
    if (!this.options.timePasses) return action();
    const start = performance.now();
    const result = action();
    this.timings.set(name, (this.timings.get(name) ?? 0) + performance.now() - start);
    return result;
  }

  /** `onModule` sees each new module, whose sources may be needed to locate an error. */
  transformModule(context: Context, onModule: (module: Module) => void): Context {
    let current = context;
    for (const pass of this.modulePasses) {
      const { name } = pass;
      const module = this.applyToModule(pass, current);
      onModule(module);
      if (this.dumpsAfter(name)) {
        const changed = module !== current.module;
        this.dumps.push({ pass: name, functionName: undefined, changed, text: printModule(module) });
      }
      current = { ...current, module };
    }
    return current;
  }

  transformFunction(input: IrFunction, context: Context): IrFunction {
    let fn = input;
    const census = new Census();
    // Once a pass is undone, the function need not be in the languages that were declared.
    let isWhole = true;
    for (let index = 0; index < this.functionPasses.length; index++) {
      const pass = this.functionPasses[index];
      const before = fn;
      if (pass.triggers.length === 0 || census.mayHold(fn, pass.triggers)) fn = this.apply(pass, fn, context);
      if (fn !== before && this.options.observer?.keeps?.(pass, fn) === false) {
        fn = before;
        isWhole = false;
      }
      if (this.dumpsAfter(pass.name)) {
        const functionName = fn.symbol.name;
        this.dumps.push({ pass: pass.name, functionName, changed: fn !== before, text: printFunction(fn) });
      }
      if (this.verified.length > 0 && isWhole) this.verify(fn, pass, this.languages[index], context);
    }
    return fn;
  }

  private applyToModule(pass: ModulePass, context: Context): Module {
    try {
      return this.timed(pass.name, () => pass.transformModule(context.module, context));
    } catch (cause) {
      if (cause instanceof Rejection || !this.added.includes(pass)) throw cause;
      throw new ExperimentError(`pass ${pass.name}: ${reasonOf(cause)}`, { cause });
    }
  }

  private apply(pass: FunctionPass, fn: IrFunction, context: Context): IrFunction {
    try {
      return this.timed(pass.name, () => pass.transform(fn, context));
    } catch (error) {
      if (error instanceof Rejection || error instanceof ExperimentError) throw error;
      throw this.faultOf(pass, fn, error);
    }
  }

  private verify(fn: IrFunction, pass: FunctionPass, language: Language, { target }: Context): void {
    if (!this.verified.includes(pass)) return;
    try {
      // This comes first, since a value of the wrong type also gives its users forms that may be removed.
      if (!language.has(BLOCK_ARGUMENTS)) verifyFunction(fn, target.layout);
      const stray = findStray(fn, language, target);
      if (stray) throw new Error(`it left ${stray}`);
    } catch (error) {
      throw this.faultOf(pass, fn, error);
    }
  }

  private faultOf(pass: FunctionPass, { symbol }: IrFunction, cause: unknown): Error {
    if (!this.added.includes(pass)) return new InternalError(pass.name, symbol.name, cause);
    return new ExperimentError(`pass ${pass.name}, function ${symbol.name}: ${reasonOf(cause)}`, { cause });
  }

  private dumpsAfter(name: string): boolean {
    const { printAfter } = this.options;
    return printAfter === 'all' || (printAfter?.includes(name) ?? false);
  }
}
