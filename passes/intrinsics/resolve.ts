/** Finds what a call of an NVVM intrinsic means. Each name, and each variant of it, is described once. */

import { closest } from 'fastest-levenshtein';
import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import type { Op } from '../../ir/operations.ts';
import {
  choicesFor,
  type Family,
  namesOf,
  type Selector,
  SelectorKind,
  type Topic,
  variantsOf,
} from '../../ir/ptx/table/family.ts';
import { TOPICS } from '../../ir/ptx/table/intrinsics.ts';
import type { Member, Prototype } from '../../ir/ptx/table/member.ts';
import { remembered } from '../../ir/remembered.ts';
import { BF16, BF16X2, I16, I32, pointerType, Space, type Type } from '../../ir/types.ts';
import { isScalar } from '../../ir/values.ts';
import { type Expansion, expansions } from './expansions.ts';
import { retired } from './retired.ts';

export const PREFIX = 'llvm.nvvm.';
export type Meaning = Member | Expansion;
export type Call = Instruction<Op.Intrinsic>;

export const ALL_TOPICS: readonly Topic<Meaning>[] = [...TOPICS, expansions, retired];

/** What one name stands for: a variant for each way in which its family's selectors can fall. */
interface Intrinsic {
  readonly selectors: readonly Selector[];
  readonly variants: readonly (Meaning | undefined)[];
  /** The first variant that exists. All have as many parameters. */
  readonly first: Meaning;
}

/** The families of each topic that a search has reached. */
const listed: (readonly Family<Meaning>[])[] = [];

function search(name: string): Intrinsic | undefined {
  for (let index = 0; index < ALL_TOPICS.length; index++) {
    listed[index] ??= ALL_TOPICS[index]();
    for (const family of listed[index]) {
      const choices = choicesFor(family, name);
      if (!choices) continue;
      const variants = variantsOf(family, choices);
      const first = variants.find(Boolean);
      if (first) return { selectors: family.selectors, variants, first };
    }
  }
  return undefined;
}

const lookUp = remembered((name) => search(name.slice(PREFIX.length)));

/** Longer than any name. What follows it would only slow the search for the nearest. */
const MAX_COMPARED = 200;
let knownNames: string[] | undefined;

function refuseUnknown(name: string, build: Builder): never {
  knownNames ??= listed.flat().flatMap(namesOf);
  const nearest = closest(name.slice(PREFIX.length, MAX_COMPARED), knownNames);
  return build.reject(`unknown intrinsic ${name}`, `the nearest is ${PREFIX}${nearest}`);
}

function listTypes(types: readonly Type[]): string {
  return types.map(({ name }) => name).join(', ');
}

/** The number of the option that a call picks. */
function select(selector: Selector, { type, operands, detail }: Call, build: Builder): number {
  const { kind, options, least, types } = selector;
  if (kind === SelectorKind.Version) return build.target.isPtxFixed && build.target.ptx < least ? 0 : 1;
  const position = selector.position + (selector.position < 0 ? operands.length : 0);
  const argument = operands[position];
  if (kind === SelectorKind.Constant) {
    const option = isScalar(argument) ? Number(argument.content) - least : -1;
    if (option >= 0 && option < options.length) return option;
    const range = `from ${least} to ${least + options.length - 1}`;
    build.reject(`argument ${position + 1} of ${detail.name} must be a constant ${range}`);
  }
  const option = types.indexOf(kind === SelectorKind.ResultType ? type : argument.type);
  if (option >= 0) return option;
  const what = kind === SelectorKind.ResultType ? 'the result' : `argument ${position + 1}`;
  return build.reject(`${what} of ${detail.name} has the wrong type`, `it can be ${listTypes(types)}`);
}

/** What stood for a type before the intrinsics had bfloat (LLVM 17) and `shared::cluster` (LLVM 21). */
function formerly(type: Type): Type {
  if (type === pointerType(Space.SharedCluster)) return pointerType(Space.Shared);
  return type === BF16 ? I16 : type === BF16X2 ? I32 : type;
}

function haveTypes(values: readonly { readonly type: Type }[], types: readonly Type[]): boolean {
  if (values.length !== types.length) return false;
  for (let n = 0; n < types.length; n++) {
    if (values[n].type !== types[n] && values[n].type !== formerly(types[n])) return false;
  }
  return true;
}

function refuseSignature({ parameters, results }: Prototype, { detail }: Call, build: Builder): never {
  const result = results.length > 1 ? `{ ${listTypes(results)} }` : listTypes(results) || 'void';
  const declaration = `${result} @${detail.name}(${listTypes(parameters)})`;
  return build.reject(`${detail.name} is called with the wrong signature`, `declare ${declaration}`);
}

/** The meaning of a call whose name, types and selecting constants are right. Any other is refused. */
export function resolve(call: Call, build: Builder): Meaning {
  const { operands, results, detail } = call;
  const { selectors, variants, first } = lookUp(detail.name) ?? refuseUnknown(detail.name, build);
  if (operands.length !== first.parameters.length) refuseSignature(first, call, build);
  let index = 0;
  for (let n = 0; n < selectors.length; n++) {
    index = index * selectors[n].options.length + select(selectors[n], call, build);
  }
  const meaning =
    variants[index] ?? build.reject(`${detail.name} has no form with these types and constants`);
  const fits = haveTypes(operands, meaning.parameters) && haveTypes(results, meaning.results);
  return fits ? meaning : refuseSignature(meaning, call, build);
}
