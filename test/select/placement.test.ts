import { describe, expect, it } from 'vitest';
import { extractDag, rule } from '../../index.ts';
import { int, outputOf, ptxOf, TRIPLE } from '../support/kernels.ts';

describe('placement', () => {
  it('leaves an invariant product outside the loop, instead of fusing it in', () => {
    const ptx = ptxOf(`
      define i32 @f(i32 %a, i32 %b, i32 %n) {
      entry:
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %step = mul i32 %a, %b
        %next = add i32 %i, %step
        %again = icmp slt i32 %next, %n
        br i1 %again, label %loop, label %done
      done:
        ret i32 %next
      }`);
    const [before, loop] = ptx.split(/^\S+:$/m).map((part) => part.match(/(?<=^\t)(?!ld|st|ret)[a-z]\S+/gm));
    expect(before).toEqual(['mul.lo.s32', 'mov.b32']);
    expect(loop).toEqual(['add.s32', 'setp.lt.s32']);
    expect(ptx).toMatch(/setp\S+ (%p\d+),.*\n\t@\1 bra/);
  });

  it('computes no value from one that exists only on another path', () => {
    // The rules make p ^ q equal to (p ^ y) ^ (q ^ y), and the costs prefer that. Only one arm has y.
    const rules = [rule('cancel', '(xor (xor ?p ?y) (xor ?q ?y))', '(xor ?p ?q)')];
    const extractor = (problem) =>
      extractDag({ ...problem, costOf: (node) => problem.graph.nodes.count - node });
    const source = `${TRIPLE}
      define ptx_kernel void @k(ptr %out, i32 %p, i32 %q) {
        %less = icmp slt i32 %p, %q
        br i1 %less, label %late, label %early
      late:
        %y = load volatile i32, ptr %out
        %py = xor i32 %p, %y
        %qy = xor i32 %q, %y
        %both = xor i32 %py, %qy
        store i32 %both, ptr %out
        ret void
      early:
        %pq = xor i32 %p, %q
        store i32 %pq, ptr %out
        ret void
      }`;
    const args = (p, q) => [int(p), { ...int(q), name: 'q' }];
    expect(outputOf(source, { rules, extractor, args: args(6, 3) })).toEqual([5]);
    expect(outputOf(source, { rules, extractor, args: args(3, 6) })).toEqual([5]);
  });
});
