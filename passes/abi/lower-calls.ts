import type { Builder } from '../../ir/builder.ts';
import type { CallSite, Instruction } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import type { FunctionSymbol, Module } from '../../ir/module.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { HoleKind, SlotKind, uniqueOpcode } from '../../ir/ptx/opcode.ts';
import {
  type Carrier,
  declareCarrier,
  deviceCarrier,
  deviceCarriers,
  isDeclared,
  OPEN_ENDED,
} from '../../ir/ptx/parameters.ts';
import { POINTER } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { calleeNamed } from '../module/resolve-aliases.ts';
import { addressOf } from '../module/resolve-symbols.ts';
import { definePass } from '../pass.ts';
import { carrierAddress, receive, receiveNothing, send } from './carriers.ts';
import { BYVAL_ARGUMENTS } from './load-byval-arguments.ts';

const RESULT = '$result';

function argumentName(index: number): string {
  return `$argument${index}`;
}

interface Carriers {
  readonly result: Carrier;
  readonly parameters: readonly Carrier[];
}

function fits(given: Carrier, expected: Carrier): boolean {
  if (expected === OPEN_ENDED) return given.shape === 'array';
  return given.size === expected.size && given.shape === expected.shape;
}

/** The call's carriers, aligned as the callee declares them. Undefined if their types disagree. */
function match(
  given: Carriers,
  { signature }: FunctionSymbol,
  module: Module,
  layout: Layout,
): Carriers | undefined {
  const result = deviceCarrier(signature.result, layout);
  const expected = deviceCarriers(signature, module, layout);
  if (!fits(given.result, result) || given.parameters.length !== expected.length) return undefined;
  if (!given.parameters.every((carrier, index) => fits(carrier, expected[index]))) return undefined;
  const parameters = expected.map((carrier, index) =>
    carrier === OPEN_ENDED ? given.parameters[index] : carrier,
  );
  return { result, parameters };
}

/** The callee's name or its address, and the carriers to call it with. */
function findCallee(
  { operands, detail: { callee, signature } }: Instruction<Op.Call>,
  build: Builder,
  module: Module,
): [callee: string | Value, Carriers] {
  const { layout } = build;
  const parameters = signature.parameters.map((parameter) => deviceCarrier(parameter, layout));
  const given = { result: deviceCarrier(signature.result, layout), parameters };
  if (callee === undefined) return [operands[operands.length - 1], given];
  const symbol = calleeNamed(module, callee);
  if (symbol.kind === 'function' && symbol.isKernel) {
    build.reject(`kernel ${symbol.name} cannot be called`, 'move its body into a device function');
  }
  const matched = symbol.kind === 'function' && match(given, symbol, module, layout);
  return matched ? [symbol.name, matched] : [addressOf(build, symbol, module), given];
}

/** Formats each of the carriers that are declared. */
function list(carriers: readonly Carrier[], format: (carrier: Carrier, index: number) => string): string[] {
  return carriers.map(format).filter((_, index) => isDeclared(carriers[index]));
}

function printPrototype({ result, parameters }: Carriers, { signature }: CallSite): string {
  const declared = signature.isVariadic ? parameters.with(-1, OPEN_ENDED) : parameters;
  const [results, rest] = [[result], declared].map((some) =>
    list(some, (one) => declareCarrier(one, '_')).join(', '),
  );
  return `$prototype: .callprototype (${results}) _ (${rest});`;
}

function emitText(build: Builder, lines: readonly string[], symbols: readonly string[] = []): void {
  build.machine(uniqueOpcode({ name: 'call', leading: lines.join('\n\t'), symbols }));
}

/** A direct call is `.uni`, since all the threads that reach it go to one place. */
function emitCall(build: Builder, callee: string | Value, carriers: Carriers, site: CallSite): void {
  const results = isDeclared(carriers.result) ? `(${RESULT}), ` : '';
  const parameters = `(${list(carriers.parameters, (_, index) => argumentName(index)).join(', ')})`;
  if (typeof callee === 'string') {
    emitText(build, [`call.uni ${results}${callee}, ${parameters};`], [callee]);
    return;
  }
  const row = uniqueOpcode({
    name: 'call',
    leading: `${printPrototype(carriers, site)}\n\tcall ${results}`,
    slots: [{ kind: SlotKind.Register, type: POINTER, bounds: undefined }],
    holes: [{ kind: HoleKind.Operand, index: 0, following: `, ${parameters}, $prototype;` }],
  });
  build.machine(row, [build.cast(Op.AddrSpaceCast, callee, POINTER)]);
}

/** ptxas checks a direct call against its callee, so a call of another type goes through the address. */
export const lowerCalls = definePass({
  name: 'lower-calls',
  summary: 'passes arguments and results through the parameter space, in a scope for each call',
  removes: [Op.Call],
  excludes: [BYVAL_ARGUMENTS],
  rewrite(call, build, { module }) {
    const { operands, results, detail: site } = call;
    const [callee, carriers] = findCallee(call, build, module);
    const { result, parameters } = carriers;
    emitText(build, [
      '{',
      ...list(parameters, (carrier, index) => `${declareCarrier(carrier, argumentName(index))};`),
      ...list([result], (carrier) => `${declareCarrier(carrier, RESULT)};`),
    ]);
    site.signature.parameters.forEach((parameter, index) => {
      send(build, argumentName(index), parameters[index], parameter, operands[index]);
    });
    emitCall(build, callee, carriers, site);
    if (result.size > 0) {
      receive(build, results[0], carrierAddress(build, RESULT, result), result.alignment, Flag.None);
    } else if (results.length > 0) receiveNothing(build, results[0]);
    emitText(build, ['}']);
    return results;
  },
});
