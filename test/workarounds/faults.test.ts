/**
 * Each kernel is one that ptxas 13.0 gets wrong as it is plainly written. The simulator shows that the
 * workaround keeps its value, and `nanoptx bench -gpu test/workarounds/kernels` that ptxas then does.
 */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { instructionsOf, mnemonicsOf, outputOf, TRIPLE } from '../support/kernels.ts';
import { runKernel } from '../support/run.ts';

const FOLDER = 'test/workarounds/kernels';
const read = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8');

const SAFE_FORMS = {
  'boolean-bits': /selp\.b16 (\S+), 2, 0, \S+; shr\.u16 \S+, \1, 1/,
  'false-rotation': /^(?!.*shl\.b64)/,
  'high-half': /^(?!.*ld\S*\.s16)|ld\S*\.s16 (\S+), \S+; bfe\.s32 \S+, \1, 0, 16/,
  'merged-halves': /bfe\.u32 (\S+), \S+, 0, 16;.* add\.rn\.f16x2 \S+, \1, \1/,
  'saturated-sum': /^(?!.*\.sat)/,
  'short-maximum': /^(?!.*max\.u16)/,
  'stored-float': /add\.rn\.f32 (\S+),(?!.*st\S*16 \S+, \1)/,
  'unaligned-double': /add\.rn\.f64 (\S+),(?!.*st\S*8 \S+, \1;)/,
  'wrapping-abs': /^(?!.*abs\.s16)(?=.*max\.s32)/,
};

it('knows a safe form for each kernel', () => {
  const names = readdirSync(FOLDER).flatMap((name) => /(.*)\.ll$/.exec(name)?.[1] ?? []);
  expect(names).toEqual(Object.keys(SAFE_FORMS));
});

describe.each([0, 2])('at -O%i', (optLevel) => {
  it.each(Object.entries(SAFE_FORMS))('%s keeps its value, in a form that ptxas gets right', (name, form) => {
    const source = read(`${name}.ll`);
    const launch = JSON.parse(read(`${name}.launch.json`));
    const { buffers } = runKernel(source, launch, { mcpu: 'sm_90', optLevel });
    expect(buffers.out).toEqual(JSON.parse(read(`${name}.expected.json`)).out.data);
    expect(instructionsOf(source, { optLevel }).join('; ')).toMatch(form);
  });
});

describe('the low byte of a float', () => {
  const stored = (body) =>
    instructionsOf(`${TRIPLE}define void @f(ptr %p, half %h, i1 %c) {\n${body}\nret void }`);
  const LOW_BYTE = '%bits = bitcast half %sum to i16\n%low = trunc i16 %bits to i8';

  it.each([
    [
      'an atomic store',
      `%sum = fadd half %h, %h\n${LOW_BYTE}\nstore atomic i8 %low, ptr %p monotonic, align 1`,
    ],
    [
      'a store of what inline asm gave',
      `%bits = call i16 asm "add.f16 $0, $1, $1;", "=h,h"(half %h)
       %low = trunc i16 %bits to i8
       store i8 %low, ptr %p`,
    ],
    [
      'a store in inline asm',
      `%sum = fadd half %h, %h
       call void asm sideeffect "st.u8 [$0], $1;", "l,h"(ptr %p, half %sum)`,
    ],
    [
      'a store after a join',
      `entry: br i1 %c, label %add, label %join
       add: %doubled = fadd half %h, %h
         br label %join
       join: %sum = phi half [%h, %entry], [%doubled, %add]
         ${LOW_BYTE}
         store i8 %low, ptr %p`,
    ],
  ])('comes from another register in %s', (_, body) => {
    const instructions = stored(body);
    const sum = /add\S*\.f16 (\S+),/.exec(instructions.join('; '))[1];
    const source = instructions.find((line) => line.startsWith('st')).split(', ')[1];
    expect(source).toMatch(/^%/);
    expect(source).not.toBe(sum);
  });
});

describe('inline asm is not taken for the instruction that it starts with', () => {
  const ROTATED = '%down = ashr i64 %x, 56\n%r = add i64 %up, %down';

  it.each([
    [
      'a shift',
      `%up = call i64 asm "shl.b64 $0, $1, $2; xor.b64 $0, $0, 1;", "=l,l,r"(i64 %x, i32 8)\n${ROTATED}`,
      769,
    ],
    [
      'a shift by its own constant',
      `%up = call i64 asm "shl.b64 $0, $1, 8;", "=l,l"(i64 %x)\n${ROTATED}`,
      768,
    ],
    [
      'a copy',
      `%amount = call i32 asm "mov.b32 $0, $1; add.s32 $0, $0, 1;", "=r,r"(i32 8)
       %wide = zext i32 %amount to i64
       %up = shl i64 %x, %wide\n${ROTATED}`,
      1536,
    ],
    [
      'a load',
      `%bits = call i32 asm "ld.u8 $0, [$1]; add.s32 $0, $0, 1000;", "=r,l"(ptr %out)
       %pair = bitcast i32 %bits to <2 x half>
       %doubled = fadd <2 x half> %pair, %pair
       %word = bitcast <2 x half> %doubled to i32
       %r = zext i32 %word to i64`,
      2000,
    ],
    [
      'a choice',
      `%is.set = icmp ne i64 %x, 0
       %bits = call i16 asm "selp.b16 $0, $1, $2, $3; or.b16 $0, $0, 0x6400;",
         "=h,h,h,b"(i16 1, i16 0, i1 %is.set)
       %half = bitcast i16 %bits to half
       %r = fptoui half %half to i64`,
      1025,
    ],
  ])('%s', (_, body, expected) => {
    const source = `${TRIPLE}define ptx_kernel void @k(ptr %out, i64 %x) {
      ${body}
      store i64 %r, ptr %out
      ret void
    }`;
    const args = [{ name: 'x', type: 'i64', value: '3' }];
    expect(outputOf(source, { type: 'i64', args })).toEqual([String(expected)]);
  });
});

it('makes no 16-bit minimum of a choice', () => {
  const mnemonics = mnemonicsOf(`${TRIPLE}define i16 @f(i16 %a, i16 %b) {
    %is.less = icmp slt i16 %a, %b
    %less = select i1 %is.less, i16 %a, i16 %b
    ret i16 %less
  }`);
  expect(mnemonics).toContain('selp.b16');
  expect(mnemonics).not.toContain('min.s16');
});

it('adds nothing where ptxas is right', () => {
  const mnemonics = mnemonicsOf(`${TRIPLE}define i32 @f(ptr %p, float %f, i32 %n) {
    %whole = fptosi float %f to i32
    %low = trunc i32 %whole to i8
    store i8 %low, ptr %p
    %size = call i32 @llvm.abs.i32(i32 %n, i1 true)
    ret i32 %size
  }`);
  expect(mnemonics.toSorted()).toEqual(['abs.s32', 'cvt.rzi.s32.f32', 'st.u8']);
});

it('leaves no shift by the whole width, which ptxas can fold as a shift by nothing', () => {
  const source = `${TRIPLE}define i128 @f(i1 %c) {
    %mask = sext i1 %c to i128
    %once = shl i128 %mask, 40
    %twice = shl i128 %once, 37
    ret i128 %twice
  }`;
  expect(instructionsOf(source).filter((line) => /^sh.*, (6[4-9]|[7-9]\d)$/.test(line))).toEqual([]);
});
