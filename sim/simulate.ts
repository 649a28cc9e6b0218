/** The simulator from end to end. It follows the PTX ISA, and shares no arithmetic with the compiler. */
import { parsePtx } from '../ir/ptx/parse.ts';
import { PtxSyntaxError } from '../ir/ptx/parse-tree.ts';
import { passArgument } from './arguments.ts';
import { Program } from './decode/program.ts';
import type { Element } from './elements.ts';
import { Fault, SimulationError } from './errors.ts';
import { checkLaunch, type Launch } from './launch.ts';
import { Grid } from './machine/grid.ts';
import { Random } from './machine/random.ts';
import { Scheduler } from './machine/scheduler.ts';
import { Budget } from './machine/segment.ts';

export interface SimulateOptions {
  /** The PTX's name in error messages. */
  readonly fileName?: string;
  /** Decides the order in which threads run, and the garbage in registers. 0 by default. */
  readonly seed?: number;
  /** The most instructions that all threads together may execute. A billion by default. */
  readonly maxInstructions?: number;
  /** The most bytes of memory, registers and printed text. 512 MiB by default. */
  readonly maxMemory?: number;
  /** Blocks start while fewer threads than this are running. 8,192 by default. */
  readonly residentThreads?: number;
  /** Gives each variable only the alignment that it declares, instead of 16 bytes or more. */
  readonly exactAlignment?: boolean;
}

export interface SimulationResult {
  /** The final contents of each buffer, by its name. 64-bit integers are decimal strings. */
  readonly buffers: Record<string, Element[]>;
  /** What all threads executed, predicated-off instructions included. */
  readonly instructions: number;
  /** What the kernel printed with `printf`. */
  readonly output: string;
}

function run(ptx: string, launch: Launch, options: SimulateOptions, printed: string[]): SimulationResult {
  const { seed = 0, maxInstructions = 1e9, maxMemory = 2 ** 29, residentThreads = 8192 } = options;
  const module = parsePtx(ptx);
  const { kernel, shape } = checkLaunch(launch, module);
  const budget = new Budget(maxMemory);
  const program = new Program(module, budget, new Random(seed), options.exactAlignment ?? false);
  const readers = launch.args.map((argument, index) =>
    passArgument(program, kernel.parameters[index], argument, `args[${index}]`),
  );
  program.load(shape.sharedBytes);
  const scheduler = new Scheduler(new Random(~seed), maxInstructions);
  const print = (text: string): void => {
    budget.claim(2 * text.length);
    printed.push(text);
  };
  new Grid(program, program.routineOf(kernel), shape, scheduler, print).run(residentThreads);
  const buffers = readers.flatMap((read, index) =>
    read ? [[launch.args[index].name, read()] as const] : [],
  );
  return {
    buffers: Object.fromEntries(buffers),
    instructions: scheduler.instructions,
    output: printed.join(''),
  };
}

function faultOf(error: unknown): Fault {
  if (error instanceof Fault) return error;
  if (!(error instanceof PtxSyntaxError)) throw error;
  return Object.assign(new Fault('invalid', error.message), { line: error.line });
}

/** Runs a kernel to its end. Throws a `SimulationError` if the PTX, the launch or the run is at fault. */
export function simulate(ptx: string, launch: Launch, options: SimulateOptions = {}): SimulationResult {
  if (typeof ptx !== 'string') throw new TypeError('simulate takes the PTX as a string');
  const printed: string[] = [];
  try {
    return run(ptx, launch, options, printed);
  } catch (error) {
    throw new SimulationError(faultOf(error), ptx, options.fileName ?? '<ptx>', printed.join(''));
  }
}
