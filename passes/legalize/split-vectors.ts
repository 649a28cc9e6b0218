import { access, type Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { holeOfType } from '../../ir/ptx/opcode.ts';
import { offers } from '../../ir/ptx/target.ts';
import { F32, I32, integerType, Trait, type Type } from '../../ir/types.ts';
import { isScalar, NO_VALUES, undefinedValue, type Value } from '../../ir/values.ts';
import { ptx, regroup, times } from './bits.ts';
import { AGGREGATE, AMPERE_HALVES, PAIR_BY_LANE, UNFIT_MACHINE, VECTOR, worksOnPairs } from './forms.ts';
import { constantParts, Lanes, lanesPerPart, partType, partTypes } from './lanes.ts';
import { checkPartCount, defineSplittingPass } from './splitting.ts';

type Values = readonly Value[];

/** Repeats an instruction, with one value from each column of operands at a time. */
function repeat(instruction: Instruction, type: Type, columns: readonly Values[], build: Builder): Values {
  const { op, detail, flags } = instruction;
  const operandsAt = (n: number): Values => columns.map((column) => column[n]);
  return times(columns[0].length, (n) => build.value(op, type, operandsAt(n), detail, flags));
}

function worksOnParts({ op, type }: Instruction, build: Builder): boolean {
  if (lanesPerPart(type) === 1) return false;
  return op === Op.And || op === Op.Or || op === Op.Xor || worksOnPairs(op, type.element, build.target);
}

function roundsToPairs({ op, type, operands }: Instruction, build: Builder): boolean {
  const isFromFloats = op === Op.FpTrunc && operands[0].type.element === F32;
  return isFromFloats && lanesPerPart(type) === 2 && offers(build.target, AMPERE_HALVES);
}

function elementwise(instruction: Instruction, build: Builder, lanes: Lanes): Values {
  const { type, operands } = instruction;
  if (worksOnParts(instruction, build)) {
    const parts = operands.map((operand) => lanes.parts.of(operand, build));
    return repeat(instruction, partType(type), parts, build);
  }
  const columns = operands.map((operand) => lanes.of(operand, build));
  if (roundsToPairs(instruction, build)) {
    const pair = holeOfType(partType(type));
    const syntax = `cvt.rn.${pair}.f32 <=${pair}>, <1:f32?>, <0:f32?>`;
    return times(type.length / 2, (n) =>
      ptx(build, syntax, columns[0].slice(2 * n, 2 * n + 2), AMPERE_HALVES),
    );
  }
  return lanes.toParts(type, repeat(instruction, type.element, columns, build), build);
}

/** An index past the end gives poison, so any lane will do for it. */
function extract([vector, index]: Values, build: Builder, lanes: Lanes): Value {
  if (isScalar(index))
    return lanes.at(vector, Math.min(Number(index.content), vector.type.length - 1), build);
  const position = build.resize(index, I32);
  const pick = (earlier: Value, lane: Value, n: number): Value =>
    build.select(build.icmp('eq', position, n), lane, earlier);
  return lanes.of(vector, build).reduce(pick);
}

function insert([vector, lane, index]: Values, build: Builder, lanes: Lanes): Values {
  const { type } = vector;
  if (isScalar(index)) {
    return lanes.inserting(vector, lane, Math.min(Number(index.content), type.length - 1), build);
  }
  const position = build.resize(index, I32);
  const updated = lanes
    .of(vector, build)
    .map((old, n) => build.select(build.icmp('eq', position, n), lane, old));
  return lanes.toParts(type, updated, build);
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

/** In memory, lanes follow each other with no padding, even where they are not whole bytes. */
function isBitPacked({ element }: Type, build: Builder): boolean {
  return build.layout.bitsOf(element) !== 8 * build.layout.sizeOf(element);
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
  const types = alignment < 4 ? laneTypes : results.flatMap(() => partTypes(type, build));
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
    checkPartCount(type.length, type, build);
    switch (instruction.op) {
      case Op.Compose:
        return lanes.toParts(type, operands, build);
      case Op.ExtractElement:
        return [extract(operands, build, lanes)];
      case Op.InsertElement:
        return insert(operands, build, lanes);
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
