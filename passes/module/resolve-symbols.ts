import type { Builder } from '../../ir/builder.ts';
import { alignmentOfVariable, homeSpace } from '../../ir/globals.ts';
import { Evaluator } from '../../ir/initializer.ts';
import { type GlobalSymbol, type Module, symbolNamed } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { POINTER, pointerType } from '../../ir/types.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';

export function addressOf(build: Builder, symbol: GlobalSymbol, module: Module): Value {
  if (symbol.kind === 'alias') {
    const { symbol: name = '', addend } = new Evaluator(build.layout, symbol.at).evaluate(symbol.aliasee);
    return build.offset(addressOf(build, symbolNamed(module, name), module), addend || 0);
  }
  const isVariable = symbol.kind === 'variable';
  const type = isVariable ? pointerType(homeSpace(symbol)) : POINTER;
  const alignment = isVariable ? alignmentOfVariable(symbol, build.layout) : 1;
  return build.value(Op.AddressOf, type, NO_VALUES, { name: symbol.name, alignment, addressable: true });
}

/** Calls keep the module's names for their callees until `lower-calls`, which needs the symbols. */
export const resolveSymbols = definePass({
  name: 'resolve-symbols',
  summary: 'takes addresses by PTX name, in the state space where each variable lives',
  visits: [Op.AddressOf],
  rewrite({ type, detail }, build, { module }) {
    return build.cast(Op.AddrSpaceCast, addressOf(build, symbolNamed(module, detail.name), module), type);
  },
});
