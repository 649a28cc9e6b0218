import fc from 'fast-check';
import { expect, it } from 'vitest';
import { runKernel } from '../support/run.ts';

const OPERATIONS = {
  udiv: (bits, a, b) => BigInt.asUintN(bits, a) / BigInt.asUintN(bits, b),
  urem: (bits, a, b) => BigInt.asUintN(bits, a) % BigInt.asUintN(bits, b),
  sdiv: (bits, a, b) => BigInt.asIntN(bits, a) / BigInt.asIntN(bits, b),
  srem: (bits, a, b) => BigInt.asIntN(bits, a) % BigInt.asIntN(bits, b),
};

it.each([16, 32, 64])('divides %i-bit integers by constants exactly', (bits) => {
  const top = 1n << BigInt(bits - 1);
  const random = (seed, count) =>
    fc.sample(fc.bigInt({ min: 2n, max: 2n * top - 2n }), { seed, numRuns: count });
  const divisors = [1n, 2n, 3n, 7n, 10n, 14n, 64n, 641n, top - 1n, top, top + 1n, -2n, -7n, ...random(1, 20)];
  for (const divisor of divisors.map((value) => BigInt.asUintN(bits, value))) {
    const multiples = [divisor, ((2n * top - 1n) / divisor) * divisor, (top / divisor) * divisor];
    const near = [0n, top, ...multiples].flatMap((value) => [value - 1n, value, value + 1n, -value]);
    const inputs = [...near, ...random(2, 12)].map((value) => BigInt.asUintN(bits, value));
    const names = Object.keys(OPERATIONS);
    const source = `
      declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      define ptx_kernel void @k(ptr %in, ptr %out) {
        %t = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
        %from = getelementptr i64, ptr %in, i32 %t
        %x = load i${bits}, ptr %from
        ${names
          .map(
            (name, n) => `
          %${name} = ${name} i${bits} %x, ${divisor}
          %to${n} = getelementptr [4 x i64], ptr %out, i32 %t, i32 ${n}
          store i${bits} %${name}, ptr %to${n}`,
          )
          .join('')}
        ret void
      }`;
    const args = [
      { name: 'in', type: 'u64', data: inputs.map(String) },
      { name: 'out', type: 'u64', length: 4 * inputs.length },
    ];
    const { ptx, buffers } = runKernel(source, { kernel: 'k', grid: [1], block: [inputs.length], args });
    const expected = inputs.flatMap((x) =>
      names.map((name) => BigInt.asUintN(bits, OPERATIONS[name](bits, x, divisor))),
    );
    expect(ptx).not.toMatch(/\t(div|rem)\./);
    expect(buffers.out, `by ${divisor}`).toEqual(expected.map(String));
  }
});
