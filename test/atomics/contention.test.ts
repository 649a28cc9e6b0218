import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { simulate } from '../../index.ts';
import { floatConstant } from '../../ir/floats.ts';
import { BF16, F16, F32, F64 } from '../../ir/types.ts';
import { fromBytes, toBytes } from '../support/bytes.ts';
import { verifiedPtx } from '../support/run.ts';

const UPDATERS = 24;
const CELL_BYTES = 16;
const BLOWS = 12;

/**
 * The first threads each update the value at `offset` once, and record what they found. Each of the
 * others owns one byte beside it, and counts up in it with plain atomic loads and stores.
 */
function contest(type, size, update) {
  return `define ptx_kernel void @k(ptr %cell, ptr %operands, ptr %found, i32 %offset) {
    %id = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
    %updates = icmp ult i32 %id, ${UPDATERS}
    br i1 %updates, label %update, label %neighbour
  update:
    %p = getelementptr i8, ptr %cell, i32 %offset
    %from = getelementptr ${type}, ptr %operands, i32 %id
    %x = load ${type}, ptr %from
    ${update}
    %to = getelementptr ${type}, ptr %found, i32 %id
    store ${type} %old, ptr %to
    ret void
  neighbour:
    %byte = sub i32 %id, ${UPDATERS}
    %mine = getelementptr i8, ptr %cell, i32 %byte
    %distance = sub i32 %byte, %offset
    %inside = icmp ult i32 %distance, ${size}
    br i1 %inside, label %done, label %hammer
  hammer:
    %n = phi i32 [ 0, %neighbour ], [ %next, %hammer ]
    %count = load atomic i8, ptr %mine monotonic, align 1
    %more = add i8 %count, 1
    store atomic i8 %more, ptr %mine monotonic, align 1
    %next = add i32 %n, 1
    %again = icmp ult i32 %next, ${BLOWS}
    br i1 %again, label %hammer, label %done
  done:
    ret void
  }
  declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()`;
}

/** No update is lost if each value that was stored was found by exactly one update, or is the last. */
function expectSerial(ptx, { size, offset, model, initial, operands, seed }) {
  const before = Array.from({ length: CELL_BYTES }, (_, n) => (250 + 37 * n) & 0xff);
  before.splice(offset, size, ...toBytes(initial, size));
  const args = [
    { name: 'cell', type: 'u8', data: before },
    { name: 'operands', type: 'u8', data: operands.flatMap((operand) => toBytes(operand, size)) },
    { name: 'found', type: 'u8', length: UPDATERS * size },
    { name: 'offset', type: 'i32', value: offset },
  ];
  const { buffers } = simulate(
    ptx,
    { kernel: 'k', grid: [1], block: [UPDATERS + CELL_BYTES], args },
    { seed },
  );
  const found = operands.map((_, n) => fromBytes(buffers.found.slice(n * size, (n + 1) * size)));
  const stored = found.map((old, n) => BigInt.asUintN(8 * size, model(old, operands[n])));
  const last = fromBytes(buffers.cell.slice(offset, offset + size));
  expect([...found, last].sort()).toEqual([initial, ...stored].sort());
  const hammered = before.map((byte) => (byte + BLOWS) & 0xff);
  expect(buffers.cell.toSpliced(offset, size)).toEqual(hammered.toSpliced(offset, size));
}

/** Runs at every offset within two words. A narrow value is also tried at a known place in its word. */
function expectAtomic({ type, size, update, model, value, initial = value }, options) {
  for (const alignment of size < 4 ? [size, 4] : [size]) {
    const ptx = verifiedPtx(contest(type, size, update(alignment)), options);
    const values = fc.array(value, { minLength: UPDATERS, maxLength: UPDATERS });
    for (let offset = 0; offset < Math.max(size, 8); offset += alignment) {
      const holds = (initial, operands, seed) =>
        expectSerial(ptx, { size, offset, model, initial, operands, seed });
      fc.assert(fc.property(initial, values, fc.nat(), holds), {
        seed: offset,
        numRuns: 2,
        endOnFailure: true,
      });
    }
  }
}

const readModifyWrite = (operation, type) => (alignment) =>
  `%old = atomicrmw ${operation} ptr %p, ${type} %x seq_cst, align ${alignment}`;

function integers(bits) {
  const edges = [0n, 1n, 2n, -1n, 1n << BigInt(bits - 1), (1n << BigInt(bits - 1)) - 1n];
  const any = fc.noBias(fc.bigInt(0n, (1n << BigInt(bits)) - 1n));
  return fc.oneof(fc.constantFrom(...edges), any, any).map((value) => BigInt.asUintN(bits, value));
}

