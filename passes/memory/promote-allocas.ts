import { Op } from '../../ir/operations.ts';
import { defineFunctionPass } from '../pass.ts';
import { MALFORMED_TRANSFER } from './check-transfers.ts';
import { LIFETIME_MARKER } from './drop-lifetime-markers.ts';
import { promoteCells } from './promote-cells.ts';
import { splitSlots } from './split-slots.ts';
import { StackSlots } from './stack-slots.ts';

/** Each round sees through one more level of pointers to pointers. The bound keeps the time linear. */
const MAX_ROUNDS = 8;

/**
 * Scalar replacement. Local memory is as slow as global memory, so each alloca that is only accessed
 * at constant offsets is split into cells, and each cell becomes SSA values.
 */
export const promoteAllocas = defineFunctionPass({
  name: 'promote-allocas',
  summary: 'splits stack slots that are accessed at constant offsets, and keeps the pieces in registers',
  visits: [Op.Alloca],
  excludes: [Op.GetElementPtr, LIFETIME_MARKER, MALFORMED_TRANSFER],
  level: 1,
  transform(input, { target }) {
    let fn = input;
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const slots = new StackSlots(fn, target.layout);
      if (slots.replaceable().length === 0) break;
      const [split, cellTypes] = splitSlots(fn, slots, target);
      fn = promoteCells(split, cellTypes, target);
      if (!slots.mayFreeOthers()) break;
    }
    return fn;
  },
});
