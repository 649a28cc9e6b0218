import { orderVariables } from '../../ir/globals.ts';
import { type FunctionSymbol, type GlobalSymbol, isLocal, type Module } from '../../ir/module.ts';
import { isOpenCl } from '../../ir/ptx/handles.ts';
import type { BodyPrinter } from '../../ir/ptx/print-body.ts';
import { printHeader, printPrototype } from '../../ir/ptx/print-function.ts';
import { printForwardDeclaration, printVariable } from '../../ir/ptx/print-variable.ts';
import { demand, printVersion } from '../../ir/ptx/target.ts';
import type { Unit } from '../../ir/ptx/unit.ts';
import type { Context } from '../pass.ts';
import { type CompileBody, compileReachable, namedBy, type Reached } from './reachable.ts';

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
