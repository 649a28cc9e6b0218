import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compile, definePass, Op, PIPELINE } from '../../index.ts';
import { readModule } from '../../ir/llvm/read.ts';
import { chooseTarget } from '../../passes/choose-target.ts';
import { languagesOf } from '../../passes/languages.ts';

const EXAMPLE = readFileSync('examples/warp-reduce.ll');
const functionPasses = PIPELINE.filter((pass) => 'transform' in pass);

describe('the pipeline', () => {
  it('runs each pass after those that it relies on', () => {
    expect(() => languagesOf(functionPasses)).not.toThrow();
    expect(() => languagesOf(functionPasses.toReversed())).toThrow(/must come after a pass that removes/);
  });

  it('names each pass once', () => {
    expect(new Set(PIPELINE.map(({ name }) => name)).size).toBe(PIPELINE.length);
  });

  it('dumps and times the passes that are asked for', () => {
    const { dumps, timings } = compile(EXAMPLE, { printAfter: ['lower-getelementptr'], timePasses: true });
    expect(dumps).toMatchObject([
      { pass: 'lower-getelementptr', functionName: 'warp_reduce', changed: true },
    ]);
    expect(dumps[0].text).toContain('ptradd');
    expect([...timings.keys()]).toContain('select-instructions');
    expect([...timings.keys()]).not.toContain('lower-switch');
  });

  it('gives the same bytes whatever was compiled before', () => {
    const { ptx } = compile(EXAMPLE);
    compile(EXAMPLE, { mcpu: 'sm_120', optLevel: 3 });
    expect(() => compile('define void @f() { ret i32 }')).toThrow();
    expect(compile(EXAMPLE).ptx).toBe(ptx);
  });
});

describe('a pass', () => {
  const module = readModule(EXAMPLE, 'example.ll');
  const context = { module, target: chooseTarget(module, {}), options: {} };
  const fn = module.symbols.get('warp_reduce').readBody();
  const visiting = (op, rewrite) => definePass({ name: 'test', summary: '', visits: [op], rewrite });

  it('returns the very same function if it changes nothing', () => {
    expect(visiting(Op.FAdd, () => undefined).transform(fn, context)).toBe(fn);
  });

  it('shares the blocks that it leaves alone', () => {
    const changed = visiting(Op.Load, (load, build) => build.copy(load, {})).transform(fn, context);
    expect(changed.blocks.filter((block) => !fn.blocks.includes(block))).toHaveLength(1);
  });
});
