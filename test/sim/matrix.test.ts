/** Tensor-core products, compiled from IR. Each warp multiplies 16 by K with K by 8, in two steps along K. */
import { describe, expect, it } from 'vitest';
import { runKernel } from '../support/run.ts';
import { range, run } from './kernel.ts';

const VARIANTS = [
  { name: 'm16n8k16.row.col.f32.f32', type: 'f16', depth: 32, register: '<2 x half>', sum: 'float' },
  { name: 'm16n8k16.row.col.bf16', type: 'bf16', depth: 32, register: 'i32', sum: 'float' },
  { name: 'm16n8k8.row.col.tf32', type: 'f32', depth: 16, register: 'i32', sum: 'float' },
  { name: 'm16n8k32.row.col.s8', type: 'i8', depth: 64, register: 'i32', sum: 'i32' },
];

const lines = (count, line) => range(count, line).join('\n');

/** A row of A, and a column of B, is 64 bytes: four tiles wide. `ldmatrix` fetches the fragments. */
function product({ name, register, sum }) {
  const sums = `{ ${range(4, () => sum)} }`;
  const mma = `${sums} @llvm.nvvm.mma.${name}`;
  const stage = (from, to, chunk) => `
    %from${to} = getelementptr <4 x i32>, ptr ${from}, i32 ${chunk}
    %chunk${to} = load <4 x i32>, ptr %from${to}
    store <4 x i32> %chunk${to}, ptr addrspace(3) %tile${to}`;
  const fetch = (fragment, offset) => `
    %${fragment}.row = getelementptr i8, ptr addrspace(3) @tiles, i32 ${offset}
    %${fragment} = call { i32, i32, i32, i32 }
      @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3) %${fragment}.row)
    ${lines(4, (i) => `%${fragment}.word${i} = extractvalue { i32, i32, i32, i32 } %${fragment}, ${i}`)}
    ${lines(4, (i) => `%${fragment}.${i} = bitcast i32 %${fragment}.word${i} to ${register}`)}`;
  const step = (index, initial) => `
    %d${index} = call ${mma}(${range(4, (i) => `${register} %a${index}.${i}`)},
      ${range(2, (i) => `${register} %b.${2 * index + i}`)}, ${range(4, (i) => `${sum} ${initial(i)}`)})
    ${lines(4, (i) => `%d${index}.${i} = extractvalue ${sums} %d${index}, ${i}`)}`;
  return `
    @tiles = internal addrspace(3) global [96 x <4 x i32>] undef, align 16
    declare { i32, i32, i32, i32 } @llvm.nvvm.ldmatrix.sync.aligned.m8n8.x4.b16.p3(ptr addrspace(3))
    declare ${mma}(${range(6, () => register)}, ${range(4, () => sum)})
    declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    declare void @llvm.nvvm.bar.warp.sync(i32)

    define ptx_kernel void @product(ptr %A, ptr %B, ptr %D) {
      %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      ${lines(3, (i) => `%index${i} = add i32 %lane, ${32 * i}`)}
      ${lines(3, (i) => `%tile${i} = getelementptr <4 x i32>, ptr addrspace(3) @tiles, i32 %index${i}`)}
      ${stage('%A', 0, '%index0')} ${stage('%A', 1, '%index1')} ${stage('%B', 2, '%lane')}
      call void @llvm.nvvm.bar.warp.sync(i32 -1)
      %rowOfA = urem i32 %lane, 16
      %tileOfA = udiv i32 %lane, 16
      %rowOfB = urem i32 %lane, 8
      %tileOfB = udiv i32 %lane, 8
      %downA = mul i32 %rowOfA, 64
      %alongA = mul i32 %tileOfA, 16
      %downB = mul i32 %rowOfB, 64
      %alongB = mul i32 %tileOfB, 16
      %firstOfA = add i32 %downA, %alongA
      %secondOfA = add i32 %firstOfA, 32
      %withinB = add i32 %downB, %alongB
      %ofB = add i32 %withinB, 1024
      ${fetch('a0', '%firstOfA')} ${fetch('a1', '%secondOfA')} ${fetch('b', '%ofB')}
      ${step(0, () => 'zeroinitializer')} ${step(1, (i) => `%d0.${i}`)}
      %first = getelementptr [2 x ${sum}], ptr %D, i32 %lane
      ${lines(4, (i) => `%to${i} = getelementptr ${sum}, ptr %first, i32 ${64 * (i >> 1) + (i & 1)}`)}
      ${lines(4, (i) => `store ${sum} %d1.${i}, ptr %to${i}`)}
      ret void
    }`;
}

describe('tensor cores', () => {
  it.each(VARIANTS)('multiply matrices with mma.$name', (variant) => {
    const { type, depth, sum } = variant;
    const A = range(16 * depth, (index) => ((index * 37) % 23) - 11);
    const B = range(8 * depth, (index) => ((index * 29) % 19) - 9);
    const args = [
      { name: 'A', type, data: A },
      { name: 'B', type, data: B },
      { name: 'D', type: sum === 'float' ? 'f32' : 'i32', length: 128 },
    ];
    const launch = { kernel: 'product', grid: [1], block: [32], args };
    const expected = range(128, (index) =>
      range(depth).reduce((total, k) => total + A[(index >> 3) * depth + k] * B[(index & 7) * depth + k], 0),
    );
    expect(runKernel(product(variant), launch, { mcpu: 'sm_80' }).buffers.D).toEqual(expected);
  });

  it.each([
    `stmatrix.sync.aligned.m8n8.x1.shared.b16 [%r1], {%r0};
      ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {%r0}, [%r1];`,
    'movmatrix.sync.aligned.m8n8.trans.b16 %r0, %r0;',
  ])('transpose a tile by %s', (code) => {
    const body = `.shared .align 16 .b8 tile[128]; mad.lo.u32 %r1, t, 16, tile;
      ld.u32 %r0, [mine]; ${code} st.u32 [mine], %r0;`;
    const transposed = range(64, (index) => 8 * (index & 7) + (index >> 3));
    expect(run(body, { threads: 32, type: 'u16', data: range(64) })).toEqual(transposed);
  });
});
