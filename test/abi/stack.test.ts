import { describe, expect, it } from 'vitest';
import { int, outputOf, ptxOf } from '../support/kernels.ts';

describe('an alloca', () => {
  const list = `
    define ptx_kernel void @k(ptr %out, i32 %n) {
    entry:
      %saved = call ptr @llvm.stacksave.p0()
      br label %push
    push:
      %i = phi i32 [ 1, %entry ], [ %next, %push ]
      %tail = phi ptr [ null, %entry ], [ %node, %push ]
      %node = alloca { ptr, i32 }
      %link = insertvalue { ptr, i32 } poison, ptr %tail, 0
      %filled = insertvalue { ptr, i32 } %link, i32 %i, 1
      store { ptr, i32 } %filled, ptr %node
      %next = add i32 %i, 1
      %more = icmp ule i32 %next, %n
      br i1 %more, label %push, label %done
    done:
      %before = load ptr, ptr %node
      %field = getelementptr i8, ptr %before, i32 8
      %value = load i32, ptr %field
      store i32 %value, ptr %out
      call void @llvm.stackrestore.p0(ptr %saved)
      ret void
    }
    declare ptr @llvm.stacksave.p0()
    declare void @llvm.stackrestore.p0(ptr)`;

  it('in a loop gives new memory each time', () => {
    expect(outputOf(list, { args: [int(5)] })).toEqual([4]);
  });

  it('that is dynamic needs sm_52', () => {
    expect(() => ptxOf(list, { mcpu: 'sm_35' })).toThrow('needs sm_52');
  });

  it('that runs once is static wherever it stands', () => {
    const source = `
      define ptx_kernel void @k(ptr %out, i32 %n) {
        br label %later
      later:
        %saved = call ptr @llvm.stacksave.p0()
        %slots = alloca i32, i32 4
        %p = getelementptr i32, ptr %slots, i32 %n
        store volatile i32 6, ptr %p
        %v = load volatile i32, ptr %p
        store i32 %v, ptr %out
        call void @llvm.stackrestore.p0(ptr %saved)
        ret void
      }
      declare ptr @llvm.stacksave.p0()
      declare void @llvm.stackrestore.p0(ptr)`;
    expect(outputOf(source, { mcpu: 'sm_35', args: [int(3)] })).toEqual([6]);
  });

  it.each([
    'define void @f() { %p = alloca i32, addrspace(1)',
    'define ptx_kernel void @k(ptr addrspace(1) byval(i32) %p) {',
  ])('is refused in another space, as in %s', (opening) => {
    const source = `${opening}\nstore volatile i32 1, ptr addrspace(1) %p\nret void }`;
    expect(() => ptxOf(source)).toThrow(/:1:\d+: error: a stack slot cannot be a ptr addrspace\(1\)/);
  });

  it('of 2 GiB is refused', () => {
    const source = `
      declare void @use(ptr)
      define void @f() { %p = alloca i64, i32 268435456
        call void @use(ptr %p)
        ret void }`;
    expect(() => ptxOf(source)).toThrow('smaller than 2 GiB');
  });
});

it.each([
  ['declare i64 @llvm.va_end(ptr)', '%r = call i64 @llvm.va_end(ptr %p)'],
  ['declare void @llvm.va_start.p0(ptr, i64)', 'call void @llvm.va_start.p0(ptr %p, i64 8)'],
  ['declare void @llvm.stackrestore.p0()', 'call void @llvm.stackrestore.p0()'],
])('refuses the signature in %s', (declaration, call) => {
  const source = `${declaration}\ndefine void @f(ptr %p, ...) {\n${call}\nret void\n}`;
  expect(() => ptxOf(source)).toThrow(/:3:\d+: error: llvm\S+ does not have the signature/);
});
