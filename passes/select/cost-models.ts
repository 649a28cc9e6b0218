/** Cost models: what the extractor minimises. */
import type { Opcode } from '../../ir/ptx/opcode.ts';

export interface CostModel {
  readonly name: string;
  /** One execution of an instruction. A constant in a register costs a `mov`. Asked once per row. */
  instruction(row: Opcode): number;
  /** A constant as an immediate, in a slot that takes one. Uses at one price in a function share it. */
  immediate(bits: bigint, user: Opcode, slot: number): number;
  /** How many times more an instruction counts with each loop around it. */
  readonly loopWeight: number;
  /** The most instructions that are guarded by a predicate rather than branched around. None by default. */
  readonly predicationLimit?: number;
}

type PriceList = readonly (readonly [mnemonic: RegExp, cost: number])[];

function priced(prices: PriceList): CostModel['instruction'] {
  return ({ name }) => prices.find(([mnemonic]) => mnemonic.test(name))?.[1] ?? 1;
}

/**
 * The machine instructions that ptxas makes, as `npm run bench -- -suite=costs` counts them. The fractions
 * settle ties: toward less PTX, and toward the plain instruction where fusing would save none.
 */
export const machineCost: CostModel = {
  name: 'machine',
  // biome-ignore format: a table
  instruction: priced([
    [/^(div|rem)\.[su]64/, 80],
    [/^(div|sqrt|rcp)\.(approx|full)/, 7],
    [/^(div|rem|sqrt|rcp)\./, 22],
    [/^mul\.hi\.s64/, 17],
    [/^(mul\.hi\.u|clz\.b|abs\.s)64/, 6],
    [/^mad\.lo\.s64/, 4.5],
    [/^(mul\.lo|min|max)\.[su]64/, 4],
    [/^mad\.wide/, 2.5],
    [/^(mad\.hi|bfi|cvt\.sat|setp\.\w+\.(and|or)\..64)/, 2.2],
    [/^(add|sub|neg|and|or|xor|not|shl|shr|selp|setp|popc|brev)\..*[sub]64$/, 2],
    [/^bfe/, 1.9],
    [/^(mad|fma|setp\.\w+\.(and|or))\./, 1.2],
    // A truncation is free, and so is a float's sign wherever selection changes it with these.
    [/^(cvt\.u(16|32)\.u(32|64)|(neg|abs)\.(ftz\.)?b?f)/, 0.55],
    [/^mov/, 0.25],
  ]),
  immediate: () => 0,
  loopWeight: 8,
};

/** The cycles until a result is ready, by the same probes, summed as if nothing overlapped. */
export const latencyCost: CostModel = {
  name: 'latency',
  // biome-ignore format: a table
  instruction: priced([
    [/^(div|rem)\.[su]64|^(div|sqrt|rcp)\.rn/, 300],
    [/^(div|rem)\.[su]/, 140],
    [/^(div|sqrt|rcp|mul\.hi\.s64)/, 40],
    [/^(popc|clz|brev|cvt\.sat|mul\.hi\.u64)/, 20],
    [/^(mul\.lo|mad\.lo|min|max|abs)\.[su]64/, 14],
    [/^setp.*64/, 15],
    [/^setp|\.pred$/, 11],
    [/^(mad\.wide|bfe|bfi|(add|sub|neg)\.s64)/, 8],
    [/^(mov|cvt\.u\d+\.u)/, 0.5],
    [/\.[usbf]64$/, 6],
    [/./, 4],
  ]),
  immediate: () => 0,
  loopWeight: 8,
};

/** Counts PTX instructions. */
export const sizeCost: CostModel = {
  name: 'size',
  instruction: () => 1,
  immediate: () => 0,
  loopWeight: 1,
  predicationLimit: 32,
};

export const COST_MODELS: Readonly<Record<string, CostModel>> = {
  machine: machineCost,
  size: sizeCost,
  latency: latencyCost,
};
