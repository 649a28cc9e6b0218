/** Statements on memory. A pointer knows its alignment, and how much `room` there is after it. */
import { constant, isFloat, typed, widthOf } from './writer.ts';

/** The bytes that a thread has in each state space. */
export const REGION = 256;
/** The least room that a pointer keeps: enough for a run of accesses. */
export const LEAST_ROOM = 32;

const lowestBit = (number) => number & -number;

function offsetBy(writer, pointer, bytes) {
  if (bytes === 0) return pointer;
  const { name } = writer.define(pointer.type, `getelementptr i8, ${typed(pointer)}, i64 ${bytes}`);
  return { ...pointer, name, room: pointer.room - bytes, align: lowestBit(pointer.align | bytes) };
}

export function generic(writer, pointer) {
  return pointer.type === 'ptr' ? pointer : { ...pointer, ...writer.cast('addrspacecast', pointer, 'ptr') };
}

/** What holds for whichever of these pointers a value is. */
export function eitherOf(value, pointers) {
  const least = (key) => Math.min(...pointers.map((pointer) => pointer[key]));
  const isConstant = pointers.some((pointer) => pointer.isConstant);
  return { type: value.type, name: value.name, room: least('room'), align: least('align'), isConstant };
}

/** An index from 0 to a known greatest value: a loop's counter or a masked value, perhaps plus a constant. */
function indexUpTo(writer, limit) {
  const { dice } = writer;
  const counters = writer.indices.filter(({ greatest }) => greatest <= limit);
  const mask = 2 ** Math.floor(Math.log2(limit + 1)) - 1;
  const type = dice.pick('i32', 'i32', 'i64');
  const masked = () => ({
    ...writer.binary('and', writer.value(type), constant(type, mask)),
    greatest: mask,
  });
  const index = counters.length > 0 && dice.chance(80) ? dice.recent(counters) : masked();
  if (!writer.indices.includes(index)) writer.indices.push(index);
  const added = dice.below(limit - index.greatest + 1);
  const greatest = index.greatest + added;
  if (added === 0 || dice.chance(40)) return index;
  const plus = (operator, value, number) => writer.binary(operator, value, constant(index.type, number));
  if (dice.chance(75)) return { ...plus(dice.pick('add', 'add nsw', 'add nuw nsw'), index, added), greatest };
  // The last sum wraps, so its constant must not be moved past an extension.
  const detour = dice.pick(3n, (1n << BigInt(widthOf(index.type) - 1)) + 2n);
  const before = writer.define(index.type, `freeze ${typed(plus('sub', index, detour))}`);
  return { ...plus('add', before, detour + BigInt(added)), greatest };
}

/** The same address, as a moved base and an index that is negative or has its top bit set. */
function biased(writer, pointer, index, stride) {
  const isSigned = writer.dice.chance(60) || index.type === 'i64';
  const bias = isSigned ? -BigInt(1 + writer.dice.below(6)) : (1n << BigInt(widthOf(index.type) - 1)) - 2n;
  const sum = writer.binary(
    writer.dice.pick('add', isSigned ? 'add nsw' : 'add nuw'),
    index,
    constant(index.type, bias),
  );
  const base = writer.define(
    pointer.type,
    `getelementptr i8, ${typed(pointer)}, i64 ${-bias * BigInt(stride)}`,
  );
  return ['', base, writer.resize(sum, 'i64', isSigned ? 'sext' : 'zext')];
}

function indexed(writer, pointer) {
  const { dice } = writer;
  const [size, scale] = [dice.pick(1, 2, 4, 4, 8, 12, 16), dice.pick(1, 1, 1, 2, 3)];
  const stride = size * scale;
  const limit = Math.min(Math.floor((pointer.room - LEAST_ROOM) / stride), 100);
  if (limit < 1) return pointer;
  const index = indexUpTo(writer, limit);
  const scaled =
    scale > 1 ? writer.binary(dice.pick('mul', 'mul nsw'), index, constant(index.type, scale)) : index;
  const widen = () => writer.resize(scaled, 'i64', dice.pick('sext', 'zext', 'zext nneg'));
  const [flags, base, offset] = dice.chance(25)
    ? biased(writer, pointer, scaled, size)
    : [dice.pick('', 'inbounds', 'inbounds nuw'), pointer, dice.chance(80) ? widen() : scaled];
  const { name } = writer.define(
    pointer.type,
    `getelementptr ${flags} [${size} x i8], ${typed(base)}, ${typed(offset)}`,
  );
  return {
    ...pointer,
    name,
    room: pointer.room - stride * index.greatest,
    align: lowestBit(pointer.align | stride),
  };
}

