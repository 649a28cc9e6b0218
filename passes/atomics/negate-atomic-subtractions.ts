import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { isScalar, scalar, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

const ATOMIC_SUBTRACTION = defineForm({
  name: 'AtomicSubtraction',
  ops: [Op.AtomicRmw],
  test: ({ detail }) => detail.operation === 'sub' || detail.operation === 'fsub',
});

/** A constant stays one, which spares it the run-time test for subnormals. */
function negateFloat(build: Builder, value: Value): Value {
  if (!isScalar(value)) return build.unary(Op.FNeg, value);
  return scalar(value.type, value.content ^ (1n << BigInt(value.type.bits - 1)));
}

/** `atom` cannot subtract, but adding the negation gives the same result, for floats too. */
export const negateAtomicSubtractions = definePass({
  name: 'negate-atomic-subtractions',
  summary: 'turns atomic subtractions into additions',
  removes: [ATOMIC_SUBTRACTION],
  rewrite(update, build) {
    const [address, operand] = update.operands;
    const isFloat = update.detail.operation === 'fsub';
    return build.copy(update, {
      operands: [address, isFloat ? negateFloat(build, operand) : build.negate(operand)],
      detail: { ...update.detail, operation: isFloat ? 'fadd' : 'add' },
    });
  },
});
