import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { FILE_SIZE } from '../../ir/llvm/limits.ts';
import { errorOf, expectError, inFunction, readAll } from './support.ts';

const DIAMOND = 'br i1 %c, label %a, label %b\na: %v = add i32 %x, 1\nbr label %b\nb:';

describe('an invalid body', () => {
  it.each([
    ['^stoer i32 1, ptr %p', "expected an instruction, but found 'stoer'"],
    ['add i32 %x ^1', "expected ','"],
    ['add i32 %x, ^%nothing', '%nothing is not defined'],
    ['add i32 %x, ^%w', '%w has type i64, not i32'],
    ['add i32 %x, ^1.0', 'expected a value of type i32'],
    ['fadd float %y, ^0.1', 'expected a value of type float'],
    ['^%x = add i32 1, 1', '%x is defined twice'],
    ['%1 = add i32 1, 1\n^%1 = add i32 1, 1', '%1 is defined twice or out of order'],
    ['%v = ^store i32 1, ptr %p', 'has no result'],
    ['%v = ^add i32 %v, 1', 'operand 1 of this add is not dominated by its definition'],
    [`${DIAMOND} ^store i32 %v, ptr %p`, 'not dominated by its definition'],
    [`${DIAMOND} ^phi i32 [ %v, %a ]`, 'this phi has no value for a predecessor'],
    [`${DIAMOND} ^phi i32 [ %v, %a ], [ 0, %0 ], [ 1, %0 ]`, 'two values for one predecessor'],
    [`${DIAMOND} ^phi i32 [ %v, %a ], [ 0, %0 ], [ 1, %b ]`, 'not a predecessor'],
    [`${DIAMOND} fence acquire\n^phi i32 [ %v, %a ], [ 0, %0 ]`, 'stand before all else'],
    [`^${DIAMOND} phi i32 [ %v, %a ], [ %v, %0 ]`, 'the value for phi 1 of the next block is not dominated'],
    ['br label ^%nowhere', '%nowhere is not a block'],
    ['^br label %0', 'the entry block'],
    ['br label %x\n^x:', '%x is defined twice'],
    ['fence acquire\n^next:', 'has no terminator'],
    ['^ret i32 1', 'must return void'],
    ['ret void\n^fadd i32 1, 2', 'fadd takes two floats of one type, but this one has (i32, i32)'],
    ['^trunc i32 %x to i64', 'trunc turns an integer into a narrower one'],
    ['^bitcast i32 %x to double', 'bitcast keeps the width'],
    ['^bitcast ptr %p to i64', 'bitcast keeps the width'],
    ['^select i32 %x, i32 1, i32 2', 'select takes an i1'],
    ['^load i32, i64 %w', 'load takes a pointer'],
    ['load i32, ptr %p, align ^3', 'power of two'],
    ['^load atomic i32, ptr %p release, align 4', 'cannot release'],
    ['^atomicrmw fadd ptr %p, i32 1 monotonic', 'suit the operation'],
    ['fence syncscope(^"agent") acquire', 'NVPTX has no scope "agent"'],
    ['^getelementptr { i32 }, ptr %p, i32 0, i32 1', 'index its type'],
    ['^getelementptr { i32 }, ptr %p, i32 0, i32 %x', 'index its type'],
    ['^extractvalue { i32 } undef, 1', 'the indices of a member'],
    ['^shufflevector <2 x i8> undef, <2 x i8> undef, <1 x i32> <i32 4>', 'lanes of them'],
    ['^switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ]\na:', 'no case twice'],
    ['^call void @g()', '@g is not declared'],
    ['^call void (i32) %p(i64 1)', 'argument 1 must have type i32'],
    ['^store ptr @llvm.trap, ptr %p', 'can only be called'],
    ['^load i32, ptr addrspace(1) @f', '@f has type ptr, not ptr addrspace(1)'],
    ['^indirectbr ptr %p, []', 'PTX has nothing like indirectbr'],
    ['add ^fast i32 %x, 1', 'this operation cannot be fast'],
    ['udiv exact ^nuw i32 %x, 1', 'this operation cannot be nuw'],
    ['^load atomic i32, ptr %p acquire', 'must state its alignment'],
    ['alloca i32, i32 1, ^i32 2', 'one count, then one alignment'],
    ['store i32 1, ptr %p, !tbaa ^!7', '!7 is not defined'],
    ['store i32 1, ptr %p, !dbg ^!7', '!7 is not defined'],
    ['store i32 1, ptr %p, !hint !{ ^1 }', 'expected a type'],
    ['store i32 1, ptr %p ^!hint !{}', 'expected an instruction'],
    ['^%1st = add i32 1, 1', 'needs quotes'],
    ['call void %p(i32 1, ^metadata i32 2)', 'only an intrinsic takes or gives metadata'],
    ['^call token %p()', 'has no size'],
    ['^call addrspace(1) void @llvm.trap()', 'address space 0'],
    ['call ^noinline void %p()', 'noinline is not an attribute of a result'],
    [
      'br i1 %c, label %a, label %a\na: ^phi <1 x i8> [ <i8 1>, %0 ], [ <i8 2>, %0 ]',
      'two values for one predecessor',
    ],
    ['load ^x86_fp80, ptr %p', 'NVPTX has no x86_fp80 type'],
  ])('%j', (lines, message) => expectError(inFunction(lines), message));
});

