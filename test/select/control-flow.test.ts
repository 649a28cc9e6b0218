import { describe, expect, it } from 'vitest';
import { sizeCost } from '../../index.ts';
import { int, mnemonicsOf, outputOf, TRIPLE } from '../support/kernels.ts';

const kernel = (body) =>
  `${TRIPLE} define ptx_kernel void @k(ptr %out, i32 %n) {\nentry:\n${body}\nret void\n}`;
const run = (body, n, options) => outputOf(kernel(body), { args: [int(n)], ...options })[0];

describe.each([0, 2])('at -O%i', (optLevel) => {
  it('rotates the parameters of a loop all at once', () => {
    const body = `
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %a = phi i32 [ 1, %entry ], [ %b, %loop ]
        %b = phi i32 [ 2, %entry ], [ %c, %loop ]
        %c = phi i32 [ 3, %entry ], [ %a, %loop ]
        %next = add i32 %i, 1
        %again = icmp slt i32 %i, %n
        br i1 %again, label %loop, label %done
      done:
        %tens = mul i32 %a, 10
        %digits = add i32 %tens, %b
        store i32 %digits, ptr %out`;
    expect([0, 1, 2, 3].map((n) => run(body, n, { optLevel }))).toEqual([12, 23, 31, 12]);
  });

  it("keeps a counter's old value for after the loop", () => {
    const body = `
        br label %loop
      loop:
        %i = phi i32 [ 0, %entry ], [ %next, %loop ]
        %next = add i32 %i, 3
        %again = icmp slt i32 %next, %n
        br i1 %again, label %loop, label %done
      done:
        store i32 %i, ptr %out`;
    expect(run(body, 10, { optLevel })).toBe(9);
  });

  it('takes a branch whose two ways meet at once', () => {
    const body = `
        %c = icmp eq i32 %n, 0
        br i1 %c, label %a, label %b
      a:
        br label %join
      b:
        br label %join
      join:
        store i32 4, ptr %out`;
    expect(run(body, 0, { optLevel })).toBe(4);
  });

  it('runs a loop that has two entries', () => {
    const body = `
        %odd = trunc i32 %n to i1
        br i1 %odd, label %double, label %increment
      increment:
        %x = phi i32 [ %n, %entry ], [ %doubled, %double ]
        %incremented = add i32 %x, 1
        br label %double
      double:
        %y = phi i32 [ %n, %entry ], [ %incremented, %increment ]
        %doubled = shl i32 %y, 1
        %again = icmp slt i32 %doubled, 20
        br i1 %again, label %increment, label %done
      done:
        store i32 %doubled, ptr %out`;
    expect([2, 5].map((n) => run(body, n, { optLevel }))).toEqual([30, 22]);
  });
});

it('jumps through a table for a dense switch, where the target has one', () => {
  const keys = [3, 4, 5, 7, 8, 9, 10];
  const body = `
      switch i32 %n, label %done [ ${keys.map((key) => `i32 ${key}, label %case${key}`).join(' ')} ]
    ${keys.map((key) => `case${key}:\n store i32 ${key * 11}, ptr %out\n br label %done`).join('\n')}
    done:`;
  expect(mnemonicsOf(kernel(body))).toContain('brx.idx');
  expect(mnemonicsOf(kernel(body), { mcpu: 'sm_20' })).not.toContain('brx.idx');
  expect([-1, 2, 3, 6, 10, 11].map((n) => run(body, n))).toEqual([0, 0, 33, 0, 110, 0]);
});

it('guards the arms of a branch under the size model, and only there', () => {
  const body = `
      %small = icmp slt i32 %n, 5
      br i1 %small, label %a, label %b
    a:
      store i32 1, ptr %out
      br label %join
    b:
      store volatile i32 2, ptr %out
      br label %join
    join:`;
  expect(mnemonicsOf(kernel(body))).toContain('bra');
  expect(mnemonicsOf(kernel(body), { costModel: sizeCost }).filter((name) => name.startsWith('bra'))).toEqual(
    [],
  );
  expect([4, 5].map((n) => run(body, n, { costModel: sizeCost }))).toEqual([1, 2]);
});
