/** Questions about addresses, hints to the caches, and the accesses that IR has no operation for. */
import { Trait } from '../../types.ts';
import { holeOfType } from '../opcode.ts';
import { ANY_TARGET, CLUSTERS, needs } from '../target.ts';
import { argumentType, type Family, family, resultType } from './family.ts';
import { type Member, ordered, parseType, pure, reading, volatile, writing } from './member.ts';
import { HOPPER, pointerInto, spaceOf } from './vocabulary.ts';

const EVICTION_PRIORITIES = needs(80, 74);
const MAX_VECTOR_BITS = 128;

/** The second argument is the alignment. A byte arrives in a 16-bit register. */
function loadUniform(name: string, pointer: string): Member | undefined {
  const type = parseType(name);
  const { element, length } = type.traits & Trait.Pair ? { element: type, length: 1 } : type;
  const bits = element.element.bits * element.length;
  if (bits * length > MAX_VECTOR_BITS) return undefined;
  const hole = bits === 8 ? 'i16' : holeOfType(element);
  const width = bits || `<#${hole}>`;
  const loaded = length > 1 ? `v${length}.b${width} {<=${hole}*${length}>}` : `b${width} <=${hole}>`;
  return reading(`ldu.global.${loaded}, <@p1>`, ANY_TARGET, { signature: `${pointer} i32 -> ${name}` });
}

function addFloat(scope: string, type: string, pointer: string): Member {
  const requirement = scope || type === 'f64' ? needs(60, 50) : ANY_TARGET;
  return ordered(
    `atom${scope}${spaceOf(pointer)}.add.${type} <=${type}>, <@${pointer}>, <${type}?>`,
    requirement,
  );
}

export function addresses(): Family<Member>[] {
  const atomicAddress = argumentType(0, '{p0|p1|p3}');
  return [
    family('isspacep.{global|shared|const|local}', (space) => pure(`isspacep.${space} <=i1>, <p0>`)),
    family('isspacep.shared.cluster', () => pure('isspacep.shared::cluster <=i1>, <p0>', CLUSTERS)),
    family('mapa', () => pure('mapa.u<#p0> <=p0>, <p0>, <i32?>', CLUSTERS)),
    family('mapa.shared.cluster', () => pure('mapa.shared::cluster.u<#p3> <=p7>, <p3>, <i32?>', CLUSTERS)),
    family('getctarank', () => pure('getctarank.u<#p0> <=i32>, <p0>', CLUSTERS)),
    family('getctarank.shared.cluster', () =>
      pure('getctarank.shared::cluster.u<#p3> <=i32>, <p3>', CLUSTERS),
    ),

    family('prefetch[.global|.local].{L1|L2}', (space, level) =>
      volatile(`prefetch${space}.${level} <@${pointerInto(space)}>`),
    ),
    family('prefetch.global.L2.evict.{last|normal}', (priority) =>
      volatile(`prefetch.global.L2::evict_${priority} <@p1>`, EVICTION_PRIORITIES),
    ),
    family('prefetch.tensormap', [argumentType(0, '{p0|p4|p101}')], (pointer) =>
      volatile(`prefetch${spaceOf(pointer)}.tensormap <@${pointer}>`, HOPPER),
    ),
    family('prefetchu.L1', () => volatile('prefetchu.L1 <@p0>')),
    family('applypriority[.global].L2.evict.normal', (space) => {
      const operands = `<@${pointerInto(space)}>, <i64!128..128>`;
      return volatile(`applypriority${space}.L2::evict_normal ${operands}`, EVICTION_PRIORITIES);
    }),
    family('discard[.global].L2', (space) =>
      writing(`discard${space}.L2 <@${pointerInto(space)}>, <i64!128..128>`, EVICTION_PRIORITIES),
    ),

    family('ldu.global.i', [resultType('[v2|v4]i{8|16|32|64}'), argumentType(0, '{p1|p0}')], loadUniform),
    family(
      'ldu.global.f',
      [resultType('[v2|v4]{f16|bf16|f32|f64}'), argumentType(0, '{p1|p0}')],
      loadUniform,
    ),
    family('ldu.global.p', [resultType('{p0|p1}'), argumentType(0, '{p1|p0}')], loadUniform),
    family('st.bulk[.shared.cta]', (shared) => {
      const operands = `<@${shared ? 'p3' : 'p0'}>, <i64?0..16777216/8>, <i64!0..0>`;
      return writing(`st.bulk${shared && '.shared::cta'} ${operands}`, needs(100, 86));
    }),

    // The other scoped atomics are ordinary IR. These differ from it: they flush, or they take no loop.
    family('atomic.add.gen.f{.cta|.sys}', [resultType('{f32|f64}'), atomicAddress], addFloat),
    family('atomic.load.add.{f32|f64}', [atomicAddress], (type, pointer) => addFloat('', type, pointer)),
    family('atomic.cas.gen.i{.cta|.sys}.i16', [atomicAddress], (scope, pointer) =>
      ordered(`atom${scope}${spaceOf(pointer)}.cas.b16 <=i16>, <@${pointer}>, <i16?*2>`, needs(70, 63)),
    ),
  ];
}
