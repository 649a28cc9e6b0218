import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { cudaHome, hasLibdevice, LIBDEVICE } from '../support/cuda.ts';
import { int, outputOf, ptxOf, TRIPLE } from '../support/kernels.ts';
import { inScratchFolder } from '../support/scratch.ts';
import { hasLlvm, isInstalled, llc, run } from '../support/tools.ts';

const CALLER = `
  declare i32 @f(i32)
  define ptx_kernel void @k(ptr %out, i32 %n) {
    %r = call i32 @f(i32 %n)
    store i32 %r, ptr %out
    ret void
  }`;

function linking(...sources) {
  return { link: sources.map((source, n) => ({ source, fileName: `library${n}.ll` })), args: [int(5)] };
}

describe('linking', () => {
  it('takes only what is needed, inlined unless it is noinline, and exports none of it', () => {
    const options = linking(
      `declare i32 @g(i32)
       define i32 @f(i32 %x) { %y = call i32 @g(i32 %x)
         ret i32 %y }
       define ptx_kernel void @unused() { ret void }`,
      `define i32 @g(i32 %x) noinline { %y = mul i32 %x, 3
         ret i32 %y }`,
    );
    expect(outputOf(CALLER, options)).toEqual([15]);
    expect(
      ptxOf(CALLER, options)
        .match(/^.*\.(func|entry) .*$/gm)
        .at(-1),
    ).toBe('.func (.param .b32 func_retval0) g(');
    expect(ptxOf(CALLER, options)).not.toMatch(/\bf\b|unused/);
  });

  it("keeps each file's internal symbols apart, and prefers the main file's definitions", () => {
    const main = `${CALLER}
      @mine = internal global i32 1
      @common = global i32 20`;
    const library = `
      @mine = internal global i32 300
      @pointer = global ptr @mine
      @common = global i32 4000
      define i32 @f(i32 %x) {
        %p = load ptr, ptr @pointer
        %a = load i32, ptr %p
        %b = load i32, ptr @mine
        %c = load i32, ptr @common
        %ab = add i32 %a, %b
        %r = add i32 %ab, %c
        ret i32 %r
      }`;
    expect(outputOf(main, linking(library))).toEqual([620]);
  });

  it('locates an error in the linked file', () => {
    expect(() => ptxOf(CALLER, linking('\ndefine i32 @f(i32 %x) { ret i64 0 }'))).toThrow(/^library0\.ll:2:/);
  });

  it('refuses a file for another target, or one that disagrees about a symbol', () => {
    expect(() => ptxOf(CALLER, linking('target triple = "x86_64-linux"'))).toThrow(
      'library0.ll is for x86_64-linux',
    );
    expect(() => ptxOf(CALLER, linking('@f = global i32 0'))).toThrow('f is a function here, but a variable');
  });
});

