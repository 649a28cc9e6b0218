import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import { access, type Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { holeOfType } from '../../ir/ptx/opcode.ts';
import { needs, offers } from '../../ir/ptx/target.ts';
import { F32, I16, I32, integerType, Trait, type Type } from '../../ir/types.ts';
import { isScalar, NO_VALUES, type Scalar, scalar, undefinedValue, type Value } from '../../ir/values.ts';
import { regroup, resizeLoosely } from './bits.ts';
import { AGGREGATE, AMPERE_HALVES, PAIR_BY_LANE, UNFIT_MACHINE, VECTOR, worksOnPairs } from './forms.ts';
import { groupsOf, ptx, times, type Values } from './idioms.ts';
import { constantParts, isBitPacked, Lanes, lanesPerPart, partType, partTypes } from './lanes.ts';
import { defineSplittingPass } from './splitting.ts';

const MAX_VECTOR_BITS = 2 ** 19;

/** Repeats an instruction, with one value from each column of operands at a time. */
function repeat(instruction: Instruction, type: Type, columns: readonly Values[], build: Builder): Values {
  const { op, detail, flags } = instruction;
  const operandsAt = (n: number): Values => columns.map((column) => column[n]);
  return times(columns[0].length, (n) => build.value(op, type, operandsAt(n), detail, flags));
}

const PACKED_SHORTS = needs(90, 80);
const SHORT_INSTRUCTIONS: Readonly<Partial<Record<Op, string>>> = {
  [Op.Add]: 'add.s16x2',
  [Op.SMin]: 'min.s16x2',
  [Op.SMax]: 'max.s16x2',
  [Op.UMin]: 'min.u16x2',
  [Op.UMax]: 'max.u16x2',
};

/** The words of the result, if one instruction can compute all the lanes of each. */
function wordwise(instruction: Instruction, build: Builder, lanes: Lanes): Values | undefined {
  const { op, type, operands } = instruction;
  const { target } = build;
  const words = (): Values[] => operands.map((operand) => lanes.parts.of(operand, build));
  if (op === Op.And || op === Op.Or || op === Op.Xor || worksOnPairs(op, type.element, target)) {
    return repeat(instruction, partType(type), words(), build);
  }
  if (type.element === I16 && op in SHORT_INSTRUCTIONS && offers(target, PACKED_SHORTS)) {
    const [left, right] = words();
    const syntax = `${SHORT_INSTRUCTIONS[op]} <=i32>, <i32*2>`;
    return left.map((word, n) => ptx(build, syntax, [word, right[n]], PACKED_SHORTS));
  }
  if (op === Op.FpTrunc && operands[0].type.element === F32 && offers(target, AMPERE_HALVES)) {
    const pair = holeOfType(partType(type));
    const syntax = `cvt.rn.${pair}.f32 <=${pair}>, <1:f32?>, <0:f32?>`;
    return groupsOf(words()[0], 2).map((floats) => ptx(build, syntax, floats, AMPERE_HALVES));
  }
  return undefined;
}

function elementwise(instruction: Instruction, build: Builder, lanes: Lanes): Values {
  const { type, operands } = instruction;
  const words = lanesPerPart(type) > 1 ? wordwise(instruction, build, lanes) : undefined;
  if (words) return words;
  const columns = operands.map((operand) => lanes.of(operand, build));
  return lanes.toParts(type, repeat(instruction, type.element, columns, build), build);
}

/** An index past the end gives poison, so any lane will do for it. */
function constantIndex(index: Scalar, { length }: Type): number {
  return Math.min(Number(index.content), length - 1);
}

/** Which part holds the lane with a variable index, and at which of its bits the lane starts. */
function findLane(index: Value, type: Type, build: Builder): [part: Value, start: Value] {
  const size = lanesPerPart(type);
  const position = build.resize(index, I32);
  return [build.lshr(position, Math.log2(size)), build.mul(build.and(position, size - 1), 32 / size)];
}

function extract([vector, index]: Values, build: Builder, lanes: Lanes): Value {
  const { type } = vector;
  if (isScalar(index)) return lanes.at(vector, constantIndex(index, type), build);
  const [wanted, start] = findLane(index, type, build);
  const part = lanes.parts
    .of(vector, build)
    .reduce((earlier, next, n) => build.select(build.icmp('eq', wanted, n), next, earlier));
  if (lanesPerPart(type) === 1) return part;
  const bits = build.resize(build.lshr(toBits(build, part), start), integerType(type.element.bits));
  return fromBits(build, bits, type.element);
}

function insertField(word: Value, lane: Value, start: Value, build: Builder): Value {
  const field = resizeLoosely(build, toBits(build, lane), I32);
  const operands = [field, toBits(build, word), start, scalar(I32, lane.type.bits)];
  return fromBits(build, ptx(build, 'bfi.b32 <=i32>, <i32?*4>', operands), word.type);
}

function insert(instruction: Instruction, build: Builder, lanes: Lanes): Values {
  const [vector, lane, index] = instruction.operands;
  const { type } = vector;
  if (isScalar(index)) return lanes.inserting(instruction, constantIndex(index, type), build);
  const [wanted, start] = findLane(index, type, build);
  return lanes.parts.of(vector, build).map((old, n, { length }) => {
    const updated = lanesPerPart(type) === 1 ? lane : insertField(old, lane, start, build);
    return length === 1 ? updated : build.select(build.icmp('eq', wanted, n), updated, old);
  });
}

function shuffle(
  { type, operands, detail }: Instruction<Op.ShuffleVector>,
  build: Builder,
  lanes: Lanes,
): Values {
  const { length } = operands[0].type;
  const pick = (n: number): Value =>
    n < 0 ? undefinedValue(type.element) : lanes.at(operands[n < length ? 0 : 1], n % length, build);
  return lanes.toParts(type, detail.map(pick), build);
}

function load(
  { type, results, operands, detail, flags }: Instruction<Op.Load>,
  build: Builder,
  lanes: Lanes,
): Values {
  const { alignment } = detail;
  if (isBitPacked(type, build)) {
    const bits = build.load(integerType(build.layout.bitsOf(type)), operands[0], alignment, flags);
    return regroup(build, [bits], partType(type));
  }
  const laneTypes = new Array<Type>(type.length * results.length).fill(type.element);
  const types = alignment < 4 ? laneTypes : results.flatMap(() => partTypes(type));
  const loaded = build.emit(Op.Load, types, operands, access(alignment), flags);
  return alignment < 4 ? lanes.toParts(type, loaded, build) : loaded;
}

function store({ operands, detail, flags }: Instruction<Op.Store>, build: Builder, lanes: Lanes): Values {
  const [address, ...vectors] = operands;
  const { type } = vectors[0];
  const { alignment } = detail;
  let values = lanes.parts.ofAll(vectors, build);
  if (isBitPacked(type, build)) values = regroup(build, values, integerType(build.layout.bitsOf(type)));
  else if (alignment < 4) values = vectors.flatMap((vector) => lanes.of(vector, build));
  return build.emit(Op.Store, NO_VALUES, [address, ...values], access(alignment), flags);
}

export const splitVectors = defineSplittingPass({
  name: 'split-vectors',
  summary: 'replaces each vector by its lanes, or by the words that small lanes share',
  removes: [VECTOR, PAIR_BY_LANE],
  excludes: [AGGREGATE, UNFIT_MACHINE, Op.Intrinsic],
  trait: Trait.Vector,
  partTypes,
  constantParts,
  prepare: (parts) => new Lanes(parts),
  rewrite(instruction, build, lanes) {
    const { type, operands } = instruction;
    if ([instruction, ...operands].some((each) => build.layout.bitsOf(each.type) > MAX_VECTOR_BITS)) {
      build.reject(`the size of a vector in registers is limited to ${MAX_VECTOR_BITS} bits`);
    }
    switch (instruction.op) {
      case Op.Compose:
        return lanes.toParts(type, operands, build);
      case Op.ExtractElement:
        return [extract(operands, build, lanes)];
      case Op.InsertElement:
        return insert(instruction, build, lanes);
      case Op.ShuffleVector:
        return shuffle(instruction, build, lanes);
      case Op.BitCast:
        return regroup(build, lanes.parts.of(operands[0], build), partType(type));
      case Op.Load:
        return load(instruction, build, lanes);
      case Op.Store:
        return store(instruction, build, lanes);
      default:
        return elementwise(instruction, build, lanes);
    }
  },
});
