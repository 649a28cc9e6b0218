import { describe, expect, it } from 'vitest';
import { CompileError, compile } from '../../index.ts';
import { thrownBy } from '../support/errors.ts';
import { withDeclarations } from './support.ts';

const PARAMETERS = 'i32 %x, i64 %l, float %f, i1 %c, ptr %p, ptr addrspace(1) %g, ptr addrspace(6) %t';

function compileCall(call, options) {
  return compile(withDeclarations(`define void @f(${PARAMETERS}) {\n  call ${call}\n  ret void\n}`), options)
    .ptx;
}

function refusal(call, options = { mcpu: 'sm_100a' }) {
  const error = thrownBy(CompileError, () => compileCall(call, options));
  expect([error.name, error.line, error.column]).toEqual(['CompileError', 2, 3]);
  return [error.reason, error.help].filter(Boolean);
}

describe('a target', () => {
  const redux = 'i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)';
  const wait = 'void @llvm.nvvm.tcgen05.wait.ld()';

  it('that is too old is refused', () => {
    expect(refusal(redux, { mcpu: 'sm_75' })).toEqual([
      'redux.sync.add.s32 needs sm_80, but the target is sm_75',
      'pass -mcpu=sm_80 or newer',
    ]);
  });

  it('is checked even for an unused special register', () => {
    expect(refusal('i32 @llvm.nvvm.read.ptx.sreg.cluster.ctarank()', { mcpu: 'sm_80' })[0]).toBe(
      '%cluster_ctarank needs sm_90, but the target is sm_80',
    );
  });

  it.each(['sm_100', 'sm_90a', 'sm_120a'])('%s lacks tensor memory', (mcpu) => {
    expect(refusal(wait, { mcpu })[0]).toContain(`needs sm_100f or sm_110f, but the target is ${mcpu}`);
  });

  it.each(['sm_100a', 'sm_100f', 'sm_101a', 'sm_103a', 'sm_103f', 'sm_110f'])(
    '%s has tensor memory',
    (mcpu) => {
      expect(compileCall(wait, { mcpu })).toContain('tcgen05.wait::ld');
    },
  );

  it('can depend on a constant argument', () => {
    const replace = (type) =>
      `void @llvm.nvvm.tensormap.replace.elemtype.p1(ptr addrspace(1) %g, i32 ${type})`;
    expect(compileCall(replace(12), { mcpu: 'sm_90a' })).toContain('], 12;');
    expect(refusal(replace(13), { mcpu: 'sm_90a' })[0]).toContain('needs sm_100f or sm_110f or sm_120f');
  });
});

describe('a PTX version', () => {
  const fence = 'void @llvm.nvvm.fence.proxy.tensormap_generic.release.gpu()';
  const fragment = `{ ${Array(8).fill('float').join(', ')} }`;
  const load = `${fragment} @llvm.nvvm.wmma.m16n16k16.load.c.row.f32.p0(ptr %p)`;

  it('that is left open rises to what is needed', () => {
    expect(compileCall(fence, { mcpu: 'sm_90' })).toContain('.version 8.3');
  });

  it('that is fixed too low is refused', () => {
    expect(refusal(fence, { mcpu: 'sm_90', mattr: '+ptx80' })).toEqual([
      'fence.proxy.tensormap::generic.release.gpu needs PTX 8.3, but the version is 8.0',
      'pass -mattr=+ptx83 or newer',
    ]);
  });

  it('can have removed an instruction', () => {
    const vote = 'i1 @llvm.nvvm.vote.all(i1 %c)';
    expect(compileCall(vote, { mcpu: 'sm_70', mattr: '+ptx63' })).toContain('vote.all.pred');
    expect(refusal(vote, { mcpu: 'sm_80' })).toEqual([
      'vote.all.pred no longer exists on sm_80 with PTX 7.0',
    ]);
  });

  it('decides whether wmma says .aligned', () => {
    expect(compileCall(load, { mcpu: 'sm_70', mattr: '+ptx60' })).toContain('wmma.load.c.sync.row');
    expect(compileCall(load, { mcpu: 'sm_70', mattr: '+ptx63' })).toContain('wmma.load.c.sync.aligned.row');
  });
});

