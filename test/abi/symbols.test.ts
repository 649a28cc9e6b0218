import { describe, expect, it } from 'vitest';
import { simulate } from '../../index.ts';
import { outputOf, ptxOf } from '../support/kernels.ts';
import { assemble, hasPtxas } from '../support/tools.ts';

/** A kernel that copies a value of `type` from `address`, after `setup`. */
function copying(type, address, setup = '') {
  return `
    define ptx_kernel void @k(ptr %out) {
      ${setup}
      %value = load ${type}, ptr ${address}, align 1
      store ${type} %value, ptr %out, align 1
      ret void
    }`;
}

describe('an initialiser', () => {
  it.each([
    ['i1 true', [1]],
    ['i24 -2', [254, 255, 255, 0]],
    ['half 1.0', [0, 0x3c]],
    ['float -2.0', [0, 0, 0, 0xc0]],
    [`i128 ${(3n << 64n) + 1n}`, [1, 0, 0, 0, 0, 0, 0, 0, 3, 0]],
    ['<4 x i1> <i1 1, i1 0, i1 1, i1 1>', [13]],
    ['<2 x i12> <i12 u0x123, i12 u0x456>', [0x23, 0x61, 0x45]],
    ['<3 x i16> <i16 1, i16 undef, i16 -1>', [1, 0, 0, 0, 255, 255]],
    ['{ i8, i32, [2 x i8] } { i8 1, i32 2, [2 x i8] c"a\\00" }', [1, 0, 0, 0, 2, 0, 0, 0, 97, 0]],
    ['<{ i8, bfloat }> <{ i8 1, bfloat 1.0 }>', [1, 0x80, 0x3f]],
    ['ptr inttoptr (i32 -1 to ptr)', [255, 255, 255, 255, 0]],
    ['i64 ptrtoint (ptr getelementptr ({ i8, i32 }, ptr null, i32 2, i32 1) to i64)', [20, 0]],
    [
      'i64 sub (i64 ptrtoint (ptr getelementptr (i8, ptr @g, i32 5) to i64), i64 ptrtoint (ptr @g to i64))',
      [5, 0],
    ],
  ])('%s has its bytes', (constant, bytes) => {
    const source = `@g = global ${constant} ${copying(`[${bytes.length} x i8]`, '@g')}`;
    expect(outputOf(source, { type: 'u8', length: bytes.length })).toEqual(bytes);
  });

  it.each([
    ['{ i64, ptr } { i64 1, ptr ADDRESS }', 8],
    ['<{ i8, ptr }> <{ i8 1, ptr ADDRESS }>', 1],
    ['<2 x ptr> <ptr null, ptr ADDRESS>', 8],
    ['[2 x i64] [i64 0, i64 ptrtoint (ptr ADDRESS to i64)]', 8],
  ])('%s holds the generic address of a later variable', (constant, offset) => {
    const address = 'getelementptr (i32, ptr addrspacecast (ptr addrspace(4) @table to ptr), i32 1)';
    const source = `
      @g = global ${constant.replace('ADDRESS', address)}
      @table = private addrspace(4) constant [2 x i32] [i32 5, i32 6]
      ${copying('i32', '%p', `%p = load ptr, ptr getelementptr (i8, ptr @g, i32 ${offset}), align 1`)}`;
    expect(outputOf(source)).toEqual([6]);
  });

  it.each(['', 'internal', 'weak'])('may close a cycle of %s variables', (linkage) => {
    const source = `
      @a = ${linkage} global { ptr, i32 } { ptr @b, i32 1 }
      @b = ${linkage} global { ptr, i32 } { ptr @a, i32 2 }
      @self = ${linkage} global [2 x ptr] [ptr @self, ptr @a]
      ${copying(
        'i32',
        '%field',
        `
        %self = load ptr, ptr @self
        %second = getelementptr ptr, ptr %self, i32 1
        %a = load ptr, ptr %second
        %b = load ptr, ptr %a
        %again = load ptr, ptr %b
        %field = getelementptr i8, ptr %again, i32 8`,
      )}`;
    expect(outputOf(source)).toEqual([1]);
  });

  it('of a terabyte of zeros costs nothing', () => {
    expect(
      ptxOf('@g = global { i8, [1099511627776 x i8] } { i8 1, [1099511627776 x i8] zeroinitializer }'),
    ).toContain('g[1099511627777] = {1};');
  });

  it('of a shared variable may be zero, and nothing else', () => {
    expect(ptxOf('@s = addrspace(3) global [2 x i32] [i32 0, i32 undef]')).toMatch(/\.shared .* s\[8\];/);
    expect(() => ptxOf('@s = addrspace(3) global [2 x i32] [i32 0, i32 1]')).toThrow(
      'shared variable s has an initialiser',
    );
  });

  it.each([
    ['ptr addrspace(3) @s', 'the address of shared variable s'],
    ['i64 sub (i64 ptrtoint (ptr @g to i64), i64 ptrtoint (ptr @h to i64))', 'arithmetic on addresses'],
  ])('cannot be %s', (constant, message) => {
    const source = `@s = addrspace(3) global i8 undef\n@h = global i8 0\n@g = global ${constant}`;
    expect(() => ptxOf(source)).toThrow(new RegExp(`:3:.*${message}`));
  });
});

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

