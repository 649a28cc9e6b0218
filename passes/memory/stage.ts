import type { Pass } from '../pass.ts';
import { alignTransfers } from './align-transfers.ts';
import { dropLifetimeMarkers } from './drop-lifetime-markers.ts';
import { expandTransfers } from './expand-transfers.ts';
import { promoteAllocas } from './promote-allocas.ts';

export const memoryPasses: readonly Pass[] = [
  dropLifetimeMarkers,
  promoteAllocas,
  alignTransfers,
  expandTransfers,
];
