import { type Definitions, findDefinitions } from '../../ir/function.ts';
import { Op } from '../../ir/operations.ts';
import { I64, I128, Trait } from '../../ir/types.ts';
import { isScalar, signedValue, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { joinIntegers } from './bits.ts';

const DOUBLE_PRODUCT = defineForm({
  name: 'DoubleProduct',
  ops: [Op.Mul],
  traits: Trait.Wide,
  test: ({ type }) => type === I128,
});

function fitsSignedLimb(value: Value, definitions: Definitions): boolean {
  if (isScalar(value)) return BigInt.asIntN(64, value.content) === signedValue(value);
  const definition = definitions[value.id];
  return definition?.op === Op.SExt && definition.operands[0].type.bits <= 64;
}

/** Unsigned factors need no help: their upper limbs are zero, and drop out of the product. */
export const narrowSignedProducts = definePass({
  name: 'narrow-signed-products',
  summary: 'computes the i128 product of two signed 64-bit values with two multiplies, not four',
  visits: [DOUBLE_PRODUCT],
  level: 1,
  prepare: findDefinitions,
  rewrite({ operands }, build, definitions) {
    if (!operands.every((operand) => fitsSignedLimb(operand, definitions))) return undefined;
    const [a, b] = operands.map((operand) => build.resize(operand, I64));
    return joinIntegers(build, [build.mul(a, b), build.binary(Op.SMulHigh, a, b)]);
  },
});
