/** Blackwell's tensor memory: its allocation, and the moves into and out of it. */
import { type Family, family, flag } from './family.ts';
import { type Member, ordered, synchronizing } from './member.ts';
import { onlyOn, TENSOR_MEMORY } from './vocabulary.ts';

const MAX_REGISTERS = 128;
const ACCESS = '{16x64b|16x128b|16x256b|32x32b|16x32bx2}.x{1|2|4|8|16|32|64|128}';
const COPY = '{128x256b|128x128b|4x256b|32x128b_warpx4|64x128b_warpx2_02_13|64x128b_warpx2_01_23}';
const REGISTERS_PER_REPEAT: Readonly<Record<string, number>> = { '16x128b': 2, '16x256b': 4 };

/** A load or a store. One shape has two halves, and takes the distance between them. */
function access(action: string, shape: string, repeats: string, packing: string): Member | undefined {
  const count = Number(repeats) * (REGISTERS_PER_REPEAT[shape] ?? 1);
  if (count > MAX_REGISTERS) return undefined;
  const mnemonic = `tcgen05.${action}.sync.aligned.${shape}.x${repeats}${packing}.b32`;
  const [address, takes] = shape === '16x32bx2' ? ['<@p6>, <i64!>', 'p6 i64'] : ['<@p6>', 'p6'];
  const data = count > 1 ? `v${count}i32` : 'i32';
  return action === 'ld'
    ? synchronizing(`${mnemonic} {<=i32*${count}>}, ${address}`, TENSOR_MEMORY, {
        signature: `${takes} i1 -> ${data}`,
      })
    : synchronizing(`${mnemonic} ${address}, {<i32*${count}>}`, TENSOR_MEMORY, {
        signature: `${takes} ${data} i1`,
      });
}

export function tensorMemory(): Family<Member>[] {
  return [
    family('tcgen05.alloc[.shared].cg{1|2}', (shared, group) => {
      const rest = shared ? 'shared::cta.b32 <@p3>' : 'b32 <@p0>';
      return synchronizing(
        `tcgen05.alloc.cta_group::${group}.sync.aligned.${rest}, <i32?32..512/32>`,
        TENSOR_MEMORY,
      );
    }),
    family('tcgen05.dealloc.cg{1|2}', (group) =>
      synchronizing(
        `tcgen05.dealloc.cta_group::${group}.sync.aligned.b32 <p6>, <i32?32..512/32>`,
        TENSOR_MEMORY,
      ),
    ),
    family('tcgen05.relinq.alloc.permit.cg{1|2}', (group) =>
      synchronizing(`tcgen05.relinquish_alloc_permit.cta_group::${group}.sync.aligned`, TENSOR_MEMORY),
    ),
    family('tcgen05.commit[.mc][.shared].cg{1|2}', (multicast, shared, group) => {
      const modifiers = `mbarrier::arrive::one.shared::cluster${multicast && '.multicast::cluster'}`;
      const operands = `<@${shared ? 'p3' : 'p7'}>${multicast && ', <i16>'}`;
      return ordered(`tcgen05.commit.cta_group::${group}.${modifiers}.b64 ${operands}`, TENSOR_MEMORY, {
        signature: `${shared ? 'p3' : 'p0'} ${multicast && 'i16'}`,
      });
    }),
    family('tcgen05.fence.{before|after}.thread.sync', (side) =>
      ordered(`tcgen05.fence::${side}_thread_sync`, TENSOR_MEMORY),
    ),
    family('tcgen05.wait.{ld|st}', (action) =>
      synchronizing(`tcgen05.wait::${action}.sync.aligned`, TENSOR_MEMORY),
    ),
    family(`tcgen05.ld.${ACCESS}`, [flag(-1, '', '.pack::16b')], (shape, repeats, packing) =>
      access('ld', shape, repeats, packing),
    ),
    family(`tcgen05.st.${ACCESS}`, [flag(-1, '', '.unpack::16b')], (shape, repeats, packing) =>
      access('st', shape, repeats, packing),
    ),
    family(`tcgen05.cp.${COPY}[.b6x16_p32|.b4x16_p64].cg{1|2}`, (shape, packed, group) => {
      const modifiers = `${shape.replace('_', '.').replace('_', '::')}${packed && '.b8x16'}${packed}`;
      return ordered(`tcgen05.cp.cta_group::${group}.${modifiers} <@p6>, <i64>`, TENSOR_MEMORY);
    }),
    family('tcgen05.shift.down.cg{1|2}', (group) =>
      ordered(`tcgen05.shift.cta_group::${group}.down <@p6>`, onlyOn(['100a', '103a', '110a'], 86)),
    ),
  ];
}
