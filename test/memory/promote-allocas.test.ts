import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fuzzing } from '../support/fuzzing.ts';
import { runKernel } from '../support/run.ts';

function kernel(body) {
  return `define ptx_kernel void @k(ptr %data) {\nentry:\n${body}\nret void\n}`;
}

function run(body, type, data, options) {
  const launch = { kernel: 'k', grid: [1], block: [1], args: [{ name: 'data', type, data }] };
  const { ptx, buffers } = runKernel(kernel(body), launch, options);
  return { values: buffers.data, usesStack: ptx.includes('.local'), ptx };
}

const SLOT_BYTES = 24;
const BYTES = Array.from({ length: 4 * SLOT_BYTES }, (_, n) => (n * 37 + 11) & 0xff);
// biome-ignore format: a table
const TYPES = [
  ['i8', 1], ['i16', 2], ['i24', 3], ['i32', 4], ['i64', 8], ['i128', 16],
  ['half', 2], ['float', 4], ['double', 8], ['ptr', 8],
  ['<2 x half>', 4], ['<4 x i8>', 4], ['<3 x float>', 12], ['{ i32, float }', 8], ['[3 x i16]', 6],
];

/** Three stack slots and the buffer's last quarter are four regions of one array of bytes. */
const REGIONS = ['%slot0', '%slot1', '%slot2', '%outside'];
const place = fc.record({ region: fc.nat(3), offset: fc.nat(SLOT_BYTES) });
const step = fc.record({
  kind: fc.constantFrom('typed', 'typed', 'move', 'fill'),
  type: fc.constantFrom(...TYPES),
  length: fc.nat(SLOT_BYTES),
  to: place,
  from: place,
});

/** The IR of a step, which is also done to `memory`. */
function perform({ kind, type: [type, typeSize], length, to, from }, n, memory) {
  const size = kind === 'typed' ? typeSize : length;
  const [target, source] = [to, from].map(({ region, offset }) => {
    const within = offset % (SLOT_BYTES - size + 1);
    return {
      address: `getelementptr i8, ptr ${REGIONS[region]}, i32 ${within}`,
      at: region * SLOT_BYTES + within,
    };
  });
  if (kind === 'fill') memory.fill(memory[source.at] ?? 0, target.at, target.at + size);
  else memory.copyWithin(target.at, source.at, source.at + size);
  const actions = {
    typed: `%v${n} = load ${type}, ptr %from${n}, align 1\nstore ${type} %v${n}, ptr %to${n}, align 1`,
    move: `call void @llvm.memmove.p0.p0.i32(ptr %to${n}, ptr %from${n}, i32 ${size}, i1 false)`,
    fill: `%v${n} = load i8, ptr %from${n}
      call void @llvm.memset.p0.i32(ptr %to${n}, i8 %v${n}, i32 ${size}, i1 false)`,
  };
  return `%to${n} = ${target.address}\n%from${n} = ${source.address}\n${actions[kind]}`;
}

it('keeps every byte through overlapping accesses of mixed types, copies and fills', () => {
  const slots = [0, 1, 2];
  const copy = (to, from) =>
    `call void @llvm.memcpy.p0.p0.i32(ptr align 8 ${to}, ptr align 8 ${from}, i32 ${SLOT_BYTES}, i1 false)`;
  const holds = (steps) => {
    const memory = [...BYTES];
    const body = [
      ...slots.map((n) => `%slot${n} = alloca [${SLOT_BYTES} x i8], align 8`),
      ...slots.map((n) => `%home${n} = getelementptr i8, ptr %data, i32 ${n * SLOT_BYTES}`),
      `%outside = getelementptr i8, ptr %data, i32 ${3 * SLOT_BYTES}`,
      ...slots.map((n) => copy(`%slot${n}`, `%home${n}`)),
      ...steps
        .filter(({ kind, length }) => kind !== 'fill' || length > 0)
        .map((one, n) => perform(one, n, memory)),
      ...slots.map((n) => copy(`%home${n}`, `%slot${n}`)),
    ];
    expect(run(body.join('\n'), 'u8', BYTES)).toMatchObject({ values: memory, usesStack: false });
  };
  fc.assert(fc.property(fc.array(step, { maxLength: 8 }), holds), fuzzing(60));
});

