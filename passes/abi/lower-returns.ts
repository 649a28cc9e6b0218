import { Op } from '../../ir/operations.ts';
import { deviceCarrier, RESULT_NAME } from '../../ir/ptx/parameters.ts';
import { NO_VALUES } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { send } from './carriers.ts';

const RETURNED_VALUE = defineForm({
  name: 'ReturnedValue',
  ops: [Op.Return],
  test: ({ operands }) => operands.length > 0,
});

/** A kernel has nobody to return a value to. */
export const lowerReturns = definePass({
  name: 'lower-returns',
  summary: "stores a function's result in the parameter space",
  removes: [RETURNED_VALUE],
  rewrite({ operands: [value] }, build) {
    const { isKernel, signature } = build.fn.symbol;
    const carrier = deviceCarrier(signature.result, build.layout);
    if (!isKernel) send(build, RESULT_NAME, carrier, signature.result, value);
    return build.emit(Op.Return, NO_VALUES, NO_VALUES, undefined);
  },
});
