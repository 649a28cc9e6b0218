import type { Builder } from '../../ir/builder.ts';
import { replaceSymbols } from '../../ir/globals.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { readModule } from '../../ir/llvm/read.ts';
import { type GlobalSymbol, isDefined, isLocal, type Module } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import type { Target } from '../../ir/ptx/target.ts';
import { NOWHERE, Rejection } from '../../ir/source.ts';
import { symbol as reference, type Value } from '../../ir/values.ts';
import { asForm } from '../forms.ts';
import type { LinkedModule } from '../options.ts';
import type { ModulePass } from '../pass.ts';
import { type Replacement, rewriteInstructions, selectorFor } from '../rewrite.ts';

/** The new keys of the symbols whose names were taken. */
type Renaming = ReadonlyMap<string, string>;

const REFERENCES = selectorFor([Op.AddressOf, Op.Call].map(asForm));

function renameReference(
  user: Instruction<Op.AddressOf | Op.Call>,
  build: Builder,
  renaming: Renaming,
): Replacement {
  const name = renaming.get((user.op === Op.Call ? user.detail.callee : user.detail.name) ?? '');
  if (name === undefined) return undefined;
  if (user.op === Op.Call) return build.copy(user, { detail: { ...user.detail, callee: name } });
  return build.copy(user, { detail: { ...user.detail, name } });
}

function renameIn(symbol: GlobalSymbol, renaming: Renaming, target: Target): GlobalSymbol {
  function inConstant(constant: Value): Value {
    return replaceSymbols(constant, (name, { type }) => reference(type, renaming.get(name) ?? name));
  }
  if (renaming.size === 0) return symbol;
  if (symbol.kind === 'alias') return { ...symbol, aliasee: inConstant(symbol.aliasee) };
  if (symbol.kind === 'variable')
    return { ...symbol, initializer: symbol.initializer && inConstant(symbol.initializer) };
  const { readBody } = symbol;
  if (!readBody) return symbol;
  return {
    ...symbol,
    readBody: () => rewriteInstructions(readBody(), target, REFERENCES, renameReference, renaming),
  };
}

function isShared(symbol: GlobalSymbol): boolean {
  return !isLocal(symbol) && symbol.linkage !== 'appending';
}

function checkAgreement(known: GlobalSymbol, added: GlobalSymbol, fileName: string): void {
  if (known.kind === 'alias' || added.kind === 'alias') return;
  const [here, there] = [known, added].map((symbol) =>
    symbol.kind === 'variable' ? `a variable in address space ${symbol.space}` : 'a function',
  );
  if (here !== there)
    throw new Rejection(known.at, `${known.name} is ${here} here, but ${there} in ${fileName}`);
}

/** Adds the symbols of other files to a module. No body is read, so what nothing reaches costs little. */
export class Linker {
  private readonly symbols: Map<string, GlobalSymbol>;
  /** The key of each symbol that files share, by its name. */
  private readonly sharedKeys = new Map<string, string>();
  private suffix = 0;
  module: Module;

  constructor(
    module: Module,
    private readonly target: Target,
  ) {
    this.symbols = new Map(module.symbols);
    this.module = { ...module, symbols: this.symbols };
    for (const [key, symbol] of module.symbols) if (isShared(symbol)) this.sharedKeys.set(symbol.name, key);
  }

  /** A definition that is there already stays. `adopt` has the last word on each one that is added. */
  add({ source, fileName = '<linked>' }: LinkedModule, adopt: (symbol: GlobalSymbol) => GlobalSymbol): void {
    const { sources, assembly } = this.module;
    const file = readModule(source, fileName, sources[sources.length - 1].end + 1, () => this.target.layout);
    if (file.triple && !file.triple.startsWith('nvptx')) {
      throw new Rejection(NOWHERE, `${fileName} is for ${file.triple}, not for NVPTX`);
    }
    const renaming = this.chooseKeys(file);
    for (const [name, symbol] of file.symbols) {
      if (name === 'llvm.used' || name === 'llvm.compiler.used') continue;
      const key = renaming.get(name) ?? name;
      const known = this.symbols.get(key);
      if (known) checkAgreement(known, symbol, fileName);
      const isOpen = !known || !isDefined(known) || known.linkage === 'available_externally';
      if (isOpen && isDefined(symbol)) this.symbols.set(key, adopt(renameIn(symbol, renaming, this.target)));
      else if (!known) this.symbols.set(key, symbol);
    }
    this.module = {
      ...this.module,
      sources: [...sources, ...file.sources],
      assembly: [...assembly, ...file.assembly],
    };
  }

  private chooseKeys(file: Module): Renaming {
    const renaming = new Map<string, string>();
    for (const [name, symbol] of file.symbols) {
      const key = (isShared(symbol) ? this.sharedKeys.get(name) : undefined) ?? this.freeKey(name, file);
      if (isShared(symbol)) this.sharedKeys.set(name, key);
      if (key !== name) renaming.set(name, key);
    }
    return renaming;
  }

  private freeKey(name: string, file: Module): string {
    let key = name;
    while (this.symbols.has(key) || (key !== name && file.symbols.has(key))) key = `${name}.${++this.suffix}`;
    return key;
  }
}

function internalize(symbol: GlobalSymbol): GlobalSymbol {
  return isShared(symbol) ? { ...symbol, linkage: 'internal' } : symbol;
}

/** What is linked in becomes internal, so that only what the main file reaches is compiled. */
export const linkModules: ModulePass = {
  name: 'link-modules',
  summary: 'takes the definitions that a module lacks from the modules named by the link option',
  transformModule(module, { target, options: { link = [] } }) {
    if (link.length === 0) return module;
    const linker = new Linker(module, target);
    for (const file of link) linker.add(file, internalize);
    return linker.module;
  },
};
