import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { DebugCode, isDebugNode } from '../../ir/llvm/bitcode/debug-records.ts';
import { Op } from '../../ir/operations.ts';
import { printFunction } from '../../ir/print.ts';
import { hasLlvm } from '../support/tools.ts';
import { bitcodeOf, errorOf, inFunction, readAll, symbolOf } from './support.ts';

const [EVERY_FORM, EVERY_NODE] = ['every-form.ll', 'every-node.ll'].map((name) =>
  readFileSync(new URL(name, import.meta.url), 'utf8'),
);

/** Why copies of the text's bitcode are refused, each with one bit flipped. */
function reasonsForDamage(text, step) {
  const bitcode = bitcodeOf(text);
  const reasons = new Set();
  for (let bit = 32; bit < bitcode.length * 8; bit += step) {
    const damaged = Uint8Array.from(bitcode);
    damaged[bit >> 3] ^= 1 << (bit & 7);
    try {
      readAll(damaged);
    } catch ({ reason }) {
      reasons.add(reason.replace('the bitcode is damaged: ', ''));
    }
  }
  return [...reasons];
}

/** All that a reader gives, with positions turned into their origins. */
function meaningOf(source) {
  const { module, text } = readAll(source);
  const { triple, assembly, flags, symbols, sources } = module;
  const kernel = symbols.get('kernel');
  const instructions = kernel.readBody().blocks.flatMap((block) => block.instructions);
  return {
    triple,
    assembly,
    flags,
    symbols: text
      .split('\n\n')
      .map((symbol) => symbol.trim())
      .sort(),
    attributes: [kernel.attributes, symbols.get('table').attributes],
    calls: instructions.filter(({ op }) => op === Op.Call).map(({ detail }) => detail),
    origins: [kernel, ...instructions].map(({ at }) => sources[0].origin(at)),
  };
}

