import { describe, expect, it } from 'vitest';
import { simulate } from '../../sim/simulate.ts';
import { failureOf, kernel, launchOf, range, run } from './kernel.ts';

const declarations = '.shared .align 16 .u32 tile[64]; .shared .align 8 .u64 gate;';
const OWN_TILE_WORD = 'mov.u32 %r9, tile; mad.lo.u32 %r9, t, 4, %r9;';

describe('the scheduler', () => {
  const race = 'ld.u32 %r0, [out]; add.u32 %r0, %r0, 1; st.u32 [out], %r0;';

  it('loses the updates of a race, alike for one seed', () => {
    const total = (seed) => run(race, { threads: 512, length: 1, options: { seed } })[0];
    expect(total(1)).toBeLessThan(512);
    expect(total(1)).toBe(total(1));
    expect(new Set(range(5, total)).size).toBeGreaterThan(1);
  });

  it('makes compare-and-swap loops retry', () => {
    const body = `ld.u32 %r0, [out];
      retry: add.u32 %r1, %r0, 1; atom.cas.b32 %r2, [out], %r0, %r1; red.add.u32 [out+4], 1;
      setp.ne.u32 %p0, %r2, %r0; mov.b32 %r0, %r2; @%p0 bra retry;`;
    const [total, attempts] = run(body, { threads: 8, length: 2, grid: [2] });
    expect(total).toBe(16);
    expect(attempts).toBeGreaterThan(16);
  });

  it('lets a thread spin on a lock that its own warp holds', () => {
    const body = `spin: atom.exch.b32 %r1, [out+4], 1; setp.ne.u32 %p0, %r1, 0; @%p0 bra spin;
      ${race} st.release.gpu.u32 [out+4], 0;`;
    expect(run(body, { threads: 32, length: 2 })).toEqual([32, 0]);
  });

  it('counts each instruction once, predicated off or not', () => {
    const body = 'setp.eq.u32 %p0, t, 99; @%p0 trap; red.add.u32 [out], 1;';
    expect(simulate(kernel(body), launchOf({ threads: 10 })).instructions).toBe(10 * 7);
  });

  it('stops at the step limit', () => {
    const error = failureOf(() => run('again: bra again;', { options: { maxInstructions: 5000 } }));
    expect(error.message).toMatch(/limit of 5000 instructions\n.*bra again/);
  });

  it('numbers the threads and blocks of three dimensions', () => {
    const body = `mov.u32 %r0, %tid.z; mov.u32 %r1, %ctaid.y; mov.u32 %r2, %laneid; mov.u32 %r3, %nctaid.z;
      red.max.u32 [out], %r0; red.max.u32 [out+4], %r1; red.add.u32 [out+8], %r2; red.max.u32 [out+12], %r3;`;
    expect(run(body, { length: 4, block: [2, 2, 3], grid: [1, 5, 2] })).toEqual([2, 4, 660, 2]);
  });
});

describe('barriers', () => {
  it('order shared memory across warps, and do not wait for threads that have exited', () => {
    const body = `setp.ge.u32 %p0, t, 40; @%p0 exit; ${OWN_TILE_WORD} st.shared.u32 [%r9], t; bar.sync 0;
      mov.u32 %r9, tile+156; mad.lo.s32 %r9, t, -4, %r9; ld.shared.u32 %r0, [%r9]; st.u32 [mine], %r0;`;
    expect(run(body, { declarations, threads: 96, length: 40 })).toEqual(range(40, (t) => 39 - t));
  });

  it('reduce predicates', () => {
    const body = `setp.lt.u32 %p0, t, 37; bar.red.popc.u32 %r0, 0, %p0; barrier.red.and.pred %p1, 1, 64, !%p0;
      @!%p1 st.u32 [mine], %r0;`;
    expect(run(body, { threads: 64 })).toEqual(range(64, () => 37));
  });

  it('let a producer arrive and go on', () => {
    const body = `setp.lt.u32 %p0, t, 32; @%p0 st.u32 [mine], 1; @%p0 bar.arrive 3, 64; @%p0 exit;
      bar.sync 3, 64; ld.u32 %r0, [mine+-128]; st.u32 [mine], %r0;`;
    expect(run(body, { threads: 64 })).toEqual(range(64, () => 1));
  });

  it('deadlock where a warp diverges between aligned barriers, but not between others', () => {
    const body = (barrier) =>
      `setp.lt.u32 %p0, t, 5;\n@%p0 ${barrier} 0;\n@!%p0 ${barrier} 0; st.u32 [out], 1;`;
    expect(run(body('barrier.sync'), { threads: 32, length: 1 })).toEqual([1]);
    const error = failureOf(() => run(body('bar.sync'), { threads: 32 }));
    expect(error.kind).toBe('deadlock');
    expect(error.reason).toMatch(/5 at line \d+, 27 at line \d+/);
  });

  it('join the blocks of a cluster, which see each other through mapa', () => {
    const body = `mov.u32 %r0, %cluster_ctarank; mov.u32 %r1, %ctaid.x; st.shared.u32 [tile], %r1;
      barrier.cluster.arrive; barrier.cluster.wait;
      xor.b32 %r0, %r0, 1; mapa.shared::cluster.u32 %r2, tile, %r0; ld.shared::cluster.u32 %r2, [%r2];
      mad.wide.u32 mine, %r1, 4, out; st.u32 [mine], %r2; barrier.cluster.arrive; barrier.cluster.wait;`;
    expect(run(body, { declarations, grid: [4], cluster: [2], length: 4 })).toEqual([1, 0, 3, 2]);
  });
});

