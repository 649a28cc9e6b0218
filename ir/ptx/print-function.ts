/** Prints the headers of kernels and device functions. */
import type { FunctionSymbol, Parameter } from '../module.ts';
import { Rejection } from '../source.ts';
import { TypeKind } from '../types.ts';
import { parameterHandleType } from './handles.ts';
import {
  type Carrier,
  declareCarrier,
  deviceCarrier,
  isDeclared,
  parameterCarriers,
  parameterName,
  RESULT_NAME,
} from './parameters.ts';
import { STATE_SPACES } from './print-variable.ts';
import { CLUSTERS, needs, offers } from './target.ts';
import { printLinkage, type Unit } from './unit.ts';

const NO_RETURN = needs(30, 64);
const OPEN_ENDED_ARRAYS = needs(30, 60);

/** The driver reads a kernel's scalar parameters by their types. */
function declareKernelParameter({ type, alignment = 1 }: Parameter, carrier: Carrier, name: string): string {
  if (carrier.shape !== 'scalar') return declareCarrier(carrier, name);
  const declaration = `.param .${type.kind === TypeKind.Float ? 'f' : 'u'}${carrier.size * 8}`;
  if (type.kind !== TypeKind.Pointer) return `${declaration} ${name}`;
  const space = STATE_SPACES.get(type.space);
  return `${declaration} .ptr ${space ? `${space} ` : ''}.align ${alignment} ${name}`;
}

function printParameters(symbol: FunctionSymbol, unit: Unit): string {
  const lines = parameterCarriers(symbol, unit.module, unit.target.layout).flatMap((carrier, index) => {
    if (!isDeclared(carrier)) return [];
    if (carrier.shape === 'open-ended') unit.require(OPEN_ENDED_ARRAYS, 'a variadic function', symbol.at);
    const name = parameterName(symbol.name, index);
    if (!symbol.isKernel) return declareCarrier(carrier, name);
    const handle = parameterHandleType(symbol, index, unit.module);
    if (handle) return `.param ${handle} ${name}`;
    return declareKernelParameter(symbol.signature.parameters[index], carrier, name);
  });
  return lines.length === 0 ? '()' : `(\n\t${lines.join(',\n\t')}\n)`;
}

/** A function's prototype, less its semicolon. */
export function printPrototype(symbol: FunctionSymbol, unit: Unit): string {
  const { name, signature, attributes, at } = symbol;
  const result = deviceCarrier(signature.result, unit.target.layout);
  const nameAndParameters = name + printParameters(symbol, unit);
  if (symbol.isKernel) {
    if (signature.isVariadic) throw new Rejection(at, `kernel ${name} cannot be variadic`);
    return `${printLinkage(symbol)}.entry ${nameAndParameters}`;
  }
  const start = `${printLinkage(symbol)}.func`;
  if (isDeclared(result)) return `${start} (${declareCarrier(result, RESULT_NAME)}) ${nameAndParameters}`;
  const neverReturns = attributes.has('noreturn') && offers(unit.target, NO_RETURN);
  return `${start} ${nameAndParameters}${neverReturns ? '\n.noreturn' : ''}`;
}

/** The directive for a function's `nvvm.*` attribute of up to `most` numbers, if it has that one. */
function bound(symbol: FunctionSymbol, attribute: string, directive: string, most = 1): string | undefined {
  const value = symbol.attributes.get(`nvvm.${attribute}`);
  if (value === undefined) return undefined;
  const numbers = value
    .split(',')
    .map((part) => (/^\s*(\d{1,9}|0x[\da-f]{1,7})\s*$/i.test(part) ? +part : -1));
  if (numbers.length > most || numbers.includes(-1)) {
    const expected = most === 1 ? 'a number' : `up to ${most} numbers`;
    throw new Rejection(symbol.at, `nvvm.${attribute} must be ${expected}, not ${JSON.stringify(value)}`);
  }
  // Zero leaves the choice to the launch.
  return numbers.includes(0) ? undefined : `${directive} ${numbers.join(', ')}`;
}

function clusterDirectives(symbol: FunctionSymbol, unit: Unit): (string | undefined)[] {
  if (!offers(unit.target, CLUSTERS)) return [];
  const size =
    bound(symbol, 'cluster_dim', '.reqnctapercluster', 3) ??
    bound(symbol, 'maxclusterrank', '.maxclusterrank');
  if (!symbol.attributes.has('nvvm.blocksareclusters')) {
    return [symbol.attributes.has('nvvm.cluster_dim') ? '.explicitcluster' : undefined, size];
  }
  if (!symbol.attributes.has('nvvm.reqntid') || !symbol.attributes.has('nvvm.cluster_dim')) {
    throw new Rejection(symbol.at, 'nvvm.blocksareclusters needs nvvm.reqntid and nvvm.cluster_dim');
  }
  unit.require(needs(90, 90), '.blocksareclusters', symbol.at);
  return [size, '.blocksareclusters'];
}

/** All that precedes a function's body. ptxas refuses a maximum beside an exact size. */
export function printHeader(symbol: FunctionSymbol, unit: Unit): string {
  const prototype = printPrototype(symbol, unit);
  if (!symbol.isKernel) return prototype;
  const lines = [
    prototype,
    bound(symbol, 'reqntid', '.reqntid', 3) ?? bound(symbol, 'maxntid', '.maxntid', 3),
    bound(symbol, 'minctasm', '.minnctapersm'),
    bound(symbol, 'maxnreg', '.maxnreg'),
    ...clusterDirectives(symbol, unit),
  ];
  return lines.filter(Boolean).join('\n');
}
