/** Runs the e-graph's operators on the simulator. */
import { HoleKind } from '../../ir/ptx/opcode.ts';
import { ARITHMETIC } from '../../ir/ptx/table/arithmetic.ts';
import { sample } from '../../lab/prove/samples.ts';
import { operatorNamed } from '../../passes/select/operators.ts';
import { Random } from '../../sim/machine/random.ts';
import { simulate } from '../../sim/simulate.ts';

/** Each operator's name, with the operator at each of its flavors. */
export const OPERATORS = Object.entries(ARITHMETIC).map(([name, { flavors }]) => [
  name,
  flavors.map((flavor) => operatorNamed(name, flavor)),
]);

/** Seeded lists of operands. In some, the first two are equal. */
export function sampleOperands({ operandWidths }, count) {
  const random = new Random(count);
  return Array.from({ length: count }, (_, n) => {
    const operands = operandWidths.map((width) => sample(random, width));
    return n % 10 === 0 && operandWidths[0] === operandWidths[1] ? operands.with(1, operands[0]) : operands;
  });
}

/** What the operator's own instruction gives for each list of operands. Each list has a thread. */
export function runOperator({ row, width, operandWidths }, inputs) {
  const widths = [width, ...operandWidths];
  const nameOf = ({ kind, index }) => `v${kind === HoleKind.Result ? 0 : index + 1}`;
  const load = (bits, n) =>
    bits === 1
      ? `ld.b32 flag, [at+${8 * n}]; setp.ne.b32 v${n}, flag, 0;`
      : `ld.b${bits} v${n}, [at+${8 * n}];`;
  const ptx = `.version 8.0
    .target sm_90
    .address_size 64
    .visible .entry k(.param .b64 data) {
      .reg .b64 at; .reg .b32 flag;
      ${widths.map((bits, n) => `.reg .${bits === 1 ? 'pred' : `b${bits}`} v${n};`).join(' ')}
      ld.param.b64 at, [data]; mov.u32 flag, %tid.x; mad.wide.u32 at, flag, ${8 * widths.length}, at;
      ${widths.map(load).join(' ')}
      ${row.leading}${row.holes.map((hole) => nameOf(hole) + hole.following).join('')}
      ${width === 1 ? 'selp.b32 flag, 1, 0, v0; st.b32 [at], flag;' : `st.b${width} [at], v0;`}
      ret;
    }`;
  const data = inputs.flatMap((operands) => [0n, ...operands].map(String));
  const args = [{ name: 'data', type: 'u64', data }];
  const { buffers } = simulate(ptx, { kernel: 'k', grid: [1], block: [inputs.length], args });
  return inputs.map((_, n) => BigInt(buffers.data[n * widths.length]));
}
