import { describe, expect, it } from 'vitest';
import { int, outputOf, ptxOf } from '../support/kernels.ts';

function table(name, ...words) {
  return { name, type: 'u8', value: words.flatMap((word) => [word, 0, 0, 0]) };
}

function unlessZero(body) {
  return `%isZero = icmp eq i32 %n, 0
    br i1 %isZero, label %rest, label %body
  body:
    ${body}
    br label %rest
  rest:`;
}

describe("a kernel's by-value parameter", () => {
  it.each([0, 2])('is read in place through a select and a loop at -O%i', (optLevel) => {
    const source = `
      define ptx_kernel void @k(ptr %out, ptr byval([3 x i32]) %a, ptr byval([3 x i32]) %b, i32 %n) {
      entry:
        %first = icmp eq i32 %n, 0
        %start = select i1 %first, ptr %a, ptr %b
        br label %loop
      loop:
        %at = phi ptr [ %start, %entry ], [ %next, %loop ]
        %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
        %word = load i32, ptr %at
        %total = add i32 %sum, %word
        %next = getelementptr i32, ptr %at, i32 1
        %more = icmp ne i32 %word, 0
        br i1 %more, label %loop, label %done
      done:
        store i32 %total, ptr %out
        ret void
      }`;
    expect(
      outputOf(source, { optLevel, args: [table('a', 1, 2, 0), table('b', 30, 40, 0), int(1)] }),
    ).toEqual([70]);
    expect(ptxOf(source, { optLevel, mcpu: 'sm_50' })).not.toMatch(/\.local|cvta\.param/);
  });

  it('is copied if it is written, and so is one that a select mixes with it', () => {
    const source = `
      define ptx_kernel void @k(ptr %out, ptr byval([2 x i32]) %a, ptr byval([2 x i32]) %b, i32 %n) {
        %slot = getelementptr i32, ptr %a, i32 %n
        store i32 9, ptr %slot
        %first = icmp eq i32 %n, 1
        %chosen = select i1 %first, ptr %a, ptr %b
        %both = load <2 x i32>, ptr %chosen, align 4
        store <2 x i32> %both, ptr %out
        ret void
      }`;
    const tables = [table('a', 1, 2), table('b', 3, 4)];
    expect(outputOf(source, { length: 2, args: [...tables, int(1)] })).toEqual([1, 9]);
    expect(outputOf(source, { length: 2, args: [...tables, int(0)] })).toEqual([3, 4]);
  });

  const escaping = (attribute) => `
    define i32 @second(ptr %p) {
      %q = getelementptr i32, ptr %p, i32 1
      %v = load i32, ptr %q
      ret i32 %v
    }
    define ptx_kernel void @k(ptr %out, ptr byval([2 x i32]) align 4 ${attribute} %a) {
      %v = call i32 @second(ptr %a)
      store i32 %v, ptr %out
      ret void
    }`;

  it.each([
    ['"nvvm.grid_constant"', 'sm_90', 'cvta.param'],
    ['readonly', 'sm_90', 'cvta.param'],
    ['"nvvm.grid_constant"', 'sm_60', 'cvta.local'],
    ['noundef', 'sm_90', 'cvta.local'],
  ])('that is %s escapes on %s through %s', (attribute, mcpu, conversion) => {
    expect(outputOf(escaping(attribute), { mcpu, args: [table('a', 1, 2)] })).toEqual([2]);
    expect(ptxOf(escaping(attribute), { mcpu }).match(/cvta\.(param|local)/g)).toEqual([conversion]);
  });

  it.each(['store i32 1, ptr %a', '%old = atomicrmw add ptr %a, i32 1 monotonic'])(
    'that is read-only may be written in code that never runs: %s',
    (write) => {
      const source = `
        define ptx_kernel void @k(ptr %out, ptr byval(i32) align 4 readonly %a, i32 %n) {
          ${unlessZero(write)}
          %v = load i32, ptr %a
          store i32 %v, ptr %out
          ret void
        }`;
      expect(outputOf(source, { args: [table('a', 7), int(0)] })).toEqual([7]);
    },
  );
});

