import { describe, expect, it } from 'vitest';
import { accessesOf, int, mnemonicsOf, outputOf, TRIPLE } from '../support/kernels.ts';

describe('address spaces', () => {
  it.each([
    [1, 'ld.global.b32'],
    [3, 'ld.shared.b32'],
    [4, 'ld.const.b32'],
    [5, 'ld.local.b32'],
    [7, 'ld.shared::cluster.b32'],
  ])('are found again after a cast from space %i', (space, expected) => {
    const source = `
      define i32 @f(ptr addrspace(${space}) %p, i64 %i) {
        %generic = addrspacecast ptr addrspace(${space}) %p to ptr
        %q = getelementptr i8, ptr %generic, i64 %i
        %x = load i32, ptr %q
        ret i32 %x
      }`;
    expect(mnemonicsOf(source)).toEqual(['add.s64', expected]);
  });

  const walk = (other) => `${TRIPLE}
    @tile = internal addrspace(3) global [8 x i32] undef
    define ptx_kernel void @k(ptr %out, i32 %n) {
    entry:
      %shared = addrspacecast ptr addrspace(3) @tile to ptr
      br label %loop
    loop:
      %i = phi i32 [ 0, %entry ], [ %next, %loop ]
      %p = phi ptr [ %shared, %entry ], [ %q, %loop ]
      store i32 %i, ptr %p
      %q = getelementptr i32, ptr ${other}, i32 1
      %next = add i32 %i, 1
      %again = icmp slt i32 %next, %n
      br i1 %again, label %loop, label %done
    done:
      %cell = getelementptr i32, ptr addrspace(3) @tile, i32 ${other === '%p' ? 2 : 0}
      %seen = load i32, ptr addrspace(3) %cell
      store i32 %seen, ptr %out
      ret void
    }`;

  it.each([false, true])('follow a pointer round a loop (short pointers: %s)', (shortPointers) => {
    expect(accessesOf(walk('%p'), { shortPointers })[0]).toBe('st.shared.b32');
    expect(outputOf(walk('%p'), { args: [int(4)], shortPointers })).toEqual([2]);
  });

  it('stay generic where the back edge brings another', () => {
    expect(accessesOf(walk('%out'))[0]).toBe('st.b32');
    expect(outputOf(walk('%out'), { args: [int(4)], length: 2 })).toEqual([0, 3]);
  });

  it('stay generic at the end of a long chain of parameters that starts in another space', () => {
    const chain = Array.from(
      { length: 40 },
      (_, n) => `%p${n + 1} = phi ptr [ %shared, %entry ], [ %p${n}, %loop ]`,
    );
    const source = `${TRIPLE}
      @cell = internal addrspace(3) global i32 undef
      define ptx_kernel void @k(ptr %p0, i32 %n) {
      entry:
        %shared = addrspacecast ptr addrspace(3) @cell to ptr
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        ${chain.reverse().join('\n')}
        store i32 %i, ptr %p40
        %next = add i32 %i, 1
        %again = icmp slt i32 %i, %n
        br i1 %again, label %loop, label %done
      done:
        ret void
      }`;
    expect([39, 40].map((n) => outputOf(source, { args: [int(n)] })[0])).toEqual([0, 40]);
  });

  it('leave a store through a pointer to constant memory generic', () => {
    const source = `
      @table = addrspace(4) constant i32 1
      define void @f() {
        store i32 2, ptr addrspacecast (ptr addrspace(4) @table to ptr)
        ret void
      }`;
    expect(accessesOf(source)).toEqual(['st.b32']);
  });

  it.each([
    ['ptx_kernel', 'noalias readonly', '', 'ld.global.nc.b32'],
    ['ptx_kernel', 'noalias readonly', 'volatile', 'ld.volatile.global.b32'],
    ['ptx_kernel', 'readonly', '', 'ld.global.b32'],
    ['ptx_kernel', 'noalias', '', 'ld.global.b32'],
    ['', 'noalias readonly', '', 'ld.b32'],
  ])('of a "%s" parameter that is %s give a %s load as %s', (convention, attributes, volatile, expected) => {
    const source = `${TRIPLE}
      define ${convention} void @f(ptr ${attributes} %in, ptr %out) {
        %x = load ${volatile} i32, ptr %in
        store i32 %x, ptr %out
        ret void
      }`;
    expect(accessesOf(source)[0]).toBe(expected);
  });
});
