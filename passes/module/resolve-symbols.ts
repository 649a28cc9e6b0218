import type { Builder } from '../../ir/builder.ts';
import { alignmentOfVariable, homeSpace } from '../../ir/globals.ts';
import { Evaluator } from '../../ir/initializer.ts';
import type { SymbolReference } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import { type GlobalSymbol, type Module, symbolNamed } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { POINTER, pointerType } from '../../ir/types.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';

function referenceTo(symbol: GlobalSymbol, layout: Layout): SymbolReference {
  const alignment = symbol.kind === 'variable' ? alignmentOfVariable(symbol, layout) : 1;
  return { name: symbol.name, alignment, addressable: true };
}

export function addressOf(build: Builder, symbol: GlobalSymbol, module: Module): Value {
  if (symbol.kind === 'alias') {
    const { symbol: name = '', addend } = new Evaluator(build.layout, symbol.at).evaluate(symbol.aliasee);
    return build.offset(addressOf(build, symbolNamed(module, name), module), addend || 0);
  }
  const type = symbol.kind === 'variable' ? pointerType(homeSpace(symbol)) : POINTER;
  return build.value(Op.AddressOf, type, NO_VALUES, referenceTo(symbol, build.layout));
}

/** Calls keep the module's names for their callees until `lower-calls`, which needs the symbols. */
export const resolveSymbols = definePass({
  name: 'resolve-symbols',
  summary: 'takes addresses by PTX name, in the state space where each variable lives',
  visits: [Op.AddressOf],
  rewrite(address, build, { module }) {
    const symbol = symbolNamed(module, address.detail.name);
    // Keeping the variable spares its users a rewrite.
    if (symbol.kind === 'variable' && homeSpace(symbol) === address.type.space) {
      return build.copy(address, { detail: referenceTo(symbol, build.layout) });
    }
    return build.cast(Op.AddrSpaceCast, addressOf(build, symbol, module), address.type);
  },
});
