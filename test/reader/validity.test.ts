import { describe, expect, it } from 'vitest';
import { compile } from '../../index.ts';
import { hasLlvm } from '../support/tools.ts';
import {
  bitcodeOf,
  errorOf,
  expectAccepted,
  expectError,
  expectErrorInBitcode,
  expectInvalid,
  inFunction,
  instructionsOf,
  readAll,
} from './support.ts';

describe("LLVM's own variables", () => {
  const FAULTS = [
    ['^@llvm.global_ctors = global [0 x { i32, ptr, ptr }] undef', 'must have appending linkage'],
    ['^@llvm.global_dtors = appending global [0 x { i64, ptr, ptr }] undef', 'as { i32, ptr, ptr }'],
    ['^@llvm.used = appending global [1 x i8] [i8 1]', 'must list the addresses of symbols'],
    ['^@llvm.compiler.used = appending global [1 x ptr] [ptr null]', 'must list the addresses of symbols'],
  ];

  it.each(FAULTS)('cannot be %j', expectInvalid);

  it.skipIf(!hasLlvm).each(FAULTS)('cannot be the bitcode of %j', (marked, message) => {
    expectErrorInBitcode(marked, message);
  });

  it('may list constructors with two fields, as before LLVM 9', () => {
    const { module } = readAll('@llvm.global_ctors = appending global [0 x { i32, void ()* }] undef');
    expect(module.symbols.size).toBe(1);
  });
});

describe('a symbol', () => {
  it.each([
    ['define hidden ^dso_local void @f() { ret void }', 'expected a type'],
    ['define ^fastercc void @f() { ret void }', 'expected a type'],
    ['declare void ^@f(i32 %a, i32 %a)', 'two parameters have one name'],
    ['@g = thread_local(^quick) global i8 0', 'expected a model of thread-local storage'],
    ['@g = global i8 0, ^gc "shadow"', 'expected a property of the variable'],
    ['@g = global i8 0, ^code_model "huge"', 'no such code model'],
    ['$g = comdat any\n@g = external global i8, ^comdat', 'a declaration cannot be in a comdat'],
    ['@1 = global i8 0\n^@0 = global i8 0', '@0 is defined twice or out of order'],
    ['^@"a\\00b" = global i8 0', 'cannot hold a zero byte'],
    ['@g = global i8 0\n@h = global ptr @g^\\h', 'unexpected character'],
  ])('cannot be %j', expectInvalid);

  const NUMERALS = '@0 = addrspace(1) global i8 1\n@"0" = addrspace(1) global i8 2';
  const initializersOf = (source) => compile(source).ptx.match(/__unnamed_1\S* = \d/g);

  it('with a name of digits is not the one with that number', () => {
    expect(initializersOf(NUMERALS)).toEqual(['__unnamed_1 = 1', '__unnamed_1$1 = 2']);
  });

  it.skipIf(!hasLlvm)('with a name of digits is the same in bitcode', () => {
    expect(initializersOf(bitcodeOf(NUMERALS))).toEqual(initializersOf(NUMERALS));
  });

  it('is verified even if nothing reaches it', () => {
    expect(() => compile('define internal i8 @f() { ret i8 %nothing }')).toThrow('%nothing is not defined');
  });
});

describe('a type that nothing uses', () => {
  it.each([
    ['%t = type { i8 ^i8 }', "expected ',' or '}'"],
    ['%t = type { ^%missing }', 'the type %missing is not defined'],
    ['%t = type { %t*, [2 ^y i8]* }', "expected 'x'"],
    ['%t = type { %u }\n%u = type [1 x ^%t]', 'the type %t holds itself'],
    ['%t = type ^void', 'only the result of a function can be void'],
    ['%t = type ptr^*', 'ptr is a pointer already'],
    ['%t = type i8 (^void)', 'only the result of a function can be void'],
    ['%t = type i8 (...^, i8)', "'...' is the last parameter"],
    ['%t = type ptr addrspace(^"Q")', 'expected an unsigned integer'],
  ])('cannot be %j', expectInvalid);

  it('may be one that NVPTX lacks, until it is used', () => {
    const types = '%t = type { %u, i8192, <vscale x 1 x i8> }\n%u = type { x86_fp80 }\n';
    expectAccepted(types);
    expect(errorOf(`${types}@g = global %t undef`).reason).toBe('NVPTX has no x86_fp80 type');
  });
});

