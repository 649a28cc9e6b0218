import type { IrFunction } from '../../ir/function.ts';
import { effectsOf, type Instruction, makeInstruction } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import { mapped, packed } from '../../ir/lists.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { Effect } from '../../ir/ptx/opcode.ts';
import { defineForm } from '../forms.ts';
import { MAX_ACCESS_SIZE, type MemoryAccess, valueSizeOf, valuesOf } from '../legalize/forms.ts';
import { definePass } from '../pass.ts';
import { AddressAnalysis } from './address-analysis.ts';
import { mayOverlap, type Touch, touchOf } from './aliasing.ts';

/** How many accesses a load may move up across, or a store down. */
const WINDOW = 48;

const SINGLE_ACCESS = defineForm({
  name: 'SingleAccess',
  ops: [Op.Load, Op.Store],
  test: (access) =>
    (access.flags & Flag.Volatile) === 0 && access.results.length + access.operands.length === 2,
});

/** Accesses in the order of their addresses. The one access that does them all stands at `anchor`. */
interface Bundle {
  readonly members: readonly Touch[];
  readonly anchor: Touch;
}

type Bundles = Map<Instruction, Bundle>;

function areAlike(a: MemoryAccess, b: MemoryAccess): boolean {
  const isSameShape = a.op === b.op && a.flags === b.flags && a.detail.narrowBits === b.detail.narrowBits;
  return isSameShape && valuesOf(b).length === 1 && valuesOf(a)[0].type === valuesOf(b)[0].type;
}

/** Loads move up to the first, and stores down to the last. */
function anchorOf(run: readonly Touch[], places: readonly number[]): number {
  return run[places[0]].access.op === Op.Load ? Math.min(...places) : Math.max(...places);
}

/** No access may pass one that it depends on. */
function canGather(run: readonly Touch[], places: readonly number[], bundles: Bundles): boolean {
  const isLoad = run[places[0]].access.op === Op.Load;
  const anchor = anchorOf(run, places);
  return places.every((place) => {
    const passed = isLoad ? run.slice(anchor, place) : run.slice(place + 1, anchor + 1);
    return passed.every((other) => {
      if (isLoad && other.access.op === Op.Load) return true;
      // An access of another bundle has moved, so it is not passed where it was found.
      const others = bundles.get(other.access)?.members ?? [other];
      return others.every((touch) => !mayOverlap(run[place], touch));
    });
  });
}

function findBundle(run: readonly Touch[], first: number, bundles: Bundles): number[] | undefined {
  const { access, base, start, size } = run[first];
  const places = [first];
  const most = Math.min(4, Math.min(access.detail.alignment, MAX_ACCESS_SIZE) / size);
  const last = Math.min(run.length - 1, first + WINDOW);
  while (places.length < most) {
    const wanted = start + places.length * size;
    let place = Math.max(0, first - WINDOW);
    const fits = (touch: Touch): boolean =>
      touch.start === wanted &&
      touch.base === base &&
      areAlike(access, touch.access) &&
      !bundles.has(touch.access);
    while (place <= last && !fits(run[place])) place++;
    if (place > last) break;
    places.push(place);
  }
  if (places.length === 4 && canGather(run, places, bundles)) return places;
  const pair = places.slice(0, 2);
  return pair.length === 2 && canGather(run, pair, bundles) ? pair : undefined;
}

function isOveraligned({ access, size }: Touch): boolean {
  return access.detail.alignment > size && size < MAX_ACCESS_SIZE && valuesOf(access).length === 1;
}

function bundleRun(run: readonly Touch[], bundles: Bundles): void {
  const leaders = [...run.keys()].filter((place) => isOveraligned(run[place]));
  leaders.sort(
    (a, b) => run[b].access.detail.alignment - run[a].access.detail.alignment || run[a].start - run[b].start,
  );
  for (const leader of leaders) {
    const places = bundles.has(run[leader].access) ? undefined : findBundle(run, leader, bundles);
    if (places === undefined) continue;
    const bundle = { members: mapped(places, (place) => run[place]), anchor: run[anchorOf(run, places)] };
    for (const { access } of bundle.members) bundles.set(access, bundle);
  }
}

/** The runs of plain accesses that no other effect interrupts, if one in them could lead a bundle. */
function findRuns(fn: IrFunction, layout: Layout): MemoryAccess[][] {
  const runs: MemoryAccess[][] = [];
  let run: MemoryAccess[] = [];
  let hasLeader = false;
  for (const { instructions } of fn.blocks) {
    for (let n = 0; n < instructions.length; n++) {
      const instruction = instructions[n];
      const effects = effectsOf(instruction);
      if (effects === Effect.None) continue;
      if ((instruction.op === Op.Load || instruction.op === Op.Store) && effects !== Effect.Any) {
        hasLeader ||= instruction.detail.alignment > valueSizeOf(instruction, layout);
        run.push(instruction);
      } else if (run.length > 0) {
        if (hasLeader && run.length > 1) runs.push(run);
        run = [];
        hasLeader = false;
      }
    }
  }
  return runs;
}

export const vectoriseAccesses = definePass({
  name: 'vectorise-accesses',
  summary: 'joins aligned neighbouring loads, and stores, into vector accesses',
  visits: [SINGLE_ACCESS],
  level: 1,
  prepare(fn, { target: { layout } }): Bundles | undefined {
    const runs = findRuns(fn, layout);
    if (runs.length === 0) return undefined;
    const analysis = new AddressAnalysis(fn);
    const bundles: Bundles = new Map();
    for (const run of runs) {
      const touches = mapped(run, (access) => touchOf(access, analysis, layout));
      bundleRun(touches, bundles);
    }
    return bundles.size > 0 ? bundles : undefined;
  },
  rewrite(access, build, bundles) {
    const bundle = bundles.get(access);
    if (bundle?.anchor.access === access) {
      const [lowest] = bundle.members;
      const address = build.offset(access.operands[0], lowest.start - bundle.anchor.start);
      const results = packed(bundle.members.flatMap((member) => member.access.results));
      const stored = bundle.members.flatMap((member) => member.access.operands.slice(1));
      const { op, flags, detail } = lowest.access;
      build.append(makeInstruction(op, results, [address, ...stored], flags, detail, access.at));
    }
    return bundle && access.results;
  },
});
