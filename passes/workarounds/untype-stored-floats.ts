import type { IrFunction } from '../../ir/function.ts';
import { withOperands } from '../../ir/instruction.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import { byRowText, rowsMatching } from '../../ir/ptx/row-text.ts';
import { moveOpcode } from '../../ir/ptx/table/arithmetic.ts';
import { integerType } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { BLOCK_ARGUMENTS } from '../forms.ts';
import { definePass } from '../pass.ts';
import { formOfRows, hasAll, instructionsWith } from './rows.ts';

const STORE = /\b(?:su)?st(?:\.[\w:]+)*\.[bsuf](\d+)\b/g;

/** In a conversion to an integer, a float type is only the operand's. */
const makesFloats = rowsMatching(/(?<!\.[su]\d+)\.(b?f|tf)\d/);

/** The operands that are wider than something that the row stores. */
const narrowedSlots = byRowText((text, { slots }) => {
  const widths = Array.from(text.matchAll(STORE), ([, bits]) => Number(bits));
  return slots.flatMap(({ type }, n) => (widths.some((bits) => bits < type.bits) ? [n] : []));
});

function isNarrowStore(row: Opcode): boolean {
  return narrowedSlots(row).length > 0;
}

/** The registers that a float instruction writes, and a narrow store reads. */
function findFloats(fn: IrFunction): ReadonlySet<Value> | undefined {
  if (!hasAll(fn, isNarrowStore, makesFloats)) return undefined;
  const stored = new Set(instructionsWith(fn, isNarrowStore).flatMap(({ operands }) => operands));
  const floats = new Set<Value>();
  for (const { results } of instructionsWith(fn, makesFloats)) {
    for (let n = 0; n < results.length; n++) if (stored.has(results[n])) floats.add(results[n]);
  }
  return floats.size > 0 ? floats : undefined;
}

/**
 * A store of fewer bits than its register has should keep the low ones. But if a float instruction wrote the
 * register, ptxas 13.0 converts the number instead. An untyped `mov` in between prevents that, and costs
 * nothing.
 */
export const untypeStoredFloats = definePass({
  name: 'untype-stored-floats',
  summary: 'copies a float to another register before a part of it is stored, or ptxas would convert it',
  visits: [formOfRows('NarrowStore', isNarrowStore)],
  excludes: [BLOCK_ARGUMENTS],
  isUnconditional: true,
  prepare: findFloats,
  rewrite(store, build, floats) {
    let { operands } = store;
    for (const n of narrowedSlots(store.detail)) {
      if (!floats.has(operands[n])) continue;
      const { bits } = store.detail.slots[n].type;
      const [copy] = build.machine(moveOpcode(integerType(bits), bits), [operands[n]]);
      operands = operands.with(n, copy);
    }
    if (operands === store.operands) return undefined;
    build.append(withOperands(store, operands));
    return store.results;
  },
});
