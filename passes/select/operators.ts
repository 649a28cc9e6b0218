/** The e-graph's operators: the pure PTX instructions, and a few leaves and operand forms. */
import type { Language } from '../../egraph/index.ts';
import { Layout } from '../../ir/layout.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import { ARITHMETIC, arithmeticOpcode, type Flavor } from '../../ir/ptx/table/arithmetic.ts';
import { ALWAYS, constantFacts, type Facts, NEVER, unknown, within } from './facts.ts';
import { FOLDS, type Fold } from './folding.ts';
import { TRANSFERS, type Transfer } from './transfer.ts';

/** The operators that are no instructions of the table. */
export enum Basic {
  /** A constant in a register. */
  Constant,
  /** The result of a pinned instruction, or a block's parameter. */
  Variable,
  /** A symbol's address in a register. */
  Symbol,
  // The forms that an operand can take.
  Immediate,
  /** The child as it is. */
  Register,
  /** `[child+payload]`. */
  Displaced,
  /** `[symbol+offset]`. */
  Direct,
  /** `!child`, as a branch's condition. */
  Negated,
}

export const FIRST_INSTRUCTION = Basic.Negated + 1;

export interface Operator {
  readonly id: number;
  /** Its name in rules. Without a flavor, it is just some row of the table, which no rule knows. */
  readonly name: string;
  readonly flavor: Flavor | undefined;
  readonly row: Opcode;
  readonly width: number;
  readonly operandWidths: readonly number[];
  readonly isCommutative: boolean;
  readonly fold: Fold | undefined;
  readonly transfer: Transfer | undefined;
}

/** Operators are made on first use, and then serve every compilation. */
const operators: (Operator | undefined)[] = new Array(FIRST_INSTRUCTION).fill(undefined);
/** By id; undefined for a `Basic` one. */
export const OPERATORS: readonly (Operator | undefined)[] = operators;
const byName = new Map<string, Partial<Record<Flavor, Operator>>>();
const byRow = new Map<Opcode, Operator>();

/** Only sizes operands that are no pointers, as those of named operators are. */
const ANY_LAYOUT = new Layout(64, false);

function register(name: string, flavor: Flavor | undefined, row: Opcode): Operator {
  const { range } = row;
  const operator: Operator = {
    id: operators.length,
    name,
    flavor,
    row,
    width: ANY_LAYOUT.bitsOf(row.results[0]),
    operandWidths: row.slots.map(({ type }) => ANY_LAYOUT.bitsOf(type)),
    isCommutative: flavor !== undefined && ARITHMETIC[name].isCommutative,
    fold: flavor && FOLDS[name],
    transfer: flavor ? TRANSFERS[name] : range && ((width) => within(width, range[0], range[1])),
  };
  operators.push(operator);
  return operator;
}

export function operatorNamed(name: string, flavor: Flavor): Operator {
  let flavors = byName.get(name);
  if (!flavors) {
    flavors = {};
    byName.set(name, flavors);
  }
  flavors[flavor] ??= register(name, flavor, arithmeticOpcode(name, flavor));
  return flavors[flavor];
}

const integerOperators = new Map<string, Operator[]>();

export function integerOperator(name: string, width: number): Operator {
  let byWidth = integerOperators.get(name);
  if (byWidth === undefined) {
    byWidth = new Array(5);
    integerOperators.set(name, byWidth);
  }
  byWidth[width >> 4] ??= operatorNamed(name, `i${width}` as Flavor);
  return byWidth[width >> 4];
}

export function operatorOfRow(row: Opcode): Operator {
  if (!byRow.has(row)) byRow.set(row, register(row.name, undefined, row));
  return byRow.get(row) as Operator;
}

export const PTX_LANGUAGE: Language = {
  isCommutative: (id) => operators[id]?.isCommutative ?? false,
  nameOf: (id) => operators[id]?.row.name ?? Basic[id].toLowerCase(),
};

/** The facts of an operator's result. It ignores the operands past its own number. */
export function evaluate({ fold, transfer }: Operator, width: number, a: Facts, b: Facts, c: Facts): Facts {
  if (
    fold !== undefined &&
    a.constant !== undefined &&
    b.constant !== undefined &&
    c.constant !== undefined
  ) {
    const result = fold(a.width, a.constant, b.constant, c.constant);
    if (typeof result === 'boolean') return result ? ALWAYS : NEVER;
    if (result !== undefined) return constantFacts(width, BigInt.asUintN(width, result));
  }
  return transfer === undefined ? unknown(width) : transfer(width, a, b, c);
}
