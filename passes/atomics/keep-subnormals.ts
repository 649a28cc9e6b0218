import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { flushesSubnormals } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { F32, I32, Space } from '../../ir/types.ts';
import { isScalar, scalar, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { nativeForm, spaceOf } from './accesses.ts';
import { AtomicCell, updateInLoop } from './atomic-cell.ts';
import { UNFENCED_ATOMIC } from './insert-fences.ts';

const FLUSHING_ADDITION = defineForm({
  name: 'FlushingAddition',
  ops: [Op.AtomicRmw],
  test: (update, target) =>
    update.detail.operation === 'fadd' &&
    update.type.element === F32 &&
    (spaceOf(update) === Space.Global || spaceOf(update) === Space.Generic) &&
    nativeForm(update, target) !== undefined,
});

/**
 * The bits of 2^-101. From this magnitude up, flushing cannot change a sum: a subnormal is below half the
 * addend's last place, and is rounded away; a sum that cancels is a multiple of 2^-125, so zero or normal.
 */
const SAFE_ADDEND = (127n - 101n) << 23n;
const SIGN_BIT = 0x8000_0000n;

/**
 * The loop's first guess is -0, the only value that adding a zero can change. So zeros, the only tiny
 * addends that are common, take one try however many threads contend.
 */
function addTiny({ operands: [address, addend], detail }: Instruction<Op.AtomicRmw>, build: Builder): Value {
  const cell = new AtomicCell(build, address, I32, detail);
  const isNonzero = build.fcmp('one', addend, scalar(F32, 0));
  const last = build.loop([scalar(I32, SIGN_BIT)], ([expected]) => {
    const sum = build.binary(Op.FAdd, fromBits(build, expected, F32), addend);
    const found = cell.compareExchange(expected, toBits(build, sum));
    return { next: [found], repeatWhile: build.and(build.icmp('ne', found, expected), isNonzero) };
  });
  return fromBits(build, last.next[0], F32);
}

/**
 * In global memory `atom.add.f32` flushes subnormals, which LLVM's `fadd` must keep. That shows only
 * with a tiny addend, so only such an addend takes a loop. Vectors always do.
 */
export const keepSubnormals = definePass({
  name: 'keep-subnormals',
  summary: 'steers tiny addends around the atomic float addition that would flush them',
  visits: [FLUSHING_ADDITION],
  excludes: [UNFENCED_ATOMIC],
  prepare: (fn, { options }) => !(options.relaxedAtomics || flushesSubnormals(fn.symbol)) || undefined,
  rewrite(update, build) {
    const { type, operands, detail, flags } = update;
    if (type !== F32) return updateInLoop(update, build);
    const addend = operands[1];
    if (isScalar(addend))
      return (addend.content & ~SIGN_BIT) < SAFE_ADDEND ? addTiny(update, build) : undefined;
    return build.choose(
      build.fcmp('olt', build.unary(Op.FAbs, addend), scalar(F32, SAFE_ADDEND)),
      [F32],
      () => [addTiny(update, build)],
      () => [build.value(Op.AtomicRmw, F32, operands, detail, flags)],
    );
  },
});
