import { describe, expect, it } from 'vitest';
import { Op } from '../../ir/operations.ts';
import { printValue } from '../../ir/print.ts';
import { printType } from '../../ir/types.ts';
import { inFunction, instructionsOf, readAll, symbolOf } from './support.ts';

const TODAY = `
  @g = addrspace(1) global [2 x i32] zeroinitializer
  @a = internal alias i32 (ptr, ...), ptr @h
  define i32 @h(ptr, ...) { ret i32 0 }
  define ptx_kernel void @f(ptr byval({ i32, ptr }) %s) {
    %field = getelementptr { i32, ptr }, ptr %s, i32 0, i32 1
    %next = load ptr, ptr %field
    %v = load atomic i32, ptr addrspace(1) getelementptr ([2 x i32], ptr addrspace(1) @g, i32 0, i32 1) syncscope("singlethread") acquire, align 4
    %r = call i32 (ptr, ...) @h(ptr %next, i32 %v)
    ret void
  }`;

const LLVM_3_4 = `
  %node = type { i32, %node* }
  @g = addrspace(1) global [2 x i32] zeroinitializer
  @a = alias internal i32 (%node*, ...)* @h
  define i32 @h(%node*, ...) { ret i32 0 }
  define void @f(%node* byval %s) nounwind {
    %field = getelementptr %node* %s, i32 0, i32 1
    %next = load %node** %field
    %v = load atomic i32 addrspace(1)* getelementptr ([2 x i32] addrspace(1)* @g, i32 0, i32 1) singlethread acquire, align 4
    %r = call i32 (%node*, ...)* @h(%node* %next, i32 %v)
    ret void
  }
  !nvvm.annotations = !{!0}
  !0 = metadata !{void (%node*)* @f, metadata !"kernel", i32 1}`;

describe('old syntax', () => {
  it("means what today's does", () => {
    expect(readAll(LLVM_3_4).text).toBe(readAll(TODAY).text);
  });

  it('takes types that hold each other through pointers', () => {
    const types = '%a = type { [2 x %b]*, void (%b)* }\n%b = type { %a, i8 }\n';
    expect(printType(symbolOf(`${types}@e = external global %a\n@f = external global %b`).type)).toBe(
      '{ { ptr, ptr }, i8 }',
    );
  });

  it('calls a function directly through a bitcast', () => {
    const [call] = instructionsOf(
      inFunction('call void bitcast (i32 ()* @g to void (i32)*)(i32 1)', 'declare i32 @g()'),
    );
    expect([call.detail.callee, call.operands.length]).toEqual(['g', 1]);
  });

  it.each([
    ['void (i32)** @g()', 'declare void (i32)** @g()', 'ptr'],
    ['void (i32)* @g()', 'declare void (i32)* @g()', 'ptr'],
    ['i32 ()* @g()', 'declare i32 ()* @g()', 'ptr'],
    ['i32 (i8*, ...)* %p(i32 1)', '', 'ptr'],
    ['i32 ()* @g()', 'declare i32 @g()', 'i32'],
    ['i32 (i32, ...)* %p(i32 1)', '', 'i32'],
  ])('tells a returned pointer to a function from the type of the callee: %s, %s', (line, rest, type) => {
    expect(instructionsOf(inFunction(`call ${line}`, rest))[0].type.name).toBe(type);
  });

  it('drops a bitcast between typed pointers', () => {
    const [store] = instructionsOf(
      'define void @f(i8* %p) { %q = bitcast i8* %p to i32*\n store i32 1, i32* %q\n ret void }',
    );
    expect([store.op, store.operands[0].id]).toEqual([Op.Store, 0]);
  });

  it('computes the constant expressions that LLVM has since dropped', () => {
    const line =
      'store i32 select (i1 icmp eq (ptr @f, ptr null), i32 udiv (i32 8, i32 2), i32 extractvalue ({ i32 } { i32 1 }, 0)), ptr %p';
    const ops = instructionsOf(inFunction(line)).map(({ op }) => op);
    expect(ops).toEqual([Op.AddressOf, Op.ICmp, Op.UDiv, Op.ExtractValue, Op.Select, Op.Store, Op.Return]);
  });
});

describe('old intrinsics', () => {
  it.each([
    [
      'void @llvm.memcpy.p0i8.p0i8.i64(ptr %p, ptr %p, i64 8, i32 4, i1 true)',
      'llvm.memcpy.p0.p0.i64',
      '%3 %3 8 true',
      [4, 4, 0, 0],
    ],
    [
      'void @llvm.memset.p0i8.i32(ptr %p, i8 1, i32 8, i32 2, i1 false)',
      'llvm.memset.p0.i32',
      '%3 1 8 false',
      [2, 0, 0, 0],
    ],
    ['i32 @llvm.ctlz.i32(i32 %x)', 'llvm.ctlz.i32', '%0 false', []],
    ['void @llvm.lifetime.start.p0i8(i64 4, ptr %p)', 'llvm.lifetime.start.p0', '%3', []],
    [
      'void @llvm.masked.store.v1i8.p0v1i8(<1 x i8> undef, ptr %p, i32 8, <1 x i1> undef)',
      'llvm.masked.store.v1i8.p0',
      'undef %3 undef',
      [0, 8, 0],
    ],
    [
      'i32 @llvm.experimental.vector.reduce.add.i32.v2i32(<2 x i32> undef)',
      'llvm.vector.reduce.add.v2i32',
      'undef',
      [],
    ],
    ['ptr @llvm.ptrmask.p0s_struct.Sets.i64(ptr %p, i64 -8)', 'llvm.ptrmask.p0.i64', '%3 -8', []],
    [
      '<1 x i8> @llvm.experimental.vector.reverse.v1i8(<1 x i8> undef)',
      'llvm.vector.reverse.v1i8',
      'undef',
      [],
    ],
    ['i32 @llvm.ptx.read.tid.x()', 'llvm.nvvm.read.ptx.sreg.tid.x', '', []],
  ])('upgrades %s', (call, name, operands, alignments) => {
    const [upgraded] = instructionsOf(inFunction(`call ${call}`));
    expect(upgraded.detail).toEqual({ name, alignments });
    expect(upgraded.operands.map(printValue).join(' ')).toBe(operands);
  });
});
