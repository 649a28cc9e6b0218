/** Control over threads, registers, and the launch of grids and clusters. */
import { ANY_TARGET, needs } from '../target.ts';
import { type Family, family } from './family.ts';
import { type Member, ordered, pure, synchronizing, volatile } from './member.ts';
import { BLACKWELL, onlyOn, underscored } from './vocabulary.ts';

const LAUNCH_CONTROL = needs(100, 86);

export function control(): Family<Member>[] {
  return [
    family('exit', () => synchronizing('exit')),
    family('nanosleep', () => ordered('nanosleep.u32 <i32?>', needs(70, 63))),
    family('pm.event.mask', () => volatile('pmevent.mask <i32!>', ANY_TARGET, { signature: 'i16' })),
    family('setmaxnreg.{inc|dec}.sync.aligned.u32', (action) => {
      const requirement = onlyOn(['90a', ...BLACKWELL], 80);
      return synchronizing(`setmaxnreg.${action}.sync.aligned.u32 <i32!24..256/8>`, requirement);
    }),
    family('griddepcontrol.{launch.dependents|wait}', (action) =>
      ordered(`griddepcontrol.${underscored(action)}`, needs(90, 78)),
    ),
    family('clusterlaunchcontrol.try_cancel.async[.multicast].shared', (multicast) => {
      const modifiers = `shared::cta.mbarrier::complete_tx::bytes${multicast && '.multicast::cluster::all'}`;
      const requirement = multicast ? onlyOn(BLACKWELL, 86) : LAUNCH_CONTROL;
      return ordered(`clusterlaunchcontrol.try_cancel.async.${modifiers}.b128 <@p3>, <@p3>`, requirement);
    }),
    family('clusterlaunchcontrol.query_cancel.is_canceled', () =>
      pure('clusterlaunchcontrol.query_cancel.is_canceled.pred.b128 <=i1>, <i128>', LAUNCH_CONTROL),
    ),
    family('clusterlaunchcontrol.query_cancel.get_first_ctaid.{x|y|z}', (axis) =>
      pure(
        `clusterlaunchcontrol.query_cancel.get_first_ctaid::${axis}.b32.b128 <=i32>, <i128>`,
        LAUNCH_CONTROL,
      ),
    ),
  ];
}
