import { describe, expect, it } from 'vitest';
import { compile } from '../../index.ts';
import { verifiedPtx } from '../support/run.ts';
import { assemble, hasPtxas } from '../support/tools.ts';

function kernel(body, name = 'k') {
  return `define ptx_kernel void @${name}(ptr addrspace(1) %p, i32 %x, i16 %h) {\n${body}\nret void\n}\n`;
}

/** The fences, the accesses and the branches of some PTX, without their spaces and types. */
function sequenceOf(ptx) {
  const mnemonics = ptx.match(/\b(?:(?:ld|st|atom|fence|membar)\.(?!param)[\w.:]+|bra(?= ))/g) ?? [];
  return mnemonics.map((name) => name.replace(/\.global|\.[bsuf]\d+$/g, '')).join('; ');
}

function compiled(body, options) {
  return sequenceOf(verifiedPtx(kernel(body), options));
}

const STATEMENTS = {
  load: (how) => `%v = load atomic i32, ptr addrspace(1) %p ${how}, align 4`,
  store: (how) => `store atomic i32 %x, ptr addrspace(1) %p ${how}, align 4`,
  add: (how) => `%v = atomicrmw add ptr addrspace(1) %p, i32 %x ${how}`,
  cas: (how) => `%v = cmpxchg ptr addrspace(1) %p, i32 0, i32 %x ${how} monotonic`,
  or: (how) => `%v = atomicrmw or ptr addrspace(1) %p, i16 %h ${how}`,
  nand: (how) => `%v = atomicrmw nand ptr addrspace(1) %p, i32 %x ${how}`,
  narrowAdd: (how) => `%v = atomicrmw add ptr addrspace(1) %p, i16 %h ${how}`,
  narrowCas: (how) => `%v = cmpxchg ptr addrspace(1) %p, i16 0, i16 %h ${how} monotonic`,
  fence: (how) => `fence ${how}`,
};

// Each row: statement, ordering, the sequence from sm_70 on, and before. S is the scope and M its membar.
const singleAtom = (name) => [
  [name, 'monotonic', `atom.relaxed.S.${name}`, `atom.S.${name}`],
  [name, 'acquire', `atom.acquire.S.${name}`, `atom.S.${name}; M`],
  [name, 'release', `atom.release.S.${name}`, `M; atom.S.${name}`],
  [name, 'acq_rel', `atom.acq_rel.S.${name}`, `M; atom.S.${name}; M`],
  [name, 'seq_cst', `fence.sc.S; atom.acquire.S.${name}`, `M; atom.S.${name}; M`],
];
const [LOOP, OLD_LOOP] = ['ld.relaxed.S; atom.relaxed.S.cas; bra', 'ld.volatile; atom.S.cas; bra'];
const looped = (name) => [
  [name, 'monotonic', LOOP, OLD_LOOP],
  [name, 'acquire', `${LOOP}; fence.acq_rel.S`, `${OLD_LOOP}; M`],
  [name, 'release', `fence.acq_rel.S; ${LOOP}`, `M; ${OLD_LOOP}`],
  [name, 'acq_rel', `fence.acq_rel.S; ${LOOP}; fence.acq_rel.S`, `M; ${OLD_LOOP}; M`],
  [name, 'seq_cst', `fence.sc.S; ${LOOP}; fence.acq_rel.S`, `M; ${OLD_LOOP}; M`],
];
const MAPPING = [
  ['load', 'unordered', 'ld.relaxed.S', 'ld.volatile'],
  ['load', 'monotonic', 'ld.relaxed.S', 'ld.volatile'],
  ['load', 'acquire', 'ld.acquire.S', 'ld.volatile; M'],
  ['load', 'seq_cst', 'fence.sc.S; ld.acquire.S', 'M; ld.volatile; M'],
  ['store', 'unordered', 'st.relaxed.S', 'st.volatile'],
  ['store', 'monotonic', 'st.relaxed.S', 'st.volatile'],
  ['store', 'release', 'st.release.S', 'M; st.volatile'],
  ['store', 'seq_cst', 'fence.sc.S; st.relaxed.S', 'M; st.volatile'],
  ...['add', 'cas', 'or'].flatMap(singleAtom),
  ...['nand', 'narrowAdd', 'narrowCas'].flatMap(looped),
  ...['acquire', 'release', 'acq_rel'].map((ordering) => ['fence', ordering, 'fence.acq_rel.S', 'M']),
  ['fence', 'seq_cst', 'fence.sc.S', 'M'],
];
const SCOPES = { '': 'sys', device: 'gpu', cluster: 'cluster', block: 'cta', singlethread: 'cta' };

function statement(name, ordering, scope) {
  return STATEMENTS[name](scope ? `syncscope("${scope}") ${ordering}` : ordering);
}

