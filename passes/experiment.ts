/** Experiments: changes to the compiler, as a value that `compile` and every command take. */
import type { Extractor } from '../egraph/index.ts';
import {
  blamed,
  checkedCostModel,
  checkedExtractor,
  checkRule,
  checkShape,
  expectDistinct,
  expectKnown,
  refuse,
} from './experiment-checks.ts';
import { languagesOf } from './languages.ts';
import type { CompileOptions } from './options.ts';
import type { Pass } from './pass.ts';
import { PIPELINE } from './pipeline.ts';
import type { CostModel } from './select/cost-models.ts';
import type { Rule } from './select/rule.ts';
import { RULE_GROUPS, RULES } from './select/rules/index.ts';

/** Next to the pass of this name. */
export type Neighbour = { readonly before: string } | { readonly after: string };

export interface Experiment {
  readonly name?: string;
  readonly addPasses?: readonly ({ readonly pass: Pass } & Neighbour)[];
  readonly movePasses?: readonly ({ readonly pass: string } & Neighbour)[];
  readonly disablePasses?: readonly string[];
  /** These are tried before the default rules. */
  readonly addRules?: readonly Rule[];
  /** The names of rules, or of groups of them. */
  readonly disableRules?: readonly string[];
  readonly costModel?: CostModel;
  readonly extractor?: Extractor;
  /** How many rule applications each instruction pays for. */
  readonly fuel?: number;
}

/** Gives an experiment its type. */
export function defineExperiment(experiment: Experiment): Experiment {
  return experiment;
}

function namesOf(items: readonly { readonly name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function insert(passes: readonly Pass[], pass: Pass, place: Neighbour): Pass[] {
  const neighbour = 'before' in place ? place.before : place.after;
  if (typeof neighbour !== 'string') refuse(`pass ${pass.name} needs a place: before or after another`);
  expectKnown('pass', neighbour, namesOf(passes));
  const index = namesOf(passes).indexOf(neighbour);
  return passes.toSpliced('before' in place ? index : index + 1, 0, pass);
}

/** Passes are added, moved and disabled, in that order. Of two with one name, the default is disabled. */
function settlePasses({ addPasses = [], movePasses = [], disablePasses = [] }: Experiment): readonly Pass[] {
  let passes = PIPELINE;
  const named = (name: string): Pass => {
    expectKnown('pass', name, namesOf(passes));
    return [...PIPELINE, ...passes].filter((pass) => pass.name === name)[0];
  };
  const without = (pass: Pass): Pass[] => passes.filter((other) => other !== pass);
  for (const addition of addPasses) passes = insert(passes, addition.pass, addition);
  for (const move of movePasses) passes = insert(without(named(move.pass)), named(move.pass), move);
  for (const name of new Set(disablePasses)) passes = without(named(name));
  expectDistinct('passes', namesOf(passes));
  blamed(() => languagesOf(passes.filter((pass) => 'transform' in pass)));
  return passes;
}

function settleRules({ addRules = [], disableRules = [] }: Experiment): readonly Rule[] {
  if (addRules.length + disableRules.length === 0) return RULES;
  for (const rule of addRules) blamed(() => checkRule(rule));
  const all = [...addRules, ...RULES];
  const disabled = disableRules.flatMap((name) => {
    expectKnown('rule or group', name, [...Object.keys(RULE_GROUPS), ...namesOf(all)]);
    if (Object.hasOwn(RULE_GROUPS, name)) return RULE_GROUPS[name];
    return all.findLast((rule) => rule.name === name) ?? [];
  });
  const rules = all.filter((rule) => !disabled.includes(rule));
  expectDistinct('rules', namesOf(rules));
  return rules;
}

interface Settled extends Pick<Experiment, 'costModel' | 'extractor'> {
  readonly passes: readonly Pass[];
  readonly rules: readonly Rule[];
}

/** Rules are compiled once for each list, and prices asked once of each model, so these are kept. */
const settled = new WeakMap<Experiment, Settled>();

function settle(experiment: Experiment): Settled {
  const known = settled.get(experiment);
  if (known) return known;
  checkShape(experiment);
  const parts = {
    passes: settlePasses(experiment),
    rules: settleRules(experiment),
    costModel: experiment.costModel && checkedCostModel(experiment.costModel),
    extractor: experiment.extractor && checkedExtractor(experiment.extractor),
  };
  settled.set(experiment, parts);
  return parts;
}

/** The pipeline under an experiment. Throws an `ExperimentError` if the experiment is malformed. */
export function passesOf(experiment: Experiment | undefined): readonly Pass[] {
  return experiment ? settle(experiment).passes : PIPELINE;
}

/** The rules under an experiment. Throws an `ExperimentError` if the experiment is malformed. */
export function rulesOf(experiment: Experiment | undefined): readonly Rule[] {
  return experiment ? settle(experiment).rules : RULES;
}

/** Whether the PTX is right without a pass: it optimises, or it is new and replaces none that is needed. */
export function isOptional(pass: Pass): boolean {
  const original = PIPELINE.find(({ name }) => name === pass.name);
  return original === undefined || ('level' in original && original.level > 0);
}

/** The options, with the experiment's choices where they make none. */
export function withExperiment(options: CompileOptions): CompileOptions {
  const { experiment } = options;
  if (experiment === undefined) return options;
  const { rules, ...checking } = settle(experiment);
  const { costModel, extractor } = options.verifyEach === false ? experiment : checking;
  return {
    ...options,
    rules: options.rules ?? rules,
    costModel: options.costModel ?? costModel,
    extractor: options.extractor ?? extractor,
    fuel: options.fuel ?? experiment.fuel,
  };
}
