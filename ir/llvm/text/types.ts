/** Reads types. A typed pointer becomes an opaque one, and a named type is read when it is first needed. */
import type { Signature } from '../../module.ts';
import type { Position } from '../../source.ts';
import { POINTER, type Type, TypeKind, VOID } from '../../types.ts';
import { Unsupported } from '../limits.ts';
import {
  checkedInteger,
  checkedPointer,
  checkedVector,
  foreignType,
  METADATA,
  sized,
  type TypeTable,
  UNSIZED,
} from '../type-table.ts';
import { nameOf, readCount, readList, readName, skipItem } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';
import { widthOf } from './words.ts';

const FOREIGN_TYPES = ['x86_fp80', 'ppc_fp128', 'x86_mmx', 'x86_amx', 'target', 'vscale', 'label'];
/** These name the data layout's default spaces, which are all generic. */
const DEFAULT_SPACES = ['"A"', '"G"', '"P"'];

interface NamedType {
  /** The offsets of its name and of its definition. */
  readonly start: number;
  readonly offset: number;
  type: Type | undefined;
  pointee: Type | undefined;
  signature: Signature | undefined;
  refusal: Unsupported | undefined;
  isBeingRead: boolean;
}

export class TypeReader {
  /** What the latest typed pointer pointed to. Before LLVM 3.7, loads and others said no more. */
  pointee: Type | undefined = undefined;
  /** The function type that the latest type was, or pointed to. */
  signature: Signature | undefined = undefined;
  private readonly named = new Map<string, NamedType>();
  private readonly structs = new Map<string, Type>();
  /** The offsets of the typed pointers within definitions, whose pointees have not been read. */
  private readonly unreadPointers: number[] = [];
  private knowsAllNames = false;
  private definitionDepth = 0;

  constructor(
    private readonly scanner: Scanner,
    readonly table: TypeTable,
  ) {}

  /** Reads any type, such as `void` or an opaque struct. */
  read(): Type {
    return this.readSized(false);
  }

  /** Reads the type of a value. */
  readSized(mustHaveSize = true): Type {
    const { scanner } = this;
    const { at, word } = scanner;
    let { type } = word;
    if (type !== undefined) scanner.next();
    else if (scanner.token === Token.Local) type = this.readNamed();
    else {
      type = this.readCompound();
      this.signature = undefined;
    }
    const { token } = scanner;
    if (token === 'addrspace' || token === '*' || token === '(')
      type = this.readSuffixes(type, word.type !== undefined);
    const { kind } = type;
    return mustHaveSize && (kind === TypeKind.Void || kind === TypeKind.Struct) ? sized(type, at) : type;
  }

  /** Reads a type that no value will have, so it may be one that NVPTX lacks. Then it gives nothing. */
  check(): Type | undefined {
    const { scanner } = this;
    const { start, depth } = scanner;
    try {
      return this.read();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      scanner.depth = depth;
      scanner.seek(start);
      this.skip();
      return undefined;
    }
  }

  /** Ends the indexing, by reading what of the definitions has not been needed. */
  checkDefinitions(): void {
    for (const { type, start } of this.named.values()) if (type === undefined) this.checkAt(start);
    for (const offset of this.unreadPointers) this.checkAt(offset);
  }

  private checkAt(offset: number): void {
    this.scanner.restart(offset);
    this.check();
  }

  /** Reads `addrspace(N)` if it is there, and gives the pointer into that space. */
  readAddressSpace(): Type {
    const { scanner } = this;
    if (!scanner.accept('addrspace')) return POINTER;
    scanner.expect('(');
    const isDefault = scanner.is(Token.String) && DEFAULT_SPACES.includes(scanner.spelling());
    if (isDefault) scanner.next();
    const pointer = isDefault ? POINTER : checkedPointer(readCount(scanner), scanner.at);
    scanner.expect(')');
    return pointer;
  }

  /** Notes where `%name = type ...` stands, and skips it. */
  define(): void {
    const { scanner } = this;
    const { at, start } = scanner;
    const name = readName(scanner, Token.Local);
    scanner.expect('=');
    scanner.expect('type');
    if (this.note(name, start).offset !== scanner.start)
      scanner.fail(`the type %${name} is defined twice`, at);
    this.skip();
  }

  private note(name: string, start: number): NamedType {
    const offset = this.scanner.start;
    const named = this.named.get(name) ?? {
      start,
      offset,
      type: undefined,
      pointee: undefined,
      signature: undefined,
      refusal: undefined,
      isBeingRead: false,
    };
    this.named.set(name, named);
    return named;
  }

  private readSuffixes(base: Type, isKeyword: boolean): Type {
    const { scanner } = this;
    let type = base;
    if (base === POINTER && isKeyword) {
      type = this.readAddressSpace();
      if (scanner.is('*')) scanner.fail('ptr is a pointer already');
    }
    for (;;) {
      if (scanner.accept('(')) type = this.readFunctionType(type);
      else if (scanner.is('*') || scanner.is('addrspace')) {
        if (type === VOID || type === METADATA) scanner.fail('a pointer cannot point to void or metadata');
        if (type !== UNSIZED) this.signature = undefined;
        this.pointee = type;
        type = this.readAddressSpace();
        scanner.expect('*');
      } else return type;
    }
  }

