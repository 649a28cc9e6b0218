/** Small PTX kernels for the simulator's tests. */
import { SimulationError } from '../../sim/errors.ts';
import { simulate } from '../../sim/simulate.ts';
import { thrownBy } from '../support/errors.ts';

export const HEADER = '.version 8.7\n.target sm_90\n.address_size 64\n';

/** In the body, `out` is the buffer's address, `t` the thread's index, and `mine` its own word's address. */
export function kernel(body, declarations = '', header = HEADER) {
  return `${header}${declarations}
.visible .entry k(.param .u64 buffer) {
  .reg .pred %p<9>; .reg .b8 %b<9>; .reg .b16 %h<9>; .reg .b32 t, %r<20>; .reg .b64 out, mine, %d<9>;
  .reg .b128 %q<9>;
  ld.param.u64 out, [buffer];
  mov.u32 t, %tid.x;
  mad.wide.u32 mine, t, 4, out;
${body}
  ret;
}`;
}

export function launchOf({ threads = 1, length = threads, data = undefined, type = 'i32', ...rest } = {}) {
  const contents = data ? { data } : { length };
  return { kernel: 'k', grid: [1], block: [threads], args: [{ name: 'out', type, ...contents }], ...rest };
}

export function run(body, { declarations = '', options = {}, ...launch } = {}) {
  return simulate(kernel(body, declarations), launchOf(launch), options).buffers.out;
}

export function failureOf(action) {
  return thrownBy(SimulationError, action);
}

export function range(length, make = (index) => index) {
  return Array.from({ length }, (_, index) => make(index));
}
