/** The spellings and the requirements that several topics share. */
import { typeOfHole } from '../opcode.ts';
import { needs, type Requirement } from '../target.ts';
import { SPACE_QUALIFIERS } from './memory-access.ts';

/** The state space that an instruction names for an address of a type such as `p3`. */
export function spaceOf(pointer: string): string {
  return SPACE_QUALIFIERS.get(typeOfHole(pointer).space) ?? '';
}

/** The type of an address in a state space such as `.shared`. */
export function pointerInto(space: string): string {
  return `p${[...SPACE_QUALIFIERS].find(([, qualifier]) => qualifier === space)?.[0]}`;
}

/** PTX's names of the C types that the older intrinsics abbreviate. */
// biome-ignore format: a table
export const C_TYPE: Readonly<Record<string, string>> = {
  s: 's16', us: 'u16', i: 's32', ui: 'u32', ll: 's64', ull: 'u64', f: 'f32', d: 'f64',
};

/** The type of the hole for one of PTX's types. LLVM's integers have no sign. */
export function holeFor(type: string): string {
  return type.replace(/^[sub](?=\d)/, 'i');
}

/** LLVM writes a dot where PTX has an underscore. */
export function underscored(words: string): string {
  return words.replace(/(?!^)\./g, '_');
}

export const TURING = needs(75, 65);
export const AMPERE = needs(80, 70);
export const HOPPER = needs(90, 80);

export const BLACKWELL = ['100f', '110f', '120f'];
export const TENSOR_MEMORY = onlyOn(['100f', '110f'], 86);

/** Needs one of these architecture-specific targets. */
export function onlyOn(targets: readonly string[], ptx: number): Requirement {
  return { sm: Number.parseInt(targets[0], 10), ptx, only: targets };
}

/** All that the requirements ask for. Each set of specific targets must lie within those before it. */
export function allOf(first: Requirement, ...others: readonly (Requirement | '' | false)[]): Requirement {
  const all = [first, ...others.filter((other) => typeof other === 'object')];
  return {
    sm: Math.max(...all.map(({ sm }) => sm)),
    ptx: Math.max(...all.map(({ ptx }) => ptx)),
    only: all.findLast(({ only }) => only)?.only,
    removed: all.find(({ removed }) => removed)?.removed,
  };
}
