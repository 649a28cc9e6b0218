import { describe, expect, it } from 'vitest';
import { outputOf } from '../support/kernels.ts';

describe('__nvvm_reflect', () => {
  const asking = (question, rest) => `
    @question = private constant [${question.length + 1} x i8] c"${question}\\00"
    declare i32 @__nvvm_reflect(ptr)
    define ptx_kernel void @k(ptr %out) {
      %answer = call i32 @__nvvm_reflect(ptr @question)
      ${rest}
    }`;
  const storing = 'store i32 %answer, ptr %out\nret void';

  it('answers from the target, the module flags and the options', () => {
    const flushing = '!llvm.module.flags = !{!0}\n!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}';
    expect(outputOf(asking('__CUDA_ARCH', storing), { mcpu: 'sm_86' })).toEqual([860]);
    expect(outputOf(asking('__CUDA_FTZ', storing))).toEqual([0]);
    expect(outputOf(asking('__CUDA_FTZ', storing) + flushing)).toEqual([1]);
    expect(outputOf(asking('__CUDA_PREC_SQRT', storing))).toEqual([1]);
    expect(outputOf(asking('__CUDA_PREC_SQRT', storing), { preciseSqrt: false })).toEqual([0]);
  });

  it('drops a branch that the target could not compile, even at -O0', () => {
    const source = `declare i32 @llvm.nvvm.redux.sync.add(i32, i32)
      ${asking(
        '__CUDA_ARCH',
        `
        %isNew = icmp sge i32 %answer, 800
        br i1 %isNew, label %new, label %old
      new:
        %sum = call i32 @llvm.nvvm.redux.sync.add(i32 8, i32 1)
        br label %done
      old:
        br label %done
      done:
        %r = phi i32 [ %sum, %new ], [ 7, %old ]
        store i32 %r, ptr %out
        ret void`,
      )}`;
    expect(outputOf(source, { mcpu: 'sm_75', optLevel: 0 })).toEqual([7]);
    expect(outputOf(source, { mcpu: 'sm_80', optLevel: 0 })).toEqual([8]);
  });
});
