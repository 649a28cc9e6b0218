/** Reads types. A typed pointer becomes an opaque one, and a named type is read when it is first used. */
import type { Signature } from '../../module.ts';
import type { Position } from '../../source.ts';
import { POINTER, type Type, TypeKind, VOID } from '../../types.ts';
import { checkedPointer, checkedVector, foreignType, sized, type TypeTable, UNSIZED } from '../type-table.ts';
import { nameOf, readCount, readList, readName, skipItem } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';

const FOREIGN_TYPES = ['x86_fp80', 'ppc_fp128', 'x86_mmx', 'x86_amx', 'target', 'vscale'];

interface NamedType {
  readonly offset: number;
  type: Type | undefined;
  pointee: Type | undefined;
  isBeingRead: boolean;
}

export class TypeReader {
  /** What the latest typed pointer pointed to. Before LLVM 3.7, loads and others said no more. */
  pointee: Type | undefined;
  /** The function type that the latest type was, or pointed to. */
  signature: Signature | undefined;
  private readonly named = new Map<string, NamedType>();
  private readonly structs = new Map<string, Type>();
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
    const { at } = scanner;
    let { type } = scanner.word;
    if (type === undefined) {
      type = this.readCompound();
      this.signature = undefined;
    } else scanner.next();
    const { token } = scanner;
    if (token === 'addrspace' || token === '*' || token === '(') type = this.readSuffixes(type);
    const { kind } = type;
    return mustHaveSize && (kind === TypeKind.Void || kind === TypeKind.Struct) ? sized(type, at) : type;
  }

  /** Reads `addrspace(N)` if it is there, and gives the pointer into that space. */
  readAddressSpace(): Type {
    const { scanner } = this;
    if (!scanner.accept('addrspace')) return POINTER;
    scanner.expect('(');
    // "A", "G" and "P" name the data layout's default spaces, which are all generic.
    const pointer = scanner.accept(Token.String) ? POINTER : checkedPointer(readCount(scanner), scanner.at);
    scanner.expect(')');
    return pointer;
  }

  /** Notes where `%name = type ...` stands, and skips it. */
  define(): void {
    const { scanner } = this;
    const { at } = scanner;
    const name = readName(scanner, Token.Local);
    scanner.expect('=');
    scanner.expect('type');
    if (this.note(name).offset !== scanner.start) scanner.fail(`the type %${name} is defined twice`, at);
    this.skip();
  }

  private note(name: string): NamedType {
    const offset = this.scanner.start;
    const named = this.named.get(name) ?? { offset, type: undefined, pointee: undefined, isBeingRead: false };
    this.named.set(name, named);
    return named;
  }

  private readSuffixes(base: Type): Type {
    const { scanner } = this;
    let type = base;
    if (base === POINTER) type = this.readAddressSpace();
    for (;;) {
      if (scanner.accept('(')) type = this.readFunctionType(type);
      else if (scanner.is('*') || scanner.is('addrspace')) {
        if (type === VOID) scanner.fail('a pointer cannot point to void');
        if (type !== UNSIZED) this.signature = undefined;
        this.pointee = type;
        type = this.readAddressSpace();
        scanner.expect('*');
      } else return type;
    }
  }

  private readFunctionType(result: Type): Type {
    const { scanner } = this;
    const types = readList(scanner, ')', () => (scanner.accept('...') ? VOID : this.read()));
    const isVariadic = types.at(-1) === VOID;
    const parameters = types.slice(0, isVariadic ? -1 : undefined).map((type) => ({ type }));
    this.signature = { result: { type: result }, parameters, isVariadic };
    return UNSIZED;
  }

  private readCompound(): Type {
    const { scanner } = this;
    const { at } = scanner;
    if (scanner.is(Token.Local)) return this.readNamed();
    if (scanner.accept('[')) return this.readSequence(']', at);
    const isAngled = scanner.accept('<');
    if (scanner.is('{')) {
      const struct = this.readStruct(isAngled, at);
      if (isAngled) scanner.expect('>');
      return struct;
    }
    if (FOREIGN_TYPES.includes(scanner.token)) throw foreignType(scanner.token, scanner.at);
    return isAngled ? this.readSequence('>', at) : scanner.expected('a type');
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
      this.structs.set(text, struct);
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
    if (pointer !== undefined) return pointer;
    this.scanner.seek(start);
    return this.read();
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
    named.type ??= this.readDefinition(named);
    this.pointee = named.pointee;
    scanner.next();
    return named.type;
  }

  private readDefinition(named: NamedType): Type {
    const { scanner } = this;
    scanner.descend();
    named.isBeingRead = true;
    this.definitionDepth++;
    try {
      const type = scanner.detour(named.offset, () => (scanner.is('opaque') ? UNSIZED : this.read()));
      named.pointee = this.pointee;
      return type;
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
        const name = scanner.is(Token.Local) ? nameOf(scanner) : undefined;
        skipItem(scanner);
        if (name !== undefined && scanner.accept('=') && scanner.accept('type')) this.note(name);
      }
    });
  }
}
