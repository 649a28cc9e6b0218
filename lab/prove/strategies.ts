/** Ways to have z3 look for an input on which a rule fails. Finding that there is none proves the rule. */
import { type Claim, problemOf } from './claim.ts';
import { bitSort, symbolOf } from './encode.ts';
import { constant } from './semantics.ts';
import type { Answer, Problem, Solver } from './solver.ts';

type Strategy = (solver: Solver, claim: Claim, steps: number) => Promise<Answer>;

/** Enough for every power of two, and every shift amount. */
const MAX_CASES = 65;
const PATIENCE = 4;
const SMALL = 8;

function failureOf(claim: Claim, condition = 'true'): Problem {
  return problemOf(claim, `(and ${condition} ${claim.guard} (not ${claim.equality}))`);
}

const asCircuit: Strategy = (solver, claim, steps) => solver.solve(failureOf(claim), { steps });

const OPAQUE_SORTS = [
  ...[16, 32, 64, 128].map(bitSort),
  ...['5 11', '8 8', '8 24', '11 53'].map((format) => `(_ FloatingPoint ${format})`),
];

/**
 * What holds for any function holds for a multiplier or a float adder, whose circuits z3 then need not
 * build. The name is overloaded, so each sort and arity gets a function of its own. A failure found this
 * way may be the function's fault, so it says nothing.
 */
const withOpaqueArithmetic: Strategy = async (solver, claim, steps) => {
  const exact = failureOf(claim);
  const formula = exact.formula.replace(/\((bvmul|fp\.add RNE|fp\.fma RNE) /g, '(opaque ');
  if (formula === exact.formula) return 'undecided';
  const functions = OPAQUE_SORTS.flatMap((sort) =>
    [2, 3].map((arity) => `(declare-fun opaque (${sort.repeat(arity)}) ${sort})`),
  );
  const declarations = exact.declarations + functions.join('');
  const failure = await solver.solve({ ...exact, declarations, formula }, { steps });
  return failure === 'none' ? 'none' : 'undecided';
};

const asIntegers: Strategy = async (solver, claim, steps) => {
  const divides = /bv[su]div/.test(claim.equality);
  return divides ? solver.solve(failureOf(claim), { steps, asIntegers: true }) : 'undecided';
};

/** The conditions that fix the first constant at each value that the guard allows, if those are few. */
async function findCases(solver: Solver, claim: Claim, steps: number): Promise<string[] | undefined> {
  const index = claim.variables.findIndex(({ isConstant }) => isConstant);
  const cases: string[] = [];
  while (index >= 0 && cases.length <= MAX_CASES) {
    const another = problemOf(claim, `(and ${claim.guard} (not (or false ${cases.join(' ')})))`);
    const found = await solver.solve(another, { steps });
    if (typeof found === 'string') return found === 'none' ? cases : undefined;
    const { name, width } = claim.variables[index];
    cases.push(`(= ${symbolOf(name)} ${constant(found[index], width)})`);
  }
  return undefined;
}

const byCases: Strategy = async (solver, claim, steps) => {
  const cases = await findCases(solver, claim, steps);
  for (const condition of cases ?? []) {
    const failure = await solver.solve(failureOf(claim, condition), { steps: PATIENCE * steps });
    if (failure !== 'none') return failure;
  }
  return cases ? 'none' : 'undecided';
};

const withPatience: Strategy = (solver, claim, steps) => asCircuit(solver, claim, PATIENCE * steps);

/** For a rule that is known to be wrong: a shift by 2 shows why better than one by 0x12dca00 does. */
export const withSmallConstants: Strategy = async (solver, claim, steps) => {
  const bounds = claim.variables
    .filter(({ isConstant, width }) => isConstant && width > 1)
    .map(({ name, width }) => `(bvult ${symbolOf(name)} ${constant(SMALL, width)})`);
  return bounds.length > 0 ? solver.solve(failureOf(claim, bounds.join(' ')), { steps }) : 'undecided';
};

/** In the order in which they are tried. The first settles nearly every rule. */
export const STRATEGIES: readonly Strategy[] = [
  asCircuit,
  withOpaqueArithmetic,
  asIntegers,
  withPatience,
  byCases,
];
