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
}

type PriceList = readonly (readonly [mnemonic: RegExp, cost: number])[];

function priced(prices: PriceList): CostModel['instruction'] {
  return ({ name }) => prices.find(([mnemonic]) => mnemonic.test(name))?.[1] ?? 1;
}

/** Estimates the machine instructions that ptxas makes, and among equals prefers less PTX. */
export const machineCost: CostModel = {
  name: 'machine',
  instruction: priced([
    [/^(div|rem)\.[su]64/, 80],
    [/^(div|rem|sqrt|rcp)\./, 20],
    [/^mul\.hi\..64/, 8],
    [/^mul\.lo\.s64/, 4],
    [/^mad\.lo\.s64/, 4.5],
    [/^mad\.wide/, 2.5],
    [/^(mad|fma)\./, 1.2],
    [/^bfe\./, 1.9],
    [/^setp\.\w+\.(and|or)\..32/, 1.2],
    [/^(cvt\.u(16|32)\.u(32|64)|neg\.(ftz\.)?b?f|abs\.(ftz\.)?f)/, 0.55],
    [/^mov/, 0.25],
    [/^(add|sub|neg|and|or|xor|not|shl|shr|selp|setp|min|max)\..*[sub]64$/, 2],
  ]),
  immediate: () => 0,
  loopWeight: 8,
};

/** Counts PTX instructions. */
export const sizeCost: CostModel = { name: 'size', instruction: () => 1, immediate: () => 0, loopWeight: 1 };

export const COST_MODELS: Readonly<Record<string, CostModel>> = { machine: machineCost, size: sizeCost };
