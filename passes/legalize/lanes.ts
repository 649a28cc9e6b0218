/**
 * How vectors lie in registers. Lanes of 8 or 16 bits share 32-bit words if they fill them: a pair for
 * half and bfloat, else an i32. Any other lane has a register to itself.
 */

import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { I8, I16, I32, Trait, type Type, TypeKind, vectorType } from '../../ir/types.ts';
import {
  composite,
  constantMember,
  isScalar,
  scalar,
  undefinedValue,
  type Value,
  ValueKind,
} from '../../ir/values.ts';
import { bitField, permuteBytes, resizeLoosely } from './bits.ts';
import { groupsOf, lanesOf, ptx, times } from './idioms.ts';
import type { Parts } from './splitting.ts';

export function lanesPerPart({ element, length }: Type): number {
  const lanes = element.bits === 8 || element.bits === 16 ? 32 / element.bits : 1;
  return length % lanes === 0 ? lanes : 1;
}

export function partType(type: Type): Type {
  if (lanesPerPart(type) === 1) return type.element;
  return type.traits & Trait.Half ? vectorType(type.element, 2) : I32;
}

export function partTypes(type: Type): readonly Type[] {
  return new Array<Type>(type.length / lanesPerPart(type)).fill(partType(type));
}

/** In memory, lanes follow each other with no padding, even where they are not whole bytes. */
export function isBitPacked({ element }: Type, build: Builder): boolean {
  return build.layout.bitsOf(element) !== 8 * build.layout.sizeOf(element);
}

/** The word that holds the constants among some lanes, with zeros in place of the others. */
function constantWord(lanes: readonly Value[]): Value {
  const { type } = lanes[0];
  if (type.kind === TypeKind.Float) return composite(vectorType(type, 2), lanes);
  const bitsOf = (lane: Value): bigint => (isScalar(lane) ? lane.content : 0n);
  const bits = lanes.reduceRight((above, lane) => (above << BigInt(type.bits)) | bitsOf(lane), 0n);
  return scalar(I32, bits);
}

export function constantParts(constant: Value, build: Builder): readonly Value[] {
  const size = lanesPerPart(constant.type);
  const lanes = lanesOf(build, constant);
  return size === 1 ? lanes : groupsOf(lanes, size).map(constantWord);
}

/** A lane's place in a word. */
interface Origin {
  readonly word: Value;
  readonly index: number;
}

/** Moves between lanes and words, and remembers enough that a round trip costs nothing. */
export class Lanes {
  private readonly packed = new Map<Value, readonly Value[]>();
  private readonly origins = new Map<Value, Origin>();

  constructor(readonly parts: Parts) {}

  at(vector: Value, index: number, build: Builder): Value {
    if (vector.kind !== ValueKind.Variable) return constantMember(vector, index);
    const size = lanesPerPart(vector.type);
    const part = this.parts.of(vector, build)[Math.floor(index / size)];
    return size === 1 ? part : this.unpack(part, index % size, vector.type.element, build);
  }

  of(vector: Value, build: Builder): readonly Value[] {
    return times(vector.type.length, (index) => this.at(vector, index, build));
  }

  /** The parts of the vector that has these lanes. */
  toParts(type: Type, lanes: readonly Value[], build: Builder): readonly Value[] {
    const size = lanesPerPart(type);
    return size === 1 ? lanes : groupsOf(lanes, size).map((group) => this.pack(group, build));
  }

  /** The parts of an `InsertElement` whose index is known. */
  inserting(insert: Instruction, index: number, build: Builder): readonly Value[] {
    const [vector, lane] = insert.operands;
    const size = lanesPerPart(vector.type);
    const first = index - (index % size);
    const group = times(size, (n) => (first + n === index ? lane : this.at(vector, first + n, build)));
    return this.parts.inserting(insert, first / size, this.toParts(vector.type, group, build), build);
  }

  private unpack(word: Value, index: number, element: Type, build: Builder): Value {
    const known = this.packed.get(word);
    if (known?.[0].type === element) return known[index];
    if (word.kind === ValueKind.Undefined) return undefinedValue(element);
    const isPair = word.type.kind === TypeKind.Vector;
    if (isPair && word.kind !== ValueKind.Variable) return constantMember(word, index);
    const lane = isPair ? build.lane(word, index) : bitField(build, word, index * element.bits, element.bits);
    this.origins.set(lane, { word, index });
    return lane;
  }

  private pack(lanes: readonly Value[], build: Builder): Value {
    const { type } = lanes[0];
    if (lanes.every((lane) => lane.kind === ValueKind.Undefined)) {
      return undefinedValue(partType(vectorType(type, lanes.length)));
    }
    if (lanes.every((lane) => lane.kind !== ValueKind.Variable)) return constantWord(lanes);
    const whole = this.origins.get(lanes[0])?.word;
    if (whole && lanes.every((lane, index) => this.isAt(lane, whole, index))) return whole;
    const word = type === I8 ? this.packBytes(lanes, build) : packHalves(lanes, build);
    this.packed.set(word, lanes);
    return word;
  }

  private isAt(lane: Value, word: Value, index: number): boolean {
    const origin = this.origins.get(lane);
    return origin?.word === word && origin.index === index;
  }

  /** Each `prmt` takes in the bytes of one more word. */
  private packBytes(lanes: readonly Value[], build: Builder): Value {
    const constants = constantWord(lanes);
    const sources = lanes.map((lane, index): Origin => {
      if (lane.kind !== ValueKind.Variable) return { word: constants, index };
      return this.origins.get(lane) ?? { word: lane, index: 0 };
    });
    const defined = sources.filter((_, n) => lanes[n].kind !== ValueKind.Undefined);
    const [first, ...others] = new Set(defined.map(({ word }) => word));
    let result = resizeLoosely(build, first, I32);
    for (const [step, next] of (others.length > 0 ? others : [first]).entries()) {
      const nibbles = sources.map(({ word, index }, n) => (word === next ? 4 + index : step > 0 ? n : index));
      const selector = nibbles.reduceRight((above, nibble) => above * 16 + nibble);
      result = permuteBytes(build, result, resizeLoosely(build, next, I32), selector);
    }
    return result;
  }
}

function packHalves(lanes: readonly Value[], build: Builder): Value {
  const { type } = lanes[0];
  if (type === I16) return ptx(build, 'mov.b32 <=i32>, {<i16?>, <i16?>}', lanes);
  return build.compose(vectorType(type, 2), lanes);
}
