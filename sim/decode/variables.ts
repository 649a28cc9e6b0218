/** The sizes of variables, and the bits of literals and initialisers. */
import type { Initializer, Literal, Reference, Variable } from '../../ir/ptx/parse-tree.ts';
import { fail } from '../errors.ts';
import { store, viewOf } from '../machine/access.ts';
import { DOUBLE, doubleOf, SINGLE, singleOf } from '../numbers/formats.ts';
import { type FloatType, isFloat, laneWriter } from '../numbers/lanes.ts';
import { type Registers, type ScalarType, typeNamed, U64, writeInteger } from '../numbers/types.ts';

/** A texture, sampler or surface is a handle that nothing here looks into. */
export function typeOf({ type }: Variable): ScalarType {
  return type.endsWith('ref') ? U64 : (typeNamed(type) ?? fail('invalid', `there is no type .${type}`));
}

export function elementSize(variable: Variable): number {
  return Math.ceil(typeOf(variable).bits / 8) * variable.lanes;
}

/** An array declared with `[]` is as long as its initialiser. */
export function sizeOf(variable: Variable): number {
  const given = variable.initializer?.kind === 'list' ? variable.initializer.items.length : 0;
  return variable.dimensions.reduce((size, extent) => size * (extent || given), elementSize(variable));
}

export function alignmentOf(variable: Variable): number {
  return variable.alignment ?? elementSize(variable);
}

function numberOf(literal: Literal): number {
  if (literal.kind === 'integer') return Number(literal.value);
  const low = Number(BigInt.asIntN(32, literal.bits));
  return literal.width === 32 ? singleOf(low) : doubleOf(low, Number(literal.bits >> 32n));
}

/** The type to which a literal is converted, unless its bits serve as they are. */
function conversionOf(literal: Literal, type: ScalarType): FloatType | undefined {
  if (literal.kind === 'float' && literal.width === type.bits) return undefined;
  if (literal.kind === 'integer' && type.format !== SINGLE && type.format !== DOUBLE) return undefined;
  const float = isFloat(type) ? type : typeNamed(`f${type.bits}`);
  return float && isFloat(float) ? float : fail('invalid', `a float cannot be a .${type.name}`);
}

/** The words of a literal as a value of a type. There are enough of them for any type. */
export function wordsOfLiteral(literal: Literal, type: ScalarType): Registers {
  const words = new Int32Array(4);
  const conversion = conversionOf(literal, type);
  if (conversion) laneWriter(conversion, { rounding: 'rn' })(words, 0, 0, numberOf(literal));
  else if (literal.kind === 'float') writeInteger(words, 0, 64, literal.bits);
  else writeInteger(words, 0, 128, type.kind === 'p' ? BigInt(literal.value !== 0n) : literal.value);
  return words;
}

function resolve(reference: Reference, addressOf: (reference: Reference) => number): Literal {
  const { offset, mask } = reference;
  const address = BigInt(addressOf(reference)) + offset;
  return { kind: 'integer', value: mask ? (address & mask) / (mask & -mask) : address };
}

/** Writes a variable's first value. What its initialiser leaves out is zero. */
export function initialize(
  variable: Variable,
  bytes: Uint8Array,
  addressOf: (reference: Reference) => number,
): void {
  const type = typeOf(variable);
  const view = viewOf(bytes.fill(0));
  const extents = variable.lanes > 1 ? [...variable.dimensions, variable.lanes] : variable.dimensions;

  function write(initializer: Initializer, offset: number, size: number, depth: number): void {
    const needsList = depth < extents.length;
    if ((initializer.kind === 'list') !== needsList || type.bits < 8) {
      fail('invalid', `the initialiser of ${variable.name} does not have its shape`);
    }
    if (initializer.kind === 'list') {
      const extent = extents[depth] || initializer.items.length;
      if (initializer.items.length > extent)
        fail('invalid', `the initialiser of ${variable.name} is too long`);
      for (const [index, item] of initializer.items.entries()) {
        write(item, offset + (index * size) / extent, size / extent, depth + 1);
      }
    } else {
      const literal = initializer.kind === 'reference' ? resolve(initializer, addressOf) : initializer;
      store(view, offset, type, wordsOfLiteral(literal, type), 0);
    }
  }

  if (extents.includes(0, 1)) fail('invalid', `only the first extent of ${variable.name} may be left out`);
  if (variable.initializer) write(variable.initializer, 0, bytes.length, 0);
}
