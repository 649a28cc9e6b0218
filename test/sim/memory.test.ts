import { describe, expect, it } from 'vitest';
import { simulate } from '../../sim/simulate.ts';
import { failureOf, kernel, launchOf, run } from './kernel.ts';

const declarations = `
  .shared .align 4 .b8 tile[16];
  .const .align 4 .u32 table[2] = {7, 8};
  .global .align 8 .u64 pointer = generic(table)+4;`;

describe('memory', () => {
  it('reaches every state space through generic addresses', () => {
    const body = `.local .u32 own;
      cvta.shared.u64 %d0, tile; st.u32 [%d0+12], 1; ld.shared.u32 %r0, [tile+12];
      cvta.local.u64 %d1, own; st.u32 [%d1], 2; cvta.to.local.u64 %d1, %d1; ld.local.u32 %r1, [%d1];
      ld.global.u64 %d2, [pointer]; ld.u32 %r2, [%d2];
      isspacep.shared %p0, %d0; isspacep.global %p1, %d0; xor.pred %p0, %p0, %p1; selp.b32 %r3, 1, 0, %p0;
      st.v4.u32 [out], {%r0, %r1, %r2, %r3};`;
    expect(run(body, { declarations, length: 4 })).toEqual([1, 2, 8, 1]);
  });

  it('takes short pointers, and 32-bit addressing throughout', () => {
    const body =
      'mov.u32 %r0, tile; st.shared.u32 [%r0+4], 5; ld.shared.u32 %r1, [tile+4]; st.u32 [out], %r1;';
    expect(run(body, { declarations })).toEqual([5]);
    const ptx = `.version 6.0 .target sm_60 .address_size 32
      .entry k(.param .u32 buffer) { .reg .b32 out, own; .local .u32 x;
        ld.param.u32 out, [buffer]; cvta.local.u32 own, x; st.u32 [own], 6; ld.local.u32 own, [x];
        st.global.u32 [out], own; }`;
    expect(simulate(ptx, launchOf()).buffers.out).toEqual([6]);
  });

  it('extends a narrow load to the width of its register', () => {
    const body = `ld.s8 %d0, [out]; ld.u16 %d1, [out]; ld.s32 %d2, [out];
      st.v2.u64 [out], {%d0, %d1}; st.u64 [out+16], %d2;`;
    expect(run(body, { type: 'i64', data: [0xfffffffe, 0, 0] })).toEqual(['-2', '65534', '-2']);
  });

  it('initialises arrays, vectors and the bytes of addresses', () => {
    const declarations = `
      .global .s16 grid[][2] = {{1, -2}, {3}};
      .global .v2 .f32 pair = {1.5, 0f40000000};
      .global .u64 whole = generic(grid)+2;
      .global .align 2 .u8 bytes[2] = {0xff(generic(grid)+2), 0xff00(generic(grid)+2)};`;
    const body = `ld.global.s16 %r0, grid[1]; ld.global.s16 %r1, [grid+6]; ld.global.b32 %r2, [pair];
      ld.global.u16 %h0, [whole]; ld.global.u16 %h1, [bytes]; set.eq.u32.u16 %r3, %h0, %h1;
      st.v4.b32 [out], {%r0, %r1, %r2, %r3};`;
    expect(run(body, { declarations, length: 4 })).toEqual([-2, 0, 0x3fc00000, -1]);
  });

  it('starts registers, local and shared memory as garbage', () => {
    const body = `.local .u32 own; ld.local.u32 %r0, [own]; ld.shared.u32 %r1, [tile];
      st.v4.u32 [out], {%r0, %r1, %r2, %r3};`;
    expect(run(body, { declarations, length: 4 })).not.toContain(0);
  });

  it('swaps 128 bits atomically', () => {
    const body = `mov.b128 %q0, {1, 2}; mov.b128 %q1, {3, 4};
      atom.cas.b128 %q2, [out], %q0, %q1; atom.cas.b128 %q2, [out], %q0, %q0;
      mov.b128 {%d0, %d1}, %q2; st.v2.u64 [out+16], {%d1, %d0};`;
    expect(run(body, { type: 'u64', data: [1, 2, 0, 0] })).toEqual(['3', '4', '4', '3']);
  });

  it('flushes subnormals in an atomic f32 add on global memory, but not on shared', () => {
    const body = `red.global.add.f32 [out], 0f00000001;
      st.shared.u32 [tile], 1; red.shared.add.f32 [tile], 0f00000001;
      ld.shared.u32 %r0, [tile]; st.u32 [out+4], %r0;`;
    expect(run(body, { declarations, data: [1, 0] })).toEqual([0, 2]);
  });

  it('lets a word that is loaded or swapped overhang its last byte, but not one that is stored', () => {
    const body = 'ld.u32 %r0, [out+4]; add.u32 %r1, %r0, 1; atom.cas.b32 %r0, [out+4], %r0, %r1;';
    const launch = { type: 'u8', data: [1, 2, 3, 4, 5] };
    expect(run(body, launch)).toEqual([1, 2, 3, 4, 6]);
    expect(failureOf(() => run('st.u32 [out+4], 0;', launch)).reason).toContain('out-of-bounds');
  });

  it('frees dynamic stack memory at stackrestore', () => {
    const body = `stacksave.u64 %d0; alloca.u64 %d1, 24, 16; st.local.v2.u64 [%d1], {%d0, %d0};
      stackrestore.u64 %d0;\nld.local.u32 %r0, [%d1];`;
    expect(failureOf(() => run(body)).message).toMatch(/out-of-bounds.*\n {2}ld.local.u32/);
  });

  it('gives a variable only its declared alignment on request', () => {
    const body = 'ld.shared.u64 %d0, [tile];';
    expect(run(body, { declarations })).toEqual([0]);
    expect(failureOf(() => run(body, { declarations, options: { exactAlignment: true } })).reason).toMatch(
      'misaligned',
    );
  });

  it.each([
    ['ld.u32 %r0, [out+16];', 'offset 16 of the buffer out (16 bytes, global)'],
    ['st.u8 [out+-1], 0;', 'offset -1 of the buffer out'],
    ['ld.shared.u32 %r0, [tile+16];', 'offset 16 of tile (16 bytes, shared)'],
    ['ld.v2.u32 {%r0, %r1}, [out+4];', 'misaligned access of 8 bytes'],
    ['ld.u32 %r0, [0];', 'at 0x0, which is not a global address'],
    ['mov.u64 %d0, tile; ld.u32 %r0, [%d0];', 'not a global address'],
    ['cvta.shared.u64 %d0, tile; ld.shared.u32 %r0, [%d0];', 'not a shared address'],
    ['cvta.local.u64 %d0, tile; ld.u32 %r0, [%d0];', 'not a local address'],
    ['cvta.shared.u64 %d0, tile; cvta.shared.u64 %d0, %d0; ld.u32 %r0, [%d0];', 'out-of-bounds'],
    [
      '.local .u32 own; cvta.local.u64 %d0, own; atom.add.u32 %r0, [%d0], 1;',
      'atomic operation on local memory',
    ],
    ['cvta.const.u64 %d0, table; st.u32 [%d0], 1;', 'write to const memory'],
    ['cvta.param.u64 %d0, buffer; st.u32 [%d0], 1;', 'write to param memory'],
    ['st.u32 [out], 1; ld.global.nc.u32 %r0, [out];', 'non-coherent load reads what the kernel has written'],
  ])('refuses %s', (body, reason) => {
    const error = failureOf(() => run(body, { declarations, length: 4 }));
    expect(error.kind).toBe('memory');
    expect(error.reason).toContain(reason);
  });

  it('names the line and the thread', () => {
    const ptx = kernel('\tst.global.u32 \t[mine], t;');
    const error = failureOf(() => simulate(ptx, launchOf({ threads: 6, length: 5 }), { fileName: 'k.ptx' }));
    const line = ptx.split('\n').findIndex((text) => text.includes('st.global')) + 1;
    expect(error).toMatchObject({ line, thread: { thread: [5, 0, 0], block: [0, 0, 0] } });
    expect(error.message.split('\n')).toEqual([
      expect.stringContaining(`k.ptx:${line}: error: out-of-bounds access of 4 bytes`),
      '  st.global.u32 [mine], t;',
      'in thread (5, 0, 0) of block (0, 0, 0)',
    ]);
  });

  it('refuses a run past the memory limit before allocating', () => {
    expect(failureOf(() => run('', { length: 2 ** 28 })).reason).toContain('memory limit of 536870912 bytes');
    expect(failureOf(() => run('', { declarations: '.global .b8 huge[99999999999];' })).kind).toBe('limit');
  });

  it('gives back the memory of blocks that have finished', () => {
    const options = { maxMemory: 2 ** 20, residentThreads: 64 };
    const body = '.local .b8 frame[4096]; st.local.u8 [frame], 0; red.add.u32 [out], 1;';
    expect(run(body, { threads: 32, length: 1, grid: [100], options })).toEqual([3200]);
  });
});