describe('warp collectives', () => {
  it.each([
    ['shfl.sync.up.b32 %r0, t, 3, 0x1800, -1;', (t) => (t % 8 < 3 ? t : t - 3)],
    ['shfl.sync.down.b32 %r0|%p0, t, 2, 31, -1; @!%p0 mov.b32 %r0, -1;', (t) => (t < 30 ? t + 2 : -1)],
    ['shfl.sync.bfly.b32 %r0, t, 5, 31, -1;', (t) => t ^ 5],
    ['shfl.sync.idx.b32 %r0, t, 18, 0x101f, -1;', (t) => (t & 16) + 2],
    ['setp.lt.u32 %p0, t, 4; vote.sync.ballot.b32 %r0, !%p0, -1;', () => -16],
    [
      'setp.lt.u32 %p0, t, 8; selp.b32 %r1, 255, ~255, %p0; redux.sync.max.u32 %r0, t, %r1;',
      (t) => (t < 8 ? 7 : 31),
    ],
    ['shr.u32 %r1, t, 2; match.any.sync.b32 %r0, %r1, -1;', (t) => 15 << (t & 28)],
    ['match.all.sync.b32 %r0, t, -1;', () => 0],
    ['elect.sync %r1|%p0, -1; selp.b32 %r0, 1, 0, %p0;', (t) => Number(t === 0)],
    ['setp.lt.u32 %p0, t, 3; mov.b32 %r0, 0; @%p0 activemask.b32 %r0; bar.sync 0;', (t) => (t < 3 ? 7 : 0)],
  ])('%s', (code, expected) => {
    expect(run(`${code} st.u32 [mine], %r0;`, { threads: 32 })).toEqual(range(32, expected));
  });

  it('refuse a lane outside its own mask', () => {
    expect(failureOf(() => run('bar.warp.sync 1;', { threads: 2 })).reason).toBe(
      'lane 1 is not in its mask 0x1',
    );
  });
});

describe('asynchronous copies', () => {
  const peek = (offset, at) => `ld.shared.u32 %r0, [tile+${offset}]; st.u32 [out+${at}], %r0;`;

  it('arrive only when their group is waited for', () => {
    const body = `st.shared.v2.u32 [tile], {0, 0};
      cp.async.ca.shared.global [tile], [out], 4; cp.async.commit_group;
      cp.async.ca.shared.global [tile+4], [out], 4, 1; cp.async.commit_group;
      ${peek(0, 4)} cp.async.wait_group 1; ${peek(0, 8)} ${peek(4, 12)} cp.async.wait_all; ${peek(4, 16)}`;
    expect(run(body, { declarations, data: [0x1234, 9, 9, 9, 9] })).toEqual([0x1234, 0, 0x1234, 0, 0x34]);
  });

  const initialize = (count) =>
    `setp.eq.u32 %p0, t, 0; @%p0 mbarrier.init.shared.b64 [gate], ${count}; bar.sync 0;`;
  const WAIT = 'wait: mbarrier.try_wait.parity.shared.b64 %p1, [gate], 0; @!%p1 bra wait;';

  it('arrive through an mbarrier', () => {
    const body = `${initialize(64)} ${OWN_TILE_WORD} cp.async.ca.shared.global [%r9], [mine], 4;
      cp.async.mbarrier.arrive.noinc.shared.b64 [gate]; ${WAIT}
      xor.b32 %r1, t, 63; mov.u32 %r9, tile; mad.lo.u32 %r9, %r1, 4, %r9;
      ld.shared.u32 %r0, [%r9]; st.u32 [mine], %r0;`;
    expect(run(body, { declarations, threads: 64, data: range(64) })).toEqual(range(64).reverse());
  });

  it('deadlock on an mbarrier that lacks an arrival', () => {
    const body = `${initialize(5)} mbarrier.arrive.shared.b64 _, [gate]; ${WAIT}`;
    expect(failureOf(() => run(body, { declarations, threads: 4 })).kind).toBe('deadlock');
  });
});
