/** Indexes a module's text. A body is only skipped here, and read when it is asked for. */

import type { Linkage } from '../../module.ts';
import type { Position } from '../../source.ts';
import { type Type, TypeKind, VOID } from '../../types.ts';
import { ValueKind } from '../../values.ts';
import { checkedDataLayout } from '../data-layout.ts';
import { isIntrinsic } from '../intrinsics.ts';
import type { MarkedParameter, MarkedSignature } from '../marks.ts';
import type { Metadata } from '../metadata.ts';
import { type FunctionDraft, findSymbol, ModuleDraft } from '../module.ts';
import { METADATA, sized } from '../type-table.ts';
import { AttachmentReader } from './attachments.ts';
import { Fit, readParameter, readResult, skipResultAttributes } from './attributes.ts';
import { type ParameterName, readBody } from './body.ts';
import { Comdats } from './comdats.ts';
import { ConstantReader } from './constants.ts';
import { readCallingConvention } from './conventions.ts';
import { AttributeRun, FunctionAttributeReader } from './function-attributes.ts';
import { nameOf, readGlobalName, readKind, readList, readString, skipItem } from './literals.ts';
import { MetadataReader } from './metadata.ts';
import { PropertyReader } from './properties.ts';
import { readLinkage, skipThreadLocal, skipUnnamedAddress } from './qualifiers.ts';
import { NAMED, Scanner, Token } from './scanner.ts';
import { TypeReader } from './types.ts';
import { acceptUseList } from './use-lists.ts';

export class ModuleReader {
  readonly scanner: Scanner;
  readonly types: TypeReader;
  readonly constants: ConstantReader;
  readonly metadata: MetadataReader;
  readonly attributes: FunctionAttributeReader;
  readonly attachments: AttachmentReader;
  private readonly comdats: Comdats;
  private readonly properties: PropertyReader;
  private readonly module = new ModuleDraft();
  /** The attributes of each symbol, and whether LLVM's rules for those of functions apply. */
  private readonly runs: [run: AttributeRun, isChecked: boolean][] = [];
  /** Symbols without names rise in number. */
  private nextNumber = 0;

  constructor(text: string, start: Position) {
    this.scanner = new Scanner(text, start);
    this.types = new TypeReader(this.scanner, this.module.types);
    this.constants = new ConstantReader(this.scanner, this.types);
    this.metadata = new MetadataReader(this.scanner, this.types, this.constants);
    this.attributes = new FunctionAttributeReader(this.scanner, this.types);
    this.attachments = new AttachmentReader(this.scanner, this.metadata);
    this.comdats = new Comdats(this.scanner);
    this.properties = new PropertyReader(this.scanner, this.constants, this.metadata, this.comdats);
  }

  read(): ModuleDraft {
    const { scanner, module } = this;
    scanner.restart(0);
    while (!scanner.is(Token.End)) this.readEntity();
    this.types.checkDefinitions();
    this.metadata.checkReferences();
    this.comdats.checkReferences();
    for (const [address, at] of this.constants.references) {
      if (address.kind === ValueKind.Symbol) findSymbol(module.symbols, address.content, address.type, at);
    }
    for (const [run, isChecked] of this.runs) {
      const merged = this.attributes.merge(run);
      if (isChecked) this.attributes.check(merged);
    }
    return module;
  }

  private readEntity(): void {
    const { scanner, module } = this;
    if (scanner.is(Token.Metadata)) this.metadata.define(module);
    else if (scanner.is(Token.Local)) this.types.define();
    else if (scanner.is(Token.Global)) this.readGlobal();
    else if (scanner.is(Token.Comdat)) this.comdats.define();
    else if (scanner.accept('define')) this.readFunction(true);
    else if (scanner.accept('declare')) this.readFunction(false);
    else if (scanner.accept('attributes')) this.attributes.defineGroup();
    else if (scanner.accept('target')) this.readTarget();
    else if (scanner.accept('module')) {
      scanner.expect('asm');
      module.addAssembly(readString(scanner));
    } else this.skipEntity();
  }

  /** Skips the source's name, a summary entry, a list of libraries or an order of uses. */
  private skipEntity(): void {
    const { scanner } = this;
    if (acceptUseList(scanner, this.types, this.constants)) return;
    if (scanner.accept('source_filename')) {
      scanner.expect('=');
      scanner.expect(Token.String);
    } else {
      if (scanner.accept('^')) scanner.expect(Token.Integer);
      else if (!scanner.accept('deplibs'))
        scanner.expected("'define', 'declare' or another part of a module");
      scanner.expect('=');
      scanner.accept(Token.Label);
      skipItem(scanner);
    }
  }

  private readTarget(): void {
    const { scanner, module } = this;
    const isTriple = scanner.accept('triple');
    if (!isTriple) scanner.expect('datalayout');
    scanner.expect('=');
    const { at } = scanner;
    if (isTriple) module.triple = readString(scanner) || undefined;
    else module.dataLayout = checkedDataLayout(readString(scanner), at);
  }

  private readSymbolName(): string {
    const { scanner } = this;
    if (scanner.is(Token.Global) && scanner.number !== NAMED) {
      if (scanner.number < this.nextNumber)
        scanner.fail(`@${scanner.number} is defined twice or out of order`);
      this.nextNumber = scanner.number + 1;
    }
    return readGlobalName(scanner);
  }

