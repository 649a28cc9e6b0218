/**
 * Random kernels that are free of undefined behaviour, poison and races, and so have one right result.
 * A program is a tree of statements, which fast-check shrinks by dropping some.
 */
import fc from 'fast-check';
import { CONTROL } from './control.ts';
import { EXPRESSIONS } from './expressions.ts';
import { ACCESSES, REGION } from './memory.ts';
import { Dice, INPUTS, THREADS, Writer } from './writer.ts';

const SIMPLE = { integer: 24, float: 5, convert: 3, contractible: 1, overflow: 1 };
const MEMORY = { access: 9, run: 4, transfer: 1, atomic: 1, vector: 1 };
const COMPOUND = { branch: 4, choose: 1, loop: 5, tangle: 1, call: 2, leave: 1 };

const seed = fc.noShrink(fc.noBias(fc.integer()));

function kindsOf(...tables) {
  const kinds = tables.flatMap(Object.entries).flatMap(([kind, weight]) => Array(weight).fill(kind));
  return fc.noShrink(fc.noBias(fc.constantFrom(...kinds)));
}

function statements(maxLength, depth) {
  const simple = fc.record({ kind: kindsOf(SIMPLE, MEMORY), seed });
  if (depth === 0) return fc.array(simple, { maxLength, size: 'max' });
  const inner = statements(5, depth - 1);
  const compound = fc.record({ kind: kindsOf(COMPOUND), seed, first: inner, second: inner });
  const statement = fc.oneof({ arbitrary: simple, weight: 4 }, { arbitrary: compound, weight: 1 });
  return fc.array(statement, { maxLength, size: 'max' });
}

export const programs = fc.noBias(fc.record({ seed, body: statements(30, 3) }));

const REGION_TYPE = `[${REGION} x i8]`;

/** Gives the thread its share of each buffer, and fills its local and shared regions from the global one. */
function prologue(dice) {
  const table = Array.from({ length: REGION / 4 }, () => `i32 ${dice.word()}`);
  return `
@shared = internal addrspace(3) global [${THREADS} x ${REGION_TYPE}] undef, align 16
@constant = internal addrspace(4) constant [${table.length} x i32] [${table.join(', ')}], align 16
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

define ptx_kernel void @k(ptr noalias readonly %allIntegers, ptr %allReals, ptr %allOut, ptr %memory) {
prologue:
  %local = alloca ${REGION_TYPE}, align 16
  %small = alloca [32 x i8], align 16
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %integers = getelementptr [${INPUTS} x i64], ptr %allIntegers, i32 %thread
  %reals = getelementptr [${INPUTS} x double], ptr %allReals, i32 %thread
  %out = getelementptr i128, ptr %allOut, i32 %thread
  %global = getelementptr [4 x ${REGION_TYPE}], ptr %memory, i32 %thread
  %shared = getelementptr ${REGION_TYPE}, ptr addrspace(3) @shared, i32 %thread
  %genericShared = addrspacecast ptr addrspace(3) %shared to ptr
  ${mirror((own, home) => [own, home], true)}
  br label %entry`;
}

const MIRRORS = [
  ['%local', REGION],
  ['%genericShared', REGION],
  ['%small', 32],
];

/** Copies between the regions that are not global and their homes in global memory. */
function mirror(order, definesHomes) {
  const lines = MIRRORS.flatMap(([own, size], index) => {
    const [target, source] = order(own, `%home${index}`);
    const home = `%home${index} = getelementptr ${REGION_TYPE}, ptr %global, i32 ${index + 1}`;
    const ends = `ptr align 16 ${target}, ptr align 16 ${source}`;
    const copy = `call void @llvm.memcpy.p0.p0.i32(${ends}, i32 ${size}, i1 false)`;
    return definesHomes ? [home, copy] : [copy];
  });
  return lines.join('\n  ');
}

function launchOf(dice, cells) {
  const many = (length, make) => Array.from({ length: THREADS * length }, make);
  const extreme = () => dice.pick(Number.NaN, 1e-40, 1e-310, 3e38, 2 ** 31, -(2 ** 63));
  const real = () => dice.pick(dice.real(), dice.word() / 99991, dice.word() / 2 ** 30, extreme());
  const args = [
    { name: 'integers', type: 'u64', data: many(INPUTS, () => String(dice.integer(64))) },
    { name: 'reals', type: 'f64', data: many(INPUTS, real) },
    { name: 'out', type: 'i32', length: 4 * THREADS * cells },
    { name: 'memory', type: 'i32', data: many(REGION, () => dice.word()) },
  ];
  return { kernel: 'k', grid: [1], block: [THREADS], args };
}

/** A program's LLVM IR, and a launch for it. */
export function writeProgram({ seed, body }) {
  const dice = new Dice(seed);
  const module = {
    kinds: { ...EXPRESSIONS, ...ACCESSES, ...CONTROL },
    integers: ['i32', dice.pick('i32', 'i64'), dice.pick('i8', 'i16', 'i32', 'i64', 'i64', 'i24', 'i128')],
    floats: [dice.pick('float', 'float', 'double', 'half')],
    declarations: new Set(),
    functions: [],
    cells: 0,
  };
  const writer = new Writer(module, 'void');
  const pointer = (type, name, room = REGION, isConstant = false) => ({
    type,
    name,
    room,
    align: 16,
    isConstant,
  });
  const others = [
    pointer('ptr addrspace(4)', '@constant', REGION, true),
    pointer('ptr addrspace(3)', '%shared'),
    pointer('ptr', '%genericShared'),
    pointer('ptr', '%local'),
    pointer('ptr', '%small', 32),
  ];
  writer.pointers = [pointer('ptr', '%global'), ...others.filter(() => dice.chance(50))];
  const close = writer.openScope();
  writer.statements(body);
  close();
  writer.emit(mirror((own, home) => [home, own], false));
  const kernel = [prologue(dice), ...writer.lines, '  ret void\n}'].join('\n');
  const source = [...module.declarations, ...module.functions, kernel].join('\n');
  return { source, launch: launchOf(dice, module.cells) };
}