it('gives each variable its latest value on any path, irreducible loops included', () => {
  const [BLOCKS, VARIABLES, STEPS] = [8, 4, 30];
  const variable = fc.nat(VARIABLES - 1);
  const block = fc.record({
    assignments: fc.array(fc.tuple(variable, variable), { maxLength: 2 }),
    successors: fc.array(fc.nat(BLOCKS - 1), { minLength: 1, maxLength: 3 }),
  });
  const printBlock = ({ assignments, successors }, b) => `b${b}:
    ${assignments
      .map(
        ([to, from], n) => `%x${b}.${n} = load i32, ptr %v${from}
      %y${b}.${n} = mul i32 %x${b}.${n}, ${2 * b + 3}
      store i32 %y${b}.${n}, ptr %v${to}`,
      )
      .join('\n')}
    %fuel${b} = load i32, ptr %fuel
    %less${b} = sub i32 %fuel${b}, 1
    store i32 %less${b}, ptr %fuel
    %way${b} = urem i32 %less${b}, ${successors.length}
    %empty${b} = icmp eq i32 %less${b}, 0
    %choice${b} = select i1 %empty${b}, i32 -1, i32 %way${b}
    switch i32 %choice${b}, label %exit
      [ ${successors.map((to, n) => `i32 ${n}, label %b${to}`).join(' ')} ]`;
  const holds = (blocks) => {
    const initial = [2, 3, 5, 7];
    const expected = [...initial];
    for (let b = 0, fuel = STEPS; fuel > 0; b = blocks[b].successors[--fuel % blocks[b].successors.length]) {
      for (const [to, from] of blocks[b].assignments) expected[to] = Math.imul(expected[from], 2 * b + 3);
    }
    const body = [
      ...initial.map((value, n) => `%v${n} = alloca i32\nstore i32 ${value}, ptr %v${n}`),
      '%fuel = alloca i32\n%steps = load i32, ptr %data\nstore i32 %steps, ptr %fuel\nbr label %b0',
      ...blocks.map(printBlock),
      'exit:',
      ...initial.map(
        (_, n) => `%r${n} = load i32, ptr %v${n}
          %to${n} = getelementptr i32, ptr %data, i32 ${n}
          store i32 %r${n}, ptr %to${n}`,
      ),
    ];
    expect(run(body.join('\n'), 'i32', [STEPS, 0, 0, 0])).toMatchObject({
      values: expected,
      usesStack: false,
    });
  };
  fc.assert(fc.property(fc.array(block, { minLength: BLOCKS, maxLength: BLOCKS }), holds), fuzzing(100));
});

it('carries a value that is first written late in a loop to the next iteration', () => {
  const body = `%last = alloca i32
    br label %head
  head:
    %i = phi i32 [ 0, %entry ], [ %next, %latch ]
    %first = icmp eq i32 %i, 0
    br i1 %first, label %write, label %read
  write:
    store i32 41, ptr %last
    br label %latch
  read:
    %seen = load i32, ptr %last
    store i32 %seen, ptr %data
    br label %latch
  latch:
    %next = add i32 %i, 1
    %more = icmp ult i32 %next, 3
    br i1 %more, label %head, label %done
  done:`;
  expect(run(body, 'i32', [0])).toMatchObject({ values: [41], usesStack: false });
});

it('keeps the written bytes of an integer whose other bytes were never written', () => {
  const body = `%slot = alloca i64
    %x = load i16, ptr %data
    %third = getelementptr i16, ptr %slot, i32 2
    store i16 %x, ptr %third
    %all = load i64, ptr %slot
    store i64 %all, ptr %data`;
  expect(run(body, 'u16', [1234, 0, 0, 0]).values[2]).toBe(1234);
});

it('follows addresses through other slots, copies and casts, and still knows their memory', () => {
  const body = `%value = alloca i32
    %closure = alloca { ptr, ptr }
    %copy = alloca { ptr, ptr }
    %this = alloca ptr
    call void @llvm.lifetime.start.p0(i64 4, ptr %value)
    %local = addrspacecast ptr %value to ptr addrspace(5)
    store i32 20, ptr addrspace(5) %local
    store ptr %value, ptr %closure
    %second = getelementptr ptr, ptr %closure, i32 1
    store ptr %data, ptr %second
    call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %closure, i64 16, i1 false)
    store ptr %copy, ptr %this
    %self = load ptr, ptr %this
    %from = load ptr, ptr %self
    %field = getelementptr ptr, ptr %self, i32 1
    %to = load ptr, ptr %field
    %x = load i32, ptr %from
    store i32 %x, ptr %to`;
  const { ptx, ...outcome } = run(body, 'i32', [0]);
  expect(outcome).toEqual({ values: [20], usesStack: false });
  expect(ptx).toContain('st.global');
});

const PAIR =
  '%slot = alloca [2 x i32]\nstore [2 x i32] [i32 7, i32 9], ptr %slot\n%index = load i32, ptr %data';

it.each([
  ['is indexed by a variable', '%p = getelementptr i32, ptr %slot, i32 %index\n%x = load i32, ptr %p', 9, {}],
  ['has a volatile access', '%x = load volatile i32, ptr %slot', 7, {}],
  [
    'lets its address out',
    'store ptr %slot, ptr %data\n%p = load volatile ptr, ptr %data\n%x = load i32, ptr %p',
    7,
    {},
  ],
  ['is compiled at -O0', '%x = load i32, ptr %slot', 7, { optLevel: 0 }],
])('leaves a slot in memory if it %s', (_, read, expected, options) => {
  const { values, usesStack } = run(`${PAIR}\n${read}\nstore i32 %x, ptr %data`, 'i32', [1, 0], options);
  expect([values[0], usesStack]).toEqual([expected, true]);
});
