import { type GlobalSymbol, isLocal, type Module } from '../../ir/module.ts';
import type { ModulePass } from '../pass.ts';

const IDENTIFIER = /^(?:[A-Za-z]|[_$][\w$])[\w$]*$/;
/** The words that ptxas keeps for itself. */
const RESERVED = ['WARP_SZ', 'function_name', 'inlined_at'];
/** The names that we give to results, labels, stack slots and calls' parameters. */
const GENERATED = /^(?:func_retval0|\$L\d+_\d+(?:_table)?|\$(?:stack|argument)\d+|\$result|\$prototype)$/;
const PARAMETER = /^(.+)_param_\d+$/;

/** The words of a piece of assembly that could name a symbol. */
export function identifiersIn(assembly: string): string[] {
  return assembly.match(/(?<![\w$%.])[A-Za-z_$][\w$]*/g) ?? [];
}

/** Local names are spelled as by llc. Exported ones stay distinct, since other modules must agree. */
function respell(symbol: GlobalSymbol): string {
  // A leading byte 1 asks LLVM not to mangle the rest, and is no part of the name.
  const name = symbol.name.charCodeAt(0) === 1 ? symbol.name.slice(1) : symbol.name;
  if (/^\d+$/.test(name)) return `__unnamed_${Number(name) + 1}`;
  const spelled = name.replace(/[^\w$]/g, (character) =>
    character === '.' || isLocal(symbol) ? '_$_' : `$${character.charCodeAt(0).toString(16)}$`,
  );
  return IDENTIFIER.test(spelled) ? spelled : `_$_${spelled}`;
}

/** Exported symbols choose first, and among them those whose names PTX accepts. */
function priority(symbol: GlobalSymbol): number {
  return (isLocal(symbol) ? 2 : 0) + (IDENTIFIER.test(symbol.name) ? 0 : 1);
}

function chooseNames(module: Module): Map<GlobalSymbol, string> {
  const ranked = Array.from(module.symbols.values(), (symbol) => {
    const rank = priority(symbol);
    return { symbol, rank, wanted: rank % 2 === 0 ? symbol.name : respell(symbol) };
  }).sort((a, b) => a.rank - b.rank);
  const functions = new Set(
    ranked.filter(({ symbol }) => symbol.kind !== 'variable').map(({ wanted }) => wanted),
  );
  const taken = new Set<string>();
  const names = new Map<GlobalSymbol, string>();
  let suffix = 0;

  function isFree(name: string): boolean {
    const owner = PARAMETER.exec(name)?.[1];
    const isParameter = owner !== undefined && (functions.has(owner) || /\$\d+$/.test(owner));
    return !taken.has(name) && !RESERVED.includes(name) && !GENERATED.test(name) && !isParameter;
  }

  for (const { symbol, wanted } of ranked) {
    let name = wanted;
    while (!isFree(name)) name = `${wanted}$${++suffix}`;
    taken.add(name);
    names.set(symbol, name);
  }
  return names;
}

/** A PTX name has only letters, digits, `_` and `$`, and shares one scope with the names that we make. */
export const nameSymbols: ModulePass = {
  name: 'name-symbols',
  summary: 'gives every symbol a distinct name that PTX accepts',
  transformModule(module) {
    const names = chooseNames(module);
    const symbols = new Map(module.symbols);
    let changed = false;
    for (const [key, symbol] of module.symbols) {
      const name = names.get(symbol) ?? key;
      if (name === symbol.name) continue;
      symbols.set(key, { ...symbol, name });
      changed = true;
    }
    return changed ? { ...module, symbols } : module;
  },
};
