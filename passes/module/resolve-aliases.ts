import { replaceSymbols } from '../../ir/globals.ts';
import { Evaluator } from '../../ir/initializer.ts';
import {
  type Alias,
  type GlobalSymbol,
  isDefined,
  isInterposable,
  isLocal,
  type Module,
  symbolNamed,
} from '../../ir/module.ts';
import { needs, offers, type Target } from '../../ir/ptx/target.ts';
import { Rejection } from '../../ir/source.ts';
import { symbol as reference, type Value, ValueKind } from '../../ir/values.ts';
import type { ModulePass } from '../pass.ts';

const MAX_CHAIN_LENGTH = 256;

/** What a direct call reaches, once aliases are resolved. */
export function calleeNamed(module: Module, name: string): GlobalSymbol {
  const callee = symbolNamed(module, name);
  const isPlainAlias = callee.kind === 'alias' && callee.aliasee.kind === ValueKind.Symbol;
  return isPlainAlias ? symbolNamed(module, callee.aliasee.content) : callee;
}

/** A constant with each alias in it replaced by what it stands for. */
function expand(constant: Value, module: Module, depth = 0): Value {
  return replaceSymbols(constant, (name, unchanged) => {
    const alias = symbolNamed(module, name);
    if (alias.kind !== 'alias') return unchanged;
    if (depth === MAX_CHAIN_LENGTH) {
      throw new Rejection(
        alias.at,
        `alias ${name} is part of a cycle, or of a chain of over ${MAX_CHAIN_LENGTH} aliases`,
      );
    }
    return expand(alias.aliasee, module, depth + 1);
  });
}

/** `.alias` serves device functions alone, and only those that the linker cannot replace. */
function hasDirective(aliasee: GlobalSymbol, target: Target): boolean {
  const isDeviceFunction = aliasee.kind === 'function' && !aliasee.isKernel;
  return (
    isDeviceFunction && (isLocal(aliasee) || aliasee.linkage === 'external') && offers(target, needs(30, 63))
  );
}

/** What stands under the alias's key from now on, and under its aliasee's. */
function publish(
  alias: Alias,
  aliasee: GlobalSymbol,
  isWhole: boolean,
  target: Target,
): [GlobalSymbol, GlobalSymbol] {
  const { name, linkage, at } = alias;
  const isDirective = isWhole && hasDirective(aliasee, target);
  // llc exports an internal alias of an exported function. As a weak symbol it clashes with no other.
  if (isDirective && linkage === 'internal' && !isLocal(aliasee))
    return [{ ...alias, linkage: 'weak_odr' }, aliasee];
  if (isLocal(alias) || (isDirective && linkage === 'external')) return [alias, aliasee];
  if (isWhole && isLocal(aliasee) && !isInterposable(alias)) {
    return [
      { ...alias, linkage: 'private' },
      { ...aliasee, name, linkage },
    ];
  }
  if (isWhole && aliasee.kind === 'function') return [{ ...aliasee, name, linkage }, aliasee];
  throw new Rejection(
    at,
    `PTX cannot export ${name} as a second name of ${aliasee.name}`,
    'make the alias internal',
  );
}

/**
 * An exported alias becomes a `.alias` where PTX has one. Otherwise a local definition takes the
 * alias's name, or else a function is compiled again under it.
 */
export const resolveAliases: ModulePass = {
  name: 'resolve-aliases',
  summary: 'points aliases straight at definitions, and finds a way to export them',
  transformModule(module, { target }) {
    const aliases = [...module.symbols].filter(
      (entry): entry is [string, Alias] => entry[1].kind === 'alias',
    );
    if (aliases.length === 0) return module;
    const symbols = new Map(module.symbols);
    for (const [key, alias] of aliases) {
      const expanded = expand(alias.aliasee, module);
      const { symbol: aliaseeKey = '', addend } = new Evaluator(target.layout, alias.at).evaluate(expanded);
      const aliasee = symbols.get(aliaseeKey);
      if (!aliasee || !isDefined(aliasee))
        throw new Rejection(alias.at, `alias ${alias.name} must stand for a definition`);
      const isFunction = aliasee.kind === 'function' && addend === 0n;
      const direct = { ...alias, aliasee: isFunction ? reference(expanded.type, aliaseeKey) : expanded };
      const [published, definition] = publish(direct, aliasee, addend === 0n, target);
      symbols.set(key, published).set(aliaseeKey, definition);
    }
    const resolved = { ...module, symbols };
    for (const [key, symbol] of symbols) {
      if (symbol.kind !== 'variable' || !symbol.initializer) continue;
      symbols.set(key, { ...symbol, initializer: expand(symbol.initializer, resolved) });
    }
    return resolved;
  },
};
