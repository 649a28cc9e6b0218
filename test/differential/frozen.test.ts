import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { compile } from '../../passes/compile.ts';
import { PIPELINE } from '../../passes/pipeline.ts';
import { programs, writeProgram } from './programs.ts';

function refuse() {
  throw new TypeError('a frozen collection is changed');
}

function deepFreeze(root) {
  const seen = new Set([root]);
  for (const value of seen) {
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) continue;
    const isCollection = value instanceof Map || value instanceof Set;
    for (const part of isCollection ? [...value.keys(), ...value.values()] : Object.values(value))
      seen.add(part);
    if (isCollection && !Object.isFrozen(value)) {
      for (const name of ['add', 'set', 'delete', 'clear'])
        Object.defineProperty(value, name, { value: refuse });
    }
    Object.freeze(value);
  }
  return root;
}

/** Makes every pass receive, and leave, deep-frozen IR. Returns the names of those that change something. */
function freezePipeline() {
  const active = new Set();
  for (const pass of PIPELINE) {
    const method = 'transform' in pass ? 'transform' : 'transformModule';
    const transform = pass[method];
    vi.spyOn(pass, method).mockImplementation((input, context) => {
      const output = deepFreeze(transform(deepFreeze(input), context));
      if (output !== input) active.add(pass.name);
      return output;
    });
  }
  return active;
}

afterEach(() => vi.restoreAllMocks());

const LIBRARY = `
  declare i32 @__nvvm_reflect(ptr)
  @query = private constant [11 x i8] c"__CUDA_FTZ\\00"
  define float @__nv_sinf(float %x) {
    %flag = call i32 @__nvvm_reflect(ptr @query)
    %y = sitofp i32 %flag to float
    ret float %y
  }`;

/** What the random programs lack. */
const RARITIES = `
  @cycle = internal addrspace(1) global ptr addrspace(1) @cycle
  @other.name = alias i32 (i32, ...), ptr @variadic
  declare float @llvm.sin.f32(float)
  declare void @llvm.va_start.p0(ptr)
  declare ptr @llvm.stacksave.p0()
  declare void @llvm.lifetime.start.p0(ptr)

  define i32 @variadic(i32 %n, ...) noinline {
    %list = alloca ptr
    call void @llvm.lifetime.start.p0(ptr %list)
    call void @llvm.va_start.p0(ptr %list)
    %x = va_arg ptr %list, i32
    ret i32 %x
  }

  define { i32, i1 } @byValue(ptr byval([2 x i32]) %pair, ptr %p) noinline {
    %x = load i32, ptr %pair
    %result = cmpxchg ptr %p, i32 %x, i32 1 acq_rel acquire
    %byte = cmpxchg ptr %p, i8 0, i8 1 monotonic monotonic
    ret { i32, i1 } %result
  }

  define ptx_kernel void @k(ptr byval([2 x i32]) %pair, ptr %out, float %x, i128 %wide) {
    %n = call i32 (i32, ...) @other.name(i32 1, i32 2)
    %m = call i32 asm "add.s32 $0, $1, 1;", "=r,r"(i32 %n)
    store i32 %m, ptr %pair
    %result = call { i32, i1 } @byValue(ptr byval([2 x i32]) %pair, ptr %out)
    store { i32, i1 } %result, ptr %out
    %sine = call float @llvm.sin.f32(float %x)
    %divisor = sitofp i128 %wide to float
    %rest = frem float %sine, %divisor
    %old = atomicrmw fsub ptr %out, float %rest seq_cst
    %stack = call ptr @llvm.stacksave.p0()
    %address = ptrtoint ptr %stack to i16
    store i16 %address, ptr addrspace(1) @cycle
    ret void
  }`;

it('compiles deep-frozen IR to the same PTX', () => {
  const sources = fc.sample(programs, { seed: 1, numRuns: 6 }).map((program) => writeProgram(program).source);
  const compileAll = () => [
    compile(RARITIES, { link: [{ source: LIBRARY }], relaxedAtomics: true }).ptx,
    ...sources.map((source, index) => compile(source, { optLevel: 3 - (index % 4) }).ptx),
  ];
  const expected = compileAll();
  const active = freezePipeline();
  expect(compileAll()).toEqual(expected);
  // A pass that finds nothing to do has not been tested.
  expect(active.size).toBeGreaterThan(0.7 * PIPELINE.length);
});

it('would catch a pass that changes its input', () => {
  const pass = PIPELINE.find((each) => each.triggers?.length === 0 && each.level === 0);
  vi.spyOn(pass, 'transform').mockImplementation((fn) => deepFreeze(fn).blocks[0].instructions.pop());
  expect(() => compile('define void @f() { ret void }')).toThrow(/Cannot delete/);
});
