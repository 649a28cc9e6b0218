import { Op } from '../../ir/operations.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { isSubword } from './accesses.ts';
import { UNFENCED_ATOMIC } from './insert-fences.ts';
import { Subword } from './subword.ts';

export const SUBWORD_CMPXCHG = defineForm({ name: 'SubwordCmpXchg', ops: [Op.CmpXchg], test: isSubword });

/**
 * Swaps the whole word, guessing at the neighbours. Once the guess is right, the word's verdict is the
 * field's. A wrong guess is tried again, because a strong `cmpxchg` may not fail on its neighbours' account.
 */
export const expandSubwordCmpXchg = definePass({
  name: 'expand-subword-cmpxchg',
  summary: 'turns 8- and 16-bit compare-exchanges into loops on the word around them',
  removes: [SUBWORD_CMPXCHG],
  excludes: [UNFENCED_ATOMIC],
  rewrite(exchange, build) {
    const field = new Subword(build, exchange);
    const expected = field.place(exchange.operands[1]);
    const desired = field.place(exchange.operands[2]);
    const last = build.loop([field.neighbours(field.word.peek())], ([guess]) => {
      const found = field.word.compareExchange(build.or(guess, expected), build.or(guess, desired));
      const neighbours = field.neighbours(found);
      return { found, next: [neighbours], repeatWhile: build.icmp('ne', neighbours, guess) };
    });
    return field.extract(last.found);
  },
});
