/** Puts a module together from what either reader has found in a file. */

import type { IrFunction } from '../function.ts';
import type { Layout } from '../layout.ts';
import type { Alias, FunctionSymbol, GlobalSymbol, GlobalVariable, Module, Signature } from '../module.ts';
import { NOWHERE, type Position, Rejection, type Source } from '../source.ts';
import { POINTER, pointerType, type Type } from '../types.ts';
import { isAccessTag } from './alias-types.ts';
import { applyAnnotations } from './annotations.ts';
import { Convention, checkConvention } from './conventions.ts';
import { DebugInfo, emitsLines } from './debug-info.ts';
import { checkBearer } from './function-attributes.ts';
import { Intrinsics, isIntrinsic, misplacedMetadata } from './intrinsics.ts';
import { checkLinkage } from './linkage.ts';
import { checkMarks, type MarkedSignature, Owner } from './marks.ts';
import { type Metadata, operandsOf } from './metadata.ts';
import { integerFlags } from './module-flags.ts';
import { checkSpecialVariable } from './special-variables.ts';
import { METADATA, TypeTable } from './type-table.ts';

/** LLVM drops debug info of any other version. */
const DEBUG_INFO_VERSION = 3;
const MODULE_FLAGS = 'llvm.module.flags';
const STRING_LISTS = ['llvm.ident', 'llvm.commandline'];

export type LayoutOf = (module: Module) => Layout;

/** What the bodies of a module share. */
export interface ModuleContext {
  readonly symbols: ReadonlyMap<string, GlobalSymbol>;
  readonly types: TypeTable;
  readonly intrinsics: Intrinsics;
  readonly conventionOf: (fn: FunctionSymbol) => Convention | undefined;
  /** Gives the alignments that the input leaves out. */
  readonly layout: () => Layout;
  readonly debugInfo: DebugInfo | undefined;
}

export interface FunctionDraft extends Pick<FunctionSymbol, 'kind' | 'name' | 'linkage' | 'at'> {
  signature: MarkedSignature;
  readonly convention: Convention;
  readonly attributes: Map<string, string>;
  readonly read: ((symbol: FunctionSymbol, context: ModuleContext) => IrFunction) | undefined;
}

export interface VariableDraft extends GlobalVariable {
  readonly attributes: Map<string, string>;
}

export type SymbolDraft = FunctionDraft | VariableDraft | Alias;

function addressTypeOf(symbol: GlobalSymbol | SymbolDraft): Type {
  if (symbol.kind === 'function') return POINTER;
  return symbol.kind === 'alias' ? symbol.aliasee.type : pointerType(symbol.space);
}

/** The symbol whose address is taken as a pointer of the given type. */
export function findSymbol<Found extends GlobalSymbol | SymbolDraft>(
  symbols: ReadonlyMap<string, Found>,
  name: string,
  type: Type,
  at: Position,
): Found {
  const symbol = symbols.get(name);
  if (symbol === undefined) {
    throw new Rejection(at, isIntrinsic(name) ? `@${name} can only be called` : `@${name} is not declared`);
  }
  const actual = addressTypeOf(symbol);
  if (actual !== type) throw new Rejection(at, `@${name} has type ${actual.name}, not ${type.name}`);
  return symbol;
}

/** The key of a symbol that has a name. Byte 1, which is no part of a name, keeps `@"0"` apart from `@0`. */
export function keyOfName(name: string): string {
  return name[0] <= '9' && /^\d+$/.test(name) ? `\x01${name}` : name;
}

function holdsString(node: Metadata): boolean {
  const operands = operandsOf(node);
  return operands.length === 1 && typeof operands[0] === 'string';
}

function passesMetadata({ result, parameters }: Signature): boolean {
  return result.type === METADATA || parameters.some(({ type }) => type === METADATA);
}

function finishFunction(draft: FunctionDraft, context: ModuleContext): FunctionSymbol {
  const { kind, name, linkage, at, signature, convention, attributes, read } = draft;
  checkBearer(draft);
  const isKernel = convention === Convention.ptx_kernel || attributes.has('nvvm.kernel');
  const readBody = read && ((): IrFunction => read(symbol, context));
  const symbol = { kind, name, linkage, at, signature, isKernel, attributes, readBody };
  return symbol;
}

