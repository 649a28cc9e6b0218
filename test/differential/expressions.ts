/**
 * Statements that compute. Expressions are defined for all values of their leaves:
 *
 *     a b x   values          c d   constants       j k   shift constants    s   a shift value
 *     y z     narrow values   p q   predicates      K     the width less k   H   the narrow width
 *     m       k low ones      P     2 to the k      D     a safe divisor     B   the top bit's index
 *
 * `a|b` is either operator, `low` truncates to the narrow type, and `add.nsw` has a flag.
 */
import { parseTerm } from '../../egraph/index.ts';
import { constant, FLOAT_PREDICATES, isFloat, PREDICATES, widthOf } from './writer.ts';

const LOGIC = 'and|or|xor';
const RING = 'add|sub|mul';
const SHIFT = 'shl|lshr|ashr';
const EXTEND = 'zext|sext';
const DIVIDE = 'udiv|sdiv|urem|srem';
const EXTREMUM = 'smin|smax|umin|umax';
const TEST = PREDICATES.join('|');
const FLOAT_TEST = FLOAT_PREDICATES.join('|');
const FIELD = 'fadd|fsub|fmul|fdiv';

const rows = (text) => text.trim().split(/\s*[;\n]\s*/);

const INTEGER_IDIOMS = rows(`
  (${RING}|${LOGIC} a b|c|0|1|-1|a); (${RING} c|0 a); (${RING} (${RING} a|c b|c) b|d|x|a)
  (add|sub (mul|shl a j) b|c); (add (mul a b) x|c); (mul (add a c) d|P); (add a (sub 0 b))
  (${LOGIC} (${LOGIC} a b|c|m) a|b|d|m|-1); (xor (xor a x) (xor b x)); (xor (xor a -1) -1|b)
  (${SHIFT} a k|s); (${SHIFT} (${SHIFT} a k) j|k); (${SHIFT} c|1 s); (${LOGIC} (${SHIFT} a j|k) m|c)
  (${SHIFT} (${LOGIC}|add a c|m) j|k); (or|add|xor (shl a k) (lshr a|b K|j)); (ashr|lshr (shl a H) H)
  (fshl|fshr a a|b k|x); (ctpop|ctlz|cttz|abs|bitreverse a); (abs|ctpop|ctlz (and|lshr a j))
  (${DIVIDE} a D|P); (${DIVIDE} (${EXTEND} y) D); (${DIVIDE} (and a m) (or (and b m) 1))
  (udiv|urem a (or b 1))
  (sub a (mul (udiv|sdiv a D) D)); (${DIVIDE} (lshr a k) (add (zext y) 1))
  (${EXTREMUM} a b|c); (${EXTREMUM} (${EXTREMUM} a 0|c|b) d|m|0); (${EXTREMUM} (${EXTEND} y) (${EXTEND} z))
  (uadd.sat|sadd.sat|usub.sat|ssub.sat a b|c)
  (${RING} (${EXTEND} y) (${EXTEND} z)); (add (mul (${EXTEND} y) (${EXTEND} z)) a); (mul|shl (${EXTEND} y) k)
  (mul (and a m) c|P|m); (low (lshr|ashr (mul (${EXTEND} y) (${EXTEND} z)) H|k)); (low (lshr|ashr a H|k))
  (${EXTEND} (low a)); (${EXTEND} (low (${LOGIC}|${RING} a m|c))); (low (${LOGIC}|${RING} (${EXTEND} y) a|c))
  (or|add (shl (zext y) H) (zext z)); (lshr (or (shl (zext y) H) (${EXTEND} z)) H|k)
  (${EXTEND} (${RING} y z))
  (add.nuw.nsw (and a m) (zext p)); (add.nsw (ashr a 2) (ashr b|c 2)); (sub.nuw (or a c) c)
  (or.disjoint (shl a k) (and b|c m))
  (shl.nuw (lshr a k) k); (lshr.exact (shl a k) k)
  (${TEST} a b|c|a|0); (${TEST} (${LOGIC}|${RING} a c|m) d|0|a); (${TEST} (${EXTEND} y) c|m|P)
  (${TEST} (${SHIFT} a k) c|P|0)
  (${TEST} (${EXTEND} y) (${EXTEND} z)); (${TEST} (select p c d) c|d|a); (xor (${TEST} a b|c) true)
  (${LOGIC} p q); (${LOGIC} (${LOGIC} p q) (xor p true)); (select p q|true|false q|p|false)
  (${LOGIC} (${TEST} a c) (${TEST} a d))
  (select p a|c b|d); (select (${TEST} a b) a|b b|a); (select (${TEST} a c) a|c c|d)
  (select (xor p true) a b)
  (select (slt a 0) (sub 0 a) a); (select p (select p|q a b) x); (${RING}|${LOGIC} a (${EXTEND} p))
  (${EXTEND} (select p y z))
  (xor|and a (ashr a|b B))`);

const FLOAT_IDIOMS = rows(`
  (${FIELD} a b|c|a); (${FIELD} c a); (fadd|fsub (fmul a b|c) x); (fsub|fadd x (fmul a b))
  (${FIELD} (${FIELD} a c) d)
  (${FIELD} (fneg|fabs a) b); (${FIELD} a (fneg b)); (fneg|fabs (fneg|fabs|sqrt a)); (fneg (${FIELD} a b))
  (fma a b|c (fneg x))
  (floor|ceil|trunc|rint|round a); (minimum|maximum a b|c); (copysign a (quiet b))
  (fadd 0 (minnum|maxnum (quiet a) (quiet b|c)))
  (${FLOAT_TEST} a b|c); (xor (${FLOAT_TEST} a b) true); (select (${FLOAT_TEST} a b) a b)
  (select p a|c (fneg a))`);