describe('a call', () => {
  it('of an unknown intrinsic is told the nearest', () => {
    expect(refusal('i32 @llvm.nvvm.read.ptx.sreg.tidx()')).toEqual([
      'unknown intrinsic llvm.nvvm.read.ptx.sreg.tidx',
      'the nearest is llvm.nvvm.read.ptx.sreg.tid.x',
    ]);
  });

  it.each([
    'add.rn.ftz.d',
    'read.ptx.sreg.envreg32',
    'membar.gl.p0',
    'cp.async.cg.shared.global.4',
    'constructor',
  ])('of %s, which no family has, is unknown', (name) =>
    expect(refusal(`void @llvm.nvvm.${name}()`)[0]).toBe(`unknown intrinsic llvm.nvvm.${name}`),
  );

  it.each([
    'i32 @llvm.nvvm.match.all.sync.i64p(i32 %x, i64 %l)',
    '{ i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %x, i32 %x)',
    '{ i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32 %x)',
  ])('with the wrong signature is shown the right one: %s', (call) => {
    expect(refusal(call)).toEqual([
      'llvm.nvvm.match.all.sync.i64p is called with the wrong signature',
      'declare { i32, i1 } @llvm.nvvm.match.all.sync.i64p(i32, i64)',
    ]);
  });

  it('of an overloaded intrinsic is shown the types that it has', () => {
    expect(refusal('i32 @llvm.nvvm.flo.u.f32(float %f, i1 false)')).toEqual([
      'argument 1 of llvm.nvvm.flo.u.f32 has the wrong type',
      'it can be i32, i64',
    ]);
  });

  it.each([
    ['void', 'cp.async.wait.group(i32 %x)', 1, 'a constant'],
    ['i32', 'flo.u.i32(i32 %x, i1 %c)', 2, 'a constant from 0 to 1'],
    ['void', 'tensormap.replace.elemtype.p1(ptr addrspace(1) %g, i32 16)', 2, 'a constant from 0 to 15'],
    ['void', 'barrier.cta.sync.all(i32 16)', 1, 'from 0 to 15'],
    ['void', 'setmaxnreg.inc.sync.aligned.u32(i32 100)', 1, 'a multiple of 8 from 24 to 256'],
    ['void', 'discard.L2(ptr %p, i64 64)', 2, '128'],
  ])('needs the right constants: %s %s', (type, call, position, condition) => {
    expect(refusal(`${type} @llvm.nvvm.${call}`)).toEqual([
      `argument ${position} of llvm.nvvm.${call.split('(')[0]} must be ${condition}`,
    ]);
  });

  it('with constants that do not go together is refused', () => {
    const name = 'llvm.nvvm.tcgen05.mma.shared.scale_d';
    const constants = 'i64 1, i32 3, i32 1, i32 0';
    const call = `void @${name}(ptr addrspace(6) %t, i64 %l, i64 %l, i32 %x, i1 %c, ${constants})`;
    expect(refusal(call)).toEqual([`${name} has no form with these types and constants`]);
  });
});

describe('a sampler', () => {
  const texel = '{ float, float, float, float }';
  const separate = `${texel} @llvm.nvvm.tex.1d.v4f32.f32(i64 %l, i64 %l, float %f)`;
  const unified = `${texel} @llvm.nvvm.tex.unified.1d.v4f32.f32(i64 %l, float %f)`;

  function compileFetches(...calls) {
    const body = calls.map((call, n) => `%r${n} = call ${call}\nstore volatile ${texel} %r${n}, ptr %p`);
    return compile(withDeclarations(`define void @f(${PARAMETERS}) {\n${body.join('\n')}\nret void\n}`)).ptx;
  }

  it('beside its texture selects the independent mode', () => {
    expect(compileFetches(separate)).toContain('.target sm_75, texmode_independent');
    expect(compileFetches(unified)).not.toContain('texmode');
  });

  it('cannot be separate in one fetch and unified in another', () => {
    expect(() => compileFetches(unified, separate)).toThrow(
      /:4:7: error: .* both with and without separate samplers/,
    );
  });
});
