import { describe, expect, it } from 'vitest';
import { outputOf, ptxOf } from '../support/kernels.ts';
import { assemble, hasPtxas } from '../support/tools.ts';
import { copying } from './support.ts';

describe('names', () => {
  it('lose the byte that asks for no mangling', () => {
    expect(ptxOf('define void @"\\01plain"() { ret void }')).toContain('.func plain(');
  });

  it('that PTX refuses, or that we generate, are changed without collisions', () => {
    const names = [
      'a.b',
      'a_$_b',
      'a-b',
      'a b',
      '1st',
      '_',
      'é',
      'WARP_SZ',
      'func_retval0',
      'k_param_0',
      '$result',
      '$argument0',
      '%r1',
    ];
    const functions = names.map(
      (name, n) => `
      define ${n % 2 ? 'internal' : ''} i32 @"${name}"(i32 %x) { %y = add i32 %x, ${2 ** n}
        ret i32 %y }`,
    );
    const calls = names.map((name, n) => `%v${n + 1} = call i32 @"${name}"(i32 ${n ? `%v${n}` : 0})`);
    const source = `${functions.join('')}
      define ptx_kernel void @k(ptr %out) {
        ${calls.join('\n')}
        store i32 %v${names.length}, ptr %out
        ret void
      }`;
    expect(outputOf(source)).toEqual([2 ** names.length - 1]);
  });

  it('that are exported and valid win over the others', () => {
    expect(ptxOf('@a.b = internal global i8 1\n@a_$_b = global i8 2')).toMatch(/\.visible .* a_\$_b = 2;/);
  });
});

describe('linkage', () => {
  it.each([
    ['', '.visible .func f'],
    ['linkonce_odr', '.weak .func f'],
    ['weak', '.weak .func f'],
  ])('"%s" gives %s', (linkage, directive) => {
    expect(ptxOf(`define ${linkage} void @f() { ret void }`)).toContain(directive);
  });

  it('lets what is internal and unreached go, unless llvm.used names it', () => {
    const ptx = ptxOf(`
      @llvm.used = appending global [1 x ptr] [ptr @kept]
      define internal void @kept() { ret void }
      define internal void @dropped() { ret void }
      define available_externally void @elsewhere() { ret void }
      declare void @unused()`);
    expect(ptx).toContain('.func kept');
    expect(ptx).not.toMatch(/dropped|elsewhere|unused|llvm/);
  });

  it('does not excuse an unreached function from being valid', () => {
    expect(() => ptxOf('define internal i32 @f() { ret i32 %missing }')).toThrow('missing');
  });

  it.skipIf(!hasPtxas)('and the special kinds of variable assemble', () => {
    const ptx = ptxOf(`
      @tally = common addrspace(1) global i32 0
      @empty = global {} zeroinitializer
      @managed = addrspace(1) global i32 3
      @texture = addrspace(1) global i64 0
      declare i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1))
      declare i32 @llvm.nvvm.txq.width(i64)
      define i32 @width() {
        %handle = call i64 @llvm.nvvm.texsurf.handle.internal.p1(ptr addrspace(1) @texture)
        %width = call i32 @llvm.nvvm.txq.width(i64 %handle)
        ret i32 %width
      }
      !nvvm.annotations = !{!0, !1}
      !0 = !{ptr addrspace(1) @managed, !"managed", i32 1}
      !1 = !{ptr addrspace(1) @texture, !"texture", i32 1}`);
    expect(ptx).toMatch(/\.common \.global.*\.attribute\(\.managed\).*\.texref texture/s);
    expect(ptx).toMatch(/txq\.width\.b32 %r\d+, \[texture\];/);
    assemble(ptx);
  });

  it.skipIf(!hasPtxas)("and OpenCL's image parameters assemble", () => {
    const ptx = ptxOf(
      `
      target triple = "nvptx64-unknown-nvcl"
      declare { float, float, float, float } @llvm.nvvm.tex.1d.v4f32.s32(i64, i64, i32)
      define ptx_kernel void @k(ptr %out, i64 %sampler, i64 %image, i32 %x) {
        %texel = call { float, float, float, float } @llvm.nvvm.tex.1d.v4f32.s32(
          i64 %image, i64 %sampler, i32 %x)
        store { float, float, float, float } %texel, ptr %out
        ret void
      }
      !nvvm.annotations = !{!0}
      !0 = !{ptr @k, !"rdoimage", i32 2, !"sampler", i32 1}`,
      { mcpu: 'sm_20' },
    );
    expect(ptx).toMatch(/\.param \.samplerref k_param_1,\s*\.param \.texref k_param_2/);
    expect(ptx).toMatch(/\[k_param_2, k_param_1, \{%r\d+\}\];/);
    assemble(ptx);
  });
});

