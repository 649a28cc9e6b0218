/** What ptxas makes of each arithmetic instruction alone, beside what the cost models say of it. */
import { arithmeticRows, HoleKind, latencyCost, machineCost, type Opcode, type Type } from '../../index.ts';
import { assemble } from '../assemble.ts';
import type { Session } from '../plan.ts';
import type { Table } from '../results.ts';
import type { Toolbox } from '../tools.ts';

const COPIES = 8;
const WORDS = 5;
/** The bytes between the words that a probe reads and writes. */
const STRIDE = 8;

function bitsOf({ bits, element, length }: Type): number {
  return bits || element.bits * length;
}

/** Selection gives these their places and lengths only as constants. */
const TAKES_CONSTANTS = /^(shl|shr|bfe|bfi)/;

/** Volatile accesses keep the operands unknown and all values alive. Without the row, they are all. */
function copyOf({ name, slots, results, leading, holes }: Opcode, copy: number, withRow: boolean): string[] {
  const width = Math.max(bitsOf(results[0]), 16);
  const names = slots.map(({ type }, n) => {
    if (n > 0 && TAKES_CONSTANTS.test(name)) return '5';
    return type.bits === 1 ? `%given${n}` : `%x${bitsOf(type)}_${n}`;
  });
  const isPredicate = results[0].bits === 1;
  const result = isPredicate ? '%answer' : `%x${width}_4`;
  const spare = `%x${width}_3`;
  const loaded = [spare, ...names.filter((register) => register.startsWith('%x'))];
  const space = (register: string): string => `volatile.shared.b${register.slice(2, 4)}`;
  const at = (n: number): string => `[memory+${(WORDS * copy + n) * STRIDE}]`;
  const filled = holes.map(
    ({ kind, index, following }) => (kind === HoleKind.Result ? result : names[index]) + following,
  );
  const guard = withRow && isPredicate ? '@%answer ' : '';
  const stored = withRow && !isPredicate ? result : spare;
  return [
    ...loaded.map((register, n) => `ld.${space(register)} ${register}, ${at(n)};`),
    ...(withRow ? [leading + filled.join('')] : []),
    `${guard}st.${space(stored)} ${at(WORDS - 1)}, ${stored};`,
    ...loaded.map((register, n) => `st.${space(register)} ${at(n)}, ${register};`),
  ];
}

function probe(row: Opcode, target: string, copies: number, withRow: boolean): string {
  return [
    `.version 8.8\n.target ${target}\n.address_size 64`,
    `.shared .align 8 .b8 memory[${WORDS * COPIES * STRIDE}];`,
    '.visible .entry probe(.param .b32 flags) {',
    '.reg .pred %given<3>, %answer;',
    ...[16, 32, 64].map((bits) => `.reg .b${bits} %x${bits}_<5>;`),
    'ld.param.b32 %x32_0, [flags];',
    ...[0, 1, 2].map((n) => `setp.eq.b32 %given${n}, %x32_0, ${n};`),
    ...Array.from({ length: copies }, (_, copy) => copyOf(row, copy, withRow)).flat(),
    '}',
  ].join('\n');
}

/** What each copy of a row adds to a probe. Without ptxas, nothing is known. */
async function addedBy(
  row: Opcode,
  copies: number,
  target: string,
  tools: Toolbox,
): Promise<{ sass?: number; cycles?: number }> {
  const [without, withRow] = await Promise.all(
    [false, true].map((hasRow) => assemble(probe(row, target, copies, hasRow), target, tools, false)),
  );
  if (without.cycles === undefined || withRow.cycles === undefined) return {};
  const sass = (withRow.metrics.sass ?? 0) - (without.metrics.sass ?? 0);
  return { sass: sass / copies, cycles: (withRow.cycles - without.cycles) / copies };
}

export async function measureCosts({ plan, tools, track }: Session): Promise<Table> {
  const [target] = plan.targets;
  const rows = arithmeticRows().map((row) => ({ name: row.name, row }));
  const measured = await track('costs', rows, async ({ name, row }) => {
    const { sass = '' } = await addedBy(row, COPIES, target, tools);
    const { cycles = '' } = await addedBy(row, 1, target, tools);
    return [name, sass, machineCost.instruction(row), cycles, latencyCost.instruction(row)];
  });
  return {
    title: `What one instruction adds to a probe on ${target}`,
    columns: ['instruction', 'SASS', 'machine model', 'cycles', 'latency model'],
    rows: measured,
  };
}
