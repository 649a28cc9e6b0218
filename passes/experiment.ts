/** Experiments: changes to the compiler, as a value that `compile` and every command take. */
import { closest } from 'fastest-levenshtein';
import type { Extractor } from '../egraph/index.ts';
import { languagesOf } from './languages.ts';
import type { CompileOptions } from './options.ts';
import type { Pass } from './pass.ts';
import { PIPELINE } from './pipeline.ts';
import type { CostModel } from './select/cost-models.ts';
import { flavorsOf, instantiate, type Rule } from './select/rule.ts';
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

/** A fault of an experiment. The message names the rule or the pass. */
export class ExperimentError extends Error {
  override readonly name = 'ExperimentError';
}

/** Gives an experiment its type. */
export function defineExperiment(experiment: Experiment): Experiment {
  return experiment;
}

type Shape = readonly [description: string, fits: (value: never) => boolean];

function listOf<Item>(description: string, fits: (item: Item) => unknown): Shape {
  return [`a list of ${description}`, (list: Item[]) => Array.isArray(list) && list.every(fits)];
}

const NAMES = listOf('names', (name) => typeof name === 'string');

/** An experiment's file is run without a check of its types. */
const SHAPES: Readonly<Record<keyof Experiment, Shape>> = {
  name: ['text', (name) => typeof name === 'string'],
  addPasses: listOf('{ pass, before } or { pass, after }', (item?: { pass?: Pass }) => item?.pass?.name),
  movePasses: listOf('{ pass: name, before } or { pass: name, after }', (item?: { pass?: string }) => {
    return typeof item?.pass === 'string';
  }),
  disablePasses: NAMES,
  addRules: listOf('what rule() or simplify() returns', (item?: Rule) => item?.from && item.when),
  disableRules: NAMES,
  costModel: [
    'an object with instruction(), immediate() and a loopWeight',
    (model: Partial<CostModel>) => Boolean(model?.instruction && model.immediate && model.loopWeight),
  ],
  extractor: ['a function', (extractor) => typeof extractor === 'function'],
  fuel: ['a number that is not negative', (fuel) => typeof fuel === 'number' && fuel >= 0],
};

function refuse(reason: string): never {
  throw new ExperimentError(reason);
}

function expectKnown(kind: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) refuse(`unknown ${kind} ${name}; did you mean ${closest(name, known)}?`);
}

function namesOf(items: readonly { readonly name: string }[]): string[] {
  return items.map(({ name }) => name);
}

function expectDistinct(kind: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) refuse(`there are two ${kind} named ${repeated}`);
}

function checked(check: () => unknown): void {
  try {
    check();
  } catch (error) {
    refuse((error as Error).message);
  }
}

function checkShape(experiment: Experiment): void {
  for (const [field, value] of Object.entries(experiment)) {
    expectKnown('field', field, Object.keys(SHAPES));
    const [description, fits] = SHAPES[field as keyof Experiment];
    if (value !== undefined && !fits(value as never)) refuse(`${field} must be ${description}`);
  }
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
  checked(() => languagesOf(passes.filter((pass) => 'transform' in pass)));
  return passes;
}

function settleRules({ addRules = [], disableRules = [] }: Experiment): readonly Rule[] {
  if (addRules.length + disableRules.length === 0) return RULES;
  for (const rule of addRules) checked(() => flavorsOf(rule).map((flavor) => instantiate(rule, flavor)));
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

interface Settled {
  readonly passes: readonly Pass[];
  readonly rules: readonly Rule[];
}

/** Rules are compiled once for each list, so an experiment keeps its list. */
const settled = new WeakMap<Experiment, Settled>();

function settle(experiment: Experiment): Settled {
  const known = settled.get(experiment);
  if (known) return known;
  checkShape(experiment);
  const lists = { passes: settlePasses(experiment), rules: settleRules(experiment) };
  settled.set(experiment, lists);
  return lists;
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
  return {
    ...options,
    rules: options.rules ?? rulesOf(experiment),
    costModel: options.costModel ?? experiment.costModel,
    extractor: options.extractor ?? experiment.extractor,
    fuel: options.fuel ?? experiment.fuel,
  };
}
