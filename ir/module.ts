/** Modules: the global symbols of a file. Bodies are read on demand, one function at a time. */
import type { IrFunction } from './function.ts';
import type { Position, Source } from './source.ts';
import { type Space, sameType, type Type } from './types.ts';
import type { Value } from './values.ts';

export type Linkage =
  | 'external'
  | 'private'
  | 'internal'
  | 'available_externally'
  | 'linkonce'
  | 'linkonce_odr'
  | 'weak'
  | 'weak_odr'
  | 'extern_weak'
  | 'common'
  | 'appending';

/** Attributes by name. One without a value, such as `noinline`, maps to the empty string. */
export type Attributes = ReadonlyMap<string, string>;

/** A parameter or a result, with the attributes that decide how it is passed. */
export interface Parameter {
  readonly type: Type;
  readonly extension?: 'signext' | 'zeroext';
  /** The type of the memory that is copied for a `byval` pointer. */
  readonly byValue?: Type;
  /** `align`: what a pointer's target is aligned to. */
  readonly alignment?: number;
  /** `alignstack`, or an `align` annotation: the alignment of the parameter itself. */
  readonly stackAlignment?: number;
  readonly noAlias?: boolean;
  /** `readonly` or `readnone`. */
  readonly readOnly?: boolean;
  readonly gridConstant?: boolean;
}

export interface Signature {
  readonly result: Parameter;
  readonly parameters: readonly Parameter[];
  readonly isVariadic: boolean;
}

/**
 * Whether a call, of which `fixedCount` arguments are not variadic, has
 * the types that its callee declares.
 */
export function hasDeclaredTypes(declared: Signature, call: Signature, fixedCount: number): boolean {
  const { result, parameters } = declared;
  if (parameters.length !== fixedCount || !sameType(result.type, call.result.type)) return false;
  for (let n = 0; n < fixedCount; n++) {
    if (!sameType(parameters[n].type, call.parameters[n].type)) return false;
  }
  return true;
}

interface Named {
  /** Without the `@`, and with escapes decoded. */
  readonly name: string;
  readonly linkage: Linkage;
  readonly at: Position;
}

/** The reader has folded `nvvm.annotations` into `isKernel`, the parameters and today's attributes. */
export interface FunctionSymbol extends Named {
  readonly kind: 'function';
  readonly signature: Signature;
  readonly isKernel: boolean;
  readonly attributes: Attributes;
  /** Reads and verifies the body, anew on each call. A declaration has none. */
  readonly readBody: (() => IrFunction) | undefined;
}

export interface GlobalVariable extends Named {
  readonly kind: 'variable';
  readonly type: Type;
  readonly space: Space;
  readonly isConstant: boolean;
  readonly alignment: number | undefined;
  /** A declaration has none. */
  readonly initializer: Value | undefined;
  /** Its `nvvm.annotations`, such as `managed` or `texture`. */
  readonly attributes: Attributes;
}

export interface Alias extends Named {
  readonly kind: 'alias';
  readonly aliasee: Value;
}

export type GlobalSymbol = FunctionSymbol | GlobalVariable | Alias;

export interface Module {
  /** The file that was read, then those that were linked into it. */
  readonly sources: readonly Source[];
  readonly triple: string | undefined;
  readonly dataLayout: string | undefined;
  /**
   * By the name that the IR uses, in the order of the file. Intrinsics are left out. The keys stay as
   * they are when a symbol gets its PTX name.
   */
  readonly symbols: ReadonlyMap<string, GlobalSymbol>;
  /** The lines of `module asm`. */
  readonly assembly: readonly string[];
  /** The module flags that have integer values, such as `nvvm-reflect-ftz`. */
  readonly flags: ReadonlyMap<string, number>;
}

/** Whether no other module can see a symbol. */
export function isLocal({ linkage }: GlobalSymbol): boolean {
  return linkage === 'internal' || linkage === 'private';
}

export function isDefined(symbol: GlobalSymbol): boolean {
  if (symbol.kind === 'alias') return true;
  return (symbol.kind === 'function' ? symbol.readBody : symbol.initializer) !== undefined;
}

/** Whether a definition in another module, with another meaning, may take a symbol's place. */
export function isInterposable({ linkage }: GlobalSymbol): boolean {
  return linkage === 'weak' || linkage === 'linkonce' || linkage === 'common' || linkage === 'extern_weak';
}

export function isInMainFile({ at }: GlobalSymbol, { sources }: Module): boolean {
  return at <= sources[0].end;
}

/** The symbol that a body or an initialiser names. The reader has checked that there is one. */
export function symbolNamed({ symbols }: Module, name: string): GlobalSymbol {
  const symbol = symbols.get(name);
  if (!symbol) throw new Error(`@${name} is not in the module`);
  return symbol;
}

/** Whether a function flushes subnormal f32 values to zero, which selects `.ftz` instructions. */
export function flushesSubnormals({ attributes }: FunctionSymbol): boolean {
  const mode = attributes.get('denormal-fp-math-f32') ?? attributes.get('denormal-fp-math');
  return mode?.startsWith('preserve-sign') ?? false;
}
