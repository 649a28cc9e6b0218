/** Compiles what a module exports and all that this reaches, and prints each name before its first use. */
import type { IrFunction } from '../../ir/function.ts';
import { namesIn, orderVariables } from '../../ir/globals.ts';
import {
  type FunctionSymbol,
  type GlobalSymbol,
  isDefined,
  isInMainFile,
  isLocal,
  type Module,
  symbolNamed,
} from '../../ir/module.ts';
import { isOpenCl } from '../../ir/ptx/handles.ts';
import type { BodyPrinter, PrintedBody } from '../../ir/ptx/print-body.ts';
import { printHeader, printPrototype } from '../../ir/ptx/print-function.ts';
import { printForwardDeclaration, printVariable } from '../../ir/ptx/print-variable.ts';
import { demand, printVersion } from '../../ir/ptx/target.ts';
import type { Unit } from '../../ir/ptx/unit.ts';
import { Space } from '../../ir/types.ts';
import { identifiersIn } from '../module/name-symbols.ts';
import type { Context } from '../pass.ts';

type CompileBody = (readBody: () => IrFunction) => PrintedBody;

interface Reached {
  readonly symbols: ReadonlySet<GlobalSymbol>;
  readonly bodies: ReadonlyMap<GlobalSymbol, PrintedBody>;
}

/** The host can look up kernels and variables by name, even internal ones. */
function isRoot(symbol: GlobalSymbol, module: Module): boolean {
  if (!isDefined(symbol) || symbol.linkage === 'available_externally') return false;
  if (!isLocal(symbol)) return true;
  if (!isInMainFile(symbol, module) || symbol.kind === 'alias') return false;
  if (symbol.kind === 'function') return symbol.isKernel;
  return symbol.linkage === 'internal' && symbol.space !== Space.Shared && symbol.space !== Space.Local;
}

/** The symbols that an initialiser or an alias names. */
function namedBy(symbol: GlobalSymbol, module: Module): GlobalSymbol[] {
  if (symbol.kind === 'function') return [];
  const names = namesIn(symbol.kind === 'alias' ? symbol.aliasee : symbol.initializer);
  return Array.from(names, (name) => symbolNamed(module, name));
}

function compileReachable(module: Module, compileBody: CompileBody): Reached {
  const all = [...module.symbols.values()];
  const byPtxName = new Map(all.map((symbol) => [symbol.name, symbol]));
  const symbols = new Set(all.filter((symbol) => isRoot(symbol, module)));
  const bodies = new Map<GlobalSymbol, PrintedBody>();

  function reach(name: string): void {
    const symbol = byPtxName.get(name);
    if (symbol) symbols.add(symbol);
  }

  module.assembly.flatMap(identifiersIn).forEach(reach);
  // Iterating over a set visits what is added meanwhile.
  for (const symbol of symbols) {
    for (const named of namedBy(symbol, module)) symbols.add(named);
    if (symbol.kind !== 'function' || !symbol.readBody) continue;
    const { readBody } = symbol;
    const body = compileBody(() => ({ ...readBody(), symbol }));
    bodies.set(symbol, body);
    body.symbols.forEach(reach);
  }
  // Reading a body verifies it.
  for (const symbol of all) {
    if (symbol.kind === 'function' && !symbols.has(symbol) && isInMainFile(symbol, module))
      symbol.readBody?.();
  }
  return { symbols, bodies };
}

/** The functions that are only declared, or named above their definitions. */
function needingPrototypes(module: Module, { symbols, bodies }: Reached): FunctionSymbol[] {
  const named = new Set<string>();
  for (const symbol of symbols) {
    if (symbol.kind !== 'variable' || symbol.linkage === 'appending') continue;
    for (const { name } of namedBy(symbol, module)) named.add(name);
  }
  const functions: FunctionSymbol[] = [];
  for (const symbol of module.symbols.values()) {
    if (symbol.kind !== 'function' || !symbols.has(symbol)) continue;
    const body = bodies.get(symbol);
    if (!body || named.has(symbol.name)) functions.push(symbol);
    for (const name of body?.symbols ?? []) named.add(name);
  }
  return functions;
}

function printVariables(unit: Unit, { symbols }: Reached): string[] {
  const { order, forward } = orderVariables(unit.module);
  const printed = order.filter((variable) => symbols.has(variable) && variable.linkage !== 'appending');
  return [
    ...printed
      .filter((variable) => forward.has(variable))
      .map((variable) => printForwardDeclaration(variable, unit)),
    ...printed.map((variable) => printVariable(variable, unit)),
  ];
}

/** A function's definition, or an alias with the prototype of the function that it stands for. */
function printCode(symbol: GlobalSymbol, unit: Unit, { symbols, bodies }: Reached): string {
  const body = bodies.get(symbol);
  if (symbol.kind === 'function' && body) return `${printHeader(symbol, unit)}\n${body.text}`;
  if (symbol.kind !== 'alias' || !symbols.has(symbol) || isLocal(symbol)) return '';
  const [aliasee] = namedBy(symbol, unit.module) as FunctionSymbol[];
  const { name, linkage } = symbol;
  return `${printPrototype({ ...aliasee, name, linkage }, unit)};\n.alias ${name}, ${aliasee.name};`;
}

function printPreamble({ module, target }: Unit, { version, usesSamplers }: BodyPrinter): string[] {
  return [
    `.version ${printVersion(version)}`,
    `.target ${target.name}${isOpenCl(module) || usesSamplers ? ', texmode_independent' : ''}`,
    `.address_size ${target.layout.addressBits}`,
  ];
}

export function emitModule(
  { module, target }: Context,
  printer: BodyPrinter,
  compileBody: CompileBody,
): string {
  const reached = compileReachable(module, compileBody);
  const unit: Unit = {
    module,
    target,
    require(requirement, what, at) {
      demand(target, requirement, what, at);
      printer.version = Math.max(printer.version, requirement.ptx);
    },
  };
  const all = [...module.symbols.values()];
  const aliasesLast = [
    ...all.filter(({ kind }) => kind !== 'alias'),
    ...all.filter(({ kind }) => kind === 'alias'),
  ];
  const sections = [
    printer.lineTable.fileDirectives().join('\n'),
    module.assembly.join('\n'),
    ...needingPrototypes(module, reached).map((symbol) => `${printPrototype(symbol, unit)};`),
    printVariables(unit, reached).join('\n'),
    ...aliasesLast.map((symbol) => printCode(symbol, unit, reached)),
  ];
  printer.checkVersion();
  return `${[printPreamble(unit, printer).join('\n'), ...sections.filter(Boolean)].join('\n\n')}\n`;
}
