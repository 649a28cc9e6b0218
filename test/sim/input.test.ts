/** What the simulator makes of its two inputs, the PTX text and the launch, well formed or not. */
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SimulationError } from '../../sim/errors.ts';
import { simulate } from '../../sim/simulate.ts';
import { fuzzing } from '../support/fuzzing.ts';
import { failureOf, HEADER, kernel, launchOf, run } from './kernel.ts';

const VARIED = `${HEADER}
.file 1 "/a//b.cu", 0, 0
.extern .shared .align 16 .b8 dynamic[];
.visible .global .attribute(.managed) .align 4 .u32 table[2][2] = {{1, 010}, {0b11, (1 << 4) + 0x2U}};
.const .f64 half = .5e0;
.func (.param .b32 result) twice(.param .align 4 .b8 x[4]);
.weak .func (.param .b32 result) twice(.param .align 4 .b8 x[4]) {
  .reg .b32 %r<2>; ld.param.b32 %r0, [x]; shl.b32 %r1, %r0, 1; st.param.b32 [result+0], %r1; ret;
}
.func (.param .b32 result) double(.param .align 4 .b8 x[4]);
.alias double, twice;
/* The kernel,
   at last. */
.visible .entry k(.param .u64 .ptr .global .align 4 buffer) .maxntid 64, 1, 1 .minnctapersm 1 {
  .reg .b32 %r<4>; .reg .b64 %rd<3>; .reg .v2 .b32 pair; .reg .pred p;
  .loc 1 2 3
  ld.param.u64 %rd0, [buffer];
  .loc 1 4 5, function_name $L__info+2, inlined_at 1 2 3
  ld.global.v2.b32 pair, [table+8]; // 3 and 18
  { .reg.b32 %r1; mov.u32 %r1, 2; again: .pragma "nounroll";
    sub.s32 %r1, %r1, 1; add.s32 pair.x, pair.x, 1; setp.gt.s32 p, %r1, 0; @p bra again; }
  { bra.uni again; trap; again: }
  mov.u32 %r1, %tid.x;
  list: .branchtargets even, odd;
  brx.idx %r1, list;
  odd: { .param .b32 in; .param .b32 out; st.param.b32 [in], pair.x;
    call.uni (out), double, (in); ld.param.b32 pair.x, [out]; }
  even: ld.const.f64 %rd1, [half]; cvt.rpi.s32.f64 %r2, %rd1; add.s32 %r2, %r2, pair.y;
  shfl.sync.bfly.b32 %r3|p, pair.x, 1, WARP_SZ - 1, 3; st.shared.b32 [dynamic], %r3; bar.sync 0;
  mad.wide.u32 %rd0, %r1, 8, %rd0; atom.global.add.u32 _, [%rd0+4], %r2; st.global.b32 [%rd0], %r3;
}
.section .debug_info { .b32 12 .b8 1, 2 $L__info: .b64 .debug_line+4 }`;
const VARIED_LAUNCH = launchOf({ threads: 2, length: 4, sharedBytes: 4 });

/** Whatever it is given, the simulator gives a result or a `SimulationError`. */
function expectOrderly(ptx, launch) {
  try {
    simulate(ptx, launch, { maxInstructions: 2000, maxMemory: 2 ** 22, residentThreads: 64 });
  } catch (error) {
    expect(error).toBeInstanceOf(SimulationError);
    if (error.kind === 'invalid') expect(error.line).toBeGreaterThan(0);
  }
}

