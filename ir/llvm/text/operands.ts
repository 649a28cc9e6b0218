/** Reads the names and operands within a function's body. */
import type { FunctionSymbol } from '../../module.ts';
import type { Type } from '../../types.ts';
import type { Value } from '../../values.ts';
import type { BlockDraft } from '../blocks.ts';
import { Body, type Slot } from '../body.ts';
import type { ModuleContext } from '../module.ts';
import type { ConstantReader } from './constants.ts';
import type { FunctionAttributeReader } from './function-attributes.ts';
import { nameOf } from './literals.ts';
import type { MetadataReader } from './metadata.ts';
import type { ModuleReader } from './module.ts';
import { NAMED, type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

/** An estimate, which only saves the table of values from growing. */
const CHARACTERS_PER_SLOT = 24;

/** `%7` has the even slot 14, and the names have the odd slots in the order of their first use. */
export function numberedSlot(number: number): Slot {
  return number << 1;
}

/** Says that a comma follows an operand. */
export const AND_COMMA = true;

export class OperandReader {
  readonly scanner: Scanner;
  readonly types: TypeReader;
  readonly constants: ConstantReader;
  readonly metadata: MetadataReader;
  readonly attributes: FunctionAttributeReader;
  readonly body: Body;
  private readonly names = new Map<string, Slot>();

  constructor(module: ModuleReader, symbol: FunctionSymbol, context: ModuleContext, length: number) {
    this.scanner = module.scanner;
    this.types = module.types;
    this.constants = module.constants;
    this.metadata = module.metadata;
    this.attributes = module.attributes;
    this.body = new Body(symbol, context, Math.ceil(length / CHARACTERS_PER_SLOT), (slot) =>
      this.nameOf(slot),
    );
  }

  namedSlot(name: string): Slot {
    let slot = this.names.get(name);
    if (slot === undefined) {
      slot = this.names.size * 2 + 1;
      this.names.set(name, slot);
    }
    return slot;
  }

  nameOf(slot: Slot): string {
    return `%${slot % 2 === 0 ? slot / 2 : [...this.names.keys()][slot >> 1]}`;
  }

  /** The slot of the current token, which is a local name or a label. */
  slot(): Slot {
    const { scanner } = this;
    return scanner.number === NAMED ? this.namedSlot(nameOf(scanner)) : numberedSlot(scanner.number);
  }

  /** Reads an operand, and with `AND_COMMA` the comma after it. */
  value(type: Type, isListed?: true): Value {
    const { scanner } = this;
    if (scanner.token !== Token.Local) {
      const constant = this.constants.read(type);
      if (isListed) scanner.expect(',');
      return constant;
    }
    const { number, at } = scanner;
    const variable = this.body.use(number === NAMED ? this.slot() : number << 1, type, at);
    if (isListed) scanner.nextPast(',');
    else scanner.next();
    return variable;
  }

  /** Reads a local name in something that is dropped. */
  mention(type: Type): void {
    this.body.mention(this.slot(), type, this.scanner.at);
    this.scanner.next();
  }

  typed(isListed?: true): Value {
    return this.value(this.types.readSized(), isListed);
  }

  block(): BlockDraft {
    const { scanner } = this;
    if (scanner.token !== Token.Local) scanner.expected('the name of a block');
    const block = this.body.label(this.slot(), scanner.at);
    scanner.next();
    return block;
  }

  /** Reads `label %name`. */
  target(): BlockDraft {
    this.scanner.expect('label');
    const block = this.block();
    block.useCount++;
    return block;
  }
}
