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
import { Op } from '../../ir/operations.ts';
import { needs, offers, type Target } from '../../ir/ptx/target.ts';
import { Rejection } from '../../ir/source.ts';
import { I8, I64, type Type } from '../../ir/types.ts';
import { expression, symbol as reference, scalar, type Value, ValueKind } from '../../ir/values.ts';
import type { ModulePass } from '../pass.ts';

const MAX_CHAIN_LENGTH = 256;

/** What a direct call reaches, once aliases are resolved. */
export function calleeNamed(module: Module, name: string): GlobalSymbol {
  const callee = symbolNamed(module, name);
  const isPlainAlias = callee.kind === 'alias' && callee.aliasee.kind === ValueKind.Symbol;
  return isPlainAlias ? symbolNamed(module, callee.aliasee.content) : callee;
}

/** The definition at the end of a chain of aliases, and the offset into it. */
function follow(alias: Alias, module: Module, { layout }: Target): [key: string, offset: bigint] {
  const { name, at } = alias;
  let offset = 0n;
  for (let link = alias, length = 0; length < MAX_CHAIN_LENGTH; length++) {
    const { symbol: key = '', addend } = new Evaluator(layout, link.at).evaluate(link.aliasee);
    const next = module.symbols.get(key);
    if (!next || !isDefined(next)) throw new Rejection(at, `alias ${name} must stand for a definition`);
    offset += addend;
    if (next.kind !== 'alias') return [key, offset];
    link = next;
  }
  throw new Rejection(
    at,
    `alias ${name} is part of a cycle, or of a chain of over ${MAX_CHAIN_LENGTH} aliases`,
  );
}

/** A symbol's type says whether its address is the generic one, so a constant needs no casts. */
function addressInto(key: string, offset: bigint, type: Type): Value {
  const start = reference(type, key);
  if (offset === 0n) return start;
  return expression(type, { op: Op.GetElementPtr, operands: [start, scalar(I64, offset)], element: I8 });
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
    const resolved = { ...module, symbols };
    for (const [key, alias] of aliases) {
      const [aliaseeKey, offset] = follow(alias, module, target);
      const direct = { ...alias, aliasee: addressInto(aliaseeKey, offset, alias.aliasee.type) };
      const aliasee = symbolNamed(resolved, aliaseeKey);
      const [published, definition] = publish(direct, aliasee, offset === 0n, target);
      symbols.set(key, published).set(aliaseeKey, definition);
    }
    for (const [key, symbol] of symbols) {
      if (symbol.kind !== 'variable' || !symbol.initializer) continue;
      const initializer = replaceSymbols(symbol.initializer, (name, unchanged) => {
        const named = symbolNamed(resolved, name);
        return named.kind === 'alias' ? named.aliasee : unchanged;
      });
      symbols.set(key, { ...symbol, initializer });
    }
    return resolved;
  },
};