  /** Reads attachments such as `!dbg !7`, and gives the one of debug info. */
  private readAttachments(): Metadata {
    const { scanner } = this;
    let debugInfo: Metadata;
    while (scanner.is(Token.Metadata)) {
      const kind = readKind(scanner);
      const node = this.metadata.readNode();
      if (kind === 'dbg') debugInfo = node;
    }
    return debugInfo;
  }

  private readGlobal(): void {
    const { scanner, types } = this;
    const { at } = scanner;
    const name = this.readSymbolName();
    scanner.expect('=');
    const linkage = readLinkage(scanner);
    skipThreadLocal(scanner);
    const isUnnamed = skipUnnamedAddress(scanner);
    if (scanner.is('ifunc')) scanner.fail('PTX has no ifunc');
    if (scanner.accept('alias')) {
      this.readAlias(name, readLinkage(scanner) ?? linkage ?? 'external', at);
      return;
    }
    const { space } = types.readAddressSpace();
    const run = new AttributeRun(at);
    const { attributes } = run;
    // Before LLVM 3.5, this followed the address space.
    if (!isUnnamed) scanner.accept('unnamed_addr');
    if (scanner.accept('externally_initialized')) attributes.set('externally_initialized', '');
    const isConstant = scanner.accept('constant');
    if (!isConstant && !scanner.accept('global')) scanner.expected("'global' or 'constant'");
    const isDeclaration = linkage === 'external' || linkage === 'extern_weak';
    const type = isDeclaration && !scanner.is('void') ? types.read() : types.readSized();
    const initializer = isDeclaration ? undefined : this.constants.read(type);
    const alignment = this.properties.readOfVariable({ name, isDefinition: !isDeclaration, attributes });
    this.attributes.read(run);
    if (run.groups.length > 0) this.runs.push([run, false]);
    this.module.add({
      kind: 'variable',
      name,
      linkage: linkage ?? 'external',
      at,
      type,
      space,
      isConstant,
      alignment,
      initializer,
      attributes,
    });
  }

  private readAlias(name: string, linkage: Linkage, at: Position): void {
    const { scanner, types, constants } = this;
    // The type of the aliased value stands first since LLVM 3.8, and an expression has no type before it.
    const { start } = scanner;
    if (scanner.word.op === undefined) types.read();
    if (!scanner.accept(',')) scanner.seek(start);
    const { op } = scanner.word;
    const aliasee = op === undefined ? constants.readTyped() : constants.readExpression(op);
    if (aliasee.type.kind !== TypeKind.Pointer) scanner.fail('an alias stands for a pointer', at);
    this.properties.skipOfAlias();
    this.module.add({ kind: 'alias', name, linkage, at, aliasee });
  }

  private readFunction(isDefinition: boolean): void {
    const { scanner, types } = this;
    if (!isDefinition) this.readAttachments();
    const linkage = readLinkage(scanner) ?? 'external';
    const convention = readCallingConvention(scanner);
    const resultAttributes = skipResultAttributes(scanner);
    const resultType = this.readResultType();
    const { at } = scanner;
    const name = this.readSymbolName();
    const fit = isIntrinsic(name) ? Fit.Unchecked : Fit.Checked;
    const names: ParameterName[] = [];
    const result = readResult(scanner, types, resultType, resultAttributes, fit);
    const signature = this.readSignature(result, fit, names);
    skipUnnamedAddress(scanner);
    if (types.readAddressSpace().space !== 0) scanner.fail('a function lies in address space 0', at);
    const run = new AttributeRun(at);
    const { attributes } = run;
    this.runs.push([run, fit === Fit.Checked]);
    this.attributes.read(run);
    this.properties.readOfFunction({ name, isDefinition, attributes });
    if (!isDefinition) this.checkNames(names, at);
    const read = isDefinition ? this.skipBody(names) : undefined;
    this.module.add({ kind: 'function', name, linkage, at, signature, convention, attributes, read });
  }

  private readResultType(): Type {
    const { at } = this.scanner;
    const type = this.types.read();
    return type === VOID || type === METADATA ? type : sized(type, at);
  }

  private readSignature(result: MarkedParameter, fit: Fit, names: ParameterName[]): MarkedSignature {
    const { scanner } = this;
    const parameters: MarkedParameter[] = [];
    let isVariadic = false;
    scanner.expect('(');
    readList(scanner, ')', () => {
      if (isVariadic) scanner.fail("'...' is the last parameter");
      isVariadic = scanner.accept('...');
      if (isVariadic) return;
      parameters.push(readParameter(scanner, this.types, fit));
      if (!scanner.is(Token.Local)) names.push(undefined);
      else names.push(scanner.number === NAMED ? nameOf(scanner) : scanner.number);
      scanner.accept(Token.Local);
    });
    return { result, parameters, isVariadic };
  }

  /** A body checks the names of its own parameters. */
  private checkNames(names: readonly ParameterName[], at: Position): void {
    const given = names.filter((name) => name !== undefined);
    if (given.length > 1 && new Set(given).size < given.length)
      this.scanner.fail('two parameters have one name', at);
  }

  private skipBody(names: readonly ParameterName[]): FunctionDraft['read'] {
    const { scanner } = this;
    const subprogram = this.readAttachments();
    if (!scanner.is('{')) scanner.expected("an attribute or '{'");
    const start = scanner.end;
    const end = scanner.endOfGroup();
    scanner.seek(end);
    return (symbol, context) => {
      context.debugInfo?.attach(symbol.at, subprogram);
      return readBody(this, symbol, context, { start, end, names });
    };
  }
}