describe('an invalid module', () => {
  it.each([
    ['define void @f() ^{\n ret void\n', "has no closing '}'"],
    ['define void @f() { ^}', 'has no terminator'],
    ['declare void @f()\ndeclare void ^@f()', '@f is defined twice'],
    ['@g = global ptr ^@h', '@h is not declared'],
    ['@g = global [2 x i32] ^[i32 1]', 'not the members of a [2 x i32]'],
    ['@g = global [2 x i8] ^c"abc"', 'expected a value of type [2 x i8]'],
    ['@g = global [2 x i8] c^"ab', 'no closing quote'],
    ['@g = global ^%missing undef', 'the type %missing is not defined'],
    ['%t = type { ^%t }\n@g = global %t undef', 'holds itself'],
    ['%t = type opaque\n@g = global ^%t undef', 'has no size'],
    ['!nvvm.annotations = !{^!4}', '!4 is not defined'],
    ['!0 = !{!{^!4}}', '!4 is not defined'],
    ['@g = global i8 0, !hint ^!4', '!4 is not defined'],
    ['!0 = !{i32 1 ^i32 2}', "expected ',' or '}'"],
    ['!0 = !{ptr ^@misspelt, !"kernel", i32 1}', '@misspelt is not declared'],
    ['^!llvm.module.flags = !{!0}\n!0 = !{!"nvvm-reflect-ftz", i32 1}', 'a module flag is'],
    ['^!llvm.module.flags = !{!0, !0}\n!0 = !{i32 1, !"a", i32 1}', 'the module flag "a" is set twice'],
    ['declare void @llvm.trap()\ndeclare void ^@llvm.trap()', '@llvm.trap is defined twice'],
    [
      inFunction('^call i32 @llvm.ctpop.i32(i32 %x)', 'declare i64 @llvm.ctpop.i32(i64)'),
      '@llvm.ctpop.i32 is declared as i64 (i64), but called as i32 (i32)',
    ],
    [inFunction('^call void @llvm.trap()', 'declare void @llvm.trap(...)'), 'is declared as void (...)'],
    ['declare void ^@f(metadata)', 'only an intrinsic takes or gives metadata'],
    ['define ^ptx_kernal void @f() { ret void }', "expected a type, but found 'ptx_kernal'"],
    ['declare internal void ^@f()', 'only a definition can be internal'],
    ['define extern_weak void ^@f() { ret void }', 'only a declaration can be extern_weak'],
    ['^@g = common global i32 1', 'only a writable variable that starts as zero can be common'],
    ['^@g = appending global i32 0', 'only an array can be appending'],
    ['@g = global i32 0, ^comdat', '$g is not defined'],
    ['$g = comdat any\n^$g = comdat any', '$g is defined twice'],
    ['$g = comdat ^some', 'expected a kind of comdat'],
    ['declare void @f() ^thread_local', 'another part of a module'],
    ['declare void @f() ^noalias', 'noalias is not an attribute of a function'],
    ['declare void @f(ptr ^nounwind)', 'nounwind is not an attribute of a parameter'],
    ['declare void ^@f(i8 signext zeroext)', 'both signext and zeroext'],
    ['declare void @f(i32 ^readonly)', 'only a pointer can have readonly'],
    ['declare ^signext float @f()', 'only an integer can have signext'],
    ['attributes #0 = { ^#1 }', 'cannot name another'],
    ['source_filename = ^7', 'expected a string'],
    ['@g = global void^* null', 'cannot point to void'],
    ['; é\n@g = global i32 0 ^é', 'unexpected character "é"'],
  ])('%j', expectError);

  it('shows the file, the line and a caret', () => {
    expect(errorOf('\r\n\t@g = global i32 ?\r\n').message).toBe(
      'in.ll:2:18: error: unexpected character "?"\n\t@g = global i32 ?\n\t                ^',
    );
  });
});

