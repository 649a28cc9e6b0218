/** Global variables: where they live, and how their initialisers depend on each other. */
import type { Layout } from './layout.ts';
import { type GlobalVariable, isInterposable, type Module } from './module.ts';
import { isAggregate, Space } from './types.ts';
import { composite, expression, NO_VALUES, type Value, ValueKind } from './values.ts';

/** A variable of LLVM's generic space lives in global memory. */
export function homeSpace({ space }: GlobalVariable): Space {
  return space === Space.Generic ? Space.Global : space;
}

/** Without an `align`, LLVM's optimiser counts on the preferred alignment of a variable that it defines. */
export function alignmentOfVariable(variable: GlobalVariable, layout: Layout): number {
  const { type, alignment, initializer } = variable;
  if (alignment !== undefined) return alignment;
  if (!initializer || isInterposable(variable) || !isAggregate(type)) return layout.alignmentOf(type);
  return Math.max(layout.alignmentOf(type), layout.sizeOf(type) > 16 ? 16 : 8);
}

function partsOf(constant: Value): readonly Value[] {
  if (constant.kind === ValueKind.Composite) return constant.content;
  return constant.kind === ValueKind.Expression ? constant.content.operands : NO_VALUES;
}

/** The symbols that a constant names. */
export function namesIn(constant: Value | undefined, names = new Set<string>()): Set<string> {
  if (constant?.kind === ValueKind.Symbol) names.add(constant.content);
  const parts = constant ? partsOf(constant) : NO_VALUES;
  for (let n = 0; n < parts.length; n++) if (parts[n].kind !== ValueKind.Scalar) namesIn(parts[n], names);
  return names;
}

/** A constant with each symbol in it replaced. Parts without a change are shared. */
export function replaceSymbols(constant: Value, replace: (name: string, reference: Value) => Value): Value {
  if (constant.kind === ValueKind.Symbol) return replace(constant.content, constant);
  const parts = partsOf(constant);
  const operands = parts.map((part) => replaceSymbols(part, replace));
  if (operands.every((part, index) => part === parts[index])) return constant;
  if (constant.kind !== ValueKind.Expression) return composite(constant.type, operands);
  return expression(constant.type, { ...constant.content, operands });
}

export interface VariableOrder {
  /** Each variable comes after those that its initialiser names, but for the `forward` ones. */
  readonly order: readonly GlobalVariable[];
  /** The variables that close a cycle, and so are named before they are defined. */
  readonly forward: ReadonlySet<GlobalVariable>;
}

export function orderVariables({ symbols }: Module): VariableOrder {
  const done = new Set<GlobalVariable>();
  const forward = new Set<GlobalVariable>();
  const open = new Set<GlobalVariable>();
  const path: { variable: GlobalVariable; unvisited: string[] }[] = [];

  function visit(name: string): void {
    const variable = symbols.get(name);
    if (variable?.kind !== 'variable' || done.has(variable)) return;
    if (open.has(variable)) forward.add(variable);
    else path.push({ variable, unvisited: [...namesIn(variable.initializer)].reverse() });
    open.add(variable);
  }

  for (const name of symbols.keys()) {
    visit(name);
    while (path.length > 0) {
      const { variable, unvisited } = path[path.length - 1];
      const next = unvisited.pop();
      if (next !== undefined) visit(next);
      else {
        done.add(variable);
        path.pop();
      }
    }
  }
  return { order: [...done], forward };
}
