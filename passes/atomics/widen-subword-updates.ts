import type { Builder } from '../../ir/builder.ts';
import { type AtomicOperation, Op } from '../../ir/operations.ts';
import { I32 } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { isBitwise, isSubword, nativeForm } from './accesses.ts';
import { UNFENCED_ATOMIC } from './insert-fences.ts';
import { Subword } from './subword.ts';
import { updatedValue } from './updated-value.ts';

export const SUBWORD_UPDATE = defineForm({
  name: 'SubwordUpdate',
  ops: [Op.AtomicRmw],
  test: (update, target) => isSubword(update, target) && !nativeForm(update, target),
});

/** How to get the new field from the old word: in its place, with zeros around it. */
function fieldUpdate(
  build: Builder,
  field: Subword,
  operation: AtomicOperation,
  operand: Value,
): (word: Value) => Value {
  const placed = field.place(operand);
  switch (operation) {
    // Nothing carries into the field from below, and the mask cuts off what carries out of it.
    case 'add':
    case 'nand':
      return (word) => build.and(updatedValue(build, operation, word, placed), field.mask);
    // Shifting both sides keeps their unsigned order, and no result outgrows the field.
    case 'xchg':
    case 'umin':
    case 'umax':
    case 'usub_cond':
    case 'usub_sat':
      return (word) => updatedValue(build, operation, build.and(word, field.mask), placed);
    default:
      return (word) => field.place(updatedValue(build, operation, field.extract(word), operand));
  }
}

/**
 * An update of a byte or two becomes one of the word around them. Going straight to a word keeps it
 * to one loop: a loop around a narrow compare-and-swap would hold a second.
 */
export const widenSubwordUpdates = definePass({
  name: 'widen-subword-updates',
  summary: 'turns 8- and 16-bit read-modify-writes into updates of the word around them',
  removes: [SUBWORD_UPDATE],
  excludes: [UNFENCED_ATOMIC],
  rewrite(update, build) {
    const { operation } = update.detail;
    const operand = update.operands[1];
    const field = new Subword(build, update);
    if (isBitwise(operation)) {
      // The neighbours meet the operation's identity, so no loop is needed.
      const placed = field.place(operand);
      const padded = operation === 'and' ? build.or(placed, field.neighbourMask) : placed;
      const access = { ...field.wordAccess, operation };
      return field.extract(build.value(Op.AtomicRmw, I32, [field.wordAddress, padded], access));
    }
    const newField = fieldUpdate(build, field, operation, operand);
    return field.extract(field.word.update((word) => build.or(field.neighbours(word), newField(word))));
  },
});
