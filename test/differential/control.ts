/** Statements that hold others: branches, loops and calls. */
import { eitherOf, generic, LEAST_ROOM, somePointer } from './memory.ts';
import { constant, typed, Writer, widthOf } from './writer.ts';

const MAX_TRIPS = 4;

function someTypes(writer) {
  return Array.from({ length: writer.dice.below(4) }, () =>
    writer.dice.pick(writer.anyType(), 'i32', 'i32', 'i1'),
  );
}

/** Writes the arms that a terminator leads to, and joins some values and a pointer from them. */
function fork(writer, bodies, terminator) {
  const types = someTypes(writer);
  const joinsPointer = writer.dice.chance(30);
  const labels = bodies.map(() => writer.fresh('arm'));
  const join = writer.fresh('join');
  writer.emit(terminator(labels.map((label) => `label %${label}`)));
  const arms = bodies.map((body, index) => {
    writer.start(labels[index]);
    const close = writer.openScope();
    writer.statements(body);
    const values = types.map((type) => writer.operand(type));
    const pointer = joinsPointer ? generic(writer, somePointer(writer)) : undefined;
    close();
    writer.emit(`br label %${join}`);
    return { values, pointer, block: writer.block };
  });
  writer.start(join);
  const merge = (type, choose) => {
    const phi = writer.phi(type);
    for (const arm of arms) phi.add(choose(arm), arm.block);
    return phi;
  };
  for (const [index, type] of types.entries()) writer.keep(merge(type, ({ values }) => values[index]));
  const pointerOf = ({ pointer }) => pointer;
  if (joinsPointer) writer.pointers.push(eitherOf(merge('ptr', pointerOf), arms.map(pointerOf)));
}

function branch(writer, { first, second }) {
  const condition = writer.condition();
  const bodies = [first, writer.dice.pick(second, [])];
  fork(writer, bodies, (labels) => `br ${typed(condition)}, ${labels.join(', ')}`);
}

function choose(writer, { first, second }) {
  const { dice } = writer;
  const type = writer.integerType();
  const selector = writer.binary('and', writer.value(type), constant(type, dice.pick(3, 7, 15)));
  const cases = (labels) =>
    Array.from({ length: 1 + dice.below(9) }, (_, value) => `${type} ${value}, ${dice.pick(...labels)}`);
  fork(writer, [first, second, []], (labels) => {
    const everyArm = `${type} 14, ${labels[1]} ${type} 15, ${labels[2]}`;
    return `switch ${typed(selector)}, ${labels[0]} [${cases(labels).join(' ')} ${everyArm}]`;
  });
}

function leave(writer) {
  const [out, on] = [writer.fresh('leave'), writer.fresh('stay')];
  const rarely = writer.binary('and', writer.condition(), writer.condition());
  const result = writer.resultType === 'void' ? 'void' : typed(writer.operand(writer.resultType));
  writer.emit(`br ${typed(rarely)}, label %${out}, label %${on}`);
  writer.start(out);
  writer.emit(`ret ${result}`);
  writer.start(on);
}

/** How to step and to test a counter that goes up from 0 or down to 0. With a bias, it wraps on its way. */
function planCounter(writer) {
  const { dice } = writer;
  const type = dice.pick('i32', 'i32', 'i64', 'i16');
  const number = (value) => constant(type, value);
  const step = dice.pick(1, 1, 2, 3);
  const some = () =>
    writer.binary('add', writer.binary('and', writer.value(type), number(MAX_TRIPS - 1)), number(1));
  const span = dice.chance(30)
    ? number(step * (1 + dice.below(MAX_TRIPS)))
    : writer.binary('mul', some(), number(step));
  const goesUp = dice.chance(70);
  const bias = dice.chance(20) ? number(dice.pick(-2n, (1n << BigInt(widthOf(type) - 1)) - 2n)) : undefined;
  const [first, last] = (goesUp ? [number(0), span] : [span, number(0)]).map((end) =>
    bias ? writer.binary('add', end, bias) : end,
  );
  const predicate = bias ? 'ne' : dice.pick('ne', goesUp ? 'slt' : 'sgt', goesUp ? 'ult' : 'ugt');
  const operator = bias ? 'add' : dice.pick('add', 'add nsw');
  return {
    first,
    indexOf: (counter) => ({
      ...(bias ? writer.binary('sub', counter, bias) : counter),
      greatest: step * MAX_TRIPS,
    }),
    next: (counter) => writer.binary(operator, counter, number(goesUp ? step : -step)),
    goesOn: (counter) => writer.compare(predicate, counter, last),
  };
}

/** Starts a block with a phi for each initial value, which comes from the block `from`. */
function startWithPhis(writer, label, initials, from) {
  writer.start(label);
  return initials.map((initial) => {
    const phi = writer.phi(initial.type);
    phi.add(initial, from);
    return phi;
  });
}

function feed(phis, values, from) {
  for (const [index, phi] of phis.entries()) phi.add(values[index], from);
}