describe('an instruction', () => {
  const TWO_EDGES = 'br i1 %c, label %a, label %a\na:';

  it.each([
    ['^call fast i32 %p()', 'fast-math flags need a result of floats'],
    ['^select nnan i1 %c, i8 1, i8 2', 'fast-math flags need a result of floats'],
    ['br label %a\na: ^phi nsz ptr [ %p, %0 ]', 'fast-math flags need a result of floats'],
    ['load i32, ptr %p, align ^0', 'an alignment is a power of two'],
    ['add ^nusw i32 %x, 1', 'this operation cannot be nusw'],
    ['add ^samesign i32 %x, 1', 'this operation cannot be samesign'],
    ['getelementptr ^nsw i8, ptr %p, i32 1', 'this operation cannot be nsw'],
    ['add nuw ^nuw i32 %x, 1', 'nuw is given twice'],
    ['atomicrmw add ptr %p, i32 1 ^unordered', 'only a load or a store can be unordered'],
    ['cmpxchg ptr %p, i32 0, i32 1 acquire ^unordered', 'only a load or a store can be unordered'],
    ['br label %a\na: ^phi i8 [ 1, %0 ], [ 1, %0 ]', 'one entry for each edge'],
    [`${TWO_EDGES} ^phi i8 [ 1, %0 ]`, 'one entry for each edge'],
    ['ret void\n^ret i32 1', 'the function must return void'],
    ['alloca i8, addrspace(5), ^align 4', 'expected a !name'],
    ['store ptr getelementptr inrange(0, ^x) (i8, ptr @f, i32 1), ptr %p', 'expected an integer'],
  ])('cannot be %j', (lines, message) => expectInvalid(inFunction(lines), message));

  it.each([
    'call fast { float, float } %p()',
    'select fast i1 %c, [2 x half] undef, [2 x half] undef',
    'load atomic i32, ptr %p unordered, align 4',
    'alloca swifterror ptr',
    `${TWO_EDGES} phi i8 [ 1, %0 ], [ 1, %0 ]`,
  ])('may be %j', (lines) => expectAccepted(inFunction(lines)));

  it('may call through a named function type', () => {
    const [{ type, detail }] = instructionsOf(
      `%t = type i8 (i32, ...)\n${inFunction('call %t %p(i32 1, i32 2)')}`,
    );
    expect([type.name, detail.fixedCount, detail.signature.isVariadic]).toEqual(['i8', 1, true]);
  });
});

describe('the call of an intrinsic', () => {
  it.each([
    ['i32 @llvm.ctlz.i32(i32 %x, i32 0)', 'llvm.ctlz.i32 needs a constant i1 as argument 2'],
    ['void @llvm.prefetch.p0(ptr %p, i32 0, i32 4, i32 1)', 'needs a constant i32 from 0 to 3'],
    ['void @llvm.lifetime.start.p0(i32 %x)', 'needs a pointer'],
    ['i64 @llvm.launder.invariant.group.p0(i64 %w)', 'does not have the signature (i64) -> i64'],
    ['float @llvm.expect.f32(float %y, float 1.0)', 'does not have the signature'],
    ['void @llvm.donothing(i32 1)', 'does not have the signature (i32)'],
    ['i32 @llvm.smul.fix.i32(i32 %x, i32 %x, i32 32)', 'the scale of this intrinsic is from 0 to 31'],
    ['<2 x i8> @llvm.vector.extract.v2i8.v4i8(<4 x i8> undef, i64 1)', 'is a multiple of 2'],
    ['<2 x i4> @llvm.stepvector.v2i4()', 'have at least 8 bits'],
  ])('cannot be %j', (call, message) => {
    expect(() => compile(inFunction(`call ${call}`))).toThrow(message);
  });

  it('cannot misspell the one that takes a handle', () => {
    const texture =
      '@t = addrspace(1) global i64 0\n!nvvm.annotations = !{!0}\n!0 = !{ptr addrspace(1) @t, !"texture", i32 1}';
    const lines =
      '%h = call i64 @llvm.nvvm.texsurf.handle.inner.p1(ptr addrspace(1) @t)\nstore i64 %h, ptr %p';
    expect(() => compile(inFunction(lines, texture))).toThrow('unknown intrinsic');
  });
});

