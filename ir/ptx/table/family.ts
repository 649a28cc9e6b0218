/**
 * A family of NVVM intrinsics, described once by its dimensions.
 *
 *     family('membar.{cta|gl|sys}', (level) => ordered(`membar.${level}`))
 *
 * The pattern is the name after `llvm.nvvm.`. In it, `{a|b}` is a choice, and `[a|b]` is a choice that
 * may be left out. Selectors add the dimensions that the call decides rather than the name. The
 * description gets one string for each dimension, and gives undefined for a combination that does not exist.
 */
import type { Type } from '../../types.ts';
import { parseType } from './member.ts';

export enum SelectorKind {
  /** The value of a constant argument. */
  Constant,
  /** The type of an argument or of the result. LLVM appends such types to the name. */
  ArgumentType,
  ResultType,
  /** Whether the PTX version is at least `least`. */
  Version,
}

export interface Selector {
  readonly kind: SelectorKind;
  readonly options: readonly string[];
  /** Which argument it looks at. A negative position counts from the end. */
  readonly position: number;
  /** The constant that picks the first option. */
  readonly least: number;
  /** The type that picks each option. */
  readonly types: readonly Type[];
}

/** A constant argument that picks the first option if it is 0, the second if it is 1, and so on. */
export function flag(position: number, ...options: string[]): Selector {
  return { kind: SelectorKind.Constant, options, position, least: 0, types: [] };
}

/** A constant argument that picks its own digits. */
export function constant(position: number, least: number, greatest: number): Selector {
  const digits = Array.from({ length: greatest - least + 1 }, (_, index) => String(least + index));
  return { ...flag(position, ...digits), least };
}

/** `pattern` spells the types that the argument may have. */
export function argumentType(position: number, pattern: string): Selector {
  const options = spellings(pattern);
  return { kind: SelectorKind.ArgumentType, options, position, least: 0, types: options.map(parseType) };
}

export function resultType(pattern: string): Selector {
  return { ...argumentType(0, pattern), kind: SelectorKind.ResultType };
}

/** A modifier that is written from a PTX version on. */
export function sincePtx(version: number, modifier: string): Selector {
  return { ...flag(0, '', modifier), kind: SelectorKind.Version, least: version };
}

export type Description<Member> = (...choices: string[]) => Member | undefined;

export interface Family<Member> {
  readonly pattern: string;
  readonly selectors: readonly Selector[];
  readonly describe: Description<Member>;
}

/** Lists related families. It is called when a name is first looked for among them. */
export type Topic<Member> = () => readonly Family<Member>[];

export function family<Member>(
  pattern: string,
  ...rest: [Description<Member>] | [readonly Selector[], Description<Member>]
): Family<Member> {
  return rest.length === 1
    ? { pattern, selectors: [], describe: rest[0] }
    : { pattern, selectors: rest[0], describe: rest[1] };
}

const CHOICE = /(\{.*?\}|\[.*?\])/;
const MANGLED_TYPES = /^\.(?:[pvif]|bf)\d/;

/** A pattern as a sequence of choices. Those at even positions are plain text, with a single option. */
function parse(pattern: string): string[][] {
  return pattern.split(CHOICE).map((part, position) => {
    if (position % 2 === 0) return [part];
    const options = part.slice(1, -1).split('|');
    return part[0] === '[' ? [...options, ''] : options;
  });
}

/** Every way to take one option from each list. */
export function combinations(lists: readonly (readonly string[])[]): string[][] {
  return lists.reduce<string[][]>(
    (heads, options) => heads.flatMap((head) => options.map((option) => [...head, option])),
    [[]],
  );
}

/** Every text that a pattern stands for. */
function spellings(pattern: string): string[] {
  return combinations(parse(pattern)).map((parts) => parts.join(''));
}

function isOverloaded({ selectors }: Family<unknown>): boolean {
  return selectors.some(({ types }) => types.length > 0);
}

/** Whether a name has the text before the first choice. Most patterns then need not be parsed. */
function startsAlike(pattern: string, name: string): boolean {
  let length = 0;
  while (length < pattern.length && pattern[length] === name[length]) length++;
  return length === pattern.length || '{['.includes(pattern[length]);
}

/** The choices that spell `name`, if the family's pattern has any. */
export function choicesFor(family: Family<unknown>, name: string): string[] | undefined {
  if (!startsAlike(family.pattern, name)) return undefined;
  const parts = parse(family.pattern);
  function match(position: number, rest: string): string[] | undefined {
    if (position === parts.length) {
      return rest === '' || (isOverloaded(family) && MANGLED_TYPES.test(rest)) ? [] : undefined;
    }
    for (const option of parts[position]) {
      const later = rest.startsWith(option) && match(position + 1, rest.slice(option.length));
      if (later) return position % 2 === 0 ? later : [option, ...later];
    }
    return undefined;
  }
  return match(0, name);
}

/** The member for each way in which the selectors can fall. The last selector changes fastest. */
export function variantsOf<Member>(
  family: Family<Member>,
  choices: readonly string[],
): (Member | undefined)[] {
  const selections = combinations(family.selectors.map(({ options }) => options));
  return selections.map((selection) => family.describe(...choices, ...selection));
}

/** The names of all the members, without mangled types. */
export function namesOf(family: Family<unknown>): string[] {
  return spellings(family.pattern).filter((name) =>
    variantsOf(family, choicesFor(family, name) ?? []).some(Boolean),
  );
}
