import { describe, expect, it } from 'vitest';
import { int, outputOf, ptxOf } from '../support/kernels.ts';

/** A kernel that stores the `%r` that its body computes from `%n`. */
function kernel(body, type = 'i32') {
  return `define ptx_kernel void @k(ptr %out, i32 %n) {
    entry:
      ${body}
      store ${type} %r, ptr %out
      ret void
    }`;
}

describe('inline asm', () => {
  it.each([
    ['b', 'call i32 asm "selp.b32 $0, $1, 0, $2;", "=r,r,b"(i32 %n, i1 true)', 7],
    ['h', 'call i32 asm "cvt.s32.s16 $0, $1;", "=r,h"(i16 -2)', -2],
    ['c', 'call i32 asm "cvt.s32.s8 $0, $1;", "=r,c"(i8 -2)', -2],
    ['f', 'call i32 asm "cvt.rzi.s32.f32 $0, $1;", "=r,f"(float 3.5)', 3],
    ['d', 'call i32 asm "cvt.rzi.s32.f64 $0, $1;", "=r,d"(double -3.5)', -3],
    ['l', 'call i32 asm "cvt.u32.u64 $0, $1;", "=r,l"(i64 4294967301)', 5],
    [
      'q',
      `call i32 asm "{ .reg .b64 a, b; mov.b128 {a, b}, $1; cvt.u32.u64 $0, b; }", "=r,q"(i128 ${6n << 64n})`,
      6,
    ],
    ['r with a vector', 'call i32 asm "mov.b32 $0, $1;", "=r,r"(<4 x i8> <i8 1, i8 2, i8 0, i8 0>)', 513],
    ['r with a struct', 'call i32 asm "mov.b32 $0, $1;", "=r,r"({ i32, i32 } { i32 4, i32 5 })', 4],
    ['n', 'call i32 asm "add.s32 $0, $1, $2;", "=r,r,n"(i32 %n, i8 -1)', 6],
    ['i, negated', `call i32 asm "add.s32 $0, \${1}, \${2:n};", "=r,r,i"(i32 %n, i32 3)`, 4],
    ['0', 'call i32 asm "mad.lo.s32 $0, $0, $1, $2;", "=r,r,0"(i32 10, i32 %n)', 77],
  ])('takes an operand by the constraint %s', (_, call, value) => {
    expect(outputOf(kernel(`%r = ${call}`), { args: [int(7)] })).toEqual([value]);
  });

  it('gives several outputs, in types that have no register', () => {
    const body = `%r = call { i8, i8, <2 x i8> }
      asm "mov.b16 $0, 257; mov.b32 $1, 2; mov.b16 $2, 1027;", "=c,=r,=h"()`;
    expect(outputOf(kernel(body, '{ i8, i8, <2 x i8> }'), { type: 'u8', length: 4, args: [int(0)] })).toEqual(
      [1, 2, 3, 4],
    );
  });

  it('reaches memory operands', () => {
    const body = `
      call void asm "st.u32 $0, $1;", "=*m,r"(ptr elementtype(i32) %out, i32 %n)
      %r = call i32 asm "{ ld.u32 $0, $1; add.s32 $0, $0, 1; }", "=r,*m"(ptr elementtype(i32) %out)`;
    expect(outputOf(kernel(body), { args: [int(7)] })).toEqual([8]);
  });

  it('may write an output before it reads an input, and leaves a tied input alone', () => {
    const body = `br label %loop
      loop:
        %a = phi i32 [ 1, %entry ], [ %y, %loop ]
        %b = phi i32 [ 2, %entry ], [ %x, %loop ]
        %pair = call { i32, i32 } asm "add.s32 $0, $0, 1; add.s32 $1, $1, $2;",
          "=r,=r,r,0,1"(i32 %a, i32 %a, i32 %b)
        %x = extractvalue { i32, i32 } %pair, 0
        %y = extractvalue { i32, i32 } %pair, 1
        %more = icmp slt i32 %y, %n
        br i1 %more, label %loop, label %done
      done:
        %r = mul i32 %y, %b`;
    // (a, b) goes (1, 2), (3, 2), (5, 4), (9, 6).
    expect(outputOf(kernel(body), { args: [int(10)] })).toEqual([15 * 6]);
  });

  it('ties an input to its output without a copy where the input dies', () => {
    const step = (to, from) => `${to} = call i32 asm "add.s32 $0, $0, $0;", "=r,0"(i32 ${from})`;
    const source = kernel(
      [step('%a', '%n'), step('%b', '%a'), step('%c', '%b'), '%r = sub i32 %c, %b'].join('\n'),
    );
    expect(outputOf(source, { args: [int(3)] })).toEqual([12]);
    expect(ptxOf(source).match(/mov/g)).toHaveLength(1);
  });

  it('keeps dollars and angle brackets as text, and numbers each use', () => {
    const call = `call void asm sideeffect "{ .reg .b32 t<2>; } $$done\${:uid}:", ""()`;
    const labels = ptxOf(`define void @f() {\n${call}\n${call}\nret void }`).match(/t<2>; } \$done\d+:/g);
    expect(new Set(labels).size).toBe(2);
  });

  it('is dropped when unused only if it has no effects', () => {
    const ptx = ptxOf(`define void @f() {
      %a = call i32 asm "mov.u32 $0, %laneid;", "=r"()
      %b = call i32 asm sideeffect "mov.u32 $0, %clock;", "=r"()
      %c = call i32 asm "mov.u32 $0, %smid;", "=r,~{memory}"()
      ret void }`);
    expect(ptx.match(/%(laneid|clock|smid)/g)).toEqual(['%clock', '%smid']);
  });

  it('keeps the symbols that its text names', () => {
    const source = `@hidden = private addrspace(1) global i32 12
      ${kernel('%r = call i32 asm "ld.global.u32 $0, [hidden];", "=r"()')}`;
    expect(outputOf(source, { args: [int(0)] })).toEqual([12]);
  });

  it.each([
    ['call i32 asm "", "=x"()', 'unknown inline asm constraint "=x"'],
    ['call i32 asm "", "=r,i32"(i32 1)', 'must be tied to an output'],
    ['call i32 asm "", "=r0"()', 'must be tied to an output'],
    ['call i32 asm "", "=r,&r"(i32 1)', 'unknown inline asm constraint "&r"'],
    ['call i32 asm "", "r,=r"(i32 %n)', 'must list its outputs first'],
    ['call i32 asm "", "=r,~{memory"()', 'unknown inline asm constraint "~{memory"'],
    ['call i32 asm "", "=r,~{memory},r"(i32 %n)', 'must list its outputs first'],
    ['call { i32 } asm "", "=r"()', 'gives a struct only for several results'],
    ['call {} asm "", ""()', 'gives a struct only for several results'],
    ['call i32 asm "mov.b32 $0, $1;", "=r"()', 'inline asm has no operand 1'],
    ['call i32 asm "$x", "=r"()', 'unknown escape "$x"'],
    ['call i32 asm "", "=r,n"(i32 %n)', 'must be a constant integer'],
    ['call i32 asm "", "=r,r"(double 1.0)', 'double does not fit'],
  ])('refuses %s', (call, message) => {
    expect(() => ptxOf(kernel(`%r = ${call}`))).toThrow(message);
  });
});
