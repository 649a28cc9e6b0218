import { expect, it } from 'vitest';
import { intrinsic, operation, ptxOf } from './support.ts';

it.each([
  [
    'an unknown intrinsic',
    intrinsic('frobnicate', ['i32']),
    /:\d+:\d+: error: unknown intrinsic llvm\.frobnicate\.i32/,
  ],
  [
    'mixed operand types',
    intrinsic('smin', ['i32', 'i64']),
    /does not have the signature \(i32, i64\) -> i32/,
  ],
  [
    'a missing operand',
    intrinsic('fma', ['float', 'float']),
    /help: it has the form float, float, float -> float/,
  ],
  ['a float where an integer belongs', intrinsic('ctpop', ['float']), /does not have the signature/],
  [
    'a variable where a constant belongs',
    intrinsic('is.fpclass', ['float', 'i32'], 'i1'),
    /needs a constant/,
  ],
  ['a variable hint', intrinsic('ctlz', ['i32', 'i1']), /needs a constant/],
  ['one result in a struct', intrinsic('ctpop', ['i32'], '{ i32 }'), /only for several results/],
  ['an odd number of bytes to swap', intrinsic('bswap', ['i24']), /even number of bytes/],
  ['an exact sine', intrinsic('sin', ['float']), /help: pass --link libdevice\.10\.bc/],
  ['a double exponential', intrinsic('exp', ['double'], 'double', [], 'afn'), /--link libdevice/],
  [
    'a masked load of bits',
    intrinsic('masked.load', ['ptr', '<8 x i1>', '<8 x i1>'], '<8 x i1>'),
    /cannot mask/,
  ],
  ['a sum of fp128', operation('fadd', 'fp128'), /no arithmetic on fp128/],
  ['a root of fp128', intrinsic('sqrt', ['fp128']), /no arithmetic on fp128/],
  ['a huge vector', operation('mul', '<1024 x i4096>'), /limited to 524288 bits/],
  ['a huge aggregate', { operands: ['[100000 x i32]'], body: '' }, /limited to 65536 members/],
])('refuses %s', (_what, snippet, message) => {
  expect(() => ptxOf(snippet)).toThrow(message);
});
