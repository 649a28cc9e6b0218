/** Barriers and fences. */
import { CLUSTERS, needs } from '../target.ts';
import { type Family, family } from './family.ts';
import { type Member, ordered, synchronizing } from './member.ts';
import { HOPPER } from './vocabulary.ts';

const BARRIER = '<i32?0..15>';

/** `bar` is the short spelling of `barrier.aligned`, and the only one that every PTX version has. */
function blockBarrier(aligned: string, rest: string): Member {
  return aligned ? synchronizing(`bar.${rest}`) : synchronizing(`barrier.${rest}`, needs(30, 60));
}

export function blockReduction(operation: string, aligned: string, threads: string): Member {
  const result = operation === 'popc' ? 'u32 <=i32>' : 'pred <=i1>';
  const count = threads === 'count' ? ', <i32?0..1024/32>' : '';
  return blockBarrier(aligned, `red.${operation}.${result}, ${BARRIER}${count}, <i1>`);
}

export function barriers(): Family<Member>[] {
  return [
    family('barrier.cta.sync[.aligned].all', (aligned) => blockBarrier(aligned, `sync ${BARRIER}`)),
    family('barrier.cta.{sync|arrive}[.aligned].count', (action, aligned) =>
      blockBarrier(aligned, `${action} ${BARRIER}, <i32?${action === 'sync' ? 0 : 32}..1024/32>`),
    ),
    family('barrier.cta.red.{popc|and|or}[.aligned].{all|count}', blockReduction),
    family('bar.warp.sync', () => synchronizing('bar.warp.sync <i32?>', needs(30, 60))),
    family('barrier.cluster.{arrive|arrive.relaxed|wait}[.aligned]', (action, aligned) =>
      synchronizing(`barrier.cluster.${action}${aligned}`, action === 'arrive.relaxed' ? HOPPER : CLUSTERS),
    ),

    family('membar.{cta|gl|sys}', (level) => ordered(`membar.${level}`)),
    family('fence.sc.cluster', () => ordered('fence.sc.cluster', CLUSTERS)),
    family('fence.mbarrier_init.release.cluster', () =>
      ordered('fence.mbarrier_init.release.cluster', HOPPER),
    ),
    family(
      'fence[.proxy.async_generic].{acquire|release}.sync_restrict.space.{cluster|cta}.scope.cluster',
      (proxy, order, space) => {
        if ((order === 'acquire') !== (space === 'cluster')) return undefined;
        const restriction = `sync_restrict::shared::${space}`;
        return ordered(`fence${proxy.replace('_', '::')}.${order}.${restriction}.cluster`, needs(90, 86));
      },
    ),
    family('fence.proxy.alias', () => ordered('fence.proxy.alias', needs(70, 75))),
    family('fence.proxy.async[.global|.shared_cta|.shared_cluster]', (space) =>
      ordered(`fence.proxy.async${space.replace('_', '::')}`, HOPPER),
    ),
    family('fence.proxy.tensormap_generic.{acquire|release}.{cta|cluster|gpu|sys}', (order, scope) => {
      const map = order === 'acquire' ? ' <@p0>, <i32!128..128>' : '';
      return ordered(`fence.proxy.tensormap::generic.${order}.${scope}${map}`, needs(90, 83));
    }),
  ];
}
