import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Op } from '../../ir/operations.ts';
import { printFunction } from '../../ir/print.ts';
import { hasLlvm } from '../support/tools.ts';
import { bitcodeOf, errorOf, inFunction, readAll, symbolOf } from './support.ts';

const EVERY_FORM = readFileSync(new URL('every-form.ll', import.meta.url), 'utf8');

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
    ['@f = ifunc void (), ptr @g\ndefine ptr @g() { ret ptr null }', 'ifunc'],
    ['define void @f(...) { musttail call void (...) @f(...)\nret void }', 'cannot forward variadic'],
  ])('is refused like its text: %j', (text, message) => {
    expect(errorOf(text).reason).toContain(message);
    expect(errorOf(bitcodeOf(text, '-disable-verify')).reason).toContain(message);
  });

  it('is refused if a part that PTX does without is damaged', () => {
    const bitcode = bitcodeOf(EVERY_FORM);
    const reasons = new Set();
    for (let bit = 32; bit < bitcode.length * 8; bit += 5) {
      const damaged = Uint8Array.from(bitcode);
      damaged[bit >> 3] ^= 1 << (bit & 7);
      try {
        readAll(damaged);
      } catch ({ reason }) {
        reasons.add(reason.replace('the bitcode is damaged: ', ''));
      }
    }
    expect([...reasons]).toEqual(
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
