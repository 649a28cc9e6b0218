import { I16, I32 } from '../../ir/types.ts';
import { defineForm } from '../forms.ts';
import { extensionOf } from '../legalize/bits.ts';
import { EXTREMES } from '../legalize/forms.ts';
import { definePass } from '../pass.ts';

const SHORT_EXTREMUM = defineForm({
  name: 'ShortExtremum',
  ops: EXTREMES,
  test: ({ type }) => type === I16,
});

/**
 * For sm_90, ptxas 13.0 fuses `max.u16 m, x, 1` and `setp.eq.b16 p, m, 1` into one instruction, whose
 * predicate is wrong. PTX for older targets runs on sm_90 too.
 */
export const widenExtrema = definePass({
  name: 'widen-extrema',
  summary: 'takes the minimum or maximum of 16-bit integers in 32 bits, which ptxas compares rightly',
  removes: [SHORT_EXTREMUM],
  rewrite({ op, operands }, build) {
    const extension = extensionOf(op);
    const [a, b] = operands.map((operand) => build.resize(operand, I32, extension));
    return build.resize(build.binary(op, a, b), I16);
  },
});
