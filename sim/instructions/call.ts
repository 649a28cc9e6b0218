/** Calls and returns. Arguments and results are copied as bytes, between registers or `.param` variables. */
import type { Operand, PtxFunction } from '../../ir/ptx/parse-tree.ts';
import type { Decoder } from '../decode/decoder.ts';
import { atLine, fail } from '../errors.ts';
import type { Carrier, Step, Thread } from '../machine/thread.ts';
import { type Registers, readNumber, resized, U64, writeNumber } from '../numbers/types.ts';
import { systemCall } from '../runtime/system-calls.ts';

/** Enough for a variadic argument of any type. */
const VARIADIC_ALIGNMENT = 16;

function bytesOf({ slot, size, isInMemory }: Carrier, { registers, local }: Thread): Uint8Array {
  return isInMemory
    ? local.slice(readNumber(registers, slot, 64), size)
    : new Uint8Array(registers.buffer, 4 * slot, size);
}

/** The last parameter of a variadic function is declared without a size, and takes that of its argument. */
function sized(carrier: Carrier, size: number, { registers, local }: Thread): Carrier {
  if (carrier.size > 0 || !carrier.isInMemory) return carrier;
  const address = local.allocate('the variadic arguments', size, VARIADIC_ALIGNMENT);
  writeNumber(registers, carrier.slot, 64, address);
  return { ...carrier, size };
}

function deliver(
  values: readonly Uint8Array[],
  carriers: readonly Carrier[],
  thread: Thread,
  role: string,
): void {
  if (values.length !== carriers.length) {
    fail('undefined', `${values.length} ${role}s are passed where ${carriers.length} are declared`);
  }
  for (const [index, value] of values.entries()) {
    const carrier = sized(carriers[index], value.length, thread);
    if (carrier.isInMemory && value.length !== carrier.size) {
      fail('undefined', `${role} ${index} has ${value.length} bytes where ${carrier.size} are declared`);
    }
    bytesOf(carrier, thread).set(value.subarray(0, carrier.size));
  }
}

export function returnStep(_: Registers, thread: Thread): void {
  const caller = thread.callers.pop();
  if (!caller) {
    thread.exit();
    return;
  }
  const values = thread.routine.results.map((result) => bytesOf(result, thread).slice());
  thread.returnTo(caller);
  deliver(values, caller.results, thread, 'result');
}

/** A literal argument is as wide as the parameter, where the callee is known. */
function carrierOf(decoder: Decoder, operand: Operand, literalBits: number): Carrier {
  const variable = decoder.variableOf(operand);
  if (variable && operand.kind === 'name') return decoder.frame.carrier(variable, operand.name);
  const bits = operand.kind === 'float' ? operand.width : literalBits;
  return { slot: decoder.source(resized(U64, bits), operand), size: bits / 8, isInMemory: false };
}

function takeList(decoder: Decoder): readonly Operand[] {
  const operand = decoder.peek()?.kind === 'parentheses' ? decoder.operand() : undefined;
  return operand?.kind === 'parentheses' ? operand.items : [];
}

function invoke(
  callee: PtxFunction,
  values: readonly Uint8Array[],
  results: readonly Carrier[],
  thread: Thread,
): void {
  if (callee.isKernel) fail('undefined', `${callee.name} is a kernel, and cannot be called`);
  if (!callee.instructions) {
    deliver(systemCall(callee.name, values, thread), results, thread, 'result');
    return;
  }
  const routine = thread.grid.program.routineOf(callee);
  const { line } = thread;
  thread.call(routine, results);
  atLine(line, () => deliver(values, routine.parameters, thread, 'argument'));
}

export function call(decoder: Decoder): Step {
  const { program } = decoder.frame;
  const { bits } = program.addresses;
  decoder.has('uni');
  const results = takeList(decoder).map((operand) =>
    decoder.variableOf(operand)
      ? carrierOf(decoder, operand, 64)
      : decoder.invalid('needs variables for its results'),
  );
  const target = decoder.operand();
  const callee = decoder.source(resized(U64, bits), target, 'wider');
  const formals = target.kind === 'name' ? program.module.functions.get(target.name)?.parameters : undefined;
  const actuals = takeList(decoder).map((operand, index) =>
    carrierOf(decoder, operand, formals?.[index]?.type.endsWith('32') ? 32 : 64),
  );
  // What remains is the prototype or the list of possible callees.
  if (decoder.remaining > 0) decoder.operand();
  return (registers, thread) => {
    const values = actuals.map((actual) => bytesOf(actual, thread));
    invoke(program.functionAt(readNumber(registers, callee, bits)), values, results, thread);
  };
}
