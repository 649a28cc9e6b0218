import type { Builder } from '../../ir/builder.ts';
import { alignmentAtOffset } from '../../ir/layout.ts';
import type { Parameter } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { deviceCarrier } from '../../ir/ptx/parameters.ts';
import { arrayType, integerType, type Type } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

export const BYVAL_ARGUMENTS = defineForm({
  name: 'ByvalArguments',
  ops: [Op.Call],
  test: ({ detail }) => detail.signature.parameters.some(({ byValue }) => byValue),
});

/** Loads the memory of a `byval` argument as an array of words, since its padding may hold data. */
export function loadWords(build: Builder, pointer: Value, type: Type, { alignment = 1 }: Parameter): Value {
  const size = build.layout.sizeOf(type);
  const width = alignmentAtOffset(Math.min(alignment, 8), size);
  return build.load(arrayType(integerType(width * 8), size / width), pointer, alignment);
}

/** Once its memory is only loaded, the stack slot that a by-value argument was built in can go. */
export const loadByvalArguments = definePass({
  name: 'load-byval-arguments',
  summary: 'passes the contents of a by-value argument, in place of its address',
  removes: [BYVAL_ARGUMENTS],
  rewrite(call, build) {
    const { signature } = call.detail;
    const operands = [...call.operands];
    const parameters = signature.parameters.map((parameter, index): Parameter => {
      if (!parameter.byValue) return parameter;
      operands[index] = loadWords(build, operands[index], parameter.byValue, parameter);
      return { type: operands[index].type, stackAlignment: deviceCarrier(parameter, build.layout).alignment };
    });
    return build.copy(call, {
      operands,
      detail: { ...call.detail, signature: { ...signature, parameters } },
    });
  },
});
