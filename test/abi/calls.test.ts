import { describe, expect, it } from 'vitest';
import { int, outputOf, ptxOf, TRIPLE } from '../support/kernels.ts';
import { runKernel } from '../support/run.ts';
import { hasLlvm, llc } from '../support/tools.ts';

/** A type, and the bytes of a value of it that has no padding. */
const TYPES = [
  ['i8', 1],
  ['i16', 2],
  ['i24', 3],
  ['i48', 6],
  ['i96', 12],
  ['i128', 16],
  ['i256', 32],
  ['half', 2],
  ['double', 8],
  ['ptr addrspace(3)', 8],
  ['<8 x i1>', 1],
  ['<2 x i4>', 1],
  ['<3 x i8>', 3],
  ['<3 x i24>', 9],
  ['<2 x half>', 4],
  ['<3 x float>', 12],
  ['{ i16, i8, i8, float }', 8],
  ['<{ i8, i32 }>', 5],
  ['[3 x bfloat]', 6],
  ['{ <2 x i24> }', 6],
];

describe('arguments and results', () => {
  it.each(TYPES)('%s survives a direct and an indirect call', (type, size) => {
    const data = Array.from({ length: 32 }, (_, n) => (n * 29 + 131) % 251);
    const source = `
      @pointer = global ptr @second
      define ${type} @second(i8 %first, ${type} %value) { ret ${type} %value }
      define ptx_kernel void @k(ptr %out, ptr %in) {
        %a = load ${type}, ptr %in
        %b = call ${type} @second(i8 1, ${type} %a)
        %f = load ptr, ptr @pointer
        %c = call ${type} %f(i8 2, ${type} %b)
        store ${type} %c, ptr %out
        ret void
      }`;
    const out = outputOf(source, { type: 'u8', length: 32, args: [{ name: 'in', type: 'u8', data }] });
    expect(out.slice(0, size)).toEqual(data.slice(0, size));
  });

  it('extends small integers to 32 bits as their attributes say', () => {
    const source = `
      define i32 @whole(i32 %x) { ret i32 %x }
      define signext i8 @low(i32 %x) { %t = trunc i32 %x to i8
        ret i8 %t }
      define ptx_kernel void @k(ptr %out) {
        %a = call i32 @whole(i8 signext -3)
        %b = call i32 @whole(i16 zeroext -3)
        %c = call i32 @whole(i1 signext true)
        %d = call i32 @low(i32 384)
        %ab = insertelement <4 x i32> poison, i32 %a, i32 0
        %bc = insertelement <4 x i32> %ab, i32 %b, i32 1
        %cd = insertelement <4 x i32> %bc, i32 %c, i32 2
        %all = insertelement <4 x i32> %cd, i32 %d, i32 3
        store <4 x i32> %all, ptr %out
        ret void
      }`;
    expect(outputOf(source, { length: 4 })).toEqual([-3, 65533, -1, -128]);
  });

  it('passes nothing for zero-sized values', () => {
    const source = `
      define {} @put({} %unit, ptr %out, [0 x i32] %none, ptr byval({}) %empty, i32 %n) {
        store i32 %n, ptr %out
        ret {} %unit
      }
      define ptx_kernel void @k(ptr %out, {} %unit, i32 %n) {
        %r = call {} @put({} %unit, ptr %out, [0 x i32] zeroinitializer, ptr byval({}) %out, i32 %n)
        ret void
      }`;
    expect(outputOf(source, { args: [int(7)] })).toEqual([7]);
  });

  it("ignores the high bits of a kernel's odd-width parameters", () => {
    const source = `
      define ptx_kernel void @k(ptr %out, i3 %mode, i24 %rgb) {
        %m = zext i3 %mode to i32
        %c = sext i24 %rgb to i32
        %r = add i32 %m, %c
        store i32 %r, ptr %out
        ret void
      }`;
    const args = [
      { name: 'mode', type: 'u8', value: 0xfd },
      { name: 'rgb', type: 'u32', value: 0x55fffff0 },
    ];
    expect(outputOf(source, { args })).toEqual([5 - 16]);
  });

  it.skipIf(!hasLlvm)('have the sizes and alignments that llc gives them', () => {
    const types = TYPES.map(([type]) => type).filter((type) => type !== 'i96');
    const source = types
      .map(
        (type, n) => `
      define ${type} @f${n}(${type} %a, ptr byval(${type}) %b, ptr byval(${type}) align 8 %c) {
        ret ${type} %a }`,
      )
      .join('');
    const shapes = (ptx) => ptx.match(/\.param (\.align \d+ )?\.b\d+ \w+(\[\d+\])?/g);
    expect(shapes(ptxOf(source))).toEqual(shapes(llc(source, '-mcpu=sm_90')));
  });
});

