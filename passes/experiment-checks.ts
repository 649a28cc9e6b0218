/** Finds the faults of an experiment, so that each is reported by name and none becomes wrong PTX. */
import { closest } from 'fastest-levenshtein';
import { checkExtraction, type Extractor } from '../egraph/index.ts';
import type { Experiment } from './experiment.ts';
import type { FunctionPass, ModulePass } from './pass.ts';
import type { CostModel } from './select/cost-models.ts';
import { flavorsOf, instantiate, type Rule } from './select/rule.ts';

/** A fault of an experiment. The message names the rule or the pass. */
export class ExperimentError extends Error {
  override readonly name = 'ExperimentError';
}

type Shape = readonly [description: string, fits: (value: never) => boolean];

function listOf<Item>(description: string, fits: (item: Item) => unknown): Shape {
  return [`a list of ${description}`, (list: Item[]) => Array.isArray(list) && list.every(fits)];
}

function isTextList(list: unknown): boolean {
  return Array.isArray(list) && list.every((item) => typeof item === 'string');
}

const NAMES: Shape = ['a list of names', isTextList];

/** An experiment's file is run without a check of its types. */
const SHAPES: Readonly<Record<keyof Experiment, Shape>> = {
  name: ['text', (name) => typeof name === 'string'],
  addPasses: listOf(
    '{ pass, before } or { pass, after }, where pass is what definePass() or its kin returns',
    (item?: { pass?: Partial<FunctionPass & ModulePass> }) =>
      item?.pass?.name && (item.pass.triggers || item.pass.transformModule),
  ),
  movePasses: listOf('{ pass: name, before } or { pass: name, after }', (item?: { pass?: string }) => {
    return typeof item?.pass === 'string';
  }),
  disablePasses: NAMES,
  addRules: listOf(
    'what rule(name, from, to) or simplify() returns',
    (item?: Rule) => item?.from && item.to && item.when,
  ),
  disableRules: NAMES,
  costModel: [
    'an object with instruction(), immediate() and a loopWeight',
    (model: Partial<CostModel>) => Boolean(model?.instruction && model.immediate && model.loopWeight),
  ],
  extractor: ['a function', (extractor) => typeof extractor === 'function'],
  fuel: ['a number that is not negative', (fuel) => typeof fuel === 'number' && fuel >= 0],
};

export function refuse(reason: string): never {
  throw new ExperimentError(reason);
}

export function expectKnown(kind: string, name: string, known: readonly string[]): void {
  if (!known.includes(name)) refuse(`unknown ${kind} ${name}; did you mean ${closest(name, known)}?`);
}

export function expectDistinct(kind: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) refuse(`there are two ${kind} named ${repeated}`);
}

/** Whatever the action throws is the experiment's fault. */
export function blamed<Result>(action: () => Result, prefix = ''): Result {
  try {
    return action();
  } catch (cause) {
    if (cause instanceof ExperimentError) throw cause;
    throw new ExperimentError(prefix + (cause as Error).message, { cause });
  }
}

export function checkShape(experiment: Experiment): void {
  for (const [field, value] of Object.entries(experiment)) {
    expectKnown('field', field, Object.keys(SHAPES));
    const [description, fits] = SHAPES[field as keyof Experiment];
    if (value !== undefined && !fits(value as never)) refuse(`${field} must be ${description}`);
  }
}

export function checkRule(rule: Rule): void {
  if (!isTextList(rule.when)) refuse(`rule ${rule.name}: when must be a term or a list of them`);
  if (!isTextList(rule.flavors ?? [])) refuse(`rule ${rule.name}: flavors must be a list of names`);
  const known = flavorsOf({ ...rule, flavors: undefined });
  for (const flavor of flavorsOf(rule)) {
    if (!known.includes(flavor))
      refuse(`rule ${rule.name}: its root has no flavor ${flavor}, only ${known.join(', ')}`);
    instantiate(rule, flavor);
  }
}

export function checkedCostModel(model: CostModel): CostModel {
  function priced(what: string, price: () => number): number {
    const cost = blamed(price, `the cost model, for ${what}: `);
    return Number.isFinite(cost) && cost >= 0 ? cost : refuse(`the cost model gives ${cost} for ${what}`);
  }
  return {
    name: model.name,
    loopWeight: priced('its loopWeight', () => model.loopWeight),
    predicationLimit: priced('its predicationLimit', () => model.predicationLimit ?? 0),
    instruction: (row) => priced(row.name, () => model.instruction(row)),
    immediate: (bits, user, slot) =>
      priced(`an immediate of ${user.name}`, () => model.immediate(bits, user, slot)),
  };
}

export function checkedExtractor(extractor: Extractor): Extractor {
  return (problem) =>
    blamed(() => {
      const extraction = extractor(problem);
      checkExtraction(problem, extraction);
      return extraction;
    }, 'the extractor: ');
}
