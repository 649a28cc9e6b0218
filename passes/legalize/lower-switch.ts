import { Builder } from '../../ir/builder.ts';
import { sortBlocks } from '../../ir/control-flow.ts';
import { type BlockId, type IrFunction, terminatorOf, withChanges } from '../../ir/function.ts';
import { Op } from '../../ir/operations.ts';
import { needs, offers } from '../../ir/ptx/target.ts';
import { I32 } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { defineFunctionPass } from '../pass.ts';
import { isWithin, lowMask } from './bits.ts';

/** The unsigned keys from `least` to `greatest` go to one block. */
interface Range {
  readonly least: bigint;
  greatest: bigint;
  readonly to: BlockId;
}

interface Search {
  readonly key: Value;
  /** Undefined if reaching the default is undefined behaviour. */
  readonly otherwise: BlockId | undefined;
}

/** Up to this many ranges are tested in turn. */
const CHAIN_LENGTH = 3;
/** From this many on, if they lie close together, they are a table. */
const TABLE_LENGTH = 6;
const INDEXED_BRANCH = needs(30, 60);

function rangesOf(keys: readonly bigint[], successors: readonly BlockId[]): Range[] {
  const cases = keys.map((key, n) => ({ least: key, greatest: key, to: successors[n + 1] }));
  const ranges: Range[] = [];
  for (const next of cases.sort((a, b) => (a.least < b.least ? -1 : 1))) {
    const last = ranges.at(-1);
    if (last?.to === next.to && last.greatest + 1n === next.least) last.greatest = next.least;
    else if (next.to !== successors[0]) ranges.push(next);
  }
  return ranges;
}

function chain(build: Builder, search: Search, ranges: readonly Range[], low: bigint, high: bigint): void {
  const [{ least, greatest, to }, ...rest] = ranges;
  const next = rest.length > 0 ? build.newLabel() : undefined;
  const otherwise = next?.id ?? search.otherwise;
  if (otherwise === undefined || (least === low && greatest === high)) {
    build.jump(to);
    return;
  }
  const isOpenBelow = least === low && least < greatest;
  const isOpenAbove = greatest === high && least < greatest;
  const { key } = search;
  const top = isOpenAbove ? lowMask(key.type.bits) : greatest;
  build.branch(isWithin(build, key, isOpenBelow ? 0n : least, top), to, otherwise);
  if (next === undefined) return;
  build.enter(next);
  chain(build, search, rest, least === low ? greatest + 1n : low, high);
}

function isDense(build: Builder, ranges: readonly Range[]): boolean {
  const span = ranges[ranges.length - 1].greatest - ranges[0].least + 1n;
  return ranges.length >= TABLE_LENGTH && span <= 3 * ranges.length && offers(build.target, INDEXED_BRANCH);
}

function jumpThroughTable(build: Builder, { key, otherwise }: Search, ranges: readonly Range[]): void {
  const { least } = ranges[0];
  const { greatest } = ranges[ranges.length - 1];
  if (otherwise !== undefined) {
    const inside = build.newLabel();
    build.branch(isWithin(build, key, least, greatest), inside.id, otherwise);
    build.enter(inside);
  }
  const targets = new Array<BlockId>(Number(greatest - least) + 1).fill(otherwise ?? ranges[0].to);
  for (const range of ranges)
    targets.fill(range.to, Number(range.least - least), Number(range.greatest - least) + 1);
  build.emit(Op.JumpTable, [], [build.resize(build.add(key, -least), I32)], undefined);
  build.close(targets);
}

/** The key is known to lie from `low` to `high`. */
function bisect(build: Builder, search: Search, ranges: readonly Range[], low: bigint, high: bigint): void {
  if (ranges.length <= CHAIN_LENGTH) {
    chain(build, search, ranges, low, high);
    return;
  }
  if (isDense(build, ranges)) {
    jumpThroughTable(build, search, ranges);
    return;
  }
  const middle = ranges.length >> 1;
  const pivot = ranges[middle].least;
  const [below, above] = [build.newLabel(), build.newLabel()];
  build.branch(build.icmp('ult', search.key, pivot), below.id, above.id);
  build.enter(below);
  bisect(build, search, ranges.slice(0, middle), low, pivot - 1n);
  build.enter(above);
  bisect(build, search, ranges.slice(middle), pivot, high);
}

function unreachableBlocks({ blocks }: IrFunction): ReadonlySet<BlockId> {
  return new Set(blocks.filter((block) => block.instructions[0].op === Op.Unreachable).map(({ id }) => id));
}

export const lowerSwitch = defineFunctionPass({
  name: 'lower-switch',
  summary: 'turns each switch into a binary search over ranges of cases, or a jump table',
  removes: [Op.Switch],
  transform(fn, { target }) {
    const build = new Builder(fn, target);
    const unreachable = unreachableBlocks(fn);
    for (const block of fn.blocks) {
      const terminator = terminatorOf(block);
      if (terminator.op !== Op.Switch) {
        build.blocks.push(block);
        continue;
      }
      const [key] = terminator.operands;
      const [fallback] = block.successors;
      const otherwise = unreachable.has(fallback) ? undefined : fallback;
      const ranges = rangesOf(terminator.detail, block.successors);
      build.at = terminator.at;
      build.enter(block, block.instructions.slice(0, -1));
      if (ranges.length === 0) build.jump(fallback);
      else bisect(build, { key, otherwise }, ranges, 0n, lowMask(key.type.bits));
    }
    // A default that no key reaches is dropped here.
    return withChanges(build.finish(), { blocks: sortBlocks(build.blocks, build.blockCount) });
  },
});