describe.skipIf(!hasLlvm)('bitcode', () => {
  it('means what its text does', () => {
    expect(meaningOf(bitcodeOf(EVERY_FORM))).toEqual(meaningOf(EVERY_FORM));
  });

  it('may lie in a wrapper', () => {
    const bitcode = bitcodeOf(EVERY_FORM);
    const header = new Uint32Array([0x0b17c0de, 0, 20, bitcode.length, 0]);
    const wrapped = Buffer.concat([new Uint8Array(header.buffer), bitcode, Buffer.alloc(12)]);
    expect(readAll(wrapped).text).toBe(readAll(bitcode).text);
  });

  it('may use a value before its definition', () => {
    const text = inFunction(
      'br label %b\na: store i32 %v, ptr %p\nret void\nb: %v = add i32 %x, 1\nbr label %a\nc2:',
    );
    const printed = (source) => printFunction(readAll(source).module.symbols.get('f').readBody());
    expect(printed(bitcodeOf(text))).toBe(printed(text));
  });

  it('is verified, and an error names the function', () => {
    const { message } = errorOf(bitcodeOf(inFunction('%v = add i32 %v, 1'), '-disable-verify'));
    expect(message).toBe(
      'in.ll: error: operand 1 of this add is not dominated by its definition\nin the function @f',
    );
  });

  it.each([
    [inFunction('call void @llvm.trap(i32 1)', 'declare void @llvm.trap()'), 'is declared as void ()'],
    [inFunction('load i32, ptr %p, !range !{i32 1, i32 1}'), '!range must be'],
    ['@g = global x86_fp80 undef', 'NVPTX has no x86_fp80 type'],
    ['@f = ifunc void (), ptr @g\ndefine ptr @g() { ret ptr null }', 'ifunc'],
    ['define void @f(...) { musttail call void (...) @f(...)\nret void }', 'cannot forward variadic'],
  ])('is refused like its text: %j', (text, message) => {
    expect(errorOf(text).reason).toContain(message);
    expect(errorOf(bitcodeOf(text, '-disable-verify')).reason).toContain(message);
  });

  it('is refused if a part that PTX does without is damaged', () => {
    expect(reasonsForDamage(EVERY_FORM, 5)).toEqual(
      expect.arrayContaining([
        'a name is missing',
        'an offset leads to no block',
        'a kind of metadata has two names',
        'a block ends before its length does',
        'a body lacks its count of blocks',
        'a name belongs to nothing',
        'a name lies past the table of strings',
        'this bitcode is damaged, or newer than LLVM 22',
        'a record is too long',
        'a block is out of place',
        'a call has no function type',
        'nounwind stands in the wrong place',
        'an attribute has no parameter',
        'a list of attributes is missing',
        'there is no such comdat',
        'the strings of metadata do not add up',
        'a record of metadata is wrong',
        'a location has no scope',
        'an attachment is wrong',
        'the types are not as many as stated',
      ]),
    );
  });

  it('is refused if damage would change what it computes', () => {
    const text = `target datalayout = "e-i64:64"
      @g = global [2 x i64] [i64 1, i64 2]
      @h = global <4 x i128> zeroinitializer
      declare void @free(ptr) allockind("free")
      @a = alias i8, ptr @g
      define void @f(ptr %p, i64 %n) {
        %slot = alloca i8
        store ptr %p, ptr %p
        %q = getelementptr i8, ptr %p, i64 %n
        call void %p(ptr nonnull %q, i64 noundef %n) [ "deopt"(i64 %n) ]
        ret void
      }`;
    expect(reasonsForDamage(text, 1)).toEqual(
      expect.arrayContaining([
        'a variable lacks the type of its value',
        'an alias does not stand for a pointer of its space',
        'an alloca lacks the type of its element',
        'a function lies in address space 0',
        'an abbreviation is for no block',
        'a version is out of place',
        'a pointer comes before what it points to',
        'an allocator has no one role',
        'a list of attributes is wrong',
        'there is no such tag of a bundle',
        'PTX cannot take the address of a block',
      ]),
    );
  });

  it('may list a type that NVPTX lacks, if no value has it', () => {
    const text = inFunction('', '!named = !{!0}\n!0 = !{x86_fp80 undef, [2 x ppc_fp128] zeroinitializer}');
    expect(readAll(bitcodeOf(text)).text).toBe(readAll(text).text);
  });

  it.each(['1', 'u0x1', '12345678901'])('refuses the too wide hint %s, as text does', (count) => {
    const hint = `!0 = distinct !{!0, !{!"llvm.loop.unroll.count", i8192 ${count}}}`;
    const text = inFunction('br label %next, !llvm.loop !0\nnext:', hint);
    for (const source of [text, bitcodeOf(text)])
      expect(errorOf(source).reason).toContain('limited to 4096 bits');
  });

  it('may hold a debug-info node of every kind', () => {
    expect(readAll(bitcodeOf(EVERY_NODE)).text).toBe(readAll(EVERY_NODE).text);
  });

  it.each(['allocsize(1)', 'allocsize(1,2)'])('has the parameters of %s as text does', (attribute) => {
    const text = `declare ptr @f(ptr, i64, i64) ${attribute}`;
    const [given, written] = [bitcodeOf(text), text].map((source) => symbolOf(source).attributes);
    expect(given.get('allocsize')).toBe(written.get('allocsize'));
  });

  it('may hold a #dbg_declare_value', () => {
    const text = inFunction(
      '#dbg_declare_value(i32 %x, !4, !DIExpression(), !5)',
      `!llvm.dbg.cu = !{!1}
      !llvm.module.flags = !{!0}
      !0 = !{i32 2, !"Debug Info Version", i32 3}
      !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: FullDebug)
      !2 = !DIFile(filename: "f.cu", directory: "/")
      !3 = distinct !DISubprogram(name: "f", file: !2, spFlags: DISPFlagDefinition, unit: !1)
      !4 = !DILocalVariable(name: "x", scope: !3)
      !5 = !DILocation(line: 1, scope: !3)`,
    ).replace(') {', ') !dbg !3 {');
    expect(readAll(bitcodeOf(text)).text).toBe(readAll(text).text);
  });

  it('is refused if it is cut short', () => {
    expect(errorOf(bitcodeOf(EVERY_FORM).subarray(0, 1000)).reason).toBe(
      'the bitcode is damaged: it ends too soon',
    );
  });
});

describe('the record of a debug-info node', () => {
  // Ids 0 and 1 are strings, 2 is a location and 3 another node. Most operands are one more than an id.
  const table = { has: (id) => id < 4, isString: (id) => id < 2, isLocation: (id) => id === 2 };

  it.each([
    ['File', [0, 1, 2], true],
    ['File', [0, 1, 3], false],
    ['File', [0, 1, 2, 0], false],
    ['Location', [0, 900, 900, 3, 0], true],
    ['Location', [0, 900, 900, 1, 0], false],
    ['Location', [0, 900, 900, 3, 5], false],
    ['Location', [0, 900, 900, 3, 3], true],
    ['Location', [0, 900, 900, 3, 4], false],
    ['Location', [0, 900, 900, 3], false],
    ['Location', [0, 900, 900, 3, 0, 0, 0, 0, 0], false],
    ['BasicType', [0, 36, 1, 900, 0, 5], true],
    ['BasicType', [2, 36, 1, 900, 0, 5], false],
    ['Subprogram', [7, ...Array(17).fill(0)], true],
    ['Subprogram', [5, ...Array(17).fill(0)], false],
    ['SubroutineType', [2, 0, 4], true],
    ['SubroutineType', [34, 0, 4], false],
    ['Expression', [6, 900, 900, 900], true],
    ['Generic', [0, 3, 0, 1, 4, 4, 4], true],
    ['Generic', [0, 3, 0, 1, 4, 4, 5], false],
  ])('of a %s with %j is whole: %s', (kind, operands, isWhole) => {
    expect(isDebugNode(DebugCode[kind], operands, table)).toBe(isWhole);
  });
});