export class ModuleDraft {
  triple: string | undefined;
  dataLayout: string | undefined;
  private readonly assembly: string[] = [];
  readonly types = new TypeTable();
  readonly symbols = new Map<string, SymbolDraft>();
  /** The members of each named list of metadata, such as `nvvm.annotations`. */
  private readonly metadata = new Map<string, readonly Metadata[]>();
  /** Where each of those lists was last added to. */
  private readonly listsAt = new Map<string, Position>();
  private readonly intrinsics = new Intrinsics();

  add(symbol: SymbolDraft): void {
    const { name, at } = symbol;
    checkLinkage(symbol);
    if (this.symbols.has(name) || this.intrinsics.declarationOf(name)) {
      throw new Rejection(at, `@${name} is defined twice`);
    }
    if (symbol.kind === 'variable') checkSpecialVariable(symbol);
    if (symbol.kind === 'function') this.addFunction(symbol);
    else this.symbols.set(name, symbol);
  }

  private addFunction(fn: FunctionDraft): void {
    const { name, signature, at } = fn;
    if (isIntrinsic(name)) {
      if (fn.read) throw new Rejection(at, `@${name} is an intrinsic, so it cannot be defined`);
      this.intrinsics.declare(name, signature, fn.attributes);
      return;
    }
    if (passesMetadata(signature)) throw misplacedMetadata(at);
    checkMarks(signature, Owner.Function, at);
    checkConvention(fn.convention, signature, at);
    this.symbols.set(name, fn);
  }

  addAssembly(text: string): void {
    for (const line of text.replace(/\n$/, '').split('\n')) this.assembly.push(line);
  }

  addMetadata(name: string, members: readonly Metadata[], at: Position): void {
    this.listsAt.set(name, at);
    this.metadata.set(name, this.named(name).concat(members));
  }

  private named(name: string): readonly Metadata[] {
    return this.metadata.get(name) ?? [];
  }

  private conventionOf({ name }: FunctionSymbol): Convention | undefined {
    const draft = this.symbols.get(name);
    return draft?.kind === 'function' ? draft.convention : undefined;
  }

  private checkList(name: string, at: Position): void {
    const members = this.named(name);
    if (STRING_LISTS.includes(name) && !members.every(holdsString)) {
      throw new Rejection(at, `each node of !${name} holds one string`);
    }
    if (name === 'llvm.errno.tbaa' && !(members.length > 0 && members.map(operandsOf).every(isAccessTag))) {
      throw new Rejection(at, `!${name} lists one or more tags like those of !tbaa`);
    }
    if (name.startsWith('llvm.dbg.') || !members.some(emitsLines)) return;
    const units = new Set(this.named('llvm.dbg.cu'));
    if (members.some((member) => emitsLines(member) && !units.has(member))) {
      throw new Rejection(at, 'a compile unit must be listed in !llvm.dbg.cu');
    }
  }

  finish(source: Source, layoutOf: LayoutOf): Module {
    for (const [name, at] of this.listsAt) this.checkList(name, at);
    applyAnnotations(this.symbols, this.named('nvvm.annotations'));
    const flags = integerFlags(this.named(MODULE_FLAGS), this.listsAt.get(MODULE_FLAGS) ?? NOWHERE);
    const hasLines =
      flags.get('Debug Info Version') === DEBUG_INFO_VERSION && this.named('llvm.dbg.cu').some(emitsLines);
    const debugInfo = hasLines ? new DebugInfo() : undefined;
    const sources = [{ ...source, origin: debugInfo?.origin.bind(debugInfo) }];
    const symbols = new Map<string, GlobalSymbol>();
    const { triple, dataLayout, assembly } = this;
    const module = { sources, triple, dataLayout, symbols, assembly, flags };
    let layout: Layout | undefined;
    const context = {
      symbols,
      types: this.types,
      intrinsics: this.intrinsics,
      conventionOf: this.conventionOf.bind(this),
      debugInfo,
      layout: () => (layout ??= layoutOf(module)),
    };
    for (const [name, draft] of this.symbols) {
      symbols.set(name, draft.kind === 'function' ? finishFunction(draft, context) : draft);
    }
    return module;
  }
}