describe('PTX text', () => {
  it('may have scopes, aliases, expressions and debug directives', () => {
    expect(simulate(VARIED, VARIED_LAUNCH).buffers.out).toEqual([10, 19, 5, 19]);
  });

  // The values are those that ptxas gives.
  it.each([
    ['~0 >> 60', 15],
    ['-1 >> 60', -1],
    ['-1U >> 60', 15],
    ['0xffffffffffffffff / 0x1000000000000000', 15],
    ['-8 / 2', -4],
    ['-8 >> 1U', -4],
    ['-1 < 0U', 0],
    ['((0U == 0) - 2) >> 60', -1],
    ['(-2 % -1) >> 60', 15],
    ['(.u64)-1 >> 60', 15],
    ['(.s64)~0 >> 60', -1],
    ['0 ? 1 : 2 > 1 ? 3 : 4', 3],
  ])('may hold the constant %s', (expression, value) => {
    expect(run(`st.u64 [out], ${expression};`, { type: 'i64' })).toEqual([String(value)]);
  });

  it.each([
    ['add.s32 %r0, %r1 %r2;', "expected ';', found '%r2'"],
    ['mov.b32 %r0, 0x;', "expected ';', found 'x'"],
    ['mov.b32 %r0, 1 / 0;', 'a constant is divided by zero'],
    ['mov.b32 %r0, %r20;', '%r20 is not declared'],
    ['add.s32 %r0, %r1;', 'add.s32 needs more operands'],
    ['add.s32 %r0, %r1, %d0;', 'add.s32 needs a register of 32 bits, but %d0 has 64'],
    ['@%r0 ret;', 'ret is guarded by %r0, which is no predicate'],
    ['bra nowhere;', 'bra goes to nowhere, which is not a label'],
    ['here: here:', 'the label here is defined twice'],
    ['.shared .u32 x; ld.global.u32 %r0, [x];', 'ld.global.u32 cannot reach x, which is in .shared'],
    ['{'.repeat(1e5), 'nesting is deeper than the limit of 200'],
  ])('is refused at its line: %#', (body, reason) => {
    expect(failureOf(() => run(body))).toMatchObject({ kind: 'invalid', reason, line: 11 });
  });

  it.each(['suq.width.b32 %r0, [%d0]', 'add.newfangled.s32 %r0, t, t'])(
    'may hold %s until it is executed',
    (code) => {
      const body = `setp.eq.u32 %p0, t, 1; @%p0 ${code}; st.u32 [out], 1;`;
      expect(run(body)).toEqual([1]);
      expect(failureOf(() => run(body, { threads: 2 }))).toMatchObject({
        kind: 'unmodelled',
        reason: `the simulator does not model ${code.split(' ')[0]}`,
        thread: { thread: [1, 0, 0] },
      });
    },
  );
});

