/** Barriers that live in shared memory. */
import { needs, type Requirement } from '../target.ts';
import { type Family, family } from './family.ts';
import { type Member, ordered, pure } from './member.ts';
import { AMPERE, allOf, HOPPER, pointerInto, spaceOf } from './vocabulary.ts';

const ARRIVALS = '<i32?1..1048575>';
const POINTER: Readonly<Record<string, string>> = { cta: 'p3', cluster: 'p7' };

interface Semantics {
  readonly modifiers: string;
  readonly requirement: Requirement;
}

/** The default ordering at the scope of the block goes unwritten, which older targets can read. */
function semantics(relaxed: string, ordering: string, scope: string): Semantics {
  if (relaxed) return { modifiers: `.relaxed.${scope}`, requirement: needs(90, 86) };
  return scope === 'cta'
    ? { modifiers: '', requirement: AMPERE }
    : { modifiers: `.${ordering}.${scope}`, requirement: HOPPER };
}

export function mbarrier(): Family<Member>[] {
  return [
    family('mbarrier.init[.shared]', (space) =>
      ordered(`mbarrier.init${space}.b64 <@${pointerInto(space)}>, <i32?>`, AMPERE),
    ),
    family('mbarrier.inval[.shared]', (space) =>
      ordered(`mbarrier.inval${space}.b64 <@${pointerInto(space)}>`, AMPERE),
    ),
    family('mbarrier.arrive[.drop][.noComplete][.shared]', (drop, noComplete, space) => {
      const operands = `<=i64>, <@${pointerInto(space)}>${noComplete && `, ${ARRIVALS}`}`;
      return ordered(`mbarrier.arrive${drop && '_drop'}${noComplete}${space}.b64 ${operands}`, AMPERE);
    }),
    family('mbarrier.test.wait[.shared]', (space) =>
      ordered(`mbarrier.test_wait${space}.b64 <=i1>, <@${pointerInto(space)}>, <i64>`, AMPERE),
    ),
    family('mbarrier.pending.count', () => pure('mbarrier.pending_count.b64 <=i32>, <i64>', AMPERE)),

    family(
      'mbarrier.arrive[.drop][.expect.tx][.relaxed].scope.{cta|cluster}.space.{cta|cluster}',
      (drop, expect, relaxed, scope, space) => {
        const { modifiers, requirement } = semantics(relaxed, 'release', scope);
        const action = `arrive${drop && '_drop'}${expect && '.expect_tx'}`;
        // Another block's barrier gives no state back.
        const state = space === 'cta' ? '<=i64>' : '_';
        const operands = `${state}, <@${POINTER[space]}>, ${expect ? '<i32?>' : ARRIVALS}`;
        const syntax = `mbarrier.${action}${modifiers}${spaceOf(POINTER[space])}.b64 ${operands}`;
        return ordered(syntax, allOf(requirement, needs(90, 78), (expect || space === 'cluster') && HOPPER));
      },
    ),
    family(
      'mbarrier.{expect|complete}.tx.scope.{cta|cluster}.space.{cta|cluster}',
      (action, scope, space) => {
        const pointer = POINTER[space];
        return ordered(
          `mbarrier.${action}_tx.relaxed.${scope}${spaceOf(pointer)}.b64 <@${pointer}>, <i32?>`,
          HOPPER,
        );
      },
    ),
    family(
      'mbarrier.{test|try}.wait[.parity][.tl][.relaxed].scope.{cta|cluster}.space.cta',
      (action, parity, timeLimit, relaxed, scope) => {
        if (timeLimit && action === 'test') return undefined;
        const { modifiers, requirement } = semantics(relaxed, 'acquire', scope);
        // Programs pass a whole count of phases as the parity, which ptxas takes only in a register.
        const operands = `<=i1>, <@p3>, ${parity ? '<i32>' : '<i64>'}${timeLimit && ', <i32?>'}`;
        return ordered(
          `mbarrier.${action}_wait${parity}${modifiers}.shared.b64 ${operands}`,
          allOf(requirement, parity && needs(80, 71), action === 'try' && needs(90, 78)),
        );
      },
    ),
  ];
}