/** It may be tested at its top, bottom and middle. What dominates the exit stays in use after it. */
function loop(writer, { first, second }) {
  const { dice } = writer;
  const plan = planCounter(writer);
  const types = someTypes(writer);
  const start = somePointer(writer);
  const stride = Math.min(dice.pick(0, 4, 16), start.room >= LEAST_ROOM + 16 * MAX_TRIPS ? 16 : 0);
  const initials = [plan.first, start, ...types.map((type) => writer.operand(type))];
  const [header, exit] = [writer.fresh('loop'), writer.fresh('done')];
  writer.emit(`br label %${header}`);
  const phis = startWithPhis(writer, header, initials, writer.block);
  const [counter, cursor, ...carried] = phis;
  const align = Math.min(start.align, stride || start.align);
  writer.pointers.push({ ...start, name: cursor.name, room: start.room - stride * MAX_TRIPS, align });
  writer.indices.push(plan.indexOf(counter));
  for (const value of [counter, ...carried]) writer.keep(value);

  let close = null;
  const exitUnless = (condition) => {
    const on = writer.fresh('body');
    writer.emit(`br ${typed(condition)}, label %${on}, label %${exit}`);
    writer.start(on);
    close ??= writer.openScope();
  };
  const testsAtTop = dice.chance(30);
  writer.loopDepth++;
  if (testsAtTop) exitUnless(plan.goesOn(counter));
  writer.statements(first);
  if (dice.chance(25)) exitUnless(writer.condition());
  writer.statements(second);
  const next = plan.next(counter);
  const moved = writer.define(cursor.type, `getelementptr i8, ${typed(cursor)}, i32 ${stride}`);
  const updates = carried.map(({ type }) =>
    dice.chance(25) ? dice.pick(...carried.filter((other) => other.type === type)) : writer.value(type),
  );
  close?.();
  writer.loopDepth--;
  feed(phis, [next, moved, ...updates], writer.block);
  writer.emit(
    testsAtTop ? `br label %${header}` : `br ${typed(plan.goesOn(next))}, label %${header}, label %${exit}`,
  );
  writer.start(exit);
}

/** An irreducible loop, which may be entered at either of its halves. */
function tangle(writer, { first, second }) {
  const plan = planCounter(writer);
  const types = someTypes(writer);
  const initials = [plan.first, ...types.map((type) => writer.operand(type))];
  const [top, middle, exit] = ['top', 'middle', 'done'].map((prefix) => writer.fresh(prefix));
  writer.emit(`br ${typed(writer.condition())}, label %${top}, label %${middle}`);
  const entry = writer.block;
  const half = (phis, body) => {
    const close = writer.openScope();
    for (const phi of phis) writer.keep(phi);
    writer.statements(body);
    const values = types.map((type) => writer.value(type));
    close();
    return values;
  };
  writer.loopDepth++;
  const topPhis = startWithPhis(writer, top, initials, entry);
  const halfway = [topPhis[0], ...half(topPhis, first)];
  writer.emit(`br label %${middle}`);
  const from = writer.block;
  const middlePhis = startWithPhis(writer, middle, initials, entry);
  feed(middlePhis, halfway, from);
  const values = half(middlePhis, second);
  const next = plan.next(middlePhis[0]);
  writer.loopDepth--;
  feed(topPhis, [next, ...values], writer.block);
  writer.emit(`br ${typed(plan.goesOn(next))}, label %${top}, label %${exit}`);
  writer.start(exit);
  for (const value of values.filter(({ name }) => name.startsWith('%'))) writer.keep(value);
}

function call(writer, { first }) {
  const { dice, module } = writer;
  const callee = new Writer(module, writer.anyType());
  const pointers = [somePointer(writer), somePointer(writer, true)];
  const values = someTypes(writer).map((type) => writer.operand(type));
  const parameter = (given) => ({ ...given, name: callee.fresh('%given') });
  callee.pointers = pointers.map(parameter);
  callee.dice = dice;
  callee.loopDepth = writer.loopDepth;
  const close = callee.openScope();
  callee.values = values.map(parameter);
  const buffers = ['ptr %integers', 'ptr %reals', 'ptr %out'];
  const parameters = [...buffers, ...[...callee.pointers, ...callee.values].map(typed)];
  callee.statements(first);
  const result = callee.value(callee.resultType);
  close();
  callee.emit(`ret ${typed(result)}`);
  const signature = `${result.type} @f${module.functions.length}`;
  const attribute = dice.pick('noinline', 'noinline', 'alwaysinline');
  module.functions.push(
    `define internal ${signature}(${parameters.join(', ')}) ${attribute} {\n${callee.lines.join('\n')}\n}`,
  );
  const operands = [...buffers, ...[...pointers, ...values].map(typed)];
  writer.keep(writer.define(result.type, `call ${signature}(${operands.join(', ')})`));
}

export const CONTROL = { branch, choose, leave, loop, tangle, call };
