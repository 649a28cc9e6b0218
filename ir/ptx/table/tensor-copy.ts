/** Asynchronous copies of tensors, and edits of the maps that describe them. */
import { needs, type Requirement } from '../target.ts';
import { cacheHint, multicast, operandOf, TO_MBARRIER } from './async-copy.ts';
import { argumentType, constant, type Family, family, flag } from './family.ts';
import { type Member, ordered, volatile, writing } from './member.ts';
import { allOf, BLACKWELL, HOPPER, onlyOn, TENSOR_MEMORY, underscored } from './vocabulary.ts';

const RANK = '{1|2|3|4|5}d';
const LOAD_MODE = '{tile|tile.gather4|im2col|im2col.w|im2col.w.128}';

/** The arguments that say which part of a tensor is copied. */
interface Box {
  readonly mode: string;
  /** The map with the coordinates, and the offsets of im2col, as operands. */
  readonly tensor: string;
  readonly offsets: string;
  readonly signature: string;
  /** The position of the argument after them. */
  readonly end: number;
  /** Whether the mode came with Blackwell. */
  readonly isNew: boolean;
}

function box(mode: string, digit: string, start: number): Box | undefined {
  const rank = Number(digit);
  const hasFourRows = mode.startsWith('tile.');
  if (hasFourRows ? rank !== 2 : mode !== 'tile' && rank < 3) return undefined;
  const isWide = mode.startsWith('im2col.w');
  const coordinates = hasFourRows ? 5 : rank;
  const offsets = isWide ? 2 : mode === 'im2col' ? rank - 2 : 0;
  return {
    mode: mode.replaceAll('.', '::'),
    tensor: `[<${start}:p0>, {<i32?*${coordinates}>}]`,
    offsets: offsets > 0 ? `, {<${start + 1 + coordinates}:i16*${offsets}>}` : '',
    signature: `p0 i32*${coordinates} i16*${offsets}`,
    end: start + 1 + coordinates + offsets,
    isNew: hasFourRows || isWide,
  };
}

/** A copy out of shared memory, which may reduce into its destination. */
function store(
  mnemonic: string,
  operation: string,
  mode: string,
  rank: string,
  hint: string,
): Member | undefined {
  const part = box(mode === 'im2col' ? 'im2col_no_offs' : mode, rank, 1);
  if (!part) return undefined;
  const modifiers = `${rank}d.global.shared::cta${operation}.${part.mode}.bulk_group${hint}`;
  return ordered(
    `${mnemonic}.${modifiers} ${part.tensor}, <0:@p3>${operandOf(hint, part.end, 'i64')}`,
    part.isNew ? TENSOR_MEMORY : HOPPER,
    { signature: `p3 ${part.signature} i64 i1` },
  );
}

function replace(
  field: string,
  pointer: string,
  bits: string,
  operands: string,
  requirement: Requirement,
): Member {
  const space = pointer === 'p1' ? 'global' : 'shared::cta';
  const mnemonic = `tensormap.replace.tile.${underscored(field)}.${space}.b1024.b${bits}`;
  const extras = operands.startsWith('<') ? {} : { signature: `${pointer} i32` };
  return writing(`${mnemonic} <@${pointer}>, ${operands}`, requirement, extras);
}

