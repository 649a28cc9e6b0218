import type { IrFunction } from '../../ir/function.ts';
import { withOperands } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { Effect, type Opcode } from '../../ir/ptx/opcode.ts';
import { moveOpcode } from '../../ir/ptx/table/arithmetic.ts';
import { integerType } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { BLOCK_ARGUMENTS, defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

const STORE = /\b(?:su)?st(?:\.[\w:]+)*\.[bsuf](\d+)\b/g;
/** In a conversion to an integer, a float type is only the operand's. */
const FLOAT_TYPE = /(?<!\.[su]\d+)\.(?:b?f|tf)\d/;

interface Reading {
  /** The operands that are wider than something that the row stores. */
  readonly narrowed: readonly number[];
  readonly makesFloats: boolean;
}

const readings = new WeakMap<Opcode, Reading>();

/** A row is judged by its text, so that inline asm counts too. */
function read(row: Opcode): Reading {
  let reading = readings.get(row);
  if (reading === undefined) {
    const text = row.leading + row.holes.map(({ following }) => following).join(' ');
    const widths = Array.from(text.matchAll(STORE), ([, bits]) => Number(bits));
    const narrowed = row.slots.flatMap(({ type }, n) => (widths.some((bits) => bits < type.bits) ? [n] : []));
    reading = { narrowed, makesFloats: FLOAT_TYPE.test(text) };
    readings.set(row, reading);
  }
  return reading;
}

const NARROW_STORE = defineForm({
  name: 'NarrowStore',
  ops: [Op.Machine],
  test: ({ detail }) => (detail.effects & Effect.Writes) !== 0 && read(detail).narrowed.length > 0,
});

/** The registers that a float instruction writes. */
function findFloats({ blocks }: IrFunction): ReadonlySet<Value> {
  const floats = new Set<Value>();
  for (const { instructions } of blocks) {
    for (const { op, detail, results } of instructions) {
      if (op === Op.Machine && read(detail).makesFloats) for (const result of results) floats.add(result);
    }
  }
  return floats;
}

/**
 * A store of fewer bits than its register has should keep the low ones. But if a float instruction wrote the
 * register, ptxas 13.0 converts the number instead. An untyped `mov` in between prevents that, and costs nothing.
 */
export const untypeStoredFloats = definePass({
  name: 'untype-stored-floats',
  summary: 'copies a float to another register before a part of it is stored, or ptxas would convert it',
  visits: [NARROW_STORE],
  excludes: [BLOCK_ARGUMENTS],
  isUnconditional: true,
  prepare: (fn) => ({ fn, floats: undefined as ReadonlySet<Value> | undefined }),
  rewrite(store, build, state) {
    state.floats ??= findFloats(state.fn);
    let { operands } = store;
    for (const n of read(store.detail).narrowed) {
      if (!state.floats.has(operands[n])) continue;
      const { bits } = store.detail.slots[n].type;
      const [copy] = build.machine(moveOpcode(integerType(bits), bits), [operands[n]]);
      operands = operands.with(n, copy);
    }
    if (operands === store.operands) return undefined;
    build.append(withOperands(store, operands));
    return store.results;
  },
});