describe("a device function's by-value parameter", () => {
  it('is a copy, padding included, that the callee may write', () => {
    const source = `
      %padded = type { i8, i32 }
      define i32 @bump(ptr byval(%padded) align 4 %p, i32 %n) {
        %byte = getelementptr i8, ptr %p, i32 %n
        store i8 1, ptr %byte
        %word = load i32, ptr %p
        ret i32 %word
      }
      define ptx_kernel void @k(ptr %out) {
        store i32 u0x05040302, ptr %out
        %r = call i32 @bump(ptr byval(%padded) align 4 %out, i32 1)
        %second = getelementptr i32, ptr %out, i32 1
        store i32 %r, ptr %second
        ret void
      }`;
    expect(outputOf(source, { length: 2 })).toEqual([0x05040302, 0x05040102]);
  });

  it('may be a local pointer, but not a shared one', () => {
    const source = (space) => `
      define i32 @first(ptr addrspace(${space}) byval(i32) %p) {
        %v = load i32, ptr addrspace(${space}) %p
        ret i32 %v
      }
      define ptx_kernel void @k(ptr %out, i32 %n) {
        store i32 %n, ptr %out
        %v = call i32 @first(ptr byval(i32) %out)
        %twice = add i32 %v, %v
        store i32 %twice, ptr %out
        ret void
      }`;
    expect(outputOf(source(5), { args: [int(8)] })).toEqual([16]);
    expect(() => ptxOf(source(3))).toThrow('cannot be a ptr addrspace(3)');
  });

  it.each([-4, 8, 100000, 2 ** 33])('may be read at offset %i in code that never runs', (offset) => {
    const stray = `%q = getelementptr i8, ptr %p, i64 ${offset}
      %stray = load i32, ptr %q
      ret i32 %stray
    unreached:`;
    const source = `
      define i32 @first(ptr byval([2 x i32]) align 4 %p, i32 %n) {
        ${unlessZero(stray)}
        %v = load i32, ptr %p
        ret i32 %v
      }
      define ptx_kernel void @k(ptr %out, ptr byval([2 x i32]) align 4 %a, i32 %n) {
        %v = call i32 @first(ptr byval([2 x i32]) align 4 %a, i32 %n)
        store i32 %v, ptr %out
        ret void
      }`;
    expect(outputOf(source, { args: [table('a', 7, 8), int(0)] })).toEqual([7]);
    expect(ptxOf(source)).not.toMatch(/first_param_0\+/);
  });

  it('needs no stack on either side if it is only built and read', () => {
    const source = `
      define i32 @second(ptr byval([2 x i32]) align 4 %p) {
        %q = getelementptr i32, ptr %p, i32 1
        %v = load i32, ptr %q
        ret i32 %v
      }
      define ptx_kernel void @k(ptr %out, i32 %n) {
        %pair = alloca [2 x i32]
        %q = getelementptr i32, ptr %pair, i32 1
        store i32 %n, ptr %q
        %v = call i32 @second(ptr byval([2 x i32]) align 4 %pair)
        store i32 %v, ptr %out
        ret void
      }`;
    expect(outputOf(source, { args: [int(8)] })).toEqual([8]);
    expect(ptxOf(source)).not.toContain('.local');
  });
});

describe('the parameter space', () => {
  const PARAMETER = 'ptr addrspace(101)';

  it.each([
    `store i32 1, ${PARAMETER} %p`,
    `call void @llvm.memset.p101.i32(${PARAMETER} %p, i8 0, i32 %n, i1 false)`,
    `call void @llvm.masked.store.v1i32.p101(<1 x i32> <i32 1>, ${PARAMETER} %p, <1 x i1> <i1 1>)`,
  ])('is not written by %s', (write) => {
    for (const attribute of ['', 'byval(i32)']) {
      const source = `define ptx_kernel void @k(${PARAMETER} ${attribute} %p, i32 %n) {
        ${write}
        ret void }`;
      expect(() => ptxOf(source)).toThrow(/:2:\d+: error: parameter memory cannot be written/);
    }
  });

  it.each(['', 'ptx_kernel'])('does not hold the copy that a "%s" function writes', (convention) => {
    const source = `define ${convention} void @k(ptr %out, ptr byval([2 x i32]) %p, i32 %n) {
      %cast = addrspacecast ptr %p to ${PARAMETER}
      %q = getelementptr i32, ptr %p, i32 %n
      store i32 1, ptr %q
      %v = load i32, ${PARAMETER} %cast
      store i32 %v, ptr %out
      ret void
    }`;
    expect(() => ptxOf(source)).toThrow(/:2:\d+: error: this pointer leads to the stack/);
  });
});
