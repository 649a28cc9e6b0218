import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readModule } from '../../ir/llvm/read.ts';
import { printValue } from '../../ir/print.ts';
import { printType } from '../../ir/types.ts';
import { ValueKind } from '../../ir/values.ts';
import { readAll, symbolOf } from './support.ts';

const EVERY_FORM = readFileSync(new URL('every-form.ll', import.meta.url), 'utf8');

const initializerOf = (constant) => symbolOf(`@f = global ${constant}`).initializer;

describe('constants', () => {
  it.each([
    ['i8 -1', 0xffn],
    ['i1 true', 1n],
    ['i64 -1000000000', 2n ** 64n - 10n ** 9n],
    ['i64 9007199254740993', 2n ** 53n + 1n],
    ['i128 -18446744073709551616', 2n ** 128n - 2n ** 64n],
    ['i32 u0xFF', 255n],
    ['float 1.500000e+00', 0x3fc00000n],
    ['float -0.0', 0x80000000n],
    ['float 0x36A0000000000000', 1n],
    ['float 0x7FF4000000000000', 0x7fa00000n],
    ['half 0xH7BFF', 0x7bffn],
    ['half +6.5504e4', 0x7bffn],
    ['bfloat 0xRC000', 0xc000n],
    ['double 0.1', 0x3fb999999999999an],
    ['fp128 0xL00000000000000013FFF000000000000', (0x3fffn << 112n) + 1n],
  ])('gives %s its bits', (constant, bits) => {
    expect(initializerOf(constant).content).toBe(bits);
  });

  it('decodes the escapes and the UTF-8 of a string', () => {
    const { content } = initializerOf(String.raw`[7 x i8] c"\\41\FF\00é"`);
    expect([...content]).toEqual([92, 52, 49, 255, 0, 0xc3, 0xa9]);
  });

  it('fills a splat', () => {
    expect(printValue(initializerOf('<2 x i8> splat (i8 -3)'))).toBe('{ i8 -3, i8 -3 }');
  });

  it('holds a huge zeroinitializer as one value', () => {
    expect(initializerOf('[1000000 x [1000000 x i64]] zeroinitializer').kind).toBe(ValueKind.Zero);
  });

  it('takes a type that is defined after its use', () => {
    const { type } = symbolOf('@f = external global %a\n%a = type { %b, i8 }\n%b = type <{ i16 }>');
    expect(printType(type)).toBe('{ <{ i16 }>, i8 }');
  });
});

describe('nvvm.annotations', () => {
  const annotated = (pairs) =>
    symbolOf(`define void @f(ptr byval(i32) %a, ptr byval(i32) %b) { ret void }
      !nvvm.annotations = !{!0, !1}\n!0 = !{ptr @f, ${pairs}}\n!1 = !{null, !"align", i32 8}\n!2 = !{i32 2}`);

  it.each([
    ['!"maxntidx", i32 64', 'nvvm.maxntid', '64'],
    ['!"reqntidz", i32 2, !"reqntidx", i32 8', 'nvvm.reqntid', '8,1,2'],
    ['!"cluster_dim_y", i32 4', 'nvvm.cluster_dim', '1,4'],
    ['!"minctasm", i32 2', 'nvvm.minctasm', '2'],
    ['!"maxnreg", i32 40', 'nvvm.maxnreg', '40'],
    ['!"cluster_max_blocks", i32 8', 'nvvm.maxclusterrank', '8'],
  ])('upgrades %s', (pairs, name, value) => {
    expect(annotated(pairs).attributes.get(name)).toBe(value);
  });

  it('marks a kernel, unless the value is 0', () => {
    expect([1, 0].map((value) => annotated(`!"kernel", i32 ${value}`).isKernel)).toEqual([true, false]);
  });

  it('reaches the parameters', () => {
    const [first, second] = annotated('!"grid_constant", !2, !"align", i32 65552').signature.parameters;
    expect([first.gridConstant, first.stackAlignment]).toEqual([undefined, 16]);
    expect([second.gridConstant, second.stackAlignment]).toEqual([true, undefined]);
  });
});

describe('a module', () => {
  it('has its flags, assembly, attribute groups and annotations', () => {
    const { flags, assembly, symbols } = readModule(EVERY_FORM, 'in.ll');
    expect(flags.get('nvvm-reflect-ftz')).toBe(1);
    expect(assembly).toEqual(['// first', '// second']);
    expect(symbols.get('kernel').attributes.get('target-cpu')).toBe('sm_90');
    expect(symbols.get('table').attributes.has('managed')).toBe(true);
    expect(symbols.has('naïve')).toBe(true);
  });

  it('finds the end of a body whatever its strings and comments hold', () => {
    const source = `define void @f() { ; }
      call void asm "\n}\n;", ""() /* " } */
      store { i8 } { i8 1\n}, ptr null\n ret void } define void @"{"() { ret void }`;
    expect([...readAll(source).module.symbols.keys()]).toEqual(['f', '{']);
  });

  it('leaves a body unread until it is asked for', () => {
    const broken = symbolOf('define void @f() { nonsense }');
    expect(() => broken.readBody()).toThrow("expected an instruction, but found 'nonsense'");
  });

  it.each([
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['a BOM', (text) => `\uFEFF${text}`],
    ['tabs', (text) => text.replaceAll('  ', '\t')],
    ['non-ASCII comments', (text) => text.replaceAll('\n', ' ; 世界 🌍\u2028}\n')],
    ['an escaped name', (text) => text.replace('ï', '\\C3\\AF')],
  ])('is the same with %s, as a string and as bytes', (_, change) => {
    const { text } = readAll(EVERY_FORM);
    expect(readAll(change(EVERY_FORM)).text).toBe(text);
    expect(readAll(Buffer.from(change(EVERY_FORM))).text).toBe(text);
  });

  it('may name an intrinsic in metadata', () => {
    expect(readModule('declare void @llvm.trap()\n!0 = !{ptr @llvm.trap}', 'in.ll').symbols.size).toBe(0);
  });

  it('may be empty', () => {
    expect(readModule(new Uint8Array(), 'in.ll').symbols.size).toBe(0);
  });
});

describe('debug info', () => {
  it('gives the places of functions and instructions', () => {
    const { sources, symbols } = readModule(EVERY_FORM, 'in.ll', 1000);
    const kernel = symbols.get('kernel');
    const located = kernel
      .readBody()
      .blocks[0].instructions.filter(({ results }) => results[0]?.type.bits === 32);
    expect([kernel, ...located.slice(1, 4)].map(({ at }) => sources[0].origin(at))).toEqual([
      { file: '/src/kernel.cu', line: 4, column: 0 },
      { file: '/src/kernel.cu', line: 5, column: 9 },
      { file: '/usr/include/add.h', line: 70, column: 2 },
      undefined,
    ]);
  });

  it('gives none where the compile unit asks for none', () => {
    const { sources } = readModule(EVERY_FORM.replace('LineTablesOnly', 'NoDebug'), 'in.ll');
    expect(sources[0].origin).toBeUndefined();
  });
});