describe('an alias', () => {
  it('exports a private kernel under its own name', () => {
    const source = `
      @scale = alias void (ptr), ptr @impl.scale
      define private ptx_kernel void @impl.scale(ptr %out) { store i32 3, ptr %out
        ret void }`;
    expect(outputOf(source, { kernel: 'scale' })).toEqual([3]);
    expect(ptxOf(source).match(/.*\.entry \w+/g)).toEqual(['.visible .entry scale']);
  });

  it.each([
    ['sm_90', '.alias outer, f;'],
    ['sm_35', '.visible .func (.param .b32 func_retval0) outer'],
  ])('of a function is callable and exported on %s', (mcpu, text) => {
    const source = `
        @inner = internal alias i32 (), ptr @f
        @outer = alias i32 (), ptr @inner
        define i32 @f() { ret i32 4 }
        define ptx_kernel void @k(ptr %out) {
          %a = call i32 @inner()
          %b = call i32 @outer()
          %r = mul i32 %a, %b
          store i32 %r, ptr %out
          ret void
        }`;
    expect(outputOf(source, { mcpu })).toEqual([16]);
    expect(ptxOf(source, { mcpu })).toContain(text);
  });

  it('may point into a variable, but not be exported then', () => {
    const source = (linkage) => `
      @pair = global [2 x i32] [i32 1, i32 2]
      @second = ${linkage} alias i32, getelementptr (i32, ptr @pair, i32 1)
      @pointer = global ptr @second
      ${copying(
        'i32',
        '%same',
        `%p = load ptr, ptr @pointer
        %equal = icmp eq ptr %p, @second
        %same = select i1 %equal, ptr %p, ptr @pair`,
      )}`;
    expect(outputOf(source('internal'))).toEqual([2]);
    expect(() => ptxOf(source(''))).toThrow('cannot export second');
  });

  it('cannot stand for itself', () => {
    expect(() => ptxOf('@a = alias i8, ptr @b\n@b = alias i8, ptr @a')).toThrow('cycle');
  });
});

describe("a kernel's header", () => {
  const kernel = (attributes) =>
    `define ptx_kernel void @k(ptr addrspace(1) align 16 %p) ${attributes} { ret void }`;

  it('states its bounds, and what its pointers point to', () => {
    const ptx = ptxOf(
      kernel('"nvvm.maxntid"="8,4" "nvvm.minctasm"="2" "nvvm.maxnreg"="40" "nvvm.cluster_dim"="2,1,1"'),
    );
    const lines = [
      '.ptr .global .align 16 k_param_0',
      '.maxntid 8, 4',
      '.minnctapersm 2',
      '.maxnreg 40',
      '.reqnctapercluster 2, 1, 1',
    ];
    for (const line of lines) expect(ptx).toContain(line);
  });

  it('takes only numbers as bounds', () => {
    expect(() => ptxOf(kernel('"nvvm.maxnreg"="1 }"'))).toThrow('nvvm.maxnreg must be a number');
  });
});

it.each([
  ['a function', 'ptr', '@f', 'ld.b32'],
  ['a shared variable as a global one', 'ptr addrspace(1)', '%global', 'ld.global.b32'],
  ['a shared variable as a generic one', 'ptr', '%generic', 'ld.b32'],
])('reads the address of %s through a register', (_what, type, pointer, load) => {
  const ptx = ptxOf(`
    @s = addrspace(3) global i32 undef
    define i32 @f() {
      %own = load volatile i32, ptr addrspace(3) @s
      %number = ptrtoint ptr addrspace(3) @s to i64
      %global = inttoptr i64 %number to ptr addrspace(1)
      %generic = inttoptr i64 %number to ptr
      %value = load i32, ${type} ${pointer}
      ret i32 %value
    }`);
  expect(ptx).toMatch(/ld\.volatile\.shared\.b32 %r\d+, \[s\]/);
  expect(ptx).toMatch(new RegExp(`${load} %r\\d+, \\[%rd\\d+\\]`));
  if (hasPtxas) assemble(ptx);
});
