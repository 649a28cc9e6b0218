import type { IrFunction } from '../../ir/function.ts';
import { opcode } from '../../ir/ptx/opcode.ts';
import { byRowText, type RowTest, rowsMatching } from '../../ir/ptx/row-text.ts';
import type { Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { Origins } from './origins.ts';
import { formOfRows, hasAll, instructionsWith } from './rows.ts';

/** The narrow type of a load or a conversion that extends. Nothing for other rows, or inline asm. */
const extendedType = byRowText((text, { id, results }) => {
  const type = /^(?:ld(?!\.param)\S*\.([su](?:8|16))|cvt\.u\d+\.(u16)) +,/.exec(text);
  return type && id >= 0 && results[0].bits > 16 ? (type[1] ?? type[2]) : '';
});
const isExtension: RowTest = (row) => extendedType(row) !== '';
const readsPairs = rowsMatching(/16x2|mov\.b32\s*\{/);

/** The registers whose bits may be read as a pair, as they are or after some copies. */
function findPairs(fn: IrFunction): ReadonlySet<Value> | undefined {
  if (!hasAll(fn, readsPairs, isExtension)) return undefined;
  return new Origins(fn).sourcesOf(instructionsWith(fn, readsPairs), ({ type }) => type.bits !== 16);
}

/**
 * Where an extending load is only read as a pair of halves, ptxas 13.0 forgets the extension. It may merge
 * the load with its neighbour, or take the low half for the high one. It keeps a `bfe`, which extends again.
 */
export const shieldExtensions = definePass({
  name: 'shield-extensions',
  summary: 'extends a narrow value once more before it is read as a pair, or ptxas might not at all',
  visits: [formOfRows('Extension', isExtension)],
  isUnconditional: true,
  prepare: findPairs,
  rewrite({ results, operands, detail }, build, pairs) {
    if (!pairs.has(results[0])) return undefined;
    const { bits } = detail.results[0];
    const type = extendedType(detail);
    const field = opcode(`bfe.${type[0]}${bits} <=i${bits}>, <i${bits}>, 0, ${type.slice(1)}`);
    return build.machine(field, build.machine(detail, operands));
  },
});
