/**
 * Rules as data. The same value drives the matcher and the prover.
 *
 * A term is an s-expression over the names of `ir/ptx/table/arithmetic.ts`. `?x` matches any value and
 * `#c` a constant; a number takes the width of its place, and `BITS` is the width of the rule's flavor.
 * An operator's flavor follows from the widths around it, or else is the rule's; `add:i32` states it.
 */
import { parseTerm, type Term } from '../../egraph/index.ts';
import { ARITHMETIC, type Flavor } from '../../ir/ptx/table/arithmetic.ts';
import { integerOperator, type Operator, operatorNamed } from './operators.ts';

export interface Rule {
  readonly name: string;
  readonly from: string;
  readonly to: string;
  /** Predicates that the known bits and ranges must show to be true. */
  readonly when: readonly string[];
  /** The flavors of the root of `from` that it applies to. By default, all that the root has. */
  readonly flavors: readonly Flavor[] | undefined;
  /** Whether `to` is always better, so that `from` is not kept as an alternative. */
  readonly subsumes: boolean;
  /** Whether it is left out under a cost model that prices `to` no lower than `from`. That saves time. */
  readonly ifCheaper: boolean;
}

export interface RuleOptions {
  readonly when?: string | readonly string[];
  readonly flavors?: readonly Flavor[];
  readonly ifCheaper?: boolean;
}

const OPTION_NAMES: readonly string[] = ['when', 'flavors', 'ifCheaper'];

/** An experiment's types are not checked, and a guard that was passed over would give wrong PTX. */
function checkOptions(name: string, options: RuleOptions): void {
  let isKnown = typeof options === 'object';
  for (const option in options) isKnown &&= OPTION_NAMES.includes(option);
  if (!isKnown) throw new Error(`rule ${name}: its options must be { ${OPTION_NAMES.join(', ')} }`);
}

/** Offers `to` as another way to compute `from`. The cost model chooses. */
export function rule(name: string, from: string, to: string, options: RuleOptions = {}): Rule {
  checkOptions(name, options);
  const { when = [], flavors, ifCheaper = false } = options;
  return {
    name,
    from,
    to,
    when: typeof when === 'string' ? [when] : when,
    flavors,
    subsumes: false,
    ifCheaper,
  };
}

/** Replaces `from` by `to`. */
export function simplify(name: string, from: string, to: string, options?: RuleOptions): Rule {
  return { ...rule(name, from, to, options), subsumes: true };
}

export type TypedTerm =
  | { readonly kind: 'variable'; readonly width: number; readonly name: string; readonly isConstant: boolean }
  | { readonly kind: 'literal'; readonly width: number; readonly bits: bigint }
  | {
      readonly kind: 'operation';
      readonly width: number;
      readonly operator: Operator;
      readonly operands: TypedTerm[];
    };

/** A rule at one flavor, with every width and operator settled. */
export interface RuleInstance {
  readonly rule: Rule;
  readonly flavor: Flavor;
  readonly from: TypedTerm;
  readonly to: TypedTerm;
  readonly when: readonly TypedTerm[];
}

export function rootNameOf({ from }: Rule): string {
  return /[^\s()]+/.exec(from)?.[0] ?? from;
}

export function flavorsOf(rule: Rule): readonly Flavor[] {
  const root = rootNameOf(rule);
  if (Object.hasOwn(ARITHMETIC, root)) return rule.flavors ?? ARITHMETIC[root].flavors;
  const hint = root.includes(':') ? "; the option `flavors` states the root's flavor" : '';
  throw new Error(`rule ${rule.name}: it must match a known operator, not ${root}${hint}`);
}

/** Whether the width of its result settles an operator's flavor. That saves making the rows of the others. */
function hasIntegerFlavor(name: string, width: number): boolean {
  if (!Object.hasOwn(ARITHMETIC, name)) return false;
  const { syntax, flavors } = ARITHMETIC[name];
  return syntax.includes('<=T>') && flavors.includes(`i${width}` as Flavor);
}