describe('an order of uses', () => {
  const ending = (lines) => `define i32 @f(i32 %x) {\n%y = add i32 %x, %x\nret i32 %y\n${lines}\n}`;

  it.each([
    [ending('uselistorder i32 %x, ^{ 0, 1 }'), 'lists each index once, and moves some'],
    [ending('uselistorder i32 %x, ^{ 1, 1 }'), 'lists each index once, and moves some'],
    [ending('uselistorder ^%x, { 1, 0 }'), 'the type %x is not defined'],
    [ending('uselistorder i32 %x, { 1, 0 }\n^ret i32 0'), "expected '}'"],
    ['uselistorder i32 1 ^{ 1, 0 }', "expected ','"],
  ])('cannot be %j', expectInvalid);

  it('may be that of a value, of an intrinsic or of inline assembly', () => {
    expectAccepted(ending('uselistorder i32 %x, { 1, 0 }'));
    const twice = (line) => `${line}\n${line}`;
    const rest = 'declare void @llvm.trap()\nuselistorder ptr @llvm.trap, { 1, 0 }';
    expectAccepted(inFunction(twice('call void @llvm.trap()'), rest));
    const typed = inFunction(twice('call void asm "", ""()'), 'uselistorder void ()* asm "", "", { 1, 0 }');
    expect(instructionsOf(typed)).toHaveLength(3);
  });
});

describe('a rule that text and bitcode share', () => {
  const returning = (lines, rest = '') => `define i32 @f(i32 %x, ptr %p) {\n${lines}\n}\n${rest}`;
  const TAIL = '%v = ^musttail call i32 %p(i32 %x, ptr %p)';
  const FAULTS = [
    [returning(`${TAIL}\nret i32 %x`), 'must be followed by the return of its result'],
    [returning(`${TAIL}\n%w = add i32 %v, 1\nret i32 %w`), 'must be followed by the return'],
    [returning(`${TAIL}\nunreachable`), 'must be followed by the return'],
    [returning('%v = ^musttail call i32 %p(i32 %x)\nret i32 %v'), "must have its caller's signature"],
    [returning('^musttail call void %p(i32 %x, ptr %p)\nret i32 0'), "must have its caller's signature"],
    [returning('%v = ^musttail call i32 asm "", "=r"()\nret i32 %v'), 'inline asm cannot be musttail'],
    ['declare ptx_kernel void ^@f(...)', 'a ptx_kernel function cannot be variadic'],
    ['declare cc76 i32 ^@f()', 'a spir_kernel function must return void'],
    [
      inFunction('^call void (...) @llvm.trap()', 'declare void @llvm.trap(...)'),
      '@llvm.trap is not variadic',
    ],
    [
      inFunction('^call i32 @llvm.ctpop.i32(i32 immarg %x)', 'declare i32 @llvm.ctpop.i32(i32)'),
      'argument 1 is immarg',
    ],
    [inFunction('^call void %p() speculatable'), 'only if its callee is'],
    [
      inFunction('^call void @llvm.trap() speculatable', 'declare void @llvm.trap() cold'),
      'only if its callee is',
    ],
    [inFunction('^landingpad i8 cleanup'), 'a landingpad starts a block that unwinding leads to'],
    [inFunction('^br label %a\na: landingpad i8 cleanup'), 'only unwinding can lead to a landingpad'],
    ['^!llvm.module.flags = !{!0}\n!0 = !{i32 8, !"least", i32 -1}', 'an integer that is not negative'],
    [inFunction('^call void asm "", ""() speculatable'), 'only if its callee is'],
    [returning('%v = ^musttail call i32 %p(i32 %x, ptr byval(i8) %p)\nret i32 %v'), "its caller's signature"],
    [returning('%v = ^musttail call fastcc i32 %p(i32 %x, ptr %p)\nret i32 %v'), 'calling convention'],
    [inFunction('^alloca swifterror i32'), 'holds one pointer'],
    [inFunction('select i1 %c, i8 0, i8 1, !prof ^!{i32 1, i32 1}'), '!prof must be'],
    ['^!llvm.module.flags = !{!0}\n!0 = !{i32 5, !"wchar_size", i32 4}', 'must hold a node'],
    ['^!llvm.errno.tbaa = !{}', 'lists one or more tags'],
  ];

  it.each(FAULTS)('refuses %j', expectInvalid);

  it.skipIf(!hasLlvm).each(FAULTS)('refuses the bitcode of %j', expectErrorInBitcode);

  const ALLOWED = [
    returning('%v = musttail call i32 %p(i32 1, ptr null)\nret i32 %v'),
    returning('%v = musttail call i32 %p(i32 1, ptr null)\n%w = bitcast i32 %v to i32\nret i32 %w'),
    returning('%v = musttail call i32 %p(i32 1, ptr null)\nret i32 poison'),
    'define tailcc void @f(ptr %p) { musttail call tailcc void %p(i64 1)\nret void }',
    inFunction('call void @g() speculatable', 'declare void @g() speculatable'),
    inFunction('call void %p() [ "deopt"(i32 %x, ptr @f), "other"(metadata !{}) ]'),
  ];

  it.each(ALLOWED)('allows %j', expectAccepted);

  it.skipIf(!hasLlvm).each(ALLOWED)('allows the bitcode of %j', (text) => {
    expect(readAll(bitcodeOf(text)).text).toBe(readAll(text).text);
  });
});

