import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { hasLibdevice, LIBDEVICE } from '../support/cuda.ts';
import { int, outputOf, ptxOf, TRIPLE } from '../support/kernels.ts';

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

  it('stops inlining at recursion', () => {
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