describe('a data layout', () => {
  const withPart = (part) => `target datalayout = ^"e-${part}-n16:32:64"`;

  // biome-ignore format: a table
  it.each([
    '', 'x', 'e1', 'p:64', 'p:0:8', 'p3:32:24', 'p:64:64:32', 'p:32:32:32:64', 'p16777216:64:64', 'i0:8', 'i64',
    'i64:0', 'i64:65536', 'v16:16:16:16', 'a1:0:64', 'n16:', 'ni:0', 'S12', 'A', 'm:q', 'Fx8', 'i8:16',
  ])('cannot hold %j', (part) => expectError(withPart(part), `"${part}" is not a valid part of a data layout`));

  // biome-ignore format: a table
  it.each([
    'p:64:64:64:32', 'pe1:64:64', 'p1(global):64:64', 'f80:128', 'a:0:64', 'a0:0:64', 's0:64:64', 'ni:10:11',
    'S0', 'S128', 'A5', 'm:e', 'Fn32',
  ])('may hold %j', (part) => {
    expect(readAll(withPart(part).replace('^', '')).module.dataLayout).toContain(part);
  });
});

describe('a limit', () => {
  const nest = (open, core, close) => open.repeat(100_000) + core + close.repeat(100_000);
  const chain = (count, define) => Array.from({ length: count }, (_, n) => define(n)).join('\n');

  it.each([
    ['an integer', '@g = global i100000 0', 'the width of an integer is limited to 4096 bits'],
    ['a vector', '@g = global <100000 x i8> undef', 'the length of a vector'],
    ['an array', '@g = global [99999999999 x [99999999999 x i8]] undef', 'the size of an aggregate'],
    ['an alignment', '@g = global i8 0, align 4294967296', 'an alignment is limited'],
    ['nested types', `@g = global ${nest('[1 x ', 'i8', ']')} undef`, 'the nesting'],
    ['nested expressions', `@g = global ${nest('i8 add (i8 1, ', 'i8 1', ')')}`, 'the nesting'],
    ['named types', `${chain(9999, (n) => `%${n} = type %${n + 1}`)}\n@g = global %0 undef`, 'the nesting'],
    [
      'doubling structs',
      `${chain(40, (n) => `%${n} = type { %${n + 1}, %${n + 1} }`)}\n%40 = type {}\n@g = global %0 undef`,
      'the size of a struct',
    ],
    ['a file', new Uint8Array(FILE_SIZE.most + 1), 'the size of a file'],
  ])('refuses %s past it', (_, source, message) => {
    expect(errorOf(source).reason).toContain(message);
  });
});

describe('a file that is not IR', () => {
  const text = inFunction('');

  it.each([
    ['PTX', '//\n// Generated\n//\n\n.version 8.0\n.target sm_90\n'],
    ['C++ or CUDA source', '#include <cstdio>\n__global__ void k() {}\n'],
    ['C++ or CUDA source', '// A kernel.\nextern "C" __global__ void k() {}\n'],
    ['MLIR', 'module {\n  llvm.func @k() {\n'],
    ['UTF-16 text', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16 text', Buffer.from(text, 'utf16le').swap16()],
    ['an object file', '\x7fELF\x02\x01\x01\0'],
    ['binary data', gzipSync(text)],
  ])('is named as %s', (what, source) => {
    expect(errorOf(source).message).toContain(`in.ll: error: this is ${what}, not LLVM IR\nhelp: `);
  });
});
