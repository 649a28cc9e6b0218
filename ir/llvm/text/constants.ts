/** Reads constants, with the constant expressions of every version. */

import { Op } from '../../operations.ts';
import type { Position } from '../../source.ts';
import { I8, printType, sameType, type Type, TypeKind } from '../../types.ts';
import { FALSE, scalar, symbol, TRUE, undefinedValue, type Value, zero } from '../../values.ts';
import { takenBlock } from '../body.ts';
import {
  checkedComposite,
  constantExpression,
  type Detail,
  FLOAT_PREDICATES,
  INTEGER_PREDICATES,
  isCast,
  resultType,
  shuffleMask,
  stringConstant,
} from '../operations.ts';
import { sized } from '../type-table.ts';
import {
  continues,
  readCount,
  readFlags,
  readGlobalName,
  readList,
  readOffsets,
  readOneOf,
  readString,
  unescapeBytes,
} from './literals.ts';
import { literalBits } from './numbers.ts';
import { type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

/** Integers below both of these are kept for their next use. */
const CACHED_MAGNITUDES = 2 ** 16;
const CACHED_WIDTHS = 128;

export function readPredicate(scanner: Scanner, op: Op): Detail {
  if (op === Op.ICmp) return readOneOf(scanner, INTEGER_PREDICATES, 'an integer predicate');
  return op === Op.FCmp ? readOneOf(scanner, FLOAT_PREDICATES, 'a floating-point predicate') : undefined;
}

/** Reads the `, 1, 2` of an `extractvalue` or an `insertvalue`. */
export function readIndices(scanner: Scanner): number[] {
  const indices: number[] = [];
  scanner.expect(',');
  do indices.push(readCount(scanner));
  while (continues(scanner));
  return indices;
}

/** Reads the start of a `load` or a `getelementptr`: `T, ptr` since LLVM 3.7, and `T*` before. */
export function readPointee(scanner: Scanner, types: TypeReader): Type {
  const { start, at } = scanner;
  types.pointee = undefined;
  const type = types.readSized();
  if (scanner.accept(',')) return type;
  const pointee: Type = types.pointee ?? scanner.expected("','");
  scanner.seek(start);
  return sized(pointee, at);
}

export class ConstantReader {
  /** Where each address of a global was first taken. */
  readonly references = new Map<Value, Position>();
  private readonly integers = new Map<number, Value>();
  private readonly symbols = new Map<string, Value>();
  /** The same text gives the same object, so that a function computes each expression once. */
  private readonly written = new Map<string, Value>();
  private readonly strings = new Map<string, string>();

  constructor(
    private readonly scanner: Scanner,
    private readonly types: TypeReader,
  ) {}

  readTyped(): Value {
    return this.read(this.types.readSized());
  }

  read(type: Type): Value {
    const { scanner } = this;
    if (scanner.token === Token.Integer && type.kind === TypeKind.Integer) return this.readInteger(type);
    const { at } = scanner;
    const value = this.readAny(type);
    if (value === undefined || !sameType(value.type, type)) {
      scanner.seek(at - scanner.base);
      return scanner.expected(`a value of type ${printType(type)}`);
    }
    return value;
  }

  /** Inline assembly repeats on line after line, and is full of escapes, so each text is decoded once. */
  readRepeatedString(): string {
    const { scanner, strings } = this;
    const spelling = scanner.spelling();
    let text = strings.get(spelling);
    if (text === undefined) {
      text = readString(scanner);
      strings.set(spelling, text);
    } else scanner.next();
    return text;
  }

  private readInteger(type: Type): Value {
    const { number } = this.scanner;
    this.scanner.next();
    if (type.bits >= CACHED_WIDTHS || Math.abs(number) >= CACHED_MAGNITUDES) return scalar(type, number);
    const key = number * CACHED_WIDTHS + type.bits;
    let value = this.integers.get(key);
    if (value === undefined) {
      value = scalar(type, number);
      this.integers.set(key, value);
    }
    return value;
  }

  /** Gives nothing, or a value of another type, if the text is not a constant of the type. */
  private readAny(type: Type): Value | undefined {
    const { scanner } = this;
    const { token, word, at } = scanner;
    if (word.op !== undefined) return this.readExpression(word.op);
    if (token === Token.Global) return this.readSymbol(type);
    if (token === Token.Numeral || token.startsWith('0x', 1)) return this.readNumeral(type);
    scanner.next();
    switch (token) {
      case 'true':
        return TRUE;
      case 'false':
        return FALSE;
      case 'undef':
      case 'poison':
        return undefinedValue(type);
      case 'zeroinitializer':
        return zero(type);
      case 'null':
        return type.kind === TypeKind.Pointer ? zero(type) : undefined;
      case 'c':
        return this.readBytes(at);
      case 'splat':
        return this.readSplat(type, at);
      case '[':
        return type.kind === TypeKind.Array ? this.readMembers(type, ']', at) : undefined;
      case '{':
        return type.kind === TypeKind.Struct && !type.packed ? this.readMembers(type, '}', at) : undefined;
      case '<':
        return this.readAngled(type, at);
      case 'dso_local_equivalent':
      case 'no_cfi':
        return this.readSymbol(type);
      case 'blockaddress':
        throw takenBlock(at);
      default:
        return undefined;
    }
  }

  private readNumeral(type: Type): Value | undefined {
    const literal = this.scanner.spelling();
    this.scanner.next();
    const known = this.written.get(literal);
    if (known?.type === type) return known;
    const bits = literalBits(type, literal);
    if (bits === undefined) return undefined;
    return type.kind === TypeKind.Float ? this.remember(literal, scalar(type, bits)) : scalar(type, bits);
  }

  private remember(text: string, value: Value): Value {
    this.written.set(text, value);
    return value;
  }

  private readSymbol(type: Type): Value | undefined {
    const { at } = this.scanner;
    const name = readGlobalName(this.scanner);
    const known = this.symbols.get(name);
    if (known?.type === type) return known;
    if (type.kind !== TypeKind.Pointer) return undefined;
    const value = symbol(type, name);
    this.symbols.set(name, value);
    this.references.set(value, at);
    return value;
  }

  private readBytes(at: Position): Value {
    const quoted = this.scanner.spelling();
    this.scanner.expect(Token.String);
    const data = unescapeBytes(quoted.slice(1, -1));
    return stringConstant(this.types.table.array(I8, data.length, at), data);
  }

  private readSplat(type: Type, at: Position): Value | undefined {
    this.scanner.expect('(');
    const lanes = readList(this.scanner, ')', () => this.readTyped());
    if (type.kind !== TypeKind.Vector || lanes.length !== 1) return undefined;
    return checkedComposite(type, new Array<Value>(type.length).fill(lanes[0]), at);
  }

  private readAngled(type: Type, at: Position): Value | undefined {
    const { scanner } = this;
    if (type.kind === TypeKind.Vector) return this.readMembers(type, '>', at);
    if (!type.packed || !scanner.accept('{')) return undefined;
    const struct = this.readMembers(type, '}', at);
    scanner.expect('>');
    return struct;
  }

  private readMembers(type: Type, close: string, at: Position): Value {
    const { scanner } = this;
    const { start } = scanner;
    let end = start;
    const members = readList(scanner, close, () => {
      const member = this.readTyped();
      end = scanner.start;
      return member;
    });
    const value = checkedComposite(type, members, at);
    const text = scanner.text.slice(start, end);
    const known = this.written.get(text);
    return known?.type === type ? known : this.remember(text, value);
  }

  readExpression(op: Op): Value {
    const { scanner } = this;
    const { start, at } = scanner;
    scanner.next();
    readFlags(scanner, op);
    if (op === Op.GetElementPtr && scanner.accept('inrange')) readOffsets(scanner);
    const predicate = readPredicate(scanner, op);
    if (!scanner.is('(')) scanner.expected("'('");
    const end = scanner.endOfGroup();
    const text = scanner.text.slice(start, end);
    let value = this.written.get(text);
    if (value === undefined) {
      scanner.descend();
      scanner.next();
      value = this.remember(text, this.readOperation(op, predicate, at));
      if (scanner.end !== end) scanner.expected("')'");
      scanner.ascend();
    }
    scanner.seek(end);
    return value;
  }

  private readOperation(op: Op, predicate: Detail, at: Position): Value {
    const { scanner, types } = this;
    let detail = op === Op.GetElementPtr ? readPointee(scanner, types) : predicate;
    const operands = [this.readTyped()];
    if (isCast(op)) {
      scanner.expect('to');
      return constantExpression(op, types.readSized(), operands, undefined, at);
    }
    const count = op === Op.ExtractValue ? 1 : op === Op.InsertValue ? 2 : Number.POSITIVE_INFINITY;
    while (operands.length < count && scanner.accept(',')) {
      scanner.accept('inrange');
      operands.push(this.readTyped());
    }
    if (operands.length === count) detail = readIndices(scanner);
    if (op === Op.ShuffleVector) detail = shuffleMask(operands.splice(2)[0] ?? operands[0], at);
    return constantExpression(op, resultType(op, operands, detail, at), operands, detail, at);
  }
}
