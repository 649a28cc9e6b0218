/** The compiler from end to end. */
import { costOfExtraction, type Extractor, extractDag } from '../egraph/index.ts';
import type { Layout } from '../ir/layout.ts';
import { readModule } from '../ir/llvm/read.ts';
import type { Module } from '../ir/module.ts';
import { BodyPrinter } from '../ir/ptx/print-body.ts';
import { locate, Rejection } from '../ir/source.ts';
import { chooseTarget } from './choose-target.ts';
import { emitModule } from './emit/module.ts';
import { passesOf, withExperiment } from './experiment.ts';
import type { CompileOptions } from './options.ts';
import { type Dump, Runner } from './runner.ts';

export interface CompileResult {
  readonly ptx: string;
  /** The IR after the passes named by `printAfter`. */
  readonly dumps: readonly Dump[];
  /** Milliseconds by pass, with `timePasses`. */
  readonly timings: ReadonlyMap<string, number>;
  /** With `measureCost`: what the instructions that were extracted cost, weighted by their loops. */
  readonly cost: number | undefined;
}

/** Compiles LLVM text or bitcode to PTX. Throws a `CompileError` for input that it cannot compile. */
export function compile(source: string | Uint8Array, given: CompileOptions = {}): CompileResult {
  const options = withExperiment(given);
  if (!options.measureCost) return translate(source, options);
  let cost = 0;
  const extractor: Extractor = (problem) => {
    const extraction = (options.extractor ?? extractDag)(problem);
    cost += costOfExtraction(problem, extraction);
    return extraction;
  };
  return { ...translate(source, { ...options, extractor }), cost };
}

function translate(source: string | Uint8Array, options: CompileOptions): CompileResult {
  const runner = new Runner(passesOf(options.experiment), options);
  const layoutOf = (input: Module): Layout => chooseTarget(input, options).layout;
  let module = runner.timed('read', () => readModule(source, options.fileName ?? '<input>', 0, layoutOf));
  try {
    const target = chooseTarget(module, options);
    const context = runner.transformModule({ module, target, options }, (latest) => {
      module = latest;
    });
    const printer = new BodyPrinter(target, module.sources);
    const ptx = emitModule(context, printer, (readBody) => {
      const fn = runner.transformFunction(runner.timed('read', readBody), context);
      return runner.timed('print', () => printer.print(fn));
    });
    return { ptx, dumps: runner.dumps, timings: runner.timings, cost: undefined };
  } catch (error) {
    throw error instanceof Rejection ? locate(error, module.sources) : error;
  }
}
