/** Indexes a module's text. A body is only skipped here, and read when it is asked for. */
import type { Linkage, Parameter, Signature } from '../../module.ts';
import type { Position } from '../../source.ts';
import { type Type, TypeKind, VOID } from '../../types.ts';
import { ValueKind } from '../../values.ts';
import { checkedDataLayout } from '../data-layout.ts';
import type { Metadata } from '../metadata.ts';
import { type FunctionDraft, findSymbol, ModuleDraft } from '../module.ts';
import { METADATA, sized } from '../type-table.ts';
import {
  checkAttributeTypes,
  readCallingConvention,
  readFunctionAttributes,
  readParameter,
  readResultAttributes,
} from './attributes.ts';
import { type ParameterName, readBody } from './body.ts';
import { Comdats } from './comdats.ts';
import { ConstantReader } from './constants.ts';
import {
  nameOf,
  readAlignment,
  readList,
  readName,
  readString,
  skipItem,
  skipUseListOrder,
} from './literals.ts';
import { MetadataReader } from './metadata.ts';
import { NAMED, Scanner, Token } from './scanner.ts';
import { TypeReader } from './types.ts';

// biome-ignore format: a table
const LINKAGES = new Map(Object.entries<Linkage>({
  external: 'external', private: 'private', internal: 'internal',
  available_externally: 'available_externally', linkonce: 'linkonce', linkonce_odr: 'linkonce_odr',
  weak: 'weak', weak_odr: 'weak_odr', extern_weak: 'extern_weak', common: 'common', appending: 'appending',
  linker_private: 'private', linker_private_weak: 'private', linkonce_odr_auto_hide: 'linkonce_odr',
}));

/** What may follow a linkage, and means nothing to PTX. */
// biome-ignore format: a table
const QUALIFIERS = [
  'dso_local', 'dso_preemptable', 'default', 'hidden', 'protected', 'dllimport', 'dllexport',
];
// biome-ignore format: a table
const SANITIZER_PROPERTIES = [
  'no_sanitize_address', 'no_sanitize_hwaddress', 'sanitize_address_dyninit', 'sanitize_memtag',
];
const STRING_PROPERTIES = ['section', 'partition', 'code_model', 'gc'];
const CONSTANT_PROPERTIES = ['personality', 'prefix', 'prologue'];

export class ModuleReader {
  readonly scanner: Scanner;
  readonly types: TypeReader;
  readonly constants: ConstantReader;
  readonly metadata: MetadataReader;
  private readonly comdats: Comdats;
  private readonly module = new ModuleDraft();
  private readonly groups = new Map<number, Map<string, string>>();
  private readonly groupUses: [attributes: Map<string, string>, groups: number[]][] = [];

  constructor(text: string, start: Position) {
    this.scanner = new Scanner(text, start);
    this.types = new TypeReader(this.scanner, this.module.types);
    this.constants = new ConstantReader(this.scanner, this.types);
    this.metadata = new MetadataReader(this.scanner, this.types, this.constants);
    this.comdats = new Comdats(this.scanner);
  }

