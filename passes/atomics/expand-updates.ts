import { Op } from '../../ir/operations.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { nativeForm } from './accesses.ts';
import { updateInLoop } from './atomic-cell.ts';
import { UNFENCED_ATOMIC } from './insert-fences.ts';
import { SUBWORD_UPDATE } from './widen-subword-updates.ts';

export const LOOPED_UPDATE = defineForm({
  name: 'LoopedUpdate',
  ops: [Op.AtomicRmw],
  test: (update, target) => !nativeForm(update, target),
});

export const expandUpdates = definePass({
  name: 'expand-updates',
  summary: 'turns the read-modify-writes that the target lacks into compare-and-swap loops',
  removes: [LOOPED_UPDATE],
  excludes: [UNFENCED_ATOMIC, SUBWORD_UPDATE],
  rewrite: updateInLoop,
});
