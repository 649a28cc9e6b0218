/** Decodes a function, once, into a closure for each instruction. */
import type { Instruction, PtxFunction } from '../../ir/ptx/parse-tree.ts';
import { atLine, Fault } from '../errors.ts';
import { returnStep } from '../instructions/call.ts';
import { definitionOf } from '../instructions/table.ts';
import type { Routine, Step } from '../machine/thread.ts';
import { PREDICATE } from '../numbers/types.ts';
import { Decoder, sequence } from './decoder.ts';
import { FrameLayout } from './frame.ts';
import type { Program } from './program.ts';

/** An instruction that is not modelled is an error only for a thread that executes it. */
function decodeUnguarded(decoder: Decoder): Step {
  try {
    const step = definitionOf(decoder)(decoder);
    decoder.finish();
    return decoder.preludes.reduceRight((rest, prelude) => sequence(prelude, rest), step);
  } catch (error) {
    if (!(error instanceof Fault && error.kind === 'unmodelled')) throw error;
    return () => {
      throw error;
    };
  }
}

function decodeInstruction(frame: FrameLayout, instruction: Instruction): Step {
  const decoder: Decoder = new Decoder(frame, instruction);
  const step = decodeUnguarded(decoder);
  const { guard } = instruction;
  if (!guard) return step;
  const predicate = decoder.registerOf(guard);
  if (predicate?.bits !== PREDICATE.bits)
    decoder.invalid(`is guarded by ${guard.name}, which is no predicate`);
  const { slot } = predicate;
  const wanted = guard.isNegated ? 0 : 1;
  return (registers, thread) => {
    if (registers[slot] === wanted) step(registers, thread);
  };
}

export function decodeRoutine(program: Program, fn: PtxFunction): Routine {
  const { instructions = [] } = fn;
  const frame = new FrameLayout(program, fn);
  const parameters = fn.isKernel ? [] : fn.parameters.map((variable) => frame.carrier(variable));
  const results = fn.results.map((variable) => frame.carrier(variable));
  const steps = instructions.map((each) => atLine(each.line, () => decodeInstruction(frame, each)));
  const lines = instructions.map(({ line }) => line);
  // Running off the end returns.
  steps.push(returnStep);
  lines.push(lines.at(-1) ?? fn.line);
  const { bindings } = frame;
  return { steps, lines, initialRegisters: frame.initialRegisters(), bindings, parameters, results };
}
