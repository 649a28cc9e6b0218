/** Asynchronous copies of a few bytes, and of blocks of memory. */
import { needs } from '../target.ts';
import { type Family, family, flag, type Selector } from './family.ts';
import { type Member, ordered, volatile } from './member.ts';
import { AMPERE, HOPPER, pointerInto } from './vocabulary.ts';

const SIZE = '<i32?0..1048560/16>';

/** How a bulk copy reports that it is complete. */
export const TO_MBARRIER = 'mbarrier::complete_tx::bytes';

export function cacheHint(position: number): Selector {
  return flag(position, '', '.L2::cache_hint');
}

export function multicast(position: number): Selector {
  return flag(position, '', '.multicast::cluster');
}

/** The operand that goes with a modifier. The intrinsic takes the argument with or without it. */
export function operandOf(modifier: string, position: number, type: string): string {
  return modifier && `, <${position}:${type}>`;
}

export function asyncCopy(): Family<Member>[] {
  return [
    family('cp.async.{ca|cg}.shared.global.{4|8|16}[.s]', (cache, size, partial) =>
      cache === 'cg' && size !== '16'
        ? undefined
        : ordered(
            `cp.async.${cache}.shared.global <@p3>, <@p1>, ${size}${partial && `, <i32?0..${size}>`}`,
            AMPERE,
          ),
    ),
    family('cp.async.commit.group', () => ordered('cp.async.commit_group', AMPERE)),
    family('cp.async.wait.group', () => ordered('cp.async.wait_group <i32!0..2147483647>', AMPERE)),
    family('cp.async.wait.all', () => ordered('cp.async.wait_all', AMPERE)),
    family('cp.async.mbarrier.arrive[.noinc][.shared]', (noIncrement, space) =>
      ordered(`cp.async.mbarrier.arrive${noIncrement}${space}.b64 <@${pointerInto(space)}>`, AMPERE),
    ),

    family('cp.async.bulk.commit.group', () => ordered('cp.async.bulk.commit_group', HOPPER)),
    family('cp.async.bulk.wait.group[.read]', (read) =>
      ordered(`cp.async.bulk.wait_group${read} <i32!0..2147483647>`, HOPPER),
    ),
    family('cp.async.bulk.global.to.shared.cluster', [multicast(6), cacheHint(7)], (toMany, hint) => {
      const mnemonic = `cp.async.bulk.shared::cluster.global.${TO_MBARRIER}${toMany}${hint}`;
      const optional = operandOf(toMany, 4, 'i16') + operandOf(hint, 5, 'i64');
      return ordered(`${mnemonic} <@p7>, <2:@p1>, ${SIZE}, <1:@p3>${optional}`, HOPPER, {
        signature: 'p7 p3 p1 i32 i16 i64 i1 i1',
      });
    }),
    family('cp.async.bulk.global.to.shared.cta', [cacheHint(5)], (hint) => {
      const operands = `<@p3>, <2:@p1>, ${SIZE}, <1:@p3>${operandOf(hint, 4, 'i64')}`;
      return ordered(`cp.async.bulk.shared::cta.global.${TO_MBARRIER}${hint} ${operands}`, needs(90, 86), {
        signature: 'p3 p3 p1 i32 i64 i1',
      });
    }),
    family('cp.async.bulk.shared.cta.to.cluster', () =>
      ordered(
        `cp.async.bulk.shared::cluster.shared::cta.${TO_MBARRIER} <@p7>, <2:@p3>, ${SIZE}, <1:@p3>`,
        HOPPER,
      ),
    ),
    family('cp.async.bulk.shared.cta.to.global[.bytemask]', [cacheHint(4)], (mask, hint) => {
      const operands = `<@p1>, <@p3>, ${SIZE}${operandOf(hint, 3, 'i64')}${operandOf(mask, 5, 'i16')}`;
      return ordered(
        `cp.async.bulk.global.shared::cta.bulk_group${hint}${mask && '.cp_mask'} ${operands}`,
        mask ? needs(100, 86) : HOPPER,
        { signature: `p1 p3 i32 i64 i1 ${mask && 'i16'}` },
      );
    }),
    family('cp.async.bulk.prefetch.L2', [cacheHint(3)], (hint) =>
      volatile(`cp.async.bulk.prefetch.L2.global${hint} <@p1>, ${SIZE}${operandOf(hint, 2, 'i64')}`, HOPPER, {
        signature: 'p1 i32 i64 i1',
      }),
    ),
  ];
}