function derive(writer, pointer) {
  const { dice } = writer;
  const way = dice.below(10);
  if (way < 5) return indexed(writer, pointer);
  if (way < 7) {
    const step = dice.pick(1, 4, 8, 16);
    return offsetBy(
      writer,
      pointer,
      step * dice.below((1 + Math.min((pointer.room - LEAST_ROOM) / step, 3)) | 0),
    );
  }
  if (way < 8) return generic(writer, pointer);
  const other = dice.recent(writer.pointers);
  const pair =
    other.type === pointer.type ? [pointer, other] : [pointer, other].map((each) => generic(writer, each));
  return eitherOf(writer.select(writer.condition(), ...pair), pair);
}

export function somePointer(writer, mustBeWritable = false) {
  const { dice } = writer;
  const known = dice.recent(writer.pointers);
  const pointer = dice.chance(50) ? derive(writer, known) : known;
  if (pointer !== known) writer.pointers.push(pointer);
  return mustBeWritable && pointer.isConstant
    ? dice.recent(writer.pointers.filter((each) => !each.isConstant))
    : pointer;
}

const sizeOf = (type) => Math.ceil(widthOf(type) / 8);
const modifier = ({ dice }) => (dice.chance(4) ? 'volatile ' : '');

function load(writer, type, pointer) {
  writer.keep(
    writer.define(type, `load ${modifier(writer)}${type}, ${typed(pointer)}, align ${pointer.align}`),
  );
}

function store(writer, type, pointer) {
  const value = writer.quiet(writer.operand(type));
  writer.emit(`store ${modifier(writer)}${typed(value)}, ${typed(pointer)}, align ${pointer.align}`);
}

function access(writer) {
  const writes = writer.dice.chance(50);
  (writes ? store : load)(writer, writer.anyType(), somePointer(writer, writes));
}

/** Neighbouring accesses, which invite vectorising, with others between them that may forbid it. */
function run(writer) {
  const { dice } = writer;
  const type = dice.pick(writer.anyType(), 'i32', 'i8');
  const action = dice.pick(load, store);
  const pointer = somePointer(writer, true);
  const order = dice.pick([0, 1], [0, 1, 2, 3], [0, 1, 2, 3], [3, 2, 1, 0], [1, 0, 2], [0, 2, 1, 0, 3]);
  for (const index of order.filter((each) => (each + 1) * sizeOf(type) <= LEAST_ROOM)) {
    const neighbour = (element) => offsetBy(writer, pointer, element * sizeOf(type));
    action(writer, type, neighbour(index));
    if (dice.chance(15)) access(writer);
    if (dice.chance(15)) dice.pick(load, store)(writer, dice.pick(type, 'i8'), neighbour(dice.below(2)));
  }
}

function transfer(writer) {
  const { dice } = writer;
  const [target, source] = [somePointer(writer, true), somePointer(writer)];
  const space = ({ type }) => `p${/\d/.exec(type) ?? 0}`;
  const aligned = (pointer) => ({ type: pointer.type, name: `align ${pointer.align} ${pointer.name}` });
  const variable = () => writer.binary('and', writer.value('i32'), constant('i32', LEAST_ROOM - 1));
  const tail = [
    dice.chance(25) ? variable() : constant('i32', dice.pick(3, 8, 12, 16, 32)),
    constant('i1', 0),
  ];
  if (dice.chance(40))
    writer.intrinsic('void', `memset.${space(target)}.i32`, aligned(target), writer.operand('i8'), ...tail);
  else
    writer.intrinsic(
      'void',
      `memmove.${space(target)}.${space(source)}.i32`,
      aligned(target),
      aligned(source),
      ...tail,
    );
}

function atomic(writer) {
  const { dice } = writer;
  const pointer = somePointer(writer, true);
  const type = `i${8 * Math.min(pointer.align, dice.pick(1, 2, 4, 4, 8))}`;
  const operation = dice.pick('xchg', 'add', 'sub', 'and', 'or', 'xor', 'nand', 'min', 'umax');
  const ordering = dice.pick('monotonic', 'seq_cst');
  writer.keep(
    writer.define(
      type,
      `atomicrmw ${operation} ${typed(pointer)}, ${typed(writer.operand(type))} ${ordering}`,
    ),
  );
}

/** Loads a vector, reverses it, and stores it elsewhere. */
function vector(writer) {
  const element = writer.dice.pick('i8', 'i16', 'i32', 'i64', 'half', 'float');
  const [source, target] = [somePointer(writer), somePointer(writer, true)];
  const type = `<4 x ${element}>`;
  const loaded = writer.define(type, `load ${type}, ${typed(source)}, align ${source.align}`);
  const lane = writer.define(element, `extractelement ${typed(loaded)}, i32 ${writer.dice.below(4)}`);
  writer.keep(lane);
  const mask = '<4 x i32> <i32 3, i32 2, i32 1, i32 0>';
  const reversed = writer.define(type, `shufflevector ${typed(loaded)}, ${type} poison, ${mask}`);
  const stored = isFloat(element) ? reversed : writer.binary('add', reversed, loaded);
  writer.emit(`store ${typed(stored)}, ${typed(target)}, align ${target.align}`);
}

export const ACCESSES = { access, run, transfer, atomic, vector };