describe('constructors and destructors', () => {
  it.each([
    ['ctors', 'init', 12],
    ['dtors', 'fini', 21],
  ])('in llvm.global_%s are published and run in order', (list, phase, digits) => {
    const append = (digit) => `
      define internal void @append${digit}() {
        %out = load ptr, ptr @out
        %old = load i32, ptr %out
        %shifted = mul i32 %old, 10
        %new = add i32 %shifted, ${digit}
        store i32 %new, ptr %out
        ret void
      }`;
    const source = `${append(1)}${append(2)}
      @out = global ptr null
      @llvm.global_${list} = appending global [2 x { i32, ptr, ptr }]
        [{ i32, ptr, ptr } { i32 100, ptr @append1, ptr null },
         { i32, ptr, ptr } { i32 200, ptr @append2, ptr null }]
      @array = addrspace(1) global [2 x ptr] [ptr @append1, ptr @append2]
      @__${phase}_array_start = addrspace(1) global ptr addrspace(1) @array
      @__${phase}_array_end = addrspace(1) global ptr addrspace(1)
        getelementptr (ptr, ptr addrspace(1) @array, i32 2)`;
    const ptx = ptxOf(source);
    expect(ptx).toMatch(
      new RegExp(`\\.visible \\.const .* __${phase}_array_object_append2_\\w+_200 = append2;`),
    );
    // The loader's part: the kernel takes no parameters, so it is given one that says where to write.
    const opened = ptx.replace(
      /(nvptx\$device\$\w+)\(\)([^{]*\{)/,
      '$1(.param .u64 to)$2 .reg .b64 t; ld.param.u64 t, [to]; st.global.u64 [out], t;',
    );
    const launch = {
      kernel: `nvptx$device$${phase}`,
      grid: [1],
      block: [1],
      args: [{ name: 'out', type: 'i32', length: 1 }],
    };
    expect(simulate(opened, launch).buffers.out).toEqual([digits]);
  });
});

it('points an initialiser at a lane of a vector whose lanes are shorter than array elements', () => {
  const source = `@v = addrspace(1) global <4 x i24> <i24 1, i24 2, i24 3, i24 4>
    @p = addrspace(1) global ptr addrspace(1) getelementptr (<4 x i24>, ptr addrspace(1) @v, i32 0, i32 2)
    define ptx_kernel void @k(ptr %out) {
      %lane = load ptr addrspace(1), ptr addrspace(1) @p
      %byte = load i8, ptr addrspace(1) %lane
      store i8 %byte, ptr %out
      ret void
    }`;
  expect(outputOf(source)).toEqual([3]);
});

it('refuses an empty list of constructors of the wrong type', () => {
  const source = '@llvm.global_ctors = appending global [0 x i32] zeroinitializer';
  expect(() => ptxOf(source)).toThrow('must list priorities and functions');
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
