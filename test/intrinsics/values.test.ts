/** What intrinsics compute on the simulator: the order of their operands and results, and their old names. */
import { describe, expect, it } from 'vitest';
import { runKernel } from '../support/run.ts';
import { instructionsOfBody, mnemonicsOfBody, withDeclarations } from './support.ts';

/** Runs a warp. `%lane` is each thread's number, and the body leaves its i64 outcome in `%r`. */
function outcomes(body) {
  const source = `define ptx_kernel void @k(ptr %out, ptr %in) {
    %lane = call i32 @llvm.nvvm.read.ptx.sreg.laneid()
    ${body}
    %slot = getelementptr i64, ptr %out, i32 %lane
    store i64 %r, ptr %slot
    ret void
  }`;
  const args = [
    { name: 'out', type: 'u64', length: 32 },
    { name: 'in', type: 'u32', data: [5, 0x04030201] },
  ];
  const launch = { kernel: 'k', grid: [1, 1, 1], block: [32, 1, 1], args };
  return runKernel(withDeclarations(source), launch, { mcpu: 'sm_90' }).buffers.out.map(BigInt);
}

/** The different results that the lanes get from a call. */
function resultsOf(type, call) {
  const integer = { float: 'i32', double: 'i64' }[type] ?? type;
  const widen = integer === 'i64' ? 'bitcast' : 'zext';
  const body = `%v = call ${type} @llvm.nvvm.${call}
    %bits = bitcast ${type} %v to ${integer}
    %r = ${widen} ${integer} %bits to i64`;
  return [...new Set(outcomes(body))];
}

/** The value in the low half, and the predicate above it. */
function pairs(call) {
  return outcomes(`%pair = call { i32, i1 } @llvm.nvvm.${call}
    %value = extractvalue { i32, i1 } %pair, 0
    %holds = extractvalue { i32, i1 } %pair, 1
    %low = zext i32 %value to i64
    %high = select i1 %holds, i64 4294967296, i64 0
    %r = or i64 %low, %high`).map((bits) => [Number(bits & 0xffffffffn), bits >> 32n === 1n]);
}

describe('a value and a predicate', () => {
  it('come from shfl', () => {
    const results = pairs('shfl.sync.down.i32p(i32 -1, i32 %lane, i32 2, i32 31)');
    expect([results[0], results[29], results[30]]).toEqual([
      [2, true],
      [31, true],
      [30, false],
    ]);
  });

  it('come from match.all', () => {
    expect(pairs('match.all.sync.i32p(i32 -1, i32 7)')[3]).toEqual([0xffffffff, true]);
    expect(pairs('match.all.sync.i32p(i32 -1, i32 %lane)')[3]).toEqual([0, false]);
  });

  it('come from elect', () => {
    const results = pairs('elect.sync(i32 -1)');
    const leaders = results.flatMap(([, isLeader], lane) => (isLeader ? [lane] : []));
    expect(leaders).toHaveLength(1);
    expect(results[leaders[0]][0]).toBe(leaders[0]);
  });
});

describe('operands reach their places', () => {
  it.each([
    ['i32', 'fshl.clamp.i32(i32 1, i32 -268435456, i32 4)', 0x1fn],
    ['i32', 'fshr.clamp.i32(i32 1, i32 32, i32 4)', 0x10000002n],
    ['i32', 'fshl.clamp.i32(i32 1, i32 2, i32 99)', 2n],
    ['i32', 'prmt.rc8(i32 287454020, i32 1)', 0x33333333n],
    ['i32', 'idp2a.u.u(i32 131073, i32 67305985, i1 true, i32 100)', 111n],
    ['i32', 'idp2a.u.u(i32 131073, i32 67305985, i1 false, i32 100)', 105n],
    ['i32', 'flo.u.i64(i64 256, i1 false)', 8n],
    ['i32', 'flo.u.i64(i64 256, i1 true)', 55n],
    ['i32', 'mulhi.i(i32 -2, i32 3)', 0xffffffffn],
    ['i32', 'mulhi.ui(i32 -2, i32 3)', 2n],
    ['i32', 'd2i.hi(double 0x4000000000000007)', 0x40000000n],
    ['i32', 'd2i.lo(double 0x4000000000000007)', 7n],
    ['double', 'lohi.i2d(i32 -1, i32 1073741824)', 0x40000000ffffffffn],
    ['float', 'round.f(float 2.5)', 0x40000000n],
    ['i32', 'f2i.rm(float -0.5)', 0xffffffffn],
    ['i32', 'atomic.max.gen.i.sys.i32.p0(ptr %in, i32 -1)', 5n],
    ['i32', 'atomic.cas.gen.i.cta.i32.p0(ptr %in, i32 9, i32 5)', 5n],
  ])('%s %s', (type, call, expected) => expect(resultsOf(type, call)).toEqual([expected]));

  it('a vector of bytes is put together from its registers', () => {
    const body = `%second = getelementptr i32, ptr %in, i32 1
      %bytes = call <4 x i8> @llvm.nvvm.ldu.global.i.v4i8.p0(ptr %second, i32 4)
      %word = bitcast <4 x i8> %bytes to i32
      %r = zext i32 %word to i64`;
    expect(outcomes(body)[0]).toBe(0x04030201n);
  });

  it.each([
    'void @llvm.nvvm.tcgen05.st.32x32b.x4(ptr addrspace(6) %t, <4 x i32> %v, i1 false)',
    'void @llvm.nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1(' +
      'ptr addrspace(6) %t, i64 %l, i64 %l, i32 %x, i1 %c, i64 1, <4 x i32> %v, i32 0, i32 0)',
    'i16 @llvm.nvvm.f32x4.to.e2m1x4.rs.satfinite(<4 x float> %floats, i32 %x)',
  ])('a vector is passed from its first lane to its last: %s', (call) => {
    const body = `%v = load <4 x i32>, ptr %p
      %floats = bitcast <4 x i32> %v to <4 x float>
      ${call.startsWith('void') ? `call ${call}` : `%r = call ${call}\nstore i16 %r, ptr %p`}`;
    const parameters = 'ptr %p, ptr addrspace(6) %t, i64 %l, i32 %x, i1 %c';
    const [loaded, passed] = instructionsOfBody(parameters, body, { mcpu: 'sm_100a' })
      .join()
      .match(/\{.*?\}/g);
    expect(passed).toBe(loaded);
  });

  it('a mask of events is written unsigned', () => {
    expect(instructionsOfBody('', 'call void @llvm.nvvm.pm.event.mask(i16 -32768)')).toEqual([
      'pmevent.mask 32768',
    ]);
  });

  it('a generic address is converted for an instruction that names its space', () => {
    const body = 'call void @llvm.nvvm.tcgen05.commit.cg1(ptr %p)';
    expect(mnemonicsOfBody('ptr %p', body, { mcpu: 'sm_100a' })[0]).toBe('cvta.to.shared::cluster.u64');
  });
});

