import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { compile } from '../../passes/compile.ts';
import { PIPELINE } from '../../passes/pipeline.ts';
import { fuzzing } from '../support/fuzzing.ts';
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

it('compiles deep-frozen IR to the same PTX', () => {
  const sources = fc.sample(programs, fuzzing(6)).map((program) => writeProgram(program).source);
  const compileAll = () => sources.map((source, index) => compile(source, { optLevel: 3 - (index % 4) }).ptx);
  const expected = compileAll();
  const active = freezePipeline();
  expect(compileAll()).toEqual(expected);
  expect(active.size).toBeGreaterThan(PIPELINE.length / 3);
});

it('would catch a pass that changes its input', () => {
  const pass = PIPELINE.find((each) => each.triggers?.length === 0 && each.level === 0);
  vi.spyOn(pass, 'transform').mockImplementation((fn) => deepFreeze(fn).blocks[0].instructions.pop());
  expect(() => compile('define void @f() { ret void }')).toThrow(/Cannot delete/);
});
