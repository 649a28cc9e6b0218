/** Writes one function of a random program, and keeps track of what its next statement may use. */
import { Random } from '../../sim/machine/random.ts';
import { bitsOfDouble } from '../support/bytes.ts';

export const THREADS = 8;
/** How many integers and how many doubles each thread is given. */
export const INPUTS = 12;
const WIDTHS = { half: 16, float: 32, double: 64 };
export const PREDICATES = 'eq ne ult ule ugt uge slt sle sgt sge'.split(' ');
export const FLOAT_PREDICATES = 'oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge'.split(' ');

export const isFloat = (type) => type in WIDTHS;
export const widthOf = (type) => WIDTHS[type] ?? Number(type.slice(1));
export const typed = ({ type, name }) => `${type} ${name}`;

export function constant(type, value) {
  if (type === 'i1') return { type, name: String(BigInt(value) % 2n !== 0n) };
  if (!isFloat(type)) return { type, name: String(BigInt.asIntN(widthOf(type), BigInt(value))) };
  return { type, name: `0x${bitsOfDouble(value).toString(16).padStart(16, '0')}` };
}

export class Dice extends Random {
  pick(...choices) {
    return choices[this.below(choices.length)];
  }

  chance(percent) {
    return this.below(100) < percent;
  }

  /** Mostly one of the last. */
  recent(items) {
    return items.at(-1 - this.below(1 + this.below(items.length)));
  }

  /** An integer near an edge of this width or of a narrower one, or else any. */
  integer(bits) {
    const power = 1n << BigInt(this.pick(this.below(bits), bits - 1, 7, 8, 15, 16, 31, 32));
    const any = (BigInt(this.word()) << 96n) ^ (BigInt(this.word()) << 32n) ^ BigInt(this.word() >>> 0);
    const small = BigInt(this.below(20) - 4);
    return BigInt.asUintN(bits, this.pick(small, small, power, power - 1n, -power, any, any, any % power));
  }

  /** A value that every float type holds exactly. */
  real() {
    return this.pick(
      0,
      -0,
      1,
      -1,
      2,
      0.5,
      Infinity,
      (this.below(255) - 127) / 8,
      (this.below(255) - 127) * 4,
    );
  }
}

export class Writer {
  lines = ['entry:'];
  block = 'entry';
  /** What dominates the present point: values, pointers, and indices with a known greatest value. */
  values = [];
  pointers = [];
  indices = [];
  used = new Set();
  loopDepth = 0;
  serial = 0;
  dice = new Dice(0);

  constructor(module, resultType) {
    this.module = module;
    this.resultType = resultType;
  }

  fresh(prefix) {
    return `${prefix}${this.serial++}`;
  }

  emit(text) {
    this.lines.push(`  ${text}`);
  }

  define(type, text) {
    const name = this.fresh('%v');
    this.emit(`${name} = ${text}`);
    return { type, name };
  }

  start(label) {
    this.lines.push(`${label}:`);
    this.block = label;
  }

  /** A phi whose edges may be added later. */
  phi(type) {
    const value = this.define(type, `phi ${type}`);
    const line = this.lines.length - 1;
    const add = ({ name }, block) => {
      this.lines[line] += `${this.lines[line].endsWith(']') ? ',' : ''} [${name}, %${block}]`;
    };
    return { ...value, add };
  }

  binary(operator, a, b) {
    return this.define(a.type, `${operator} ${typed(a)}, ${b.name}`);
  }

  compare(predicate, a, b) {
    return this.define('i1', `${isFloat(a.type) ? 'f' : 'i'}cmp ${predicate} ${typed(a)}, ${b.name}`);
  }

  select(condition, a, b) {
    return this.define(a.type, `select ${[condition, a, b].map(typed).join(', ')}`);
  }

  cast(operator, value, type) {
    return this.define(type, `${operator} ${typed(value)} to ${type}`);
  }

  resize(value, type, extension = this.dice.pick('zext', 'sext')) {
    if (value.type === type) return value;
    return this.cast(widthOf(type) < widthOf(value.type) ? 'trunc' : extension, value, type);
  }

