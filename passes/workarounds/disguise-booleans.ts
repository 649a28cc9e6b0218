import type { IrFunction } from '../../ir/function.ts';
import { rowsMatching } from '../../ir/ptx/row-text.ts';
import { arithmeticOpcode, type Flavor } from '../../ir/ptx/table/arithmetic.ts';
import { I32 } from '../../ir/types.ts';
import { scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { Origins } from './origins.ts';
import { formOfRows, hasAll, instructionsWith, tableRowsMatching } from './rows.ts';

const selects = tableRowsMatching(/^selp\.b/);
const convertsFloat = rowsMatching(/\bcvt\S*\.b?f\d+ /);

/** The selections between 0 and 1 whose bits may be converted as a float's, each with its first choice. */
function findBooleans(fn: IrFunction): ReadonlyMap<Value, bigint> | undefined {
  if (!hasAll(fn, convertsFloat, selects)) return undefined;
  const origins = new Origins(fn);
  const booleans = new Map<Value, bigint>();
  let converted: ReadonlySet<Value> | undefined;
  for (const { results, operands } of instructionsWith(fn, selects)) {
    const first = origins.constantOf(operands[0]);
    if ((first !== 0n && first !== 1n) || origins.constantOf(operands[1]) !== 1n - first) continue;
    converted ??= origins.sourcesOf(instructionsWith(fn, convertsFloat));
    if (converted.has(results[0])) booleans.set(results[0], first);
  }
  return booleans.size > 0 ? booleans : undefined;
}

/**
 * ptxas 13.0 folds a conversion of a 0 or 1 to 0.0 or 1.0, even where those bits are a float: the least
 * subnormal.
 */
export const disguiseBooleans = definePass({
  name: 'disguise-booleans',
  summary: 'selects 2 or 0 and halves it, where ptxas would convert the bits of a 1 as the number 1',
  visits: [formOfRows('Selection', selects)],
  isUnconditional: true,
  prepare: findBooleans,
  rewrite({ results, operands, detail }, build, booleans) {
    const first = booleans.get(results[0]);
    if (first === undefined) return undefined;
    const [type] = detail.results;
    const [doubled] = build.machine(detail, [
      scalar(type, 2n * first),
      scalar(type, 2n - 2n * first),
      operands[2],
    ]);
    return build.machine(arithmeticOpcode('shr.u', `i${type.bits}` as Flavor), [doubled, scalar(I32, 1)]);
  },
});