const BINARY = new RegExp(`^(${[RING, LOGIC, SHIFT, DIVIDE, FIELD].join('|')})(\\.|$)`);

const suffixOf = (type) => (isFloat(type) ? `f${widthOf(type)}` : type);

function leavesOf(writer, type) {
  const { dice } = writer;
  const width = widthOf(type);
  const narrow = `i${dice.pick(...[8, 16, 32, 32, 64, width >> 1].filter((bits) => bits < width))}`;
  const k = dice.pick(1 + dice.below(width - 2), 1 + dice.below(4), width >> 1);
  const divisor = dice.pick(2, 3, 5, 7, 10, 12, 100, -3, -8, 1000003);
  const numbers = { k, j: dice.below(width), K: width - k, H: widthOf(narrow), B: width - 1, D: divisor };
  Object.assign(numbers, { m: (1n << BigInt(k)) - 1n, P: 1n << BigInt(k) });
  const variables = { a: type, b: type, x: type, y: narrow, z: narrow, p: 'i1', q: 'i1' };
  const make = (leaf) => {
    if (leaf in variables) return leaf === 'p' ? writer.condition() : writer.value(variables[leaf]);
    if (leaf === 'c' || leaf === 'd') return writer.constant(type);
    if (leaf === 'true' || leaf === 'false') return { type: 'i1', name: leaf };
    if (leaf !== 's') return constant(type, numbers[leaf] ?? Number(leaf));
    return writer.binary('and', writer.value(type), constant(type, 2 ** Math.floor(Math.log2(width)) - 1));
  };
  const made = new Map();
  return { narrow, leaf: (name) => made.get(name) ?? made.set(name, make(name)).get(name) };
}

function apply(writer, operator, operands, type, narrow) {
  const [a, b] = operands;
  if (BINARY.test(operator)) return writer.binary(operator.replaceAll('.', ' '), a, b);
  if (PREDICATES.includes(operator) || FLOAT_PREDICATES.includes(operator))
    return writer.compare(operator, a, b);
  if (operator === 'select') return writer.select(...operands);
  if (operator === 'low') return writer.resize(a, narrow);
  if (operator === 'zext' || operator === 'sext') return writer.resize(a, type, operator);
  if (operator === 'quiet') return writer.quiet(a);
  if (operator === 'fneg') return writer.define(type, `fneg ${type} ${a.name}`);
  const neverPoison = /^(abs|ctlz|cttz)$/.test(operator) ? [constant('i1', 0)] : [];
  return writer.intrinsic(type, `${operator}.${suffixOf(type)}`, ...operands, ...neverPoison);
}

function idiom(writer, type, idioms) {
  const { narrow, leaf } = leavesOf(writer, type);
  const write = ({ head, children }) => {
    const operator = writer.dice.pick(...head.split('|'));
    return children.length === 0
      ? leaf(operator)
      : apply(writer, operator, children.map(write), type, narrow);
  };
  writer.keep(write(parseTerm(writer.dice.pick(...idioms))));
}

function convert(writer) {
  const { dice } = writer;
  const [value, type] = [writer.value(writer.anyType()), writer.anyType()];
  const sign = dice.pick('s', 'u');
  if (!isFloat(value.type)) {
    return writer.keep(isFloat(type) ? writer.cast(`${sign}itofp`, value, type) : writer.resize(value, type));
  }
  if (!isFloat(type))
    return writer.keep(writer.intrinsic(type, `fpto${sign}i.sat.${type}.${suffixOf(value.type)}`, value));
  if (type === value.type)
    return writer.keep(writer.cast('bitcast', writer.quiet(value), `i${widthOf(type)}`));
  return writer.keep(writer.cast(widthOf(type) < widthOf(value.type) ? 'fptrunc' : 'fpext', value, type));
}

/** Products and sums of bytes are exact, so fusing them changes nothing but the sign of a zero. */
function contractible(writer) {
  const { dice } = writer;
  const type = dice.pick('float', 'double');
  const [a, b, c] = [0, 1, 2].map(() => writer.cast('sitofp', writer.value('i8'), type));
  const product = writer.binary('fmul contract', a, b);
  const sum = writer.binary(
    dice.pick('fadd contract', 'fsub contract'),
    ...dice.pick([product, c], [c, product]),
  );
  for (const result of dice.pick([sum], [sum, product])) writer.keep(writer.cast('fptosi', result, 'i32'));
}

function overflow(writer) {
  const type = writer.integerType();
  const name = `${writer.dice.pick('uadd', 'sadd', 'usub', 'ssub', 'umul', 'smul')}.with.overflow.${type}`;
  const pair = writer.intrinsic(`{ ${type}, i1 }`, name, writer.value(type), writer.operand(type));
  for (const [index, part] of [type, 'i1'].entries()) {
    writer.keep(writer.define(part, `extractvalue ${pair.type} ${pair.name}, ${index}`));
  }
}

export const EXPRESSIONS = {
  integer: (writer) => idiom(writer, writer.integerType(), INTEGER_IDIOMS),
  float: (writer) => idiom(writer, writer.dice.pick(...writer.module.floats), FLOAT_IDIOMS),
  convert,
  contractible,
  overflow,
};
