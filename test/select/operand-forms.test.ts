import { describe, expect, it } from 'vitest';
import { machineCost } from '../../index.ts';
import { instructionsOf, int, outputOf, TRIPLE } from '../support/kernels.ts';

const SHUFFLE = `
  declare i32 @llvm.nvvm.shfl.sync.down.i32(i32, i32, i32, i32)
  define i32 @f(i32 %x) {
    %y = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %x, i32 16, i32 31)
    %z = call i32 @llvm.nvvm.shfl.sync.down.i32(i32 -1, i32 %y, i32 8, i32 31)
    ret i32 %z
  }`;

const starting = (prefix, source, options) =>
  instructionsOf(source, options).filter((line) => line.startsWith(prefix));
const constantsOf = (line) =>
  line
    .split(', ')
    .slice(2)
    .map((operand) => (operand[0] === '%' ? 'register' : operand));

describe('the cost model', () => {
  it('takes immediates while they are free', () => {
    expect(starting('shfl', SHUFFLE).map(constantsOf)).toEqual([
      ['16', '31', '-1'],
      ['8', '31', '-1'],
    ]);
    expect(starting('mov', SHUFFLE)).toEqual([]);
  });

  it('moves them to shared registers when they are dear', () => {
    const costModel = { ...machineCost, name: 'dear immediates', immediate: () => 10 };
    expect(starting('shfl', SHUFFLE, { costModel }).flatMap(constantsOf)).toEqual(
      new Array(6).fill('register'),
    );
    const moved = starting('mov', SHUFFLE, { costModel }).map((line) => line.split(', ')[1]);
    expect(moved.sort()).toEqual(['-1', '16', '31', '8']);
  });

  it('prices each slot by itself', () => {
    const immediate = (_, user, slot) => (user.name.startsWith('shfl') && slot === 0 ? 10 : 0);
    const [first] = starting('shfl', SHUFFLE, { costModel: { ...machineCost, immediate } });
    expect(constantsOf(first)).toEqual(['16', '31', 'register']);
  });
});

describe('an address', () => {
  const load = (base, offset) => `
    @table = addrspace(3) global [64 x i32] undef
    define i32 @f(ptr addrspace(3) %p) {
      %q = getelementptr i8, ptr addrspace(3) ${base}, i64 ${offset}
      %x = load i32, ptr addrspace(3) %q
      ret i32 %x
    }`;

  it.each([0, 2])('absorbs a constant offset at -O%i', (optLevel) => {
    expect(starting('ld.shared', load('%p', 12), { optLevel })[0]).toMatch(/\[%rd\d+\+12\]/);
    expect(starting('ld.shared', load('@table', 12), { optLevel })[0]).toMatch(/\[table\+12\]/);
  });

  it('adds an offset that does not fit 32 bits', () => {
    expect(starting('add', load('%p', 2 ** 32))).toHaveLength(1);
  });

  it('reaches back with a negative offset', () => {
    const source = `${TRIPLE}
      define ptx_kernel void @k(ptr %out, i32 %i) {
        %p = getelementptr i32, ptr %out, i32 %i
        %q = getelementptr i32, ptr %p, i32 -2
        store i32 7, ptr %q
        ret void
      }`;
    expect(outputOf(source, { length: 3, args: [int(3)] })).toEqual([0, 7, 0]);
  });
});

it('keeps a folded constant in a register if the slot would refuse it', () => {
  const source = `
    declare void @llvm.nvvm.barrier.cta.sync.aligned.all(i32)
    define void @f() {
      %id = add i32 90, 9
      call void @llvm.nvvm.barrier.cta.sync.aligned.all(i32 %id)
      ret void
    }`;
  expect(starting('bar', source)[0]).toMatch(/ %r\d+$/);
});
