/** Decides whether a rule is right at one flavor: by proof if z3 can, and otherwise by testing. */
import type { RuleInstance } from '../../passes/select/rule.ts';
import { Random } from '../../sim/machine/random.ts';
import { type Claim, claimOf, problemOf } from './claim.ts';
import { Unprovable } from './encode.ts';
import { sample } from './samples.ts';
import type { Assignment, Solver } from './solver.ts';
import { STRATEGIES, withSmallConstants } from './strategies.ts';

export type Verdict =
  | { readonly kind: 'proved' }
  | { readonly kind: 'wrong'; readonly counterexample: Readonly<Record<string, bigint>> }
  /** z3 did not finish, and the rule held on this many random inputs that met its guard. */
  | { readonly kind: 'tested'; readonly cases: number }
  | { readonly kind: 'refused'; readonly reason: string };

export interface ProofOptions {
  /** What z3 may spend on one attempt. A million steps take about a quarter of a second. */
  readonly steps?: number;
}

const DEFAULT_STEPS = 1_000_000;
const WANTED_TESTS = 2000;
const MAX_DRAWS = 20_000;

function wrongAt({ variables }: Claim, values: Assignment): Verdict {
  return {
    kind: 'wrong',
    counterexample: Object.fromEntries(variables.map(({ name }, n) => [name, values[n]])),
  };
}

function test(solver: Solver, claim: Claim): Verdict {
  const meetsGuard = solver.evaluator(problemOf(claim, claim.guard));
  const holds = solver.evaluator(problemOf(claim, claim.equality));
  const random = new Random(1);
  let cases = 0;
  for (let draw = 0; draw < MAX_DRAWS && cases < WANTED_TESTS; draw++) {
    const values = claim.variables.map(({ width }) => sample(random, width));
    if (meetsGuard(values) === false) continue;
    if (!holds(values)) return wrongAt(claim, values);
    cases++;
  }
  return { kind: 'tested', cases };
}

async function decide(solver: Solver, claim: Claim, steps: number): Promise<Verdict> {
  for (const strategy of STRATEGIES) {
    const failure = await strategy(solver, claim, steps);
    if (failure === 'undecided') continue;
    if (failure === 'none') return { kind: 'proved' };
    const simpler = await withSmallConstants(solver, claim, steps);
    return wrongAt(claim, typeof simpler === 'string' ? failure : simpler);
  }
  return test(solver, claim);
}

export async function prove(
  solver: Solver,
  instance: RuleInstance,
  options: ProofOptions = {},
): Promise<Verdict> {
  try {
    return await decide(solver, claimOf(instance), options.steps ?? DEFAULT_STEPS);
  } catch (error) {
    if (error instanceof Unprovable) return { kind: 'refused', reason: error.message };
    throw error;
  }
}
