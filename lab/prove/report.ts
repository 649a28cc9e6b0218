/** Proves a list of rules, and says what became of those that were not proved. */
import { flavorsOf, instantiate, type Rule, type RuleInstance } from '../../passes/select/rule.ts';
import { type ProofOptions, prove, type Verdict } from './prove.ts';
import type { Solver } from './solver.ts';

/** With fewer tests than this, too little speaks for a rule to let it pass. */
const MIN_TESTS = 100;

function describe({ rule, flavor }: RuleInstance, verdict: Exclude<Verdict, { kind: 'proved' }>): string {
  const heading = `${rule.name} at ${flavor}`;
  if (verdict.kind === 'refused') return `${heading} is refused: ${verdict.reason}`;
  if (verdict.kind === 'tested') {
    const judgement = verdict.cases < MIN_TESTS ? ', which is too few' : '';
    return `${heading} is not proved: it held on ${verdict.cases} random inputs${judgement}`;
  }
  const guard = rule.when.length > 0 ? ` when ${rule.when.join(' and ')}` : '';
  const values = Object.entries(verdict.counterexample).map(
    ([name, bits]) => `${name} = 0x${bits.toString(16)}`,
  );
  return `${heading} is wrong: ${rule.from} => ${rule.to}${guard}\n  counterexample: ${values.join(', ')}`;
}

/** Tells whether every rule passed, at each of its flavors. */
export async function proveRules(
  solver: Solver,
  rules: readonly Rule[],
  print: (line: string) => void,
  options?: ProofOptions,
): Promise<boolean> {
  const instances = rules.flatMap((rule) => flavorsOf(rule).map((flavor) => instantiate(rule, flavor)));
  const counts = { proved: 0, tested: 0, wrong: 0, refused: 0 };
  let passes = true;
  for (const instance of instances) {
    const verdict = await prove(solver, instance, options);
    counts[verdict.kind]++;
    if (verdict.kind === 'proved') continue;
    print(describe(instance, verdict));
    passes &&= verdict.kind === 'tested' && verdict.cases >= MIN_TESTS;
  }
  const { proved, tested, wrong, refused } = counts;
  const tally = `${proved} proved, ${tested} only tested, ${wrong} wrong, ${refused} refused`;
  print(`rules: ${rules.length}; at each of their types: ${tally}`);
  return passes;
}
