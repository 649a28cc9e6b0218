import { describe, expect, it } from 'vitest';
import { int, outputOf, ptxOf } from '../support/kernels.ts';

describe('inlining', () => {
  it('copies by-value arguments, and keeps stack slots static in a loop', () => {
    const source = `
      define internal i32 @bump(ptr byval([2 x i32]) %p, i32 %i) alwaysinline {
        %odd = and i32 %i, 1
        %q = getelementptr i32, ptr %p, i32 %odd
        store i32 100, ptr %q
        %first = icmp eq i32 %odd, 0
        br i1 %first, label %early, label %late
      early:
        ret i32 1
      late:
        %v = load i32, ptr %p
        ret i32 %v
      }
      define ptx_kernel void @k(ptr %out, i32 %n) {
      entry:
        store i32 10, ptr %out
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
        %v = call i32 @bump(ptr byval([2 x i32]) %out, i32 %i)
        %total = add i32 %sum, %v
        %next = add i32 %i, 1
        %more = icmp ult i32 %next, %n
        br i1 %more, label %loop, label %done
      done:
        %second = getelementptr i32, ptr %out, i32 1
        store i32 %total, ptr %second
        ret void
      }`;
    expect(outputOf(source, { length: 2, args: [int(4)] })).toEqual([10, 22]);
    expect(ptxOf(source)).not.toMatch(/call|alloca/);
  });

  it('stays bounded where each level doubles the code', () => {
    const levels = Array.from(
      { length: 60 },
      (_, n) => `
      define internal void @f${n}(ptr %p) alwaysinline {
        store volatile i32 ${n}, ptr %p
        ${n > 0 ? `call void @f${n - 1}(ptr %p)\n`.repeat(2) : ''}
        ret void
      }`,
    );
    const source = `${levels.join('')}
      define void @top(ptr %p) { call void @f59(ptr %p)
        ret void }`;
    expect(ptxOf(source, { verifyEach: false }).split('\n').length).toBeLessThan(100_000);
  });
});
