/** `nanoptx prove [flags]` */
import { RULES, type Rule, rulesOf } from '../index.ts';
import { proveRules, Solver } from '../lab/index.ts';
import { writeOutput } from './files.ts';
import { describeFlags, Flags, UsageError } from './flags.ts';
import { loadExperiment } from './load-experiment.ts';
import { reportFailure } from './report.ts';

const FLAGS = {
  experiment: { value: 'FILE', help: 'prove the rules that this experiment adds, instead' },
  filter: { value: 'TEXT', help: 'only the rules with this in their names' },
  steps: { value: 'N', help: 'what z3 may spend on a first attempt (default: 1000000)' },
  help: { help: 'print this' },
} as const;

const USAGE = `usage: nanoptx prove [flags]

Proves the selection rules with z3, or shows an input on which one is wrong.

`;

async function chooseRules(flags: Flags<typeof FLAGS>): Promise<readonly Rule[]> {
  if (flags.files.length > 0) throw new UsageError(`prove takes only flags, not "${flags.files[0]}"`);
  const path = flags.text('experiment');
  const all = path ? rulesOf(await loadExperiment(path)).filter((rule) => !RULES.includes(rule)) : RULES;
  const rules = all.filter(({ name }) => name.includes(flags.text('filter') ?? ''));
  if (rules.length > 0) return rules;
  throw new UsageError(all.length > 0 ? 'no rule matches -filter' : 'the experiment adds no rules');
}

async function prove(flags: Flags<typeof FLAGS>): Promise<void> {
  const rules = await chooseRules(flags);
  const steps = flags.number('steps');
  const solver = await Solver.load();
  try {
    const passes = await proveRules(solver, rules, (line) => writeOutput('-', `${line}\n`), { steps });
    if (!passes) process.exitCode = 1;
  } finally {
    await solver.close();
  }
}

export async function main(words: readonly string[]): Promise<void> {
  try {
    const flags = new Flags(FLAGS, words);
    if (flags.isOn('help')) writeOutput('-', USAGE + describeFlags(FLAGS));
    else await prove(flags);
  } catch (error) {
    reportFailure(error);
  }
}