describe('what older LLVMs wrote', () => {
  it.each([
    ['i32', 'max.i(i32 -1, i32 2)', 2n],
    ['i32', 'max.ui(i32 -1, i32 2)', 0xffffffffn],
    ['i64', 'min.ull(i64 -1, i64 2)', 2n],
    ['i32', 'abs.i(i32 -2147483648)', 0x80000000n],
    ['i32', 'clz.i(i32 0)', 32n],
    ['i32', 'clz.ll(i64 1)', 63n],
    ['i32', 'popc.i(i32 7)', 3n],
    ['i32', 'popc.ll(i64 -1)', 64n],
    ['i32', 'brev32(i32 1)', 0x80000000n],
    ['float', 'h2f(i16 15360)', 0x3f800000n],
    ['float', 'fabs.f(float -1.0)', 0x3f800000n],
    ['float', 'ex2.approx.ftz.f(float 1.0)', 0x40000000n],
    ['i32', 'rotate.b32(i32 -2147483647, i32 33)', 3n],
    ['i64', 'rotate.b64(i64 -9223372036854775807, i32 1)', 3n],
    ['i64', 'rotate.right.b64(i64 3, i32 1)', 0x8000000000000001n],
    ['i64', 'swap.lo.hi.b64(i64 5)', 0x500000000n],
    ['i32', 'bitcast.f2i(float 1.0)', 0x3f800000n],
    ['i32', 'barrier0.popc(i32 %lane)', 31n],
    ['i32', 'barrier0.and(i32 %lane)', 0n],
    ['i32', 'barrier0.or(i32 %lane)', 1n],
    ['i32', 'ldg.global.i.i32.p0i32(ptr %in, i32 4)', 5n],
    ['i16', 'f2bf16.rn(float 1.0)', 0x3f80n],
    ['i32', 'ff2bf16x2.rn(float 1.0, float 2.0)', 0x3f804000n],
    ['i16', 'neg.bf16(i16 16256)', 0xbf80n],
  ])('%s %s', (type, call, expected) => expect(resultsOf(type, call)).toEqual([expected]));

  it('atomic.load.inc wraps at its bound', () => {
    const counts = outcomes(`%old = call i32 @llvm.nvvm.atomic.load.inc.32.p0i32(ptr %in, i32 7)
      %r = zext i32 %old to i64`);
    expect(counts.toSorted().join('')).toBe('00001111222233334444555566667777');
  });

  it.each([
    ['nvvm.barrier0()', 'bar.sync 0'],
    ['cuda.syncthreads()', 'bar.sync 0'],
    ['ptx.bar.sync(i32 1)', 'bar.sync 1'],
    ['nvvm.barrier.n(i32 2)', 'bar.sync 2'],
    ['nvvm.barrier(i32 3, i32 64)', 'bar.sync 3, 64'],
    ['nvvm.barrier.sync(i32 4)', 'barrier.sync 4'],
    ['nvvm.barrier.sync.cnt(i32 5, i32 32)', 'barrier.sync 5, 32'],
  ])('%s is %s', (call, expected) =>
    expect(instructionsOfBody('', `call void @llvm.${call}`)).toEqual([expected]),
  );

  it('ldg does not go through the coherent cache', () => {
    const body = `%v = call <4 x float> @llvm.nvvm.ldg.global.f.v4f32.p1(ptr addrspace(1) %g, i32 16)
      store <4 x float> %v, ptr addrspace(1) %g`;
    expect(mnemonicsOfBody('ptr addrspace(1) %g', body)[0]).toBe('ld.global.nc.v4.f32');
  });

  it("another block's address keeps its bits as a shared pointer, and a copy needs no group", () => {
    const pointers = 'ptr addrspace(3) %far, ptr addrspace(3) %s, ptr %map';
    const constants = 'i32 0, i16 0, i64 0, i1 false, i1 false';
    const body = `%far = call ptr addrspace(3) @llvm.nvvm.mapa.shared.cluster(ptr addrspace(3) %s, i32 1)
      call void @llvm.nvvm.cp.async.bulk.tensor.g2s.tile.1d(${pointers}, ${constants})`;
    expect(mnemonicsOfBody('ptr addrspace(3) %s, ptr %map', body)).toEqual([
      'mapa.shared::cluster.u64',
      'cp.async.bulk.tensor.1d.shared::cluster.global.tile.mbarrier::complete_tx::bytes',
    ]);
  });
});
