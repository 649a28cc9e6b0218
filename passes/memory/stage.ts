import type { Pass } from '../pass.ts';
import { alignTransfers } from './align-transfers.ts';
import { checkTransfers } from './check-transfers.ts';
import { dropLifetimeMarkers } from './drop-lifetime-markers.ts';
import { expandTransfers } from './expand-transfers.ts';
import { fillZeroedAggregates } from './fill-zeroed-aggregates.ts';
import { promoteAllocas } from './promote-allocas.ts';

export const memoryPasses: readonly Pass[] = [
  dropLifetimeMarkers,
  checkTransfers,
  fillZeroedAggregates,
  promoteAllocas,
  alignTransfers,
  expandTransfers,
];
