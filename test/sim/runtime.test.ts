import { describe, expect, it } from 'vitest';
import { format } from '../../sim/runtime/printf.ts';
import { simulate } from '../../sim/simulate.ts';
import { bitsOfDouble } from '../support/bytes.ts';
import { failureOf, kernel, launchOf, run } from './kernel.ts';

const text = (name, value) => `.global .b8 ${name}[] = {${[...new TextEncoder().encode(value), 0]}};`;

describe('system calls', () => {
  it('print', () => {
    const declarations = `.extern .func (.param .b32 n) vprintf(.param .b64 a, .param .b64 b);
      ${text('template', '%d: %.1f %s\n')} ${text('word', 'µs')}`;
    const body = `.local .align 8 .b8 list[24]; mov.u64 %d0, word;
      st.local.u32 [list], -3; st.local.f64 [list+8], 2.5; st.local.u64 [list+16], %d0;
      mov.u64 %d0, template; cvta.local.u64 %d1, list; call (%r0), vprintf, (%d0, %d1); st.u32 [out], %r0;`;
    const result = simulate(kernel(body, declarations), launchOf());
    expect(result).toMatchObject({ output: '-3: 2.5 µs\n', buffers: { out: [3] } });
  });

  it('report a failed assertion', () => {
    const declarations = `${text('condition', 'n > 0')} ${text('file', 'k.cu')} ${text('name', 'f')}
      .extern .func __assertfail(.param .b64 a, .param .b64 b, .param .b32 c, .param .b64 d, .param .b64 e);`;
    const body = `mov.u64 %d0, condition; mov.u64 %d1, file; mov.u64 %d2, name;
      call __assertfail, (%d0, %d1, 12, %d2, 1);`;
    expect(failureOf(() => run(body, { declarations }))).toMatchObject({
      kind: 'trap',
      reason: 'k.cu:12: f: the assertion `n > 0` failed',
    });
  });

  it('allocate, and catch a use after free', () => {
    const declarations =
      '.extern .func (.param .b64 p) malloc(.param .b64 n); .extern .func free(.param .b64 p);';
    const body = `call (%d0), malloc, (8); st.u32 [%d0+4], t; ld.u32 %r0, [%d0+4]; st.u32 [mine], %r0;
      call free, (%d0);`;
    expect(run(body, { declarations, threads: 3 })).toEqual([0, 1, 2]);
    expect(failureOf(() => run(`${body} ld.u32 %r0, [%d0];`, { declarations })).reason).toContain(
      'now freed',
    );
  });
});

describe('printf', () => {
  const bitsOf = (value) => (typeof value === 'bigint' ? value : bitsOfDouble(value));

  it.each([
    ['%5d|%-5d|%05d|%+.3d', [1n, 2n, -3n, 4n], '    1|2    |-0003|+004'],
    ['%u %hhd %lld', [-1n, 255n, -5n], '4294967295 -1 -5'],
    ['%#x %#X %#o %p %c%%', [255n, 255n, 8n, 16n, 65n], '0xff 0XFF 010 0x10 A%'],
    ['%*.*f', [7n, 2n, 1.23456], '   1.23'],
    ['%.0f %.0f %.2f %f', [0.5, 1.5, 0.125, 1e22], '0 2 0.12 10000000000000000000000.000000'],
    ['%e %.1E', [0, 999], '0.000000e+00 1.0E+03'],
    ['%g %g %g %g', [100, 1e-5, 1234567, 0.25], '100 1e-05 1.23457e+06 0.25'],
    ['%a %a', [1, -1.875], '0x1p+0 -0x1.ep+0'],
    ['%f %05F', [-Infinity, Infinity], '-inf   INF'],
  ])('%s', (template, values, expected) => {
    expect(format(template, { pointerSize: 8, next: () => bitsOf(values.shift()) })).toBe(expected);
  });
});