function expectedSequence([, , modern, older], scope, sm) {
  const level = scope === 'cluster' && sm < 90 ? 'cta' : SCOPES[scope];
  let steps = (sm >= 70 ? modern : older).split('; ');
  if (scope === 'singlethread') {
    const accesses = steps.filter((step) => !/^(M|fence)/.test(step));
    steps = accesses.map((step) => step.replace(/acquire|release|acq_rel/, 'relaxed'));
  }
  return steps
    .join('; ')
    .replaceAll('.S', sm >= 60 ? `.${level}` : '')
    .replaceAll('M', `membar.${level === 'gpu' ? 'gl' : level}`);
}

describe.each([50, 60, 70, 90])('on sm_%i', (sm) => {
  it.each(Object.keys(SCOPES))('every ordering is kept in scope "%s"', (scope) => {
    for (const row of MAPPING) {
      const body = statement(row[0], row[1], scope);
      expect(compiled(body, { mcpu: `sm_${sm}` }), body).toBe(expectedSequence(row, scope, sm));
    }
  });

  it.skipIf(!hasPtxas)('ptxas accepts every sequence', () => {
    const bodies = Object.keys(SCOPES).flatMap((scope) =>
      MAPPING.map(([name, how]) => statement(name, how, scope)),
    );
    assemble(compile(bodies.map((body, n) => kernel(body, `k${n}`)).join(''), { mcpu: `sm_${sm}` }).ptx);
  });
});

it('merges the two orderings of a cmpxchg', () => {
  const exchange = (how) => compiled(`%v = cmpxchg ptr addrspace(1) %p, i32 0, i32 %x ${how}`);
  expect(exchange('release acquire')).toBe('atom.acq_rel.sys.cas');
  expect(exchange('monotonic acquire')).toBe('atom.acquire.sys.cas');
  expect(exchange('monotonic seq_cst')).toBe('fence.sc.sys; atom.acquire.sys.cas');
});

it('uses one-way fences from PTX 8.6 on sm_90', () => {
  const body = statement('nand', 'acq_rel', 'cluster');
  const loop = LOOP.replaceAll('S', 'cluster');
  const options = { mcpu: 'sm_90', mattr: '+ptx86' };
  expect(compiled(body, options)).toBe(`fence.release.cluster; ${loop}; fence.acquire.cluster`);
  expect(compiled('fence acquire', { ...options, mcpu: 'sm_80' })).toBe('fence.acq_rel.sys');
});

it('merges no accesses across a single-thread fence', () => {
  const body = `store i32 1, ptr addrspace(1) %p, align 8
    fence syncscope("singlethread") seq_cst
    %next = getelementptr i32, ptr addrspace(1) %p, i32 1
    store i32 2, ptr addrspace(1) %next, align 4`;
  expect(compiled(body)).toBe('st; st');
});

describe("an ordered atomic on a kernel's shared memory", () => {
  const UPDATE = '%v = atomicrmw add ptr addrspace(3) null, i32 %x seq_cst';
  const sequenceWith = (more, options) => compiled(`${UPDATE}\n${more}`, { mcpu: 'sm_90', ...options });
  const AS_WRITTEN = 'fence.sc.sys; atom.acquire.sys.shared.add';

  it('is ordered for its block, beside one on global memory that keeps its scope', () => {
    expect(sequenceWith('%w = atomicrmw add ptr addrspace(1) %p, i32 %x seq_cst')).toBe(
      'fence.sc.cta; atom.acquire.cta.shared.add; fence.sc.sys; atom.acquire.sys.add',
    );
  });

  it.each([
    'call void @llvm.nvvm.barrier.cluster.arrive()',
    '%remote = call ptr @llvm.nvvm.mapa(ptr null, i32 %x)',
    'call void asm sideeffect "barrier.cluster.arrive;", ""()',
    'call void inttoptr (i64 8 to ptr)()',
  ])('keeps its scope beside %s', (more) => {
    expect(sequenceWith(more)).toBe(AS_WRITTEN);
  });

  it('keeps its scope at -O0, and in a device function', () => {
    expect(sequenceWith('', { optLevel: 0 })).toBe(AS_WRITTEN);
    expect(sequenceOf(compile(kernel(UPDATE).replace('ptx_kernel', '')).ptx)).toBe(AS_WRITTEN);
  });
});

describe('relaxedAtomics', () => {
  const relaxed = (...row) => compiled(statement(...row), { relaxedAtomics: true });

  it('reads what clang makes of atomicAdd and atomicCAS as nvcc does', () => {
    expect(relaxed('add', 'seq_cst', '')).toBe('atom.relaxed.gpu.add');
    expect(relaxed('cas', 'seq_cst', '')).toBe('atom.relaxed.gpu.cas');
  });

  it('weakens nothing else', () => {
    expect(relaxed('add', 'acq_rel', '')).toBe('atom.acq_rel.sys.add');
    expect(relaxed('add', 'seq_cst', 'device')).toBe('fence.sc.gpu; atom.acquire.gpu.add');
    expect(relaxed('load', 'seq_cst', '')).toBe('fence.sc.sys; ld.acquire.sys');
    expect(relaxed('fence', 'seq_cst', '')).toBe('fence.sc.sys');
  });
});
