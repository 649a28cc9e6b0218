import { describe, expect, it } from 'vitest';
import { draftParameter } from '../../ir/llvm/attributes.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { I1, I32, printType } from '../../ir/types.ts';
import { runKernel } from '../support/run.ts';
import { inFunction, instructionsOf, symbolOf } from './support.ts';

function run(body, n = 0) {
  const source = `define ptx_kernel void @f(ptr %out, i32 %n) {\n${body}\n}`;
  const args = [
    { name: 'out', type: 'i32', length: 1 },
    { name: 'n', type: 'i32', value: n },
  ];
  return runKernel(source, { kernel: 'f', grid: [1, 1, 1], block: [1, 1, 1], args }).buffers.out[0];
}

describe('control flow', () => {
  it('swaps the values of phis that name each other', () => {
    const body = `
      entry: br label %loop
      loop:
        %a = phi i32 [ 1, %entry ], [ %b, %loop ]
        %b = phi i32 [ %a, %loop ], [ 2, %entry ]
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %next = add i32 %i, 1
        %more = icmp ult i32 %i, %n
        br i1 %more, label %loop, label %exit
      exit: store i32 %a, ptr %out
        ret void`;
    expect([0, 1, 2, 3].map((n) => run(body, n))).toEqual([1, 2, 1, 2]);
  });

  it('passes a phi its value along each case of a switch', () => {
    const body = `
      switch i32 %n, label %other [ i32 1, label %join  i32 -2, label %join ]
      other: br label %join
      join: %v = phi i32 [ 10, %0 ], [ 20, %other ], [ 10, %0 ]
        store i32 %v, ptr %out
        ret void`;
    expect([1, -2, 5].map((n) => run(body, n))).toEqual([10, 10, 20]);
  });

  it('takes blocks in any order, and drops those that nothing reaches', () => {
    const body = `
      br label %first
      second: %v = phi i32 [ %double, %first ], [ %self, %dead ]
        %w = add i32 %v, %double
        store i32 %w, ptr %out
        ret void
      dead: %self = add i32 %self, 1
        br label %second
      first: %double = shl i32 %n, 1
        br label %second`;
    expect(run(body, 3)).toBe(12);
  });

  it('numbers the values and blocks that have no names, with gaps allowed', () => {
    const body =
      'add i32 %n, 1\n br label %2\n %7 = mul i32 %1, 3\n add i32 %7, 1\n store i32 %8, ptr %out\n ret void';
    expect(run(body, 4)).toBe(16);
  });

  it.each([
    ['!{!"llvm.loop.unroll.disable"}', true],
    ['!{!"llvm.loop.unroll.count", i32 1}', true],
    ['!{!"llvm.loop.unroll.count", i32 4}', false],
  ])('marks the header of a loop with %s: %s', (hint, isMarked) => {
    const lines = `br label %head\nhead: store i32 0, ptr %p\nbr label %latch
      latch: br i1 %c, label %head, label %exit, !llvm.loop !0\nexit:`;
    const { blocks } = symbolOf(inFunction(lines, `!0 = distinct !{!0, !1}\n!1 = ${hint}`)).readBody();
    expect(blocks.map(({ noUnroll }) => noUnroll)).toEqual([false, isMarked, false, false]);
  });

  it('makes a call and a jump of an invoke', () => {
    const lines = `invoke void @g() to label %next unwind label %pad
      pad: %v = phi i32 [ 1, %0 ]\n %e = landingpad { ptr, i32 } cleanup catch ptr null\n resume { ptr, i32 } %e\nnext:`;
    const ops = instructionsOf(inFunction(lines, 'declare void @g()')).map(({ op }) => op);
    expect(ops).toEqual([Op.Call, Op.Jump, Op.Return]);
  });
});