  read(): ModuleDraft {
    const { scanner, module } = this;
    scanner.restart(0);
    while (!scanner.is(Token.End)) this.readEntity();
    this.metadata.checkReferences();
    this.comdats.checkReferences();
    for (const [address, at] of this.constants.references) {
      if (address.kind === ValueKind.Symbol) findSymbol(module.symbols, address.content, address.type, at);
    }
    for (const [attributes, groups] of this.groupUses) {
      // LLVM lets a group that is not defined stand for no attributes.
      for (const group of groups)
        this.groups.get(group)?.forEach((value, name) => void attributes.set(name, value));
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
    else if (scanner.accept('attributes')) this.readAttributeGroup();
    else if (scanner.accept('target')) this.readTarget();
    else if (scanner.accept('module')) {
      scanner.expect('asm');
      module.addAssembly(readString(scanner));
    } else this.skipEntity();
  }

  /** Skips the source's name, a summary entry, a list of libraries or an order of uses. */
  private skipEntity(): void {
    const { scanner } = this;
    if (scanner.is('uselistorder') || scanner.is('uselistorder_bb')) skipUseListOrder(scanner);
    else if (scanner.accept('source_filename')) {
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

  private readAttributeGroup(): void {
    const { scanner } = this;
    const attributes = this.groups.get(scanner.number) ?? new Map<string, string>();
    this.groups.set(scanner.number, attributes);
    for (const token of [Token.AttributeGroup, '=', '{']) scanner.expect(token);
    const { at } = scanner;
    const groups: number[] = [];
    readFunctionAttributes(scanner, attributes, groups);
    if (groups.length > 0) scanner.fail('a group of attributes cannot name another', at);
    if (!scanner.accept('}')) scanner.expected("an attribute or '}'");
  }

  private readLinkage(): Linkage | undefined {
    const { scanner } = this;
    const linkage = LINKAGES.get(scanner.token);
    if (linkage !== undefined) scanner.next();
    while (QUALIFIERS.includes(scanner.token)) scanner.next();
    return linkage;
  }

  private skipUnnamedAddress(): void {
    if (!this.scanner.accept('unnamed_addr')) this.scanner.accept('local_unnamed_addr');
  }

  /** Reads a property that follows a variable or a signature, and tells whether there was one. */
  private readProperty(name: string, attributes: Map<string, string>): boolean {
    const { scanner } = this;
    const { token } = scanner;
    if (token === 'comdat') this.comdats.use(name);
    else if (STRING_PROPERTIES.includes(token)) {
      scanner.next();
      attributes.set(token, readString(scanner));
    } else if (CONSTANT_PROPERTIES.includes(token)) {
      scanner.next();
      this.constants.readTyped();
    } else return false;
    return true;
  }

  /** Reads attachments such as `!dbg !7`, and gives the one of debug info. */
  private readAttachments(): Metadata {
    const { scanner } = this;
    let debugInfo: Metadata;
    while (scanner.is(Token.Metadata)) {
      const kind = readName(scanner, Token.Metadata);
      const node = this.metadata.readNode();
      if (kind === 'dbg') debugInfo = node;
    }
    return debugInfo;
  }

  private readGlobal(): void {
    const { scanner, types } = this;
    const { at } = scanner;
    const name = readName(scanner, Token.Global);
    scanner.expect('=');
    const linkage = this.readLinkage();
    if (scanner.accept('thread_local') && scanner.is('(')) skipItem(scanner);
    this.skipUnnamedAddress();
    if (scanner.is('ifunc')) scanner.fail('PTX has no ifunc');
    if (scanner.accept('alias')) {
      this.readAlias(name, this.readLinkage() ?? linkage ?? 'external', at);
      return;
    }
    const { space } = types.readAddressSpace();
    const attributes = new Map<string, string>();
    // Before LLVM 3.5, this followed the address space.
    this.skipUnnamedAddress();
    if (scanner.accept('externally_initialized')) attributes.set('externally_initialized', '');
    const isConstant = scanner.accept('constant');
    if (!isConstant && !scanner.accept('global')) scanner.expected("'global' or 'constant'");
    const isDeclaration = linkage === 'external' || linkage === 'extern_weak';
    const type = isDeclaration && !scanner.is('void') ? types.read() : types.readSized();
    const initializer = isDeclaration ? undefined : this.constants.read(type);
    const alignment = this.readVariableProperties(name, attributes);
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

  /** Gives the alignment. */
  private readVariableProperties(name: string, attributes: Map<string, string>): number | undefined {
    const { scanner } = this;
    let alignment: number | undefined;
    while (scanner.accept(',')) {
      if (scanner.accept('align')) alignment = readAlignment(scanner);
      else if (scanner.accept(Token.Metadata)) this.metadata.skipNode();
      else if (SANITIZER_PROPERTIES.includes(scanner.token)) scanner.next();
      else if (!this.readProperty(name, attributes)) scanner.expected('a property of the variable');
    }
    this.readAttributes(attributes);
    return alignment;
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
    this.readVariableProperties(name, new Map());
    this.module.add({ kind: 'alias', name, linkage, at, aliasee });
  }

  private readAttributes(attributes: Map<string, string>): void {
    const groups: number[] = [];
    readFunctionAttributes(this.scanner, attributes, groups);
    if (groups.length > 0) this.groupUses.push([attributes, groups]);
  }

  private readFunction(isDefinition: boolean): void {
    const { scanner, types } = this;
    this.readAttachments();
    const linkage = this.readLinkage() ?? 'external';
    const isKernel = readCallingConvention(scanner);
    const resultAt = scanner.at;
    const result = readResultAttributes(scanner, types);
    result.type = this.readResultType();
    checkAttributeTypes(result, resultAt);
    const { at } = scanner;
    const name = readName(scanner, Token.Global);
    const names: ParameterName[] = [];
    const signature = this.readSignature(result, names);
    const attributes = new Map<string, string>();
    this.skipUnnamedAddress();
    if (types.readAddressSpace().space !== 0) scanner.fail('a function lies in address space 0', at);
    do this.readAttributes(attributes);
    while (this.readProperty(name, attributes));
    const read = isDefinition ? this.skipBody(names) : undefined;
    this.module.add({ kind: 'function', name, linkage, at, signature, isKernel, attributes, read });
  }

  private readResultType(): Type {
    const { at } = this.scanner;
    const type = this.types.read();
    return type === VOID || type === METADATA ? type : sized(type, at);
  }

  private readSignature(result: Parameter, names: ParameterName[]): Signature {
    const { scanner } = this;
    const parameters: Parameter[] = [];
    let isVariadic = false;
    scanner.expect('(');
    readList(scanner, ')', () => {
      if (isVariadic) scanner.fail("'...' is the last parameter");
      isVariadic = scanner.accept('...');
      if (isVariadic) return;
      parameters.push(readParameter(scanner, this.types));
      if (!scanner.is(Token.Local)) names.push(undefined);
      else names.push(scanner.number === NAMED ? nameOf(scanner) : scanner.number);
      scanner.accept(Token.Local);
    });
    return { result, parameters, isVariadic };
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