describe('a launch', () => {
  it.each([
    ['i8', [-128, 127]],
    ['u16', [65535]],
    ['u32', [4294967295]],
    ['i64', ['-9223372036854775808']],
    ['u64', ['18446744073709551615']],
    ['f16', [65504, 2 ** -24]],
    ['bf16', [-1.5]],
    ['f64', [0.1]],
  ])('carries %s there and back', (type, data) => {
    expect(run('', { type, data })).toEqual(data);
  });

  it('takes the floats that JSON lacks as strings', () => {
    expect(run('', { type: 'f32', data: ['NaN', '-Infinity', '-0'] })).toEqual([Number.NaN, -Infinity, -0]);
  });

  const ptx = `${HEADER}.entry k(.param .u64 buffer, .param .u16 n, .param .align 4 .b8 pair[8]) .reqntid 1 {
    .reg .b32 a, b; .reg .b64 out;
    ld.param.u64 out, [buffer]; ld.param.s16 a, [n]; ld.param.u32 b, [pair+4]; st.v2.b32 [out], {a, b}; }`;
  const args = [
    { name: 'out', type: 'i32', length: 2 },
    { name: 'n', type: 'i16', value: -7 },
    { name: 'pair', type: 'u8', value: [0, 0, 0, 0, 1, 1, 0, 0] },
  ];
  const good = { kernel: 'k', grid: [1, 1, 1], block: [1, 1, 1], args };
  const withArgument = (index, argument) => ({ args: args.with(index, argument) });

  it('passes scalars and structs', () => {
    expect(simulate(ptx, good).buffers).toEqual({ out: [-7, 257] });
  });

  it.each([
    [{ kernel: 'j' }, 'launch.kernel is j, but the kernels in the PTX are: k'],
    [{ grid: undefined }, 'launch.grid must be an array'],
    [{ grid: [1, 0] }, 'launch.grid[1] must be an integer from 1'],
    [{ block: [64, 64] }, 'launch.block has 4096 threads; the limit is 1024'],
    [{ block: [2] }, 'launch.block must be [1], as the kernel requires'],
    [{ cluster: [2] }, 'launch.cluster must divide the grid'],
    [{ sharedBytes: -1 }, 'launch.sharedBytes must be an integer'],
    [{ shared: 4 }, 'launch.shared is not a field'],
    [{ args: [] }, 'launch.args has 0 arguments, but k takes 3'],
    [withArgument(0, null), 'launch.args[0] must be an object'],
    [withArgument(0, { name: 'x', type: 'int', length: 1 }), 'launch.args[0].type must be one of'],
    [withArgument(0, { name: 'x', type: 'u8' }), 'launch.args[0] must have exactly one of'],
    [
      withArgument(0, { name: 'x', type: 'u8', data: [1, 256] }),
      'launch.args[0].data[1] must be an integer from 0 to 255',
    ],
    [withArgument(0, { name: 'x', type: 'f32', data: [null] }), 'launch.args[0].data[0] must be a number'],
    [withArgument(1, { name: 'n', type: 'i32', value: 1 }), 'launch.args[1] has 4 bytes, but n has 2'],
    [
      withArgument(1, { name: 'out', type: 'i16', value: 1 }),
      'launch.args[1].name is the name of an earlier',
    ],
  ])('is refused with the name of the field: %#', (change, message) => {
    const error = failureOf(() => simulate(ptx, { ...good, ...change }));
    expect(error.kind).toBe('launch');
    expect(error.message).toContain(message);
  });

  it('gives a result or a SimulationError whatever its fields hold', () => {
    const paths = ['kernel', 'grid', 'grid.1', 'block', 'cluster', 'sharedBytes', 'args', 'args.1'];
    const fields = ['name', 'type', 'value', 'data', 'length'].flatMap((key) => [
      `args.0.${key}`,
      `args.2.${key}`,
    ]);
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.array(fc.integer(), { maxLength: 3 }),
      fc.maxSafeNat(),
    );
    const property = fc.property(fc.constantFrom(...paths, ...fields), junk, (path, value) => {
      const launch = structuredClone(good);
      const keys = path.split('.');
      keys.slice(0, -1).reduce((object, key) => object[key], launch)[keys.at(-1)] = value;
      expectOrderly(ptx, launch);
    });
    fc.assert(property, fuzzing(1000));
    expectOrderly(ptx, null);
  });
});

it('gives a result or a SimulationError for mutated and truncated PTX', () => {
  const tokens = VARIED.match(/[.%]?[\w$]+|\s+|./g);
  const replacement = fc.oneof(
    fc.constantFrom(...new Set(tokens)),
    fc.constantFrom(
      '',
      '-1',
      '0',
      '4294967296',
      '1e99',
      '.b128',
      '.pred',
      '.v4',
      '.f16x2',
      'constructor',
      '.toString',
    ),
    fc.string({ maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(tokens.length - 1), replacement), { minLength: 1, maxLength: 2 });
  const property = fc.property(fc.noBias(edits), fc.noBias(fc.nat(10 * VARIED.length)), (changes, length) => {
    const mutated = changes.reduce((text, [index, token]) => text.with(index, token), tokens);
    expectOrderly(mutated.join('').slice(0, length), VARIED_LAUNCH);
  });
  fc.assert(property, fuzzing(1000));
  expectOrderly(kernel('').replaceAll(' ', ''), launchOf());
});

it('refuses PTX that is still bytes', () => {
  expect(() => simulate(Buffer.from(kernel('')), launchOf())).toThrow('simulate takes the PTX as a string');
});
