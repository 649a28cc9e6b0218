/** Operations across the threads of a warp. PTX takes the mask of members last, and LLVM mostly first. */
import { needs, type Requirement } from '../target.ts';
import { type Family, family } from './family.ts';
import { collective, type Member } from './member.ts';
import { HOPPER, onlyOn } from './vocabulary.ts';

const WITH_MASK = needs(30, 60);

/** Without a mask, an operation relies on the lockstep that ended with Volta. */
function inLockstep(sm: number): Requirement {
  return { sm, ptx: 0, removed: { sm: 70, ptx: 64 } };
}

function vote(mode: string): string {
  return mode === 'ballot' ? 'ballot.b32 <=i32>' : `${mode}.pred <=i1>`;
}

function reduce(operation: string, type: string): Member {
  return collective(`redux.sync.${operation}.${type} <=i32>, <i32?>, <i32?>`, needs(80, 70));
}

export function warp(): Family<Member>[] {
  return [
    family('shfl[.sync].{up|down|bfly|idx}.{i32|f32}[p]', (sync, mode, type, inRange) => {
      const head = `shfl${sync}.${mode}.b32 <=${type}>${inRange && '|<=i1>'}`;
      return sync
        ? collective(`${head}, <1:${type}?>, <i32?>, <i32?>, <0:i32?>`, WITH_MASK)
        : collective(`${head}, <${type}?>, <i32?>, <i32?>`, inLockstep(30));
    }),
    family('vote.{all|any|uni|ballot}[.sync]', (mode, sync) =>
      sync
        ? collective(`vote.sync.${vote(mode)}, <1:i1>, <0:i32?>`, WITH_MASK)
        : collective(`vote.${vote(mode)}, <i1>`, inLockstep(20)),
    ),
    family('match.any.sync.i{32|64}', (bits) =>
      collective(`match.any.sync.b${bits} <=i32>, <1:i${bits}?>, <0:i32?>`, needs(70, 60)),
    ),
    family('match.all.sync.i{32|64}p', (bits) =>
      collective(`match.all.sync.b${bits} <=i32>|<=i1>, <1:i${bits}?>, <0:i32?>`, needs(70, 60)),
    ),
    family('redux.sync.add', () => reduce('add', 's32')),
    family('redux.sync.[u]{min|max}', (unsigned, operation) => reduce(operation, unsigned ? 'u32' : 's32')),
    family('redux.sync.{and|or|xor}', (operation) => reduce(operation, 'b32')),
    family('redux.sync.f{min|max}[.abs][.NaN]', (operation, abs, nan) =>
      collective(`redux.sync.${operation}${abs}${nan}.f32 <=f32>, <f32?>, <i32?>`, onlyOn(['100f'], 86)),
    ),
    family('elect.sync', () => collective('elect.sync <=i32>|<=i1>, <i32?>', HOPPER)),
    family('activemask', () => collective('activemask.b32 <=i32>', needs(30, 62))),
  ];
}
