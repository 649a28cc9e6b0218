/** Reads the results of an earlier run, and sets them beside today's. */
import { caseKey, FORMAT, isOurs, type Results, ROLES, VERDICTS, VERSION } from './results.ts';
import {
  amount,
  listOf,
  oneOf,
  optional,
  readChecked,
  recordOf,
  scalar,
  struct,
  text,
  where,
} from './schema.ts';

const RESULTS = struct({
  format: oneOf([FORMAT]),
  version: where(`${VERSION}, the only one that this nanoptx reads`, (value) => value === VERSION),
  date: text,
  environment: recordOf(text),
  notes: listOf(text),
  configurations: listOf(struct({ name: text, role: oneOf(ROLES), description: text })),
  measurements: listOf(
    struct({
      kernel: text,
      target: text,
      configuration: text,
      verdict: oneOf(VERDICTS),
      problem: optional(text),
      metrics: recordOf(amount),
      costModel: optional(text),
      ptx: optional(listOf(text)),
      sass: optional(listOf(text)),
    }),
  ),
  tables: recordOf(struct({ title: text, columns: listOf(text), rows: listOf(listOf(scalar)) })),
});

export function readResults(path: string): Results {
  return readChecked(path, RESULTS);
}

export function savedName(configuration: string): string {
  return `${configuration} (saved)`;
}

function changesOfEnvironment(now: Results, saved: Results): string[] {
  return Object.entries(now.environment)
    .filter(([name, value]) => (saved.environment[name] ?? value) !== value)
    .map(([name]) => `The saved run had another ${name}: ${saved.environment[name]}`);
}

/** Adds the saved twin of each of our configurations, on the kernels and targets that both runs have. */
export function withSavedRun(results: Results, saved: Results): Results {
  const ours = results.configurations.filter(isOurs).map(({ name }) => name);
  const cases = new Set(results.measurements.map(caseKey));
  const shared = saved.measurements.filter(
    (old) => ours.includes(old.configuration) && cases.has(caseKey(old)),
  );
  const twins = saved.configurations.filter(({ name }) => shared.some((old) => old.configuration === name));
  const notes =
    shared.length === 0
      ? ['The saved run has no kernel and target in common with this one.']
      : changesOfEnvironment(results, saved);
  return {
    ...results,
    notes: [...results.notes, ...notes],
    configurations: [
      ...results.configurations,
      ...twins.map(({ name, description }) => ({
        name: savedName(name),
        role: 'saved' as const,
        description: `${description}, on ${saved.date}`,
      })),
    ],
    measurements: [
      ...results.measurements,
      ...shared.map((old) => ({ ...old, configuration: savedName(old.configuration) })),
    ],
  };
}