export function tensorCopy(): Family<Member>[] {
  const map = argumentType(0, '{p1|p3}');
  const editable = onlyOn(['90a', ...BLACKWELL], 83);
  const extended = onlyOn(BLACKWELL, 87);
  return [
    family(
      `cp.async.bulk.tensor.g2s.${LOAD_MODE}.${RANK}`,
      [multicast(-3), cacheHint(-2), flag(-1, '', '.cta_group::1', '.cta_group::2')],
      (mode, rank, toMany, hint, group) => {
        const part = box(mode, rank, 2);
        if (!part) return undefined;
        const completion = `${TO_MBARRIER}${toMany}${hint}${group}`;
        const modifiers = `${rank}d.shared::cluster.global.${part.mode}.${completion}`;
        const optional = operandOf(toMany, part.end, 'i16') + operandOf(hint, part.end + 1, 'i64');
        return ordered(
          `cp.async.bulk.tensor.${modifiers} <@p7>, ${part.tensor}, <1:@p3>${part.offsets}${optional}`,
          part.isNew || group ? TENSOR_MEMORY : HOPPER,
          { signature: `p7 p3 ${part.signature} i16 i64 i1 i1 i32` },
        );
      },
    ),
    family(`cp.async.bulk.tensor.g2s.cta.${LOAD_MODE}.${RANK}`, [cacheHint(-1)], (mode, rank, hint) => {
      const part = box(mode, rank, 2);
      if (!part) return undefined;
      const modifiers = `${rank}d.shared::cta.global.${part.mode}.${TO_MBARRIER}${hint}`;
      const operands = `<@p3>, ${part.tensor}, <1:@p3>${part.offsets}${operandOf(hint, part.end, 'i64')}`;
      return ordered(
        `cp.async.bulk.tensor.${modifiers} ${operands}`,
        allOf(needs(90, 86), part.isNew && needs(100), mode === 'im2col.w.128' && TENSOR_MEMORY),
        { signature: `p3 p3 ${part.signature} i64 i1` },
      );
    }),
    family(`cp.async.bulk.tensor.prefetch.${LOAD_MODE}.${RANK}`, [cacheHint(-1)], (mode, rank, hint) => {
      const part = box(mode, rank, 0);
      if (!part) return undefined;
      const operands = `${part.tensor}${part.offsets}${operandOf(hint, part.end, 'i64')}`;
      return volatile(
        `cp.async.bulk.prefetch.tensor.${rank}d.L2.global.${part.mode}${hint} ${operands}`,
        part.isNew ? TENSOR_MEMORY : HOPPER,
        { signature: `${part.signature} i64 i1` },
      );
    }),
    family(
      `cp.async.bulk.tensor.s2g.{tile|tile.scatter4|im2col}.${RANK}`,
      [cacheHint(-1)],
      (mode, rank, hint) => store('cp.async.bulk.tensor', '', mode, rank, hint),
    ),
    family(
      `cp.async.bulk.tensor.reduce.{add|min|max|inc|dec|and|or|xor}.{tile|im2col}.${RANK}`,
      [cacheHint(-1)],
      (operation, mode, rank, hint) =>
        store('cp.reduce.async.bulk.tensor', `.${operation}`, mode, rank, hint),
    ),

    family('tensormap.replace.global.address', [map], (pointer) =>
      replace('global.address', pointer, '64', '<i64?>', editable),
    ),
    family('tensormap.replace.rank', [map], (pointer) => replace('rank', pointer, '32', '<i32?>', editable)),
    family('tensormap.replace.{box.dim|global.dim|element.stride|global.stride}', [map], (field, pointer) => {
      const bits = field === 'global.stride' ? '64' : '32';
      return replace(field, pointer, bits, `<i32!0..4>, <i${bits}?>`, editable);
    }),
    family('tensormap.replace.elemtype', [map, constant(1, 0, 15)], (pointer, value) =>
      replace('elemtype', pointer, '32', value, Number(value) > 12 ? extended : editable),
    ),
    family('tensormap.replace.swizzle.mode', [map, constant(1, 0, 4)], (pointer, value) =>
      replace('swizzle.mode', pointer, '32', value, value === '4' ? onlyOn(['103a'], 88) : editable),
    ),
    family('tensormap.replace.swizzle.atomicity', [map], (pointer) =>
      replace('swizzle.atomicity', pointer, '32', '<i32!0..3>', extended),
    ),
    family('tensormap.replace.interleave.layout', [map], (pointer) =>
      replace('interleave.layout', pointer, '32', '<i32!0..2>', editable),
    ),
    family('tensormap.replace.fill.mode', [map], (pointer) =>
      replace('fill.mode', pointer, '32', '<i32!0..1>', editable),
    ),
  ];
}