describe('instructions', () => {
  it.each([
    ['add nuw nsw i32 %x, 1', Flag.NoUnsignedWrap | Flag.NoSignedWrap],
    ['or disjoint i32 %x, 1', Flag.Disjoint],
    ['zext nneg i32 %x to i64', Flag.NonNegative],
    ['fdiv arcp afn float %y, %y', Flag.Reciprocal | Flag.Approximate],
    ['tail call contract float @llvm.sqrt.f32(float %y)', Flag.Contract],
    ['getelementptr inbounds i8, ptr %p, i32 1', Flag.InBounds | Flag.NoSignedWrap],
    ['getelementptr nusw i8, ptr %p, i32 1', Flag.NoSignedWrap],
    ['load volatile i32, ptr %p', Flag.Volatile],
    ['load i32, ptr %p, align 4, !hint !{}, !invariant.load !{}', Flag.Invariant],
    ['icmp samesign ult i32 %x, 1', Flag.None],
  ])('keeps the flags of %s', (line, flags) => {
    expect(instructionsOf(inFunction(line))[0].flags).toBe(flags);
  });

  it.each([
    ['nvptx64', 'load ptr, ptr %p', 8],
    ['nvptx', 'load ptr, ptr %p', 4],
    ['nvptx64', 'store <3 x float> undef, ptr %p', 16],
    ['nvptx64', 'atomicrmw add ptr %p, i16 1 monotonic', 2],
    ['nvptx64', 'alloca [3 x i8]', 8],
  ])('on %s, aligns %s to %d', (architecture, line, alignment) => {
    const [access] = instructionsOf(inFunction(line, `target triple = "${architecture}-nvidia-cuda"`));
    expect(access.detail.alignment).toBe(alignment);
  });

  it.each([
    ['monotonic monotonic', 'relaxed'],
    ['monotonic acquire', 'acquire'],
    ['release acquire', 'acq_rel'],
    ['release monotonic', 'release'],
    ['acquire seq_cst', 'seq_cst'],
  ])('merges the orderings %s of a cmpxchg into %s', (orderings, ordering) => {
    const [exchange] = instructionsOf(
      inFunction(`cmpxchg ptr %p, i32 0, i32 1 syncscope("cluster") ${orderings}`),
    );
    expect(exchange.detail).toMatchObject({ ordering, scope: 'cluster' });
  });

  it('builds no struct for results that are only taken apart', () => {
    const lines = `%r = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 1)
      %o = extractvalue { i32, i1 } %r, 1\n store i1 %o, ptr %p`;
    const [call, store] = instructionsOf(inFunction(lines));
    expect(call.results.map(({ type }) => type)).toEqual([I32, I1]);
    expect(store.operands[1]).toBe(call.results[1]);
  });

  it('computes a constant expression once, before all its uses', () => {
    const store = 'store i32 0, ptr addrspacecast (ptr addrspace(3) @g to ptr)';
    const lines = `br i1 %c, label %a, label %b\na: ${store}\n br label %b\nb: ${store}`;
    const all = instructionsOf(inFunction(lines, '@g = addrspace(3) global i32 undef, align 16'));
    expect(all[0].detail).toMatchObject({ name: 'g', alignment: 16 });
    const addresses = all.filter(({ op }) => op === Op.Store).map(({ operands }) => operands[0].id);
    expect(addresses).toEqual([all[1].results[0].id, all[1].results[0].id]);
  });

  it('drops debug calls and debug records', () => {
    const lines = `call void @llvm.dbg.value(metadata i32 %x, metadata !1, metadata !DIExpression(DW_OP_deref))
      #dbg_value(!DIArgList(i32 %x, i64 %w), !1, !DIExpression(), !2)`;
    expect(instructionsOf(inFunction(lines, '!1 = !{}\n!2 = !{}')).map(({ op }) => op)).toEqual([Op.Return]);
  });
});

describe('calls', () => {
  const detailOf = (line, rest) => instructionsOf(inFunction(line, rest), Op.Call)[0].detail;

  it("inherits the callee's attributes only where the types agree", () => {
    const callee = 'declare zeroext i8 @g(i32 signext, ptr byval({ i64 }))';
    const { result, parameters } = detailOf('call i8 @g(i32 %x, ptr %p)', callee).signature;
    expect([result.extension, parameters[0].extension]).toEqual(['zeroext', 'signext']);
    expect(printType(parameters[1].byValue)).toBe('{ i64 }');
    expect(detailOf('call i8 @g(i32 %x)', callee).signature.parameters).toEqual([draftParameter(I32)]);
  });

  it('counts the fixed arguments of a variadic call', () => {
    const detail = detailOf('call i32 (ptr, ...) @g(ptr %p, i32 1, i64 2)', 'declare i32 @g(ptr, ...)');
    expect([detail.fixedCount, detail.signature.parameters.length]).toEqual([1, 3]);
  });

  it('takes the alignments of an indirect call from !callalign', () => {
    const { callee, signature } = detailOf(
      'call i32 %p(i32 1, i32 2), !callalign !0',
      '!0 = !{i32 8, i32 131088}',
    );
    const alignments = [signature.result, ...signature.parameters].map(
      ({ stackAlignment }) => stackAlignment,
    );
    expect([callee, ...alignments]).toEqual([undefined, 8, undefined, 16]);
  });
});
