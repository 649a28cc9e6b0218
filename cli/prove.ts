/** `npm run prove [PART-OF-A-NAME]`: proves the selection rules. */
import { proveRules } from '../lab/prove/report.ts';
import { Solver } from '../lab/prove/solver.ts';
import { RULES } from '../passes/select/rules/index.ts';

const [part = ''] = process.argv.slice(2);
const rules = RULES.filter(({ name }) => name.includes(part));
const solver = await Solver.load();
try {
  if (rules.length === 0) throw new Error(`no rule has "${part}" in its name`);
  process.exitCode = (await proveRules(solver, rules, console.log)) ? 0 : 1;
} catch (error) {
  console.error(`error: ${(error as Error).message}`);
  process.exitCode = 1;
} finally {
  await solver.close();
}
