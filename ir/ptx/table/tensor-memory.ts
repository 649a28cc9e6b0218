/** Blackwell's tensor memory, and the matrix products that accumulate in it: `tcgen05`. */
import type { Requirement } from '../target.ts';
import { constant, type Family, family, flag, type Selector } from './family.ts';
import { type Member, ordered, synchronizing } from './member.ts';
import { allOf, onlyOn, TENSOR_MEMORY } from './vocabulary.ts';

const MAX_REGISTERS = 128;
const ACCESS = '{16x64b|16x128b|16x256b|32x32b|16x32bx2}.x{1|2|4|8|16|32|64|128}';
const SOURCE = '{shared|tensor}';
const REGISTERS_PER_REPEAT: Readonly<Record<string, number>> = { '16x128b': 2, '16x256b': 4 };

function present(): Requirement {
  return onlyOn(TENSOR_MEMORY, 86);
}

/** A load or a store. One shape has two halves, and takes the distance between them. */
function access(action: string, shape: string, repeats: string, packing: string): Member | undefined {
  const count = Number(repeats) * (REGISTERS_PER_REPEAT[shape] ?? 1);
  if (count > MAX_REGISTERS) return undefined;
  const mnemonic = `tcgen05.${action}.sync.aligned.${shape}.x${repeats}${packing}.b32`;
  const [address, takes] = shape === '16x32bx2' ? ['<@p6>, <i64!>', 'p6 i64'] : ['<@p6>', 'p6'];
  const data = count > 1 ? `v${count}i32` : 'i32';
  return action === 'ld'
    ? synchronizing(`${mnemonic} {<=i32*${count}>}, ${address}`, present(), {
        signature: `${takes} i1 -> ${data}`,
      })
    : synchronizing(`${mnemonic} ${address}, {<i32*${count}>}`, present(), {
        signature: `${takes} ${data} i1`,
      });
}

interface Product {
  /** The modifiers after `tcgen05.mma`. */
  readonly modifiers: string;
  readonly sparse: string;
  readonly source: string;
  /** The types of the arguments after the common ones, which are constants from `flags` on. */
  readonly more: string;
  readonly flags: number;
  /** The operands around the predicate that enables D as an input, given the position of `more`. */
  around(position: number): readonly [before: string, after: string];
  readonly requirement: Requirement;
}

/** Every product takes D, A, B, the instruction descriptor, the predicate, and the metadata if sparse. */
function product({ modifiers, sparse, source, more, flags, around, requirement }: Product): Member {
  const [a, typeOfA] = source === 'tensor' ? ['<@p6>', 'p6'] : ['<i64>', 'i64'];
  const [before, after] = around(sparse ? 6 : 5);
  const operands = `<@p6>, ${a}, <i64>${sparse && ', <5:@p6>'}, <3:i32>${before}, <4:i1>${after}`;
  return ordered(`tcgen05.mma${modifiers} ${operands}`, requirement, {
    signature: `p6 ${typeOfA} i64 i32 i1 ${sparse && 'p6'} ${more} i32*${flags}`,
  });
}

function kindNeeds(kind: string): Requirement {
  return kind === 'i8' ? onlyOn(['100a', '110a'], 86) : present();
}

/** A product without block scaling. If `lanes` is not 0, it takes a mask of that many words. */
function plainProduct(
  [sparse, source, scale, shift]: readonly string[],
  [kind, group, usage]: readonly string[],
  lanes: number,
): Member | undefined {
  if (shift && (source === 'shared' || usage === 'fill' || usage === 'use')) return undefined;
  if (scale && kind !== 'f16' && kind !== 'tf32') return undefined;
  const collector = `.collector::a::${usage}`;
  return product({
    modifiers: `${sparse}.cta_group::${group}.kind::${kind}${lanes ? shift + collector : collector + shift}`,
    sparse,
    source,
    more: `${scale && 'i64'} ${lanes ? `v${lanes}i32` : ''}`,
    flags: lanes ? 2 : 3,
    around: (position) => [
      lanes ? `, {<${position + (scale ? 1 : 0)}:i32*${lanes}>}` : '',
      scale && `, <${position}:i64!0..15>`,
    ],
    requirement: allOf(kindNeeds(kind), scale && onlyOn(['100f'], 86)),
  });
}

function kindAt(position: number): Selector {
  return flag(position, 'f16', 'tf32', 'f8f6f4', 'i8');
}

