import type { Pass } from '../pass.ts';
import { expandFrem } from './expand-frem.ts';
import { expandIntegerOperations } from './expand-integer-operations.ts';
import { expandWideConversions } from './expand-wide-conversions.ts';
import { expandWideDivision } from './expand-wide-division.ts';
import { fitMachineOperands } from './fit-machine-operands.ts';
import { lowerBooleans } from './lower-booleans.ts';
import { lowerIntrinsics } from './lower-intrinsics.ts';
import { lowerSwitch } from './lower-switch.ts';
import { narrowSignedProducts } from './narrow-signed-products.ts';
import { promoteIntegers } from './promote-integers.ts';
import { refuseFp128 } from './refuse-fp128.ts';
import { resizePointerCasts } from './resize-pointer-casts.ts';
import { splitAccesses } from './split-accesses.ts';
import { splitAggregates } from './split-aggregates.ts';
import { splitVectors } from './split-vectors.ts';
import { splitWideIntegers } from './split-wide-integers.ts';
import { widenHalves } from './widen-halves.ts';

export const legalizePasses: readonly Pass[] = [
  lowerIntrinsics,
  lowerSwitch,
  refuseFp128,
  fitMachineOperands,
  splitAggregates,
  splitVectors,
  resizePointerCasts,
  expandWideConversions,
  widenHalves,
  expandFrem,
  expandIntegerOperations,
  expandWideDivision,
  narrowSignedProducts,
  splitWideIntegers,
  lowerBooleans,
  promoteIntegers,
  splitAccesses,
];