const integerModels = (signed) => ({
  xchg: (_, x) => x,
  add: (old, x) => old + x,
  sub: (old, x) => old - x,
  and: (old, x) => old & x,
  nand: (old, x) => ~(old & x),
  or: (old, x) => old | x,
  xor: (old, x) => old ^ x,
  max: (old, x) => (signed(old) > signed(x) ? old : x),
  min: (old, x) => (signed(old) < signed(x) ? old : x),
  umax: (old, x) => (old - x > 0n ? old : x),
  umin: (old, x) => (old - x < 0n ? old : x),
  uinc_wrap: (old, x) => (old >= x ? 0n : old + 1n),
  udec_wrap: (old, x) => (old === 0n || old > x ? x : old - 1n),
  usub_cond: (old, x) => (old >= x ? old - x : old),
  usub_sat: (old, x) => (old >= x ? old - x : 0n),
});

const NEW = { mcpu: 'sm_90', mattr: '+ptx84' };
const OLD = { mcpu: 'sm_30' };

describe.each([
  [8, NEW],
  [16, NEW],
  [16, OLD],
  [32, NEW],
  [64, NEW],
  [64, OLD],
  [128, NEW],
])('i%i with %o', (bits, options) => {
  const type = `i${bits}`;
  const common = { type, size: bits / 8 };

  it.each(Object.entries(integerModels((value) => BigInt.asIntN(bits, value))))(
    '%s loses no update and spares its neighbours',
    (operation, model) => {
      expectAtomic(
        { ...common, update: readModifyWrite(operation, type), model, value: integers(bits) },
        options,
      );
    },
  );

  it('cmpxchg fails only on its own value, and says so', () => {
    // The operand's top two bits give the expected value, and its bottom two the desired one.
    const update = (alignment) => `%top = and ${type} %x, ${3n << BigInt(bits - 2)}
      %new = shl ${type} %x, ${bits - 2}
      %pair = cmpxchg ptr %p, ${type} %top, ${type} %new acq_rel acquire, align ${alignment}
      %seen = extractvalue { ${type}, i1 } %pair, 0
      %swapped = extractvalue { ${type}, i1 } %pair, 1
      %equal = icmp eq ${type} %seen, %top
      %agrees = icmp eq i1 %swapped, %equal
      %old = select i1 %agrees, ${type} %seen, ${type} 21`;
    const shift = BigInt(bits - 2);
    const model = (old, x) => (old === (x >> shift) << shift ? x << shift : old);
    const part = fc.noBias(fc.bigInt(0n, 3n));
    const value = fc.tuple(part, part).map(([top, bottom]) => (top << shift) | bottom);
    expectAtomic({ ...common, update, model, value, initial: part.map((top) => top << shift) }, options);
  });
});

const FLOAT_MODELS = {
  xchg: (_, x) => x,
  fadd: (old, x) => old + x,
  fsub: (old, x) => old - x,
  fmax: Math.max,
  fmin: Math.min,
  fmaximum: Math.max,
  fminimum: Math.min,
};

describe.each(
  [
    [F16, 1, NEW],
    [F16, 1, OLD],
    [BF16, 1, NEW],
    [BF16, 1, { mcpu: 'sm_75' }],
    [F32, 1, NEW],
    [F64, 1, NEW],
    [F64, 1, OLD],
    [F16, 2, { mcpu: 'sm_53' }],
    [F32, 2, NEW],
    [F32, 4, NEW],
  ].map(([element, lanes, options]) => [
    lanes > 1 ? `<${lanes} x ${element.name}>` : element.name,
    options,
    element,
    lanes,
  ]),
)('%s with %o', (type, options, element, lanes) => {
  // Sums of these few small integers are exact in every format.
  const encode = (number) => floatConstant(element, number).content;
  const decode = new Map(Array.from({ length: 513 }, (_, n) => [encode(n - 256), n - 256]));
  const width = BigInt(element.bits);
  const pack = (numbers) => numbers.reduceRight((bits, number) => (bits << width) | encode(number), 0n);
  const lane = (bits, n) => decode.get(BigInt.asUintN(element.bits, bits >> (BigInt(n) * width)));
  const value = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: lanes, maxLength: lanes }).map(pack);
  const operations = Object.keys(FLOAT_MODELS).filter((name) => lanes === 1 || name !== 'xchg');

  it.each(operations)('%s loses no update and spares its neighbours', (operation) => {
    const model = (old, x) =>
      pack(Array.from({ length: lanes }, (_, n) => FLOAT_MODELS[operation](lane(old, n), lane(x, n))));
    const size = (lanes * element.bits) / 8;
    expectAtomic({ type, size, update: readModifyWrite(operation, type), model, value }, options);
  });
});
