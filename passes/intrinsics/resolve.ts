/** Finds what a call of an NVVM intrinsic means. Each name, and each variant of it, is described once. */
import { closest } from 'fastest-levenshtein';
import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import type { Op } from '../../ir/operations.ts';
import {
  choicesFor,
  namesOf,
  type Selector,
  SelectorKind,
  type Topic,
  variantsOf,
} from '../../ir/ptx/table/family.ts';
import { TOPICS } from '../../ir/ptx/table/intrinsics.ts';
import { type Member, type Prototype, parseType } from '../../ir/ptx/table/member.ts';
import { BF16, BF16X2, I16, I32, pointerType, Space, type Type } from '../../ir/types.ts';
import { isScalar } from '../../ir/values.ts';
import { type Expansion, expansions } from './expansions.ts';
import { retired } from './retired.ts';

export const PREFIX = 'llvm.nvvm.';
export type Meaning = Member | Expansion;
type Call = Instruction<Op.Intrinsic>;

export const ALL_TOPICS: readonly Topic<Meaning>[] = [...TOPICS, expansions, retired];

/** What one name stands for: a variant for each way in which its family's selectors can fall. */
interface Intrinsic {
  readonly selectors: readonly Selector[];
  readonly variants: readonly (Meaning | undefined)[];
  /** The first variant that exists. All have as many parameters. */
  readonly first: Meaning;
}

function search(name: string): Intrinsic | undefined {
  for (const topic of ALL_TOPICS) {
    for (const family of topic()) {
      const choices = choicesFor(family, name);
      const variants = choices ? variantsOf(family, choices) : [];
      const first = variants.find(Boolean);
      if (first) return { selectors: family.selectors, variants, first };
    }
  }
  return undefined;
}

/** Overloaded names can be mangled in endless ways, so the cache starts afresh at this size. */
const MAX_CACHED = 10_000;
const cache = new Map<string, Intrinsic>();

function lookUp(name: string, build: Builder): Intrinsic {
  const cached = cache.get(name);
  if (cached) return cached;
  const intrinsic = search(name.slice(PREFIX.length)) ?? refuseUnknown(name, build);
  if (cache.size === MAX_CACHED) cache.clear();
  cache.set(name, intrinsic);
  return intrinsic;
}

function refuseUnknown(name: string, build: Builder): never {
  const known = ALL_TOPICS.flatMap((topic) => topic().flatMap(namesOf));
  return build.reject(
    `unknown intrinsic ${name}`,
    `the nearest is ${PREFIX}${closest(name.slice(PREFIX.length), known)}`,
  );
}

function select({ kind, position, least, options }: Selector, call: Call, build: Builder): number {
  const { operands, detail } = call;
  const { ptx, isPtxFixed } = build.target;
  if (kind === SelectorKind.Version) return isPtxFixed && ptx < least ? 0 : 1;
  const index = position < 0 ? operands.length + position : position;
  const argument = operands[index];
  if (kind === SelectorKind.Constant) {
    const option = isScalar(argument) ? Number(argument.content) - least : -1;
    if (option >= 0 && option < options.length) return option;
    build.reject(
      `argument ${index + 1} of ${detail.name} must be a constant from ${least} to ${least + options.length - 1}`,
    );
  }
  const type = kind === SelectorKind.ResultType ? call.type : argument.type;
  const option = options.findIndex((name) => parseType(name) === type);
  if (option >= 0) return option;
  const what = kind === SelectorKind.ResultType ? 'the result' : `argument ${index + 1}`;
  const types = options.map((name) => parseType(name).name).join(', ');
  return build.reject(`${what} of ${detail.name} has the wrong type`, `it can be ${types}`);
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
  const list = (types: readonly Type[]): string => types.map(({ name }) => name).join(', ');
  const result = results.length > 1 ? `{ ${list(results)} }` : list(results) || 'void';
  const declaration = `${result} @${detail.name}(${list(parameters)})`;
  return build.reject(`${detail.name} is called with the wrong signature`, `declare ${declaration}`);
}

/** The meaning of a call whose name, types and selecting constants are right. Any other is refused. */
export function resolve(call: Call, build: Builder): Meaning {
  const { operands, results, detail } = call;
  const { selectors, variants, first } = lookUp(detail.name, build);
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