function products(): Family<Member>[] {
  const usage = flag(-1, 'discard', 'lastuse', 'fill', 'use');
  return [
    family(
      `tcgen05.mma[.sp].${SOURCE}[.scale_d][.ashift]`,
      [kindAt(-3), constant(-2, 1, 2), usage],
      (...choices) => plainProduct(choices.slice(0, 4), choices.slice(4), 0),
    ),
    family(
      `tcgen05.mma[.sp].${SOURCE}[.scale_d].disable_output_lane.cg{1|2}[.ashift]`,
      [kindAt(-2), usage],
      (sparse, source, scale, group, shift, kind, use) =>
        plainProduct([sparse, source, scale, shift], [kind, group, use], 4 * Number(group)),
    ),
    family(
      `tcgen05.mma[.sp].${SOURCE}.{mxf8f6f4|mxf4|mxf4nvf4}.block_scale[.block16|.block32]`,
      [constant(-2, 1, 2), usage],
      (sparse, source, kind, block, group, use) => {
        if (kind === 'mxf4nvf4' ? !block : block === '.block16') return undefined;
        const isSpecific = sparse && kind !== 'mxf8f6f4';
        return product({
          modifiers: `${sparse}.cta_group::${group}.kind::${kind}.block_scale${block}.collector::a::${use}`,
          sparse,
          source,
          more: 'p6 p6',
          flags: 2,
          around: (position) => [`, <${position}:@p6>, <@p6>`, ''],
          requirement: onlyOn(isSpecific ? ['100a', '103a', '110a'] : TENSOR_MEMORY, 88),
        });
      },
    ),
    family(
      `tcgen05.mma.ws[.sp].${SOURCE}[.zero_col_mask]`,
      [kindAt(-3), constant(-2, 0, 3), usage],
      (sparse, source, mask, kind, buffer, use) =>
        product({
          modifiers: `.ws${sparse}.cta_group::1.kind::${kind}.collector::b${buffer}::${use}`,
          sparse,
          source,
          more: mask && 'i64',
          flags: 3,
          around: (position) => ['', mask && `, <${position}:i64>`],
          requirement: kindNeeds(kind),
        }),
    ),
  ];
}

export function tensorMemory(): Family<Member>[] {
  return [
    family('tcgen05.alloc[.shared].cg{1|2}', (shared, group) => {
      const rest = shared ? 'shared::cta.b32 <@p3>' : 'b32 <@p0>';
      return synchronizing(
        `tcgen05.alloc.cta_group::${group}.sync.aligned.${rest}, <i32?32..512/32>`,
        present(),
      );
    }),
    family('tcgen05.dealloc.cg{1|2}', (group) =>
      synchronizing(`tcgen05.dealloc.cta_group::${group}.sync.aligned.b32 <p6>, <i32?32..512/32>`, present()),
    ),
    family('tcgen05.relinq.alloc.permit.cg{1|2}', (group) =>
      synchronizing(`tcgen05.relinquish_alloc_permit.cta_group::${group}.sync.aligned`, present()),
    ),
    family('tcgen05.commit[.mc][.shared].cg{1|2}', (multicast, shared, group) => {
      const modifiers = `mbarrier::arrive::one.shared::cluster${multicast && '.multicast::cluster'}`;
      const operands = `<@${shared ? 'p3' : 'p7'}>${multicast && ', <i16>'}`;
      return ordered(`tcgen05.commit.cta_group::${group}.${modifiers}.b64 ${operands}`, present(), {
        signature: `${shared ? 'p3' : 'p0'} ${multicast && 'i16'}`,
      });
    }),
    family('tcgen05.fence.{before|after}.thread.sync', (side) =>
      ordered(`tcgen05.fence::${side}_thread_sync`, present()),
    ),
    family('tcgen05.wait.{ld|st}', (action) =>
      synchronizing(`tcgen05.wait::${action}.sync.aligned`, present()),
    ),
    family(`tcgen05.ld.${ACCESS}`, [flag(-1, '', '.pack::16b')], (shape, repeats, packing) =>
      access('ld', shape, repeats, packing),
    ),
    family(`tcgen05.st.${ACCESS}`, [flag(-1, '', '.unpack::16b')], (shape, repeats, packing) =>
      access('st', shape, repeats, packing),
    ),
    family(
      'tcgen05.cp.{128x256b|128x128b|4x256b|32x128b_warpx4|64x128b_warpx2_02_13|64x128b_warpx2_01_23}[.b6x16_p32|.b4x16_p64].cg{1|2}',
      (shape, packed, group) => {
        const modifiers = `${shape.replace('_', '.').replace('_', '::')}${packed && '.b8x16'}${packed}`;
        return ordered(`tcgen05.cp.cta_group::${group}.${modifiers} <@p6>, <i64>`, present());
      },
    ),
    family('tcgen05.shift.down.cg{1|2}', (group) =>
      ordered(`tcgen05.shift.cta_group::${group}.down <@p6>`, onlyOn(['100a', '103a', '110a'], 86)),
    ),
    ...products(),
  ];
}
