import type { Pass } from '../pass.ts';
import { demotePrivateAtomics } from './demote-private-atomics.ts';
import { expandSubwordCmpXchg } from './expand-subword-cmpxchg.ts';
import { expandUpdates } from './expand-updates.ts';
import { guardGenericAtomics } from './guard-generic-atomics.ts';
import { insertFences } from './insert-fences.ts';
import { keepSubnormals } from './keep-subnormals.ts';
import { lowerAtomics } from './lower-atomics.ts';
import { negateAtomicSubtractions } from './negate-atomic-subtractions.ts';
import { refuseTornAtomics } from './refuse-torn-atomics.ts';
import { relaxAtomics } from './relax-atomics.ts';
import { widenSubwordUpdates } from './widen-subword-updates.ts';

export const atomicPasses: readonly Pass[] = [
  relaxAtomics,
  guardGenericAtomics,
  demotePrivateAtomics,
  refuseTornAtomics,
  negateAtomicSubtractions,
  insertFences,
  keepSubnormals,
  widenSubwordUpdates,
  expandUpdates,
  expandSubwordCmpXchg,
  lowerAtomics,
];
