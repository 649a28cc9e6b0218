import { describe, expect, it } from 'vitest';
import { Effect, SlotKind } from '../../ir/ptx/opcode.ts';
import { MACHINE_MEMBERS } from './members.ts';
import { instructionsOfBody, mnemonicsOfBody } from './support.ts';

const PARAMETERS = 'i32 %x, float %f, i1 %c, ptr %out, ptr addrspace(3) %s, ptr addrspace(1) %g, i64 %h';

function count(body, text, options) {
  return instructionsOfBody(PARAMETERS, body, options).filter((line) => line.includes(text)).length;
}

function twice(type, call) {
  return `%a = call ${type} @llvm.nvvm.${call}
    %b = call ${type} @llvm.nvvm.${call}
    store volatile ${type} %a, ptr %out
    store volatile ${type} %b, ptr %out`;
}

describe.each([
  ['i32', 'read.ptx.sreg.tid.x()', '%tid.x'],
  ['i32', 'read.ptx.sreg.lanemask.lt()', '%lanemask_lt'],
  ['float', 'add.rz.f(float %f, float %f)', 'add.rz'],
  ['i32', 'prmt.f4e(i32 %x, i32 %x, i32 %x)', 'prmt'],
  ['i1', 'isspacep.shared(ptr %out)', 'isspacep'],
])('the pure %s %s', (type, call, text) => {
  it('is merged', () => expect(count(twice(type, call), text)).toBe(1));
  it('is dropped if unused', () => expect(count(`call ${type} @llvm.nvvm.${call}`, text)).toBe(0));
});

describe.each([
  ['i32', 'read.ptx.sreg.clock()', '%clock'],
  ['i64', 'read.ptx.sreg.globaltimer()', '%globaltimer'],
  ['i32', 'read.ptx.sreg.smid()', '%smid'],
  ['i32', 'read.ptx.sreg.warpid()', '%warpid'],
  ['i32', 'activemask()', 'activemask'],
  ['i32', 'shfl.sync.down.i32(i32 -1, i32 %x, i32 1, i32 31)', 'shfl'],
  ['i32', 'vote.ballot.sync(i32 -1, i1 %c)', 'vote'],
  ['i1', 'mbarrier.test.wait.shared(ptr addrspace(3) %s, i64 %h)', 'test_wait'],
])('the impure %s %s', (type, call, text) => {
  it('is not merged', () => expect(count(twice(type, call), text)).toBe(2));
  it('is kept if unused', () => expect(count(`call ${type} @llvm.nvvm.${call}`, text)).toBe(1));

  it('stays in its loop', () => {
    const lines = instructionsOfBody(
      PARAMETERS,
      `entry: store volatile i16 1, ptr %out
        br label %loop
      loop:
        store volatile i32 777, ptr %out
        %a = call ${type} @llvm.nvvm.${call}
        store volatile ${type} %a, ptr addrspace(1) %g
        br i1 %c, label %loop, label %done
      done:`,
    );
    const position = (part) => lines.findIndex((line) => line.includes(part));
    expect(position(text)).toBeGreaterThan(position('777'));
    expect(position('777')).toBeGreaterThan(0);
  });

  it('does not sink into the branch that uses it', () => {
    const lines = instructionsOfBody(
      PARAMETERS,
      `%a = call ${type} @llvm.nvvm.${call}
        br i1 %c, label %use, label %done
      use:
        store volatile ${type} %a, ptr %out
        br label %done
      done:`,
    );
    const position = (part) => lines.findIndex((line) => line.includes(part));
    expect(position(text)).toBeGreaterThanOrEqual(0);
    expect(position(text)).toBeLessThan(position('@'));
  });
});

describe('memory', () => {
  it.each([
    ['barrier.cta.sync.aligned.all(i32 0)', 'bar.sync'],
    ['bar.warp.sync(i32 -1)', 'bar.warp.sync'],
    ['membar.gl()', 'membar.gl'],
    ['cp.async.wait.group(i32 0)', 'cp.async.wait_group'],
    ['fence.proxy.async()', 'fence.proxy.async'],
    ['griddepcontrol.wait()', 'griddepcontrol.wait'],
  ])('is read anew after %s', (call, mnemonic) => {
    const mnemonics = mnemonicsOfBody(
      PARAMETERS,
      `%a = load i32, ptr addrspace(3) %s, align 8
      call void @llvm.nvvm.${call}
      %next = getelementptr i32, ptr addrspace(3) %s, i32 1
      %b = load i32, ptr addrspace(3) %next
      %again = load i32, ptr addrspace(3) %s, align 8
      %ab = add i32 %a, %b
      %sum = add i32 %ab, %again
      store i32 %sum, ptr %out`,
    );
    // The two later loads become one vector. Had the first been reused, the other would stand alone.
    expect(mnemonics.slice(0, 3)).toEqual(['ld.shared.b32', mnemonic, 'ld.shared.v2.b32']);
  });

  it('is loaded from tensor memory, then awaited, and only then used', () => {
    const body = `%a = call i32 @llvm.nvvm.tcgen05.ld.32x32b.x1(ptr addrspace(6) %t, i1 false)
      call void @llvm.nvvm.tcgen05.wait.ld()
      %b = add i32 %a, 1
      store i32 %b, ptr %out`;
    const mnemonics = mnemonicsOfBody('ptr addrspace(6) %t, ptr %out', body, { mcpu: 'sm_100a' });
    expect(mnemonics.map((name) => name.split('.sync')[0])).toEqual([
      'tcgen05.ld',
      'tcgen05.wait::ld',
      'add.s32',
      'st.b32',
    ]);
  });
});

describe('the table', () => {
  const lacking = (effect, applies) => {
    const rows = MACHINE_MEMBERS.map(({ row }) => row).filter(applies);
    expect(rows.length).toBeGreaterThan(0);
    return rows.filter(({ effects }) => (effects & effect) === 0).map(({ name }) => name);
  };

  it('marks every instruction that involves other threads', () => {
    const isShared = ({ name }) => /\.(sync|aligned)\b|^(bar|shfl|vote|activemask)/.test(name);
    expect(lacking(Effect.Convergent, isShared)).toEqual([]);
  });

  it('keeps every instruction that has no result', () => {
    expect(lacking(Effect.Writes | Effect.Volatile, ({ results }) => results.length === 0)).toEqual([]);
  });

  it('lets no instruction with an address float', () => {
    const hasAddress = ({ leading, holes }) =>
      [leading, ...holes.map((hole) => hole.following)].join().includes('[');
    expect(
      lacking(
        Effect.Any,
        (row) => hasAddress(row) || row.slots.some(({ kind }) => kind === SlotKind.Address),
      ),
    ).toEqual([]);
  });
});

describe('the range of a special register', () => {
  const masked = (register, mask) =>
    count(
      `%a = call i32 @llvm.nvvm.read.ptx.sreg.${register}()
      %b = and i32 %a, ${mask}
      store i32 %b, ptr %out`,
      'and.b32',
    );

  it.each([
    ['tid.x', 1023],
    ['tid.z', 63],
    ['ntid.x', 2047],
    ['ntid.z', 127],
    ['laneid', 31],
    ['ctaid.y', 65535],
    ['nctaid.x', 2 ** 31 - 1],
  ])('%s needs just the bits of %d', (register, mask) => {
    expect(masked(register, mask)).toBe(0);
    expect(masked(register, mask >> 1)).toBe(1);
  });
});
