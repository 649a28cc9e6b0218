import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { Space } from '../../ir/types.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

const PARAMETER_STORE = defineForm({
  name: 'ParameterStore',
  ops: [Op.Store],
  test: ({ operands }) => operands[0].type.space === Space.Parameter,
});

export function rejectParameterStore(build: Builder): never {
  return build.reject('parameter memory cannot be written', 'write a byval parameter as a generic pointer');
}

/** `st.param` writes only arguments and results, and the stores that pass those are yet to be made. */
export const refuseParameterStores = definePass({
  name: 'refuse-parameter-stores',
  summary: 'refuses stores through pointers into the parameter space',
  visits: [PARAMETER_STORE],
  rewrite: (_store, build) => rejectParameterStore(build),
});
