import type { IrFunction } from '../../ir/function.ts';
import { rowsMatching } from '../../ir/ptx/row-text.ts';
import { arithmeticOpcode } from '../../ir/ptx/table/arithmetic.ts';
import { I64 } from '../../ir/types.ts';
import { scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { Origins } from './origins.ts';
import { formOfRows, hasAll, instructionsWith, tableRowsMatching } from './rows.ts';

const shiftsLeft = tableRowsMatching(/^shl\.b64/);
const shiftsRight = tableRowsMatching(/^shr\.[su]64/);
const sums = rowsMatching(/^(add|sub)(\.cc)?\.[su]64/);
/** ptxas folds these into the sum. */
const copiesOrNegates = tableRowsMatching(/^(mov|neg)\.\w+ +, +;/);

/** The results of the left shifts that look like half of a rotation, each with its amount. */
function findFalseRotations(fn: IrFunction): ReadonlyMap<Value, bigint> | undefined {
  if (!hasAll(fn, shiftsRight, shiftsLeft)) return undefined;
  const origins = new Origins(fn);
  const amounts = new Map<Value, bigint>();
  for (const { operands } of instructionsWith(fn, sums)) {
    const terms = operands.flatMap(
      (term) => origins.definitionOf(origins.startOf(term, copiesOrNegates)) ?? [],
    );
    const [left, right] = [shiftsLeft, shiftsRight].map((test) => terms.find(({ detail }) => test(detail)));
    if (!left || !right) continue;
    const [up, down] = [left, right].map((shift) => origins.constantOf(shift.operands[1]));
    if (up && down && up + down === 64n) amounts.set(left.results[0], up);
  }
  return amounts.size > 0 ? amounts : undefined;
}

/**
 * ptxas 13.0 takes a 64-bit `(x << k) + (x >> (64 - k))` for a rotation, even if the right shift is
 * arithmetic or one term is subtracted. It does not recognise a multiplication.
 */
export const disguiseFalseRotations = definePass({
  name: 'disguise-false-rotations',
  summary: 'multiplies instead of shifting where ptxas would take a sum of two shifts for a rotation',
  visits: [formOfRows('WideLeftShift', shiftsLeft)],
  isUnconditional: true,
  prepare: findFalseRotations,
  rewrite({ results, operands }, build, amounts) {
    const amount = amounts.get(results[0]);
    if (amount === undefined) return undefined;
    return build.machine(arithmeticOpcode('mul', 'i64'), [operands[0], scalar(I64, 1n << amount)]);
  },
});