  intrinsic(type, name, ...operands) {
    this.module.declarations.add(
      `declare ${type} @llvm.${name}(${operands.map((each) => each.type).join(', ')})`,
    );
    const call = `call ${type} @llvm.${name}(${operands.map(typed).join(', ')})`;
    return type === 'void' ? this.emit(call) : this.define(type, call);
  }

  /** The bits of a NaN are unspecified, so they are fixed wherever they could be seen. */
  quiet(value) {
    if (!isFloat(value.type)) return value;
    return this.select(this.compare('uno', value, value), constant(value.type, 7), value);
  }

  integerType() {
    return this.dice.pick(...this.module.integers);
  }

  anyType() {
    return this.dice.pick(...this.module.integers, ...this.module.floats);
  }

  constant(type) {
    return constant(type, isFloat(type) ? this.dice.real() : this.dice.integer(widthOf(type)));
  }

  input(type) {
    const [source, buffer] = isFloat(type) ? ['double', '%reals'] : ['i64', '%integers'];
    const address = this.define(
      'ptr',
      `getelementptr ${source}, ptr ${buffer}, i64 ${this.dice.below(INPUTS)}`,
    );
    if (isFloat(type) && type !== source)
      return this.cast('fptrunc', this.define(source, `load double, ${typed(address)}`), type);
    const loaded = isFloat(type) || !/^i(8|16|32)$/.test(type) ? source : type;
    return this.resize(this.define(loaded, `load ${loaded}, ${typed(address)}`), type);
  }

  /** A value that is not known at compile time: mostly a recent one, and otherwise a new input. */
  value(type) {
    const candidates = this.values.filter((value) => value.type === type);
    if (candidates.length === 0 || this.dice.chance(12)) this.keep(this.input(type));
    const value = this.dice.recent(this.values.filter((each) => each.type === type));
    this.used.add(value.name);
    return value;
  }

  operand(type) {
    return this.dice.chance(25) ? this.constant(type) : this.value(type);
  }

  condition() {
    if (this.dice.chance(20)) return this.value('i1');
    const type = this.anyType();
    const predicates = isFloat(type) ? FLOAT_PREDICATES : PREDICATES;
    return this.keep(this.compare(this.dice.pick(...predicates), this.value(type), this.operand(type)));
  }

  keep({ type, name }) {
    this.values.push({ type, name });
    return { type, name };
  }

  /** Writes a value to a cell of the output. In a loop, every iteration may leave its mark there. */
  observe(value) {
    const bits = isFloat(value.type)
      ? this.cast('bitcast', this.quiet(value), `i${widthOf(value.type)}`)
      : value;
    const type = `i${Math.max(8, 2 ** Math.ceil(Math.log2(widthOf(bits.type))))}`;
    const cell = this.define('ptr', `getelementptr i128, ptr %out, i64 ${THREADS * this.module.cells++}`);
    let mark = this.resize(bits, type);
    if (this.loopDepth > 0 && this.dice.chance(60)) {
      const earlier = this.define(type, `load ${type}, ${typed(cell)}`);
      mark = this.binary('add', this.binary('mul', earlier, constant(type, 3)), mark);
    }
    this.emit(`store ${typed(mark)}, ${typed(cell)}`);
  }

  /** Returns a function that observes what has been defined since, and forgets it. */
  openScope() {
    const [values, pointers, indices] = [this.values.length, this.pointers.length, this.indices.length];
    return () => {
      // Observing a value that is already used would stop it from being fused into its user.
      for (const value of this.values.splice(values)) {
        if (!this.used.has(value.name) || this.dice.chance(35)) this.observe(value);
      }
      this.pointers.length = pointers;
      this.indices.length = indices;
    };
  }

  /** Each statement has dice of its own, so that dropping one while shrinking disturbs the others little. */
  statements(statements) {
    const outer = this.dice;
    for (const statement of statements) {
      this.dice = new Dice(statement.seed);
      this.module.kinds[statement.kind](this, statement);
    }
    this.dice = outer;
  }
}
