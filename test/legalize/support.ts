/** Runs a snippet of IR on rows of bit patterns, and makes the rows. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { fromBytes, toBytes } from '../support/bytes.ts';
import { runKernel, verifiedPtx } from '../support/run.ts';

/** The bytes that each operand and each result has to itself. */
const SLOT = 64;

/** `body` computes `%r` from `%a`, `%b` and `%c`. `%out` points at the result's slot. */
function kernel({ operands, result, body, declarations = '', attributes = '' }) {
  const loads = operands.map(
    (type, n) => `
      %p${n} = getelementptr [${operands.length} x [${SLOT} x i8]], ptr %inputs, i32 %row, i32 ${n}
      %${'abc'[n]} = load ${type}, ptr %p${n}, align 16`,
  );
  return `${declarations}
    declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    define ptx_kernel void @k(ptr %inputs, ptr %outputs) ${attributes} {
    entry:
      %row = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
      %out = getelementptr [${SLOT} x i8], ptr %outputs, i32 %row ${loads.join('')}
      ${body}
      ${result ? `store ${result} %r, ptr %out, align 16` : ''}
      ret void
    }`;
}

/** The bits of the result's slot for each row of operands. */
export function evaluate(snippet, rows, options = {}) {
  const args = [
    { name: 'inputs', type: 'u8', data: rows.flat().flatMap((bits) => toBytes(bits, SLOT)) },
    { name: 'outputs', type: 'u8', length: rows.length * SLOT },
  ];
  const launch = { kernel: 'k', grid: [1], block: [rows.length], args };
  const { outputs } = runKernel(kernel(snippet), launch, { mcpu: 'sm_90', ...options }).buffers;
  return rows.map((_, n) => fromBytes(outputs.slice(n * SLOT, (n + 1) * SLOT)));
}

/** Rows for which the oracle gives undefined are poison or undefined behaviour, and are left out. */
export function expectOracle(snippet, rows, oracle, options = {}) {
  const defined = rows.filter((row) => oracle(...row) !== undefined);
  const show = (row, bits) => `${row.map((operand) => operand.toString(16))}: ${bits.toString(16)}`;
  const shown = evaluate(snippet, defined, options).map((bits, n) => show(defined[n], bits));
  expect(shown, snippet.body).toEqual(defined.map((row) => show(row, oracle(...row))));
}

export function ptxOf(snippet, options = {}) {
  return verifiedPtx(kernel(snippet), { mcpu: 'sm_90', ...options });
}

export function operation(name, type, result = type) {
  return { operands: [type, type], result, body: `%r = ${name} ${type} %a, %b` };
}

export function conversion(name, from, to) {
  return { operands: [from], result: to, body: `%r = ${name} ${from} %a to ${to}` };
}

function mangle(type) {
  const names = { fp128: 'f128', ptr: 'p0', half: 'f16', bfloat: 'bf16', float: 'f32', double: 'f64' };
  return type
    .replace(/<(\d+) x (\w+)>/, 'v$1$2')
    .replace(/half|bfloat|float|double|fp128|ptr/, (name) => names[name]);
}

/** `constants` are further arguments, such as `i1 false`. */
export function intrinsic(name, operands, result = operands[0], constants = [], flags = '') {
  const callee = `${result} @llvm.${name}.${mangle(operands[0])}`;
  const given = [...operands.map((type, n) => `${type} %${'abc'[n]}`), ...constants];
  const declarations = `declare ${callee}(${given.map((argument) => argument.replace(/ \S+$/, ''))})`;
  return { operands, result, declarations, body: `%r = call ${flags} ${callee}(${given})` };
}

export const ones = (bits) => (1n << BigInt(bits)) - 1n;

/** Bit patterns that favour the edges of the range, carries, and ties in rounding. */
export function integers(bits) {
  const position = fc.bigInt(0n, BigInt(bits - 1));
  const nearby = fc.bigInt(-1n, 1n);
  return fc
    .oneof(
      fc.constantFrom(0n, 1n, -1n, ones(bits - 1), ones(bits - 1) + 1n),
      position,
      fc.tuple(position, nearby).map(([shift, step]) => (1n << shift) + step),
      fc
        .tuple(position, fc.constantFrom(8n, 11n, 24n, 53n), nearby)
        .map(([shift, digits, step]) => (1n << shift) + (1n << (shift - digits)) + step),
      fc.tuple(fc.bigInt(-ones(bits), ones(bits)), position).map(([value, shift]) => value >> shift),
      fc.bigInt(0n, ones(bits)),
    )
    .map((value) => BigInt.asUintN(bits, value));
}

export function sample(...columns) {
  return fc.sample(fc.tuple(...columns), { seed: 1, numRuns: 64 });
}

export function lanesOf(bits, width, count) {
  return Array.from({ length: count }, (_, n) => BigInt.asUintN(width, bits >> BigInt(n * width)));
}

export function fromLanes(lanes, width) {
  return lanes.reduceRight((above, lane) => (above << BigInt(width)) | BigInt.asUintN(width, lane), 0n);
}
