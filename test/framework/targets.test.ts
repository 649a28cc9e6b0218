import { describe, expect, it } from 'vitest';
import { CompileError, compile } from '../../index.ts';
import { ARCHITECTURES } from '../../ir/ptx/target.ts';
import { thrownBy } from '../support/errors.ts';
import { REDUCE } from '../support/example.ts';
import { assemble, hasPtxas } from '../support/tools.ts';

const headerOf = (source, options) => compile(source, options).ptx.split('\n').slice(0, 3).join(' ');
const EMPTY = 'define void @f() #0 { ret void }';
const FOR_AMPERE = `${EMPTY} attributes #0 = { "target-cpu"="sm_80" "target-features"="+ptx75,+sm_80" }`;
const REDUX = `declare i32 @llvm.nvvm.redux.sync.add(i32, i32)
define i32 @f(i32 %x) {
  %sum = call i32 @llvm.nvvm.redux.sync.add(i32 %x, i32 -1)
  ret i32 %sum
}`;
const MASK =
  'define i32 @f() { %m = call i32 @llvm.nvvm.activemask() ret i32 %m } declare i32 @llvm.nvvm.activemask()';

function errorOf(source, options) {
  return thrownBy(CompileError, () => compile(source, options));
}

describe('the target', () => {
  it.each([
    ['', {}, '.version 6.3 .target sm_75 .address_size 64'],
    [FOR_AMPERE, {}, '.version 7.5 .target sm_80 .address_size 64'],
    [FOR_AMPERE, { mcpu: 'sm_90' }, '.version 7.8 .target sm_90 .address_size 64'],
    [FOR_AMPERE, { mattr: '+ptx70' }, '.version 7.0 .target sm_80 .address_size 64'],
    ['target triple = "nvptx-nvidia-cuda"', { mcpu: 'sm_20' }, '.version 3.2 .target sm_20 .address_size 32'],
    [
      'target triple = "nvptx-nvidia-cuda"',
      { march: 'nvptx64' },
      '.version 6.3 .target sm_75 .address_size 64',
    ],
    [MASK, { mcpu: 'sm_50' }, '.version 6.2 .target sm_50 .address_size 64'],
  ])('comes from the options, the module and the instructions (%#)', (source, options, expected) => {
    expect(headerOf(source, options)).toBe(expected);
  });

  it.each([
    ['', { mcpu: 'sm_99' }, /unknown target sm_99/],
    ['', { mattr: '+ptx99' }, /unknown feature \+ptx99/],
    ['', { mcpu: 'sm_90', mattr: '+ptx70' }, /sm_90 needs PTX 7\.8/],
    ['target triple = "x86_64-linux-gnu"', {}, /for x86_64-linux-gnu, not for NVPTX/],
    ['target triple = "x86_64-linux-gnu"', { march: 'nvptx64' }, /for x86_64-linux-gnu, not for NVPTX/],
    [MASK, { mcpu: 'sm_50', mattr: '+ptx60' }, /activemask.* needs PTX 6\.2/],
  ])('is refused with its cause (%#)', (source, options, message) => {
    expect(errorOf(source, options).message).toMatch(message);
  });

  it('is named, with the place, when an instruction is too new', () => {
    const error = errorOf(REDUX, { fileName: 'reduce.ll' });
    expect(error).toMatchObject({
      file: 'reduce.ll',
      line: 3,
      column: 10,
      help: 'pass -mcpu=sm_80 or newer',
    });
    expect(error.sourceLine).toContain('%sum = call');
    expect(error.reason).toMatch(/^redux\.sync.* needs sm_80, but the target is sm_75$/);
  });

  it('is refused when one instruction needs a version that has dropped another', () => {
    const source = `
      declare i32 @llvm.nvvm.shfl.up.i32(i32, i32, i32)
      define i32 @f(i32 %x, i64 %n) {
        %y = call i32 @llvm.nvvm.shfl.up.i32(i32 %x, i32 1, i32 0)
        %slot = alloca i8, i64 %n
        store volatile i8 0, ptr %slot
        ret i32 %y
      }`;
    expect(errorOf(source, { mcpu: 'sm_70' }).message).toMatch(
      /:4:.*shfl.* no longer exists on sm_70 with PTX 7\.3/,
    );
  });

  it.skipIf(!hasPtxas)('gives PTX that assembles, from sm_30 to sm_121', () => {
    // ptxas 13 knows sm_101 only by its new name, sm_110.
    for (const mcpu of Object.keys(ARCHITECTURES).filter((name) => !/^sm_(2\d|101\w?)$/.test(name))) {
      expect(() => assemble(compile(REDUCE, { mcpu }).ptx), mcpu).not.toThrow();
    }
  });
});