describe('a maths intrinsic', () => {
  const routine = (name, value) => `define float @__nv_${name}(float %x) { ret float ${value} }`;
  const library = [routine('sinf', '1.0'), routine('cosf', '2.0'), routine('fast_sinf', '3.0')].join('\n');

  it('calls the linked routine, the fast one for afn, and not an internal copy in the main file', () => {
    const source = `
      ${routine('sinf', '9.0').replace('define', 'define internal')}
      declare float @llvm.sin.f32(float)
      declare { float, float } @llvm.sincos.f32(float)
      define ptx_kernel void @k(ptr %out, i32 %n) {
        %both = call { float, float } @llvm.sincos.f32(float 0.5)
        %fast = call afn float @llvm.sin.f32(float 0.5)
        %own = call float @__nv_sinf(float 0.5)
        %a = insertvalue { { float, float }, float, float } poison, { float, float } %both, 0
        %b = insertvalue { { float, float }, float, float } %a, float %fast, 1
        %c = insertvalue { { float, float }, float, float } %b, float %own, 2
        store { { float, float }, float, float } %c, ptr %out
        ret void
      }`;
    expect(outputOf(source, { ...linking(library), type: 'f32', length: 4 })).toEqual([1, 2, 3, 9]);
  });

  it.each(['i32 @llvm.sin.f32', '<2 x float> @llvm.sin.f32', 'float @llvm.sincos.f32'])(
    'is refused as %s',
    (callee) => {
      const source = `declare ${callee}(float)
        define void @f(float %x) { %y = call ${callee}(float %x)
          ret void }`;
      expect(() => ptxOf(source, linking(library))).toThrow(/:2:\d+: error: .* does not have the signature/);
    },
  );
});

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

  it('stops at recursion', () => {
    const library = `
      define i32 @f(i32 %n) alwaysinline {
        %done = icmp eq i32 %n, 0
        br i1 %done, label %base, label %more
      base:
        ret i32 1
      more:
        %less = sub i32 %n, 1
        %rest = call i32 @f(i32 %less)
        %product = mul i32 %rest, %n
        ret i32 %product
      }`;
    expect(outputOf(CALLER, linking(library))).toEqual([120]);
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

describe('__nvvm_reflect', () => {
  const asking = (question, rest) => `
    @question = private constant [${question.length + 1} x i8] c"${question}\\00"
    declare i32 @__nvvm_reflect(ptr)
    define ptx_kernel void @k(ptr %out) {
      %answer = call i32 @__nvvm_reflect(ptr @question)
      ${rest}
    }`;
  const storing = 'store i32 %answer, ptr %out\nret void';

  it('answers from the target, the module flags and the options', () => {
    const flushing = '!llvm.module.flags = !{!0}\n!0 = !{i32 4, !"nvvm-reflect-ftz", i32 1}';
    expect(outputOf(asking('__CUDA_ARCH', storing), { mcpu: 'sm_86' })).toEqual([860]);
    expect(outputOf(asking('__CUDA_FTZ', storing))).toEqual([0]);
    expect(outputOf(asking('__CUDA_FTZ', storing) + flushing)).toEqual([1]);
    expect(outputOf(asking('__CUDA_PREC_SQRT', storing))).toEqual([1]);
    expect(outputOf(asking('__CUDA_PREC_SQRT', storing), { preciseSqrt: false })).toEqual([0]);
  });

  it('drops a branch that the target could not compile, even at -O0', () => {
    const source = `declare i32 @llvm.nvvm.redux.sync.add(i32, i32)
      ${asking(
        '__CUDA_ARCH',
        `
        %isNew = icmp sge i32 %answer, 800
        br i1 %isNew, label %new, label %old
      new:
        %sum = call i32 @llvm.nvvm.redux.sync.add(i32 8, i32 1)
        br label %done
      old:
        br label %done
      done:
        %r = phi i32 [ %sum, %new ], [ 7, %old ]
        store i32 %r, ptr %out
        ret void`,
      )}`;
    expect(outputOf(source, { mcpu: 'sm_75', optLevel: 0 })).toEqual([7]);
    expect(outputOf(source, { mcpu: 'sm_80', optLevel: 0 })).toEqual([8]);
  });
});

describe.skipIf(!hasLibdevice)('libdevice', () => {
  it.each([
    ['float', 'call float @__nv_sinf(float %x)', Math.sin, 1e-6],
    ['float', 'call float @cbrtf(float %x)', Math.cbrt, 1e-6],
    ['float', 'call float @llvm.log.f32(float %x)', Math.log, 1e-6],
    ['double', 'call double @llvm.pow.f64(double %x, double 2.5)', (x) => x ** 2.5, 1e-14],
    ['double', 'call double @llvm.cos.f64(double %x)', Math.cos, 1e-14],
    ['<2 x half>', 'call <2 x half> @llvm.atan.v2f16(<2 x half> %x)', Math.atan, 1e-3],
  ])('computes %s by %s', (type, call, expected, tolerance) => {
    const element = { float: 'f32', double: 'f64' }[type] ?? 'f16';
    const data = [0.5, 3, 100, element === 'f16' ? 7 : 2 ** 40];
    const count = element === 'f16' ? 2 : 4;
    const source = `${TRIPLE}
      ${call.replace('call', 'declare').replace(/ (%x|2\.5)/g, '')}
      define ptx_kernel void @k(ptr %out, ptr %in) {
      entry:
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %from = getelementptr ${type}, ptr %in, i32 %i
        %to = getelementptr ${type}, ptr %out, i32 %i
        %x = load ${type}, ptr %from
        %y = ${call}
        store ${type} %y, ptr %to
        %next = add i32 %i, 1
        %more = icmp ult i32 %next, ${count}
        br i1 %more, label %loop, label %done
      done:
        ret void
      }`;
    const link = [{ source: readFileSync(LIBDEVICE), fileName: 'libdevice.10.bc' }];
    const out = outputOf(source, {
      type: element,
      length: 4,
      args: [{ name: 'in', type: element, data }],
      link,
    });
    for (const [n, x] of data.entries()) expect(Math.abs(out[n] / expected(x) - 1)).toBeLessThan(tolerance);
  });
});

describe('separate compilation', () => {
  const PROTOTYPE =
    '{ i8, double } @mix(i16 signext %a, <3 x float> %b, ptr byval({ i8, i32 }) align 4 %c, ...)';
  const callee = `${TRIPLE}
    @calls = addrspace(1) global i32 0
    define ${PROTOTYPE} {
      store i32 1, ptr addrspace(1) @calls
      ret { i8, double } zeroinitializer
    }`;
  const caller = `${TRIPLE}
    @calls = external addrspace(1) global i32
    declare ${PROTOTYPE}
    define ptx_kernel void @k(ptr %p) {
      %n = load i32, ptr addrspace(1) @calls
      %r = call { i8, double } (i16, <3 x float>, ptr, ...) @mix(
        i16 signext 1, <3 x float> zeroinitializer, ptr byval({ i8, i32 }) align 4 %p, i32 %n)
      store { i8, double } %r, ptr %p
      ret void
    }`;

  function link(...modules) {
    inScratchFolder((folder) => {
      const objects = modules.map((ptx, n) => {
        writeFileSync(join(folder, `${n}.ptx`), ptx);
        run('ptxas', ['-arch=sm_90', '-c', join(folder, `${n}.ptx`), '-o', join(folder, `${n}.cubin`)]);
        return join(folder, `${n}.cubin`);
      });
      run('nvlink', ['-arch=sm_90', '-Werror', ...objects, '-o', join(folder, 'all.cubin')]);
    });
  }

  it.skipIf(!hasLlvm || !isInstalled('nvlink'))("links our modules with llc's, in both directions", () => {
    expect(() => link(ptxOf(caller), llc(callee, '-mcpu=sm_90'))).not.toThrow();
    expect(() => link(llc(caller, '-mcpu=sm_90'), ptxOf(callee))).not.toThrow();
    expect(() => link(ptxOf(caller), llc(callee.replace('<3 x float>', 'float'), '-mcpu=sm_90'))).toThrow(
      /Prototype/,
    );
  });

  it.skipIf(!cudaHome || !isInstalled('clang++-22') || !isInstalled('fatbinary'))(
    'examples/build-cuda.sh builds a CUDA program',
    () => {
      inScratchFolder((folder) => {
        const program = join(folder, 'histogram');
        run('env', [`CUDA_HOME=${cudaHome}`, 'examples/build-cuda.sh', 'examples/histogram.cu', program]);
        expect(readFileSync(program).includes('.nv_fatbin')).toBe(true);
      });
    },
  );
});
