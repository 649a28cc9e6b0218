/** Translates the terms of rules into SMT-LIB. */
import { floatFormat } from '../../ir/floats.ts';
import type { Operator } from '../../passes/select/operators.ts';
import type { TypedTerm } from '../../passes/select/rule.ts';
import { constant, FLOAT_SEMANTICS, INTEGER_SEMANTICS, slice } from './semantics.ts';

/** Thrown for a rule that cannot be put to z3 at all. */
export class Unprovable extends Error {}

const OPERAND_NAMES = ['a', 'b', 'c', 'd'];

export function bitSort(width: number): string {
  return `(_ BitVec ${width})`;
}

/** A rule's variable, such as `?x` or `#c`, as a symbol. */
export function symbolOf(name: string): string {
  return `|${name}|`;
}

/** How a float operator reads its registers. */
interface Lanes {
  readonly count: number;
  readonly width: number;
  /** The indices of the sort: the bits of the exponent and of the significand. */
  readonly format: string;
  readonly quietNaN: string;
}

function lanesOf({ row }: Operator): Lanes {
  const { element, length } = row.results[0];
  const { exponentBits, fractionBits } = floatFormat(element);
  const quietNaN = constant(((2n << BigInt(exponentBits)) - 1n) << BigInt(fractionBits - 1), element.bits);
  return { count: length, width: element.bits, format: `${exponentBits} ${fractionBits + 1}`, quietNaN };
}

type Operation = Extract<TypedTerm, { kind: 'operation' }>;

function isFloat(term: TypedTerm): term is Operation {
  return term.kind === 'operation' && Object.hasOwn(FLOAT_SEMANTICS, term.operator.name);
}

function flushed(term: string, { flavor }: Operator, { format }: Lanes): string {
  if (!flavor?.endsWith('.ftz')) return term;
  const zero = `(ite (fp.isNegative x) (_ -zero ${format}) (_ +zero ${format}))`;
  return `(let ((x ${term})) (ite (fp.isSubnormal x) ${zero} x))`;
}

function bind(names: readonly string[], values: readonly string[], body: string): string {
  return `(let (${values.map((value, n) => `(${names[n]} ${value})`).join(' ')}) ${body})`;
}

/** Floats stay floats from one float operator to the next, where z3 reasons best about them. */
export class Encoder {
  private readonly unknowns = new Map<string, string>();

  /** Declares the unknown functions that the encoded terms use. */
  declarations(): string {
    return [...this.unknowns.values()].join('\n');
  }

  /** Whether `to` can stand for `from`. A float operator that gives a NaN may give any NaN. */
  agree(from: TypedTerm, to: TypedTerm): string {
    if (!isFloat(from)) return `(= ${this.bits(from)} ${this.bits(to)})`;
    const lanes = lanesOf(from.operator);
    const equalities = Array.from(
      { length: lanes.count },
      (_, lane) => `(= ${this.float(from, lanes, lane)} ${this.float(to, lanes, lane)})`,
    );
    return `(and ${equalities.join(' ')})`;
  }

  bits(term: TypedTerm): string {
    if (term.kind === 'variable') return symbolOf(term.name);
    if (term.kind === 'literal') return constant(term.bits, term.width);
    const { name, width, operandWidths } = term.operator;
    if (Object.hasOwn(FLOAT_SEMANTICS, name)) return this.bitsOfFloat(term);
    if (!Object.hasOwn(INTEGER_SEMANTICS, name)) {
      throw new Unprovable(`the operator ${name} has no semantics: add a line to lab/prove/semantics.ts`);
    }
    const meaning = INTEGER_SEMANTICS[name];
    const body =
      typeof meaning === 'string' ? meaning : meaning({ result: width, operand: operandWidths[0] });
    const operands = term.operands.map((operand) => this.bits(operand));
    return bind(
      OPERAND_NAMES,
      operands,
      this.close(body, term.operator, operandWidths.map(bitSort), bitSort(width)),
    );
  }

  /** One lane of a term, as a float. */
  private float(term: TypedTerm, lanes: Lanes, lane: number): string {
    const convert = `(_ to_fp ${lanes.format})`;
    if (!isFloat(term) || lanesOf(term.operator).format !== lanes.format) {
      return `(${convert} ${slice(this.bits(term), lane * lanes.width, lanes.width)})`;
    }
    const { operator } = term;
    const sort = `(_ FloatingPoint ${lanes.format})`;
    const operands = term.operands.map((operand) =>
      flushed(this.float(operand, lanes, lane), operator, lanes),
    );
    const meaning = FLOAT_SEMANTICS[operator.name].replace(/\bone\b/g, `(${convert} RNE 1.0)`);
    const body = this.close(
      meaning,
      operator,
      operands.map(() => sort),
      sort,
    );
    return flushed(bind(OPERAND_NAMES, operands, body), operator, lanes);
  }

  private bitsOfFloat(term: Operation): string {
    const lanes = lanesOf(term.operator);
    const parts = Array.from({ length: lanes.count }, (_, lane) => {
      const payload = this.declare(`NaN ${this.unknowns.size}`, [], bitSort(lanes.width));
      const bits = `(ite (fp.isNaN x) (bvor ${lanes.quietNaN} ${payload}) (fp.to_ieee_bv x))`;
      return bind(['x'], [this.float(term, lanes, lane)], bits);
    });
    return parts.reduce((low, high) => `(concat ${high} ${low})`);
  }

  /** Replaces `open` by an unknown function of the operands. Each operator has its own. */
  private close(body: string, operator: Operator, operandSorts: readonly string[], sort: string): string {
    const operands = OPERAND_NAMES.slice(0, operandSorts.length).join(' ');
    const name = `open ${operator.name}:${operator.flavor}`;
    return body.replace(/\bopen\b/g, () => `(${this.declare(name, operandSorts, sort)} ${operands})`);
  }

  private declare(name: string, operandSorts: readonly string[], sort: string): string {
    this.unknowns.set(name, `(declare-fun ${symbolOf(name)} (${operandSorts.join(' ')}) ${sort})`);
    return symbolOf(name);
  }
}
