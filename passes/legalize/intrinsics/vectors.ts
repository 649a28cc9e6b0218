/** Intrinsics that reduce vectors or rearrange their lanes. */
import type { Builder, PlainOp } from '../../../ir/builder.ts';
import { Flag, Op } from '../../../ir/operations.ts';
import { type Type, vectorType } from '../../../ir/types.ts';
import { composite, scalar, undefinedValue, type Value } from '../../../ir/values.ts';
import { lanesOf, times, type Values } from '../idioms.ts';
import { keepingNaNs } from './floats.ts';
import { type Call, constantOf, direct, type Lowering, type Table } from './lowering.ts';

function slice(build: Builder, vector: Value, start: number, length: number): Value {
  const mask = times(length, (n) => start + n);
  const operands = [vector, undefinedValue(vector.type)];
  return build.value(Op.ShuffleVector, vectorType(vector.type.element, length), operands, mask);
}

/** Combines halves for as long as there are any: the chain is short, and pairs stay whole. */
function inAnyOrder(combine: Lowering): Lowering {
  return (build, [vector], call) => {
    const step = (a: Value, b: Value): Value => {
      const { type } = a;
      return [combine(build, [a, b], { ...call, type, results: [{ type }] })].flat()[0];
    };
    let rest = vector;
    for (let half = rest.type.length / 2; half > 1 && Number.isInteger(half); half /= 2) {
      rest = step(slice(build, rest, 0, half), slice(build, rest, half, half));
    }
    return lanesOf(build, rest).reduce(step);
  };
}

function reduction(op: PlainOp): Lowering {
  return inAnyOrder(direct(op, 2));
}

function inOrder(op: Op.FAdd | Op.FMul): Lowering {
  return (build, [start, vector], call) => {
    const { flags } = call;
    const terms =
      flags & Flag.Reassociate ? [reduction(op)(build, [vector], call)].flat() : lanesOf(build, vector);
    return terms.reduce((total, term) => build.binary(op, total, term, flags), start);
  };
}

function fromLanes(build: Builder, type: Type, lanes: Values, { detail }: Call): Value {
  if (lanes.length !== type.length) build.reject(`the lengths or the index of ${detail.name} do not fit`);
  return build.compose(type, lanes);
}

function startOfPart(build: Builder, index: Value, part: Type): number {
  const start = constantOf(build, index);
  if (start >= 0 && start % part.length === 0) return start;
  return build.reject(`the index of a ${part.name} in a vector is a multiple of ${part.length}`);
}

function extract(build: Builder, [vector, index]: Values, call: Call): Value {
  const start = startOfPart(build, index, call.type);
  return fromLanes(build, call.type, lanesOf(build, vector).slice(start, start + call.type.length), call);
}

function insert(build: Builder, [vector, part, index]: Values, call: Call): Value {
  const lanes = lanesOf(build, vector).toSpliced(
    startOfPart(build, index, part.type),
    part.type.length,
    ...lanesOf(build, part),
  );
  return fromLanes(build, call.type, lanes, call);
}

/** A window on the two vectors joined, which starts at a lane that follows from the offset. */
function splice(startOf: (offset: number, length: number) => number): Lowering {
  return (build, [first, second, offset], call) => {
    const { length } = call.type;
    const start = startOf(constantOf(build, offset), length);
    const lanes = [...lanesOf(build, first), ...lanesOf(build, second)];
    return fromLanes(build, call.type, lanes.slice(start, start + length), call);
  };
}

function interleave(build: Builder, operands: Values, call: Call): Value {
  const columns = operands.map((operand) => lanesOf(build, operand));
  const lanes = columns[0].flatMap((_, n) => columns.map((column) => column[n]));
  return fromLanes(build, call.type, lanes, call);
}

function deinterleave(build: Builder, [vector]: Values, call: Call): Values {
  const lanes = lanesOf(build, vector);
  const every = (phase: number): Values => lanes.filter((_, n) => n % call.results.length === phase);
  return call.results.map(({ type }, phase) => fromLanes(build, type, every(phase), call));
}

function steps(build: Builder, _operands: Values, { type, detail }: Call): Value {
  if (type.element.bits < 8) build.reject(`the lanes of ${detail.name} have at least 8 bits`);
  const lanes = times(type.length, (n) => scalar(type.element, n));
  return composite(type, lanes);
}

/** Lane n is whether `base + n < count`, without wrapping. */
function activeLanes(build: Builder, [base, count]: Values, { type }: Call): Value {
  const left = build.sub(build.binary(Op.UMax, count, base), base);
  const lanes = times(type.length, (n) => build.icmp('ugt', left, Math.min(n, 2 ** left.type.bits - 1)));
  return build.compose(type, lanes);
}

function interleavings(factor: number): Table {
  const parts = new Array(factor).fill('subvector').join(', ');
  return {
    [`vector.interleave${factor}`]: [`${parts} -> vector`, interleave],
    [`vector.deinterleave${factor}`]: [`vector -> ${parts}`, deinterleave],
  };
}

export function vectorIntrinsics(): Table {
  const integers = 'ints -> lane';
  const floats = 'floats -> lane';
  const spliced = 'vector, vector, constant -> vector';
  const accumulating = 'lane, floats -> lane';
  return {
    'vector.reduce.add': [integers, reduction(Op.Add)],
    'vector.reduce.mul': [integers, reduction(Op.Mul)],
    'vector.reduce.and': [integers, reduction(Op.And)],
    'vector.reduce.or': [integers, reduction(Op.Or)],
    'vector.reduce.xor': [integers, reduction(Op.Xor)],
    'vector.reduce.smin': [integers, reduction(Op.SMin)],
    'vector.reduce.smax': [integers, reduction(Op.SMax)],
    'vector.reduce.umin': [integers, reduction(Op.UMin)],
    'vector.reduce.umax': [integers, reduction(Op.UMax)],
    'vector.reduce.fmin': [floats, reduction(Op.MinNum)],
    'vector.reduce.fmax': [floats, reduction(Op.MaxNum)],
    'vector.reduce.fminimum': [floats, inAnyOrder(keepingNaNs(Op.MinNum))],
    'vector.reduce.fmaximum': [floats, inAnyOrder(keepingNaNs(Op.MaxNum))],
    'vector.reduce.fadd': [accumulating, inOrder(Op.FAdd)],
    'vector.reduce.fmul': [accumulating, inOrder(Op.FMul)],

    'vector.reverse': [
      'vector -> vector',
      (build, [vector]) => build.compose(vector.type, lanesOf(build, vector).reverse()),
    ],
    'vector.extract': ['vector, constant -> subvector', extract],
    'vector.insert': ['vector, subvector, constant -> vector', insert],
    'vector.splice': [spliced, splice((offset, length) => (offset < 0 ? length + offset : offset))],
    'vector.splice.left': [spliced, splice((offset) => offset)],
    'vector.splice.right': [spliced, splice((offset, length) => length - offset)],
    ...Object.assign({}, ...[2, 3, 4, 5, 6, 7, 8].map(interleavings)),
    stepvector: ['-> ints', steps],
    'get.active.lane.mask': ['integer, integer -> bool', activeLanes],
  };
}