  private readFunctionType(result: Type): Type {
    const { scanner } = this;
    const types = readList(scanner, ')', () => this.readParameterType());
    const isVariadic = types.at(-1) === VOID;
    const parameters = types.slice(0, isVariadic ? -1 : undefined).map((type) => ({ type }));
    this.signature = { result: { type: result }, parameters, isVariadic };
    return UNSIZED;
  }

  /** `VOID` stands for `...`. */
  private readParameterType(): Type {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.accept('...')) return scanner.is(')') ? VOID : scanner.fail("'...' is the last parameter");
    const type = this.read();
    return type === VOID ? sized(type, at) : type;
  }

  private readCompound(): Type {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.accept('[')) return this.readSequence(']', at);
    const isAngled = scanner.accept('<');
    if (scanner.is('{')) {
      const struct = this.readStruct(isAngled, at);
      if (isAngled) scanner.expect('>');
      return struct;
    }
    if (scanner.is('target') && !scanner.detour(scanner.end, () => scanner.is('(')))
      scanner.expected('a type');
    if (FOREIGN_TYPES.includes(scanner.token)) throw foreignType(scanner.token, scanner.at);
    if (isAngled) return this.readSequence('>', at);
    return checkedInteger(widthOf(scanner.token) ?? scanner.expected('a type'), at);
  }

  /** Triton spells out the same hundreds of fields on line after line, so a struct is known by its text. */
  private readStruct(packed: boolean, at: Position): Type {
    const { scanner } = this;
    const end = scanner.endOfGroup();
    const text = scanner.text.slice(scanner.start, end);
    let struct = this.structs.get(text);
    if (struct?.packed === packed) scanner.seek(end);
    else {
      scanner.next();
      const fields = readList(scanner, '}', () => this.readMember());
      struct = this.table.struct(fields, packed, at);
      if (this.definitionDepth === 0) this.structs.set(text, struct);
    }
    return struct;
  }

  private readSequence(close: string, at: Position): Type {
    const { scanner } = this;
    const length = readCount(scanner);
    scanner.expect('x');
    scanner.descend();
    const element = this.readMember();
    scanner.ascend();
    scanner.expect(close);
    return close === '>' ? checkedVector(element, length, at) : this.table.array(element, length, at);
  }

  /** Within a definition, what a typed pointer points to stays unread: it may be the type being defined. */
  private readMember(): Type {
    if (this.definitionDepth === 0) return this.read();
    const { start } = this.scanner;
    const pointer = this.skip();
    if (pointer === undefined) this.scanner.seek(start);
    else this.unreadPointers.push(start);
    return pointer ?? this.read();
  }

  /** Skips a type. If it is a typed pointer, gives that. */
  private skip(): Type | undefined {
    const { scanner } = this;
    let pointer: Type | undefined;
    skipItem(scanner);
    for (;;) {
      if (scanner.is('(')) skipItem(scanner);
      const space = this.readAddressSpace();
      if (!scanner.accept('*')) return pointer;
      pointer = space;
    }
  }

  private readNamed(): Type {
    const { scanner } = this;
    const name = nameOf(scanner);
    if (!this.named.has(name)) this.findLaterNames();
    const named = this.named.get(name) ?? scanner.fail(`the type %${name} is not defined`);
    if (named.isBeingRead) scanner.fail(`the type %${name} holds itself`);
    if (named.refusal) throw named.refusal;
    named.type ??= this.readDefinition(named);
    this.pointee = named.pointee;
    this.signature = named.signature;
    scanner.next();
    return named.type;
  }

  private readDefinition(named: NamedType): Type {
    const { scanner } = this;
    scanner.descend();
    named.isBeingRead = true;
    this.definitionDepth++;
    try {
      this.signature = undefined;
      const type = scanner.detour(named.offset, () => (scanner.is('opaque') ? UNSIZED : this.read()));
      named.pointee = this.pointee;
      named.signature = type === UNSIZED ? this.signature : undefined;
      return type === VOID ? sized(type, scanner.base + named.offset) : type;
    } catch (error) {
      if (error instanceof Unsupported) named.refusal = error;
      throw error;
    } finally {
      scanner.ascend();
      named.isBeingRead = false;
      this.definitionDepth--;
    }
  }

  /** LLVM prints types first, but accepts a use before the definition. */
  private findLaterNames(): void {
    const { scanner } = this;
    if (this.knowsAllNames) return;
    this.knowsAllNames = true;
    scanner.detour(0, () => {
      while (!scanner.is(Token.End)) {
        const { start } = scanner;
        const name = scanner.is(Token.Local) ? nameOf(scanner) : undefined;
        skipItem(scanner);
        if (name !== undefined && scanner.accept('=') && scanner.accept('type')) this.note(name, start);
      }
    });
  }
}
