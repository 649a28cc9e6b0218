/** What differs between two listings, by opcode and line by line. */
import { diffArrays } from 'diff';
import { isInstruction, opcodeOf } from '../listing.ts';

export interface OpcodeCount {
  readonly opcode: string;
  readonly ours: number;
  readonly theirs: number;
}

/** The opcodes whose counts differ, from our greatest excess to our greatest saving. */
export function differingOpcodes(ours: readonly string[], theirs: readonly string[]): OpcodeCount[] {
  const counts = new Map<string, { opcode: string; ours: number; theirs: number }>();
  for (const [side, listing] of [
    ['ours', ours],
    ['theirs', theirs],
  ] as const) {
    for (const opcode of listing.filter(isInstruction).map(opcodeOf)) {
      const count = counts.get(opcode) ?? { opcode, ours: 0, theirs: 0 };
      count[side]++;
      counts.set(opcode, count);
    }
  }
  const excess = (count: OpcodeCount): number => count.ours - count.theirs;
  return [...counts.values()].filter(excess).sort((a, b) => excess(b) - excess(a));
}

/** Lines that stand side by side. If they do not match, either side may be the longer. */
export interface Stretch {
  readonly matches: boolean;
  readonly ours: readonly string[];
  readonly theirs: readonly string[];
}

/** Aligning takes time in the square of the differences, so past this many the listings stay unaligned. */
const MAX_DIFFERENCES = 2000;

/** Aligns by opcode, because two compilers never agree on the names of registers and labels. */
export function align(ours: readonly string[], theirs: readonly string[]): Stretch[] {
  const keysOf = (listing: readonly string[]): string[] =>
    listing.map((line) => (isInstruction(line) ? opcodeOf(line) : ':'));
  const changes = diffArrays(keysOf(ours), keysOf(theirs), { maxEditLength: MAX_DIFFERENCES });
  if (!changes) return [{ matches: false, ours, theirs }];
  const [oursLeft, theirsLeft] = [[...ours], [...theirs]];
  const stretches: Stretch[] = [];
  for (const { added, removed, count } of changes) {
    const matches = !added && !removed;
    const open = !matches && stretches.at(-1)?.matches === false ? stretches.pop() : undefined;
    stretches.push({
      matches,
      ours: [...(open?.ours ?? []), ...oursLeft.splice(0, added ? 0 : count)],
      theirs: [...(open?.theirs ?? []), ...theirsLeft.splice(0, removed ? 0 : count)],
    });
  }
  return stretches;
}