describe('text', () => {
  it.each([
    ['@g = unnamed_addr addrspace(1) ^unnamed_addr global i8 0', "expected 'global'"],
    ['declare void @f(i8*)\n!0 = !{void (^label*)* @f, !"kernel", i32 1}', 'NVPTX has no label type'],
    [
      inFunction(
        'fence acquire, !dgb ^!0',
        '!0 = !DILocation(scope: !{}, inlinedAt: !DILocation(scope: !{}))',
      ),
      'an inlined location belongs under !dbg',
    ],
    [
      'define void @f(i1 %c) {\nbr i1 %c, label %a, label %a\na: ret void\nuselistorder label %a, ^{ 2, 1, 0 } }',
      'this block has 2 uses',
    ],
    ['declare ^cc 1024 void @f()', 'is at most 1023'],
    ['declare void @llvm.trap()\n!0 = !{ptr addrspace(1) ^@llvm.trap}', 'can only be called'],
  ])('cannot be %j', expectError);
});

describe('a name that only starts like that of an intrinsic', () => {
  it.each([
    'void @llvm.lifetime.started(ptr %p)',
    'void @llvm.va_ending(ptr %p)',
    'ptr @llvm.stacksaver()',
    'void @llvm.memcpy.pq(ptr %p, ptr %p, i64 1, i1 false)',
    'i32 @llvm.nvvm.reflection(ptr %p)',
  ])('is unknown: %s', (call) => {
    expect(() => compile(inFunction(`call ${call}`))).toThrow('unknown intrinsic');
  });
});

describe('a malformed !tbaa', () => {
  const TYPES = '!0 = !{!"root"}\n!1 = !{!"char", !0, i32 0}\n!2 = !{!"int", !1, i64 0}';
  const FAULTS = [
    [inFunction('load i32, ptr %p, !tbaa ^!{!2, !2, i64 0}', TYPES), '!tbaa must be'],
    [
      inFunction(
        'load i8, ptr %p, !tbaa ^!{!3, !1, i32 8}',
        `${TYPES}\n!3 = !{!"s", !1, i32 8, !1, i32 0, !1, i32 8}`,
      ),
      '!tbaa must be',
    ],
  ];

  it.each(FAULTS)('is refused in text: %j', expectInvalid);

  it.skipIf(!hasLlvm).each(FAULTS)('is dropped from bitcode, as by llc: %j', (marked) => {
    expect(readAll(bitcodeOf(marked.replace('^', ''), '-disable-verify')).text).toContain('load');
  });
});