describe('calls', () => {
  it('may be mutually recursive, and come before the definition', () => {
    const step = (name, other, factor) => `
      define internal i32 @${name}(i32 %n) {
        %done = icmp eq i32 %n, 0
        br i1 %done, label %base, label %more
      base:
        ret i32 1
      more:
        %less = sub i32 %n, 1
        %rest = call i32 @${other}(i32 %less)
        %product = mul i32 %rest, ${factor}
        ret i32 %product
      }`;
    const source = `
      define ptx_kernel void @k(ptr %out, i32 %n) {
        %r = call i32 @even(i32 %n)
        store i32 %r, ptr %out
        ret void
      }
      ${step('even', 'odd', 2)}${step('odd', 'even', 3)}`;
    expect(outputOf(source, { args: [int(5)] })).toEqual([2 * 3 * 2 * 3 * 2]);
  });

  it('of another type go through the address, which ptxas does not check', () => {
    const ptx = ptxOf(`
      declare void @f(i32)
      define void @g() { call void @f(i64 1, i32 2)
        ret void }`);
    expect(ptx).toContain('.callprototype () _ (.param .b64 _, .param .b32 _)');
  });

  it('that never return end their block', () => {
    const ptx = ptxOf(`
      declare void @fail() noreturn
      define ptx_kernel void @k() { call void @fail()
        unreachable }`);
    expect(ptx).toMatch(/\.extern \.func fail\(\)\s*\.noreturn;/);
    expect(ptx).toMatch(/call\.uni fail, \(\);\s*}\s*exit;/);
  });

  it('cannot reach a kernel', () => {
    const source = `
      define ptx_kernel void @k() { ret void }
      define void @f() { call void @k()
        ret void }`;
    expect(() => ptxOf(source)).toThrow(/:3:\d+: error: kernel k cannot be called/);
  });
});

describe.each([
  ['by pointer', TRIPLE],
  ['in an open-ended array', ''],
])('variadic arguments %s', (_, triple) => {
  const callee = `${triple}
    define void @spread(ptr %out, ...) {
      %list = alloca ptr
      %copy = alloca ptr
      call void @llvm.va_start.p0(ptr %list)
      %byte = va_arg ptr %list, i8
      call void @llvm.va_copy.p0(ptr %copy, ptr %list)
      %real = va_arg ptr %list, double
      %pair = va_arg ptr %list, { i16, i32 }
      %wide = va_arg ptr %list, i128
      %again = va_arg ptr %copy, double
      call void @llvm.va_end.p0(ptr %list)
      %a = sitofp i8 %byte to double
      %field = extractvalue { i16, i32 } %pair, 1
      %b = sitofp i32 %field to double
      %high = lshr i128 %wide, 64
      %word = trunc i128 %high to i32
      %c = sitofp i32 %word to double
      %s0 = insertvalue [5 x double] poison, double %a, 0
      %s1 = insertvalue [5 x double] %s0, double %real, 1
      %s2 = insertvalue [5 x double] %s1, double %b, 2
      %s3 = insertvalue [5 x double] %s2, double %c, 3
      %s4 = insertvalue [5 x double] %s3, double %again, 4
      store [5 x double] %s4, ptr %out
      ret void
    }
    declare void @llvm.va_start.p0(ptr)
    declare void @llvm.va_copy.p0(ptr, ptr)
    declare void @llvm.va_end.p0(ptr)
    @pair = global { i16, i32 } { i16 1, i32 77 }
    @pointer = global ptr @spread`;

  it.each(['@spread', '%f'])('arrive through %s', (target) => {
    const source = `${callee}
      define ptx_kernel void @k(ptr %out) {
        %f = load ptr, ptr @pointer
        call void (ptr, ...) ${target}(
          ptr %out, i8 -5, double 2.5, ptr byval({ i16, i32 }) align 4 @pair, i128 ${9n << 64n})
        ret void
      }`;
    expect(outputOf(source, { type: 'f64', length: 5 })).toEqual([-5, 2.5, 77, 9, 2.5]);
  });

  it('may be absent', () => {
    const source = `${triple}
      define i32 @first(i32 %n, ...) { ret i32 %n }
      define ptx_kernel void @k(ptr %out) {
        %r = call i32 (i32, ...) @first(i32 4)
        store i32 %r, ptr %out
        ret void
      }`;
    expect(outputOf(source)).toEqual([4]);
  });
});

describe('the device runtime', () => {
  const launch = { kernel: 'k', grid: [1], block: [1], args: [int(-7)] };

  it('prints what vprintf is given', () => {
    const source = `
      @format = private constant [13 x i8] c"%d %.1f %s!\\0A\\00"
      @word = private constant [3 x i8] c"hi\\00"
      declare i32 @vprintf(ptr, ptr)
      define ptx_kernel void @k(i32 %n) {
        %buffer = alloca { i32, double, ptr }
        %some = insertvalue { i32, double, ptr } { i32 0, double 2.5, ptr @word }, i32 %n, 0
        store { i32, double, ptr } %some, ptr %buffer
        %count = call i32 @vprintf(ptr @format, ptr %buffer)
        ret void
      }`;
    expect(runKernel(source, launch).output).toBe('-7 2.5 hi!\n');
  });

  it('reports a failed assertion', () => {
    const source = `
      @claim = private constant [6 x i8] c"n > 0\\00"
      @file = private constant [5 x i8] c"k.cu\\00"
      declare void @__assertfail(ptr, ptr, i32, ptr, i64) noreturn
      define ptx_kernel void @k(i32 %n) {
        %holds = icmp sgt i32 %n, 0
        br i1 %holds, label %done, label %fail
      fail:
        call void @__assertfail(ptr @claim, ptr @file, i32 12, ptr @file, i64 1)
        unreachable
      done:
        ret void
      }`;
    expect(() => runKernel(source, launch)).toThrow(/k\.cu:12.*n > 0/);
    expect(() => runKernel(source, { ...launch, args: [int(1)] })).not.toThrow();
  });
});