class Typing {
  private readonly widths = new Map<string, number>();
  isBinding = true;

  constructor(private readonly flavor: Flavor) {}

  type(term: Term, width: number): TypedTerm {
    const { head, children } = term;
    if (children.length > 0) return this.typeOperation(term, this.choose(term, width));
    if (head[0] !== '?' && head[0] !== '#') {
      const value = head === 'BITS' ? bitsOf(this.flavor) : parseLiteral(head);
      return { kind: 'literal', width, bits: BigInt.asUintN(width, value) };
    }
    if (this.isBinding && !this.widths.has(head)) this.widths.set(head, width);
    const bound = this.widths.get(head);
    if (bound === undefined) throw new Error(`${head} is not bound`);
    if (bound !== width) throw new Error(`${head} has ${bound} bits in one place and ${width} in another`);
    return { kind: 'variable', width, name: head, isConstant: head[0] === '#' };
  }

  typeOperation({ head, children }: Term, operator: Operator): TypedTerm {
    const { width, operandWidths } = operator;
    if (children.length !== operandWidths.length)
      throw new Error(`${head} takes ${operandWidths.length} operands`);
    const operands = children.map((child, n) => this.type(child, operandWidths[n]));
    return { kind: 'operation', width, operator, operands };
  }

  /** The operators that a term's head can be, given what is known of its operands. */
  private candidates({ head, children }: Term): Operator[] {
    const [name, stated] = head.split(':');
    if (!Object.hasOwn(ARITHMETIC, name)) throw new Error(`there is no operator ${name}`);
    const widths = children.map((child) => this.widthOf(child));
    return ARITHMETIC[name].flavors
      .filter((flavor) => stated === undefined || flavor === stated)
      .map((flavor) => operatorNamed(name, flavor))
      .filter(({ operandWidths }) =>
        widths.every((width, n) => (width ?? operandWidths[n]) === operandWidths[n]),
      );
  }

  private widthOf(term: Term): number | undefined {
    if (term.children.length === 0) return this.widths.get(term.head);
    const [first, ...others] = this.candidates(term);
    return others.every(({ width }) => width === first.width) ? first?.width : undefined;
  }

  private choose(term: Term, width: number): Operator {
    if (hasIntegerFlavor(term.head, width)) return integerOperator(term.head, width);
    const fitting = this.candidates(term).filter((operator) => operator.width === width);
    const chosen = fitting.length === 1 ? fitting[0] : fitting.find(({ flavor }) => flavor === this.flavor);
    if (chosen) return chosen;
    throw new Error(`${fitting.length > 0 ? 'more than one' : 'no'} flavor of ${term.head} fits its place`);
  }
}

/** For a pair, the width of one lane. */
function bitsOf(flavor: Flavor): bigint {
  return BigInt(Number.parseInt(flavor.slice(flavor.startsWith('bf') ? 2 : 1), 10));
}

function parseLiteral(text: string): bigint {
  if (text.includes('.') || Number.isNaN(Number(text.replace('-', '')))) {
    throw new Error(`${text} is no ?variable, #constant or whole number; a float is written as its bits`);
  }
  return text[0] === '-' ? -BigInt(text.slice(1)) : BigInt(text);
}

/** Throws, with the rule's name, if the rule is malformed. */
export function instantiate(rule: Rule, flavor: Flavor): RuleInstance {
  try {
    const typing = new Typing(flavor);
    const from = typing.typeOperation(parseTerm(rule.from), operatorNamed(rootNameOf(rule), flavor));
    typing.isBinding = false;
    const to = typing.type(parseTerm(rule.to), from.width);
    return { rule, flavor, from, to, when: rule.when.map((guard) => typing.type(parseTerm(guard), 1)) };
  } catch (cause) {
    throw new Error(`rule ${rule.name} at ${flavor}: ${(cause as Error).message}`, { cause });
  }
}
