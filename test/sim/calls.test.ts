import { describe, expect, it } from 'vitest';
import { failureOf, run } from './kernel.ts';

describe('calls', () => {
  const declarations = `.func (.param .b32 result) factorial(.param .b32 n) {
      .reg .b32 a, b; .reg .pred p;
      ld.param.b32 a, [n]; st.param.b32 [result], 1; setp.eq.s32 p, a, 0; @p ret;
      sub.s32 b, a, 1;
      { .param .b32 n; .param .b32 inner; st.param.b32 [n], b;
        call (inner), factorial, (n); ld.param.b32 b, [inner]; }
      mul.lo.s32 a, a, b; st.param.b32 [result], a; ret;
    }
    .global .u64 table[1] = {factorial};`;
  const callOf = (
    callee,
    size = 4,
  ) => `{ .param .align 4 .b8 x[${size}]; .param .b32 y; st.param.b32 [x], %r0;
    shape: .callprototype (.param .b32 _) _ (.param .b32 _);
    call (y), ${callee}, (x)${callee[0] === '%' ? ', shape' : ''}; ld.param.b32 %r0, [y]; }
    st.u32 [mine], %r0;`;

  it('recurse, directly and through a pointer', () => {
    expect(run(`mov.b32 %r0, t; ${callOf('factorial')}`, { declarations, threads: 5 })).toEqual([
      1, 1, 2, 6, 24,
    ]);
    expect(run(`mov.b32 %r0, 5; ld.global.u64 %d0, [table]; ${callOf('%d0')}`, { declarations })).toEqual([
      120,
    ]);
  });

  it('read a parameter through its address, as a local or as a parameter', () => {
    const declarations = `.func (.param .b32 result) twice(.param .b32 n) { .reg .b64 at; .reg .b32 a, b;
      mov.b64 at, n; ld.param.b32 a, [at]; ld.local.b32 b, [at];
      add.s32 a, a, b; st.param.b32 [result], a; }`;
    expect(run(`mov.b32 %r0, 21; ${callOf('twice')}`, { declarations })).toEqual([42]);
  });

  it('pass registers and literals', () => {
    const declarations = '.func (.reg .b32 sum) plus(.reg .b32 a, .reg .b32 b) { add.s32 sum, a, b; }';
    expect(run('call (%r0), plus, (t, 4); st.u32 [mine], %r0;', { declarations, threads: 2 })).toEqual([
      4, 5,
    ]);
  });

  it.each([
    [`mov.b32 %r0, -1; ${callOf('factorial')}`, 'calls nest deeper than the limit of 10000'],
    [callOf('factorial', 8), 'argument 0 has 8 bytes where 4 are declared'],
    [`mov.b64 %d0, 0; ${callOf('%d0')}`, 'call to 0x0, which is not a function'],
  ])('report what goes wrong: %#', (body, reason) => {
    expect(failureOf(() => run(body, { declarations })).reason).toBe(reason);
  });
});
