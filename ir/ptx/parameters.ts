/** The `.param` variables that carry a function's arguments and result. Their shapes are llc's. */

import { type Layout, nextPowerOfTwo } from '../layout.ts';
import { mapped } from '../lists.ts';
import { type FunctionSymbol, isLocal, type Module, type Parameter, type Signature } from '../module.ts';
import { F32, F64, POINTER, type Type, TypeKind } from '../types.ts';

export interface Carrier {
  /** In bytes. A carrier of size 0 is not declared, unless it is open-ended. */
  readonly size: number;
  readonly alignment: number;
  /** An open-ended array holds a call's variadic arguments, and only the caller knows its size. */
  readonly shape: 'scalar' | 'array' | 'open-ended';
}

export const RESULT_NAME = 'func_retval0';
export const OPEN_ENDED: Carrier = { size: 0, alignment: 8, shape: 'open-ended' };
const MAX_ALIGNMENT = 128;

export function parameterName(functionName: string, index: number): string {
  return `${functionName}_param_${index}`;
}

/** llc passes variadic arguments by a pointer to them, or in an array if the module names no triple. */
export function hasOpenEndedVariadics({ triple }: Module): boolean {
  return !triple;
}

function isScalarCarried(type: Type): boolean {
  if (type.kind === TypeKind.Integer) return type.bits <= 64;
  return type.kind === TypeKind.Pointer || type === F32 || type === F64;
}

function carrier(parameter: Parameter, layout: Layout, leastSize: number, leastAlignment: number): Carrier {
  const { type, byValue, alignment = 1, stackAlignment } = parameter;
  if (!byValue && isScalarCarried(type)) {
    const size = Math.max(nextPowerOfTwo(layout.storeSizeOf(type)), leastSize);
    return { size, alignment: size, shape: 'scalar' };
  }
  const natural = Math.min(layout.alignmentOf(byValue ?? type), MAX_ALIGNMENT);
  return {
    size: layout.sizeOf(byValue ?? type),
    alignment: stackAlignment ?? Math.max(natural, leastAlignment, byValue ? alignment : 1),
    shape: 'array',
  };
}

/** How a device function takes an argument or gives its result. Integers have at least 32 bits. */
export function deviceCarrier(parameter: Parameter, layout: Layout): Carrier {
  return carrier(parameter.byValue ? { ...parameter, stackAlignment: undefined } : parameter, layout, 4, 1);
}

/** The carriers of a device function's parameters. Variadic arguments take one more. */
export function deviceCarriers(signature: Signature, module: Module, layout: Layout): Carrier[] {
  const carriers = mapped(signature.parameters, (parameter) => deviceCarrier(parameter, layout));
  if (!signature.isVariadic) return carriers;
  return [...carriers, hasOpenEndedVariadics(module) ? OPEN_ENDED : deviceCarrier({ type: POINTER }, layout)];
}

export function parameterCarriers(symbol: FunctionSymbol, module: Module, layout: Layout): Carrier[] {
  if (!symbol.isKernel) return deviceCarriers(symbol.signature, module, layout);
  const leastAlignment = isLocal(symbol) ? 16 : 1;
  return mapped(symbol.signature.parameters, (parameter) => carrier(parameter, layout, 1, leastAlignment));
}

export function isDeclared({ size, shape }: Carrier): boolean {
  return size > 0 || shape === 'open-ended';
}

export function declareCarrier({ size, alignment, shape }: Carrier, name: string): string {
  if (shape === 'scalar') return `.param .b${size * 8} ${name}`;
  return `.param .align ${alignment} .b8 ${name}[${shape === 'array' ? size : ''}]`;
}
