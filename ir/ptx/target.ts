/** GPU architectures, PTX versions, and what an instruction needs of them. */
import type { Layout } from '../layout.ts';
import { type Position, Rejection } from '../source.ts';

/** Versions are written as in `-mattr`: 78 is PTX 7.8. */
export interface Requirement {
  readonly sm: number;
  readonly ptx: number;
  /**
   * Restricts an instruction to these architecture-specific targets. A family such as `100f` also
   * stands for its later members, and for the `a` target of each.
   */
  readonly only?: readonly string[];
  /** The instruction is gone where both the target and the PTX version reach these. */
  readonly removed?: { readonly sm: number; readonly ptx: number };
  /** For a texture fetch: whether it names a sampler, which needs `texmode_independent`. */
  readonly hasSampler?: boolean;
}

export interface Target {
  /** Such as `sm_90a`. */
  readonly name: string;
  readonly sm: number;
  readonly suffix: '' | 'a' | 'f';
  /** The PTX version, which instructions may raise unless the user fixed it. */
  readonly ptx: number;
  readonly isPtxFixed: boolean;
  readonly layout: Layout;
}

export function needs(sm: number, ptx = 0): Requirement {
  return { sm, ptx };
}

export const ANY_TARGET = needs(0);
export const CLUSTERS = needs(90, 78);

/** Each architecture, with the first PTX version that knows it. */
// biome-ignore format: a table
export const ARCHITECTURES: Readonly<Record<string, number>> = {
  sm_20: 32, sm_21: 32, sm_30: 32, sm_32: 40, sm_35: 32, sm_37: 41, sm_50: 40, sm_52: 41, sm_53: 42,
  sm_60: 50, sm_61: 50, sm_62: 50, sm_70: 60, sm_72: 61, sm_75: 63,
  sm_80: 70, sm_86: 71, sm_87: 74, sm_88: 90, sm_89: 78, sm_90: 78, sm_90a: 80,
  sm_100: 86, sm_100a: 86, sm_100f: 88, sm_101: 86, sm_101a: 86, sm_101f: 88,
  sm_103: 88, sm_103a: 88, sm_103f: 88, sm_110: 90, sm_110a: 90, sm_110f: 90,
  sm_120: 87, sm_120a: 87, sm_120f: 88, sm_121: 88, sm_121a: 88, sm_121f: 88,
};

// biome-ignore format: a table
export const PTX_VERSIONS: readonly number[] = [
  32, 40, 41, 42, 43, 50, 60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78,
  80, 81, 82, 83, 84, 85, 86, 87, 88, 90,
];

export function printVersion(ptx: number): string {
  return (ptx / 10).toFixed(1);
}

function isAmong({ sm: number, suffix }: Target, specific: string): boolean {
  // PTX 9.0 renamed sm_101 to sm_110. It was never of the family of sm_100.
  const sm = number === 101 ? 110 : number;
  const first = Number.parseInt(specific, 10);
  if (specific.endsWith('a')) return sm === first && suffix === 'a';
  return suffix !== '' && sm >= first && Math.floor(sm / 10) === Math.floor(first / 10);
}

function hasArchitecture(target: Target, { sm, only }: Requirement): boolean {
  return target.sm >= sm && (only?.some((specific) => isAmong(target, specific)) ?? true);
}

function isRemoved(target: Target, { removed }: Requirement): boolean {
  return removed !== undefined && target.sm >= removed.sm && target.ptx >= removed.ptx;
}

/** Whether the target has an instruction at its present PTX version. Ask this when there is a choice. */
export function offers(target: Target, requirement: Requirement): boolean {
  return (
    target.ptx >= requirement.ptx && hasArchitecture(target, requirement) && !isRemoved(target, requirement)
  );
}

/** Refuses `what` unless the target has it, if need be by raising a version that the user left open. */
export function demand(target: Target, requirement: Requirement, what: string, at: Position): void {
  const { sm, ptx, only } = requirement;
  if (!hasArchitecture(target, requirement)) {
    const names = only?.map((specific) => `sm_${specific}`) ?? [`sm_${sm}`];
    const help = `pass -mcpu=${names[0]}${only ? '' : ' or newer'}`;
    throw new Rejection(at, `${what} needs ${names.join(' or ')}, but the target is ${target.name}`, help);
  }
  const version = printVersion(target.ptx);
  if (target.isPtxFixed && target.ptx < ptx) {
    const reason = `${what} needs PTX ${printVersion(ptx)}, but the version is ${version}`;
    throw new Rejection(at, reason, `pass -mattr=+ptx${ptx} or newer`);
  }
  if (isRemoved(target, requirement)) {
    throw new Rejection(at, `${what} no longer exists on ${target.name} with PTX ${version}`);
  }
}
