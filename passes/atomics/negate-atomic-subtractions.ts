import { Op } from '../../ir/operations.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

const ATOMIC_SUBTRACTION = defineForm({
  name: 'AtomicSubtraction',
  ops: [Op.AtomicRmw],
  test: ({ detail }) => detail.operation === 'sub' || detail.operation === 'fsub',
});

/** `atom` cannot subtract, but adding the negation gives the same result, for floats too. */
export const negateAtomicSubtractions = definePass({
  name: 'negate-atomic-subtractions',
  summary: 'turns atomic subtractions into additions',
  removes: [ATOMIC_SUBTRACTION],
  rewrite(update, build) {
    const [address, operand] = update.operands;
    const isFloat = update.detail.operation === 'fsub';
    return build.copy(update, {
      operands: [address, isFloat ? build.unary(Op.FNeg, operand) : build.negate(operand)],
      detail: { ...update.detail, operation: isFloat ? 'fadd' : 'add' },
    });
  },
});
