/** What a rule claims at one flavor, as formulas over its variables. */
import { operatorNamed } from '../../passes/select/operators.ts';
import type { RuleInstance, TypedTerm } from '../../passes/select/rule.ts';
import { Encoder, Unprovable } from './encode.ts';
import { constant } from './semantics.ts';
import type { Problem } from './solver.ts';

export type RuleVariable = Extract<TypedTerm, { kind: 'variable' }>;

export interface Claim {
  readonly variables: readonly RuleVariable[];
  readonly declarations: string;
  /** Wherever this holds, `equality` must. */
  readonly guard: string;
  readonly equality: string;
}

function subterms(term: TypedTerm): TypedTerm[] {
  return term.kind === 'operation' ? [term, ...term.operands.flatMap(subterms)] : [term];
}

function dividesByZero(term: TypedTerm, encoder: Encoder): string {
  const divisors = subterms(term).flatMap((part) =>
    part.kind === 'operation' && /^(div|rem)\./.test(part.operator.name) ? [part.operands[1]] : [],
  );
  const tests = divisors.map((divisor) => `(= ${encoder.bits(divisor)} ${constant(0, divisor.width)})`);
  return `(or false ${tests.join(' ')})`;
}

function permitsFusing(term: TypedTerm): boolean {
  return term.kind === 'operation' && term.operator.name.endsWith('.contract');
}

/** What a term may also be read as: a `.contract` sum or difference may skip the rounding of a product. */
function fusedReadings(term: TypedTerm): TypedTerm[] {
  if (term.kind !== 'operation') return [];
  const { name, flavor } = term.operator;
  if (!flavor || (name !== 'fadd.contract' && name !== 'fsub.contract')) return [];
  const apply = (operator: string, ...operands: TypedTerm[]): TypedTerm => ({
    ...term,
    operator: operatorNamed(operator, flavor),
    operands,
  });
  const signed = (operand: TypedTerm, side: number): TypedTerm =>
    name === 'fsub.contract' && side === 1 ? apply('fneg', operand) : operand;
  return term.operands.flatMap((product, side) => {
    if (product.kind !== 'operation' || product.operator.name !== 'fmul.contract') return [];
    const [first, second] = product.operands;
    const addend = signed(term.operands[1 - side], 1 - side);
    // Negating either factor is the same, but z3 would take long to see it.
    return [
      apply('fma', signed(first, side), second, addend),
      apply('fma', first, signed(second, side), addend),
    ];
  });
}

export function claimOf({ from, to, when }: RuleInstance): Claim {
  if (subterms(to).some(permitsFusing) && !subterms(from).some(permitsFusing)) {
    throw new Unprovable('its result may be fused, but what it matches may not');
  }
  const encoder = new Encoder();
  const conditions = when.map((predicate) => `(= #b1 ${encoder.bits(predicate)})`);
  // LLVM forbids dividing by zero, so no valid program computes either side where both would.
  const isForbidden = `(and ${dividesByZero(from, encoder)} ${dividesByZero(to, encoder)})`;
  const guard = `(and (not ${isForbidden}) ${conditions.join(' ')})`;
  const agreements = [from, ...fusedReadings(from)].map((reading) => encoder.agree(reading, to));
  const equality = `(or ${agreements.join(' ')})`;
  const variables = new Map(
    subterms(from).flatMap((term) => (term.kind === 'variable' ? [[term.name, term]] : [])),
  );
  return { variables: [...variables.values()], declarations: encoder.declarations(), guard, equality };
}

/** The search for values of a claim's variables that make a formula true. */
export function problemOf({ variables, declarations }: Claim, formula: string): Problem {
  return { unknowns: variables, declarations, formula };
}
