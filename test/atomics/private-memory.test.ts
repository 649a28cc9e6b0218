import { describe, expect, it } from 'vitest';
import { dataAfter, verifiedPtx } from '../support/run.ts';

describe('memory that no other thread writes', () => {
  const BUMP = `define i32 @bump(ptr %p) noinline {
      %old = atomicrmw add ptr %p, i32 5 seq_cst
      %pair = cmpxchg ptr %p, i32 6, i32 60 seq_cst seq_cst
      %now = load atomic i32, ptr %p acquire, align 4
      %sum = add i32 %now, %old
      store atomic i32 %sum, ptr %p release, align 4
      ret i32 %sum
    }`;

  it('is told from other memory at run time in a device function', () => {
    const source = `${BUMP}
      define ptx_kernel void @k(ptr %data) {
        %slot = alloca i32
        store i32 1, ptr %slot
        %a = call i32 @bump(ptr %slot)
        %b = call i32 @bump(ptr %data)
        %kept = load i32, ptr %slot
        %to = getelementptr i32, ptr %data, i32 1
        store i32 %kept, ptr %to
        ret void
      }`;
    expect(verifiedPtx(source)).toContain('isspacep.local');
    expect(dataAfter(source, 'i32', [10, 0])).toEqual([25, 61]);
  });

  const throughMemory = (prelude) => `define ptx_kernel void @k(ptr %data) {
      ${prelude}
      %p = load volatile ptr, ptr %data
      %old = atomicrmw add ptr %p, i32 1 monotonic
      ret void
    }`;

  it('costs a kernel a test only if it lets the address of a stack slot out', () => {
    const kept = `%slot = alloca [2 x i32]
      %second = getelementptr i32, ptr %slot, i32 1
      store volatile i32 0, ptr %second`;
    expect(verifiedPtx(throughMemory(''))).not.toContain('isspacep');
    expect(verifiedPtx(throughMemory(kept))).not.toContain('isspacep');
    expect(verifiedPtx(throughMemory(`${kept}\nstore ptr %second, ptr %data`))).toContain('isspacep.local');
  });

  it('is tested for where a callee makes the address generic', () => {
    const source = `define ptr @expose(ptr addrspace(5) %slot) noinline {
        %p = addrspacecast ptr addrspace(5) %slot to ptr
        ret ptr %p
      }
      define ptx_kernel void @k(ptr %data) {
        %slot = alloca i32
        store i32 1, ptr %slot
        %local = addrspacecast ptr %slot to ptr addrspace(5)
        %p = call ptr @expose(ptr addrspace(5) %local)
        %old = atomicrmw add ptr %p, i32 2 monotonic
        %sum = load i32, ptr %slot
        store i32 %sum, ptr %data
        ret void
      }`;
    expect(verifiedPtx(source)).toContain('isspacep.local');
    expect(dataAfter(source, 'i32', [0])).toEqual([3]);
  });

  it('needs neither atom nor fence where it is known to be the stack', () => {
    const source = `define ptx_kernel void @k(ptr %data) {
        %slots = alloca [4 x i8], align 4
        store i32 u0x04030201, ptr %slots
        %index = load i32, ptr %data
        %p = getelementptr i8, ptr %slots, i32 %index
        %old = atomicrmw sub ptr %p, i8 4 seq_cst
        %all = load i32, ptr %slots
        store i32 %all, ptr %data
        ret void
      }`;
    expect(verifiedPtx(source)).not.toMatch(/atom|fence|isspacep/);
    expect(dataAfter(source, 'u32', [2])).toEqual([0x04ff0201]);
  });

  it('is read plainly, and never written, if it is constant', () => {
    const access = (body) =>
      `define void @f(ptr addrspace(4) %p, ptr %to) {\n${body}\nstore i32 %v, ptr %to\nret void\n}`;
    const ptx = verifiedPtx(access('%v = load atomic i32, ptr addrspace(4) %p seq_cst, align 4'));
    expect(ptx).toContain('ld.const');
    expect(ptx).not.toContain('fence');
    expect(() => verifiedPtx(access('%v = atomicrmw add ptr addrspace(4) %p, i32 1 monotonic'))).toThrow(
      /:2:\d+: error: an atomic operation cannot write to address space 4/,
    );
  });
});
