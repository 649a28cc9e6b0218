/** Checks an instruction against the rule for its opcode. */
import type { Instruction } from '../instruction.ts';
import type { Layout } from '../layout.ts';
import { OP_COUNT, Op } from '../operations.ts';
import { Rejection } from '../source.ts';
import { printType } from '../types.ts';
import type { Value } from '../values.ts';
import { EFFECT_RULES } from './effects.ts';
import type { Rule } from './rule.ts';
import { VALUE_RULES } from './values.ts';

const RULES = new Array<Rule>(OP_COUNT);
for (const entry of [...VALUE_RULES, ...EFFECT_RULES]) for (const op of entry.ops) RULES[op] = entry;

export function printTypes(values: readonly Value[]): string {
  return `(${values.map(({ type }) => printType(type)).join(', ')})`;
}

export function verifyTypes(instruction: Instruction, layout?: Layout): void {
  const { op, operands, results } = instruction;
  const { text, operandCount = operands.length, resultCount = results.length, holds } = RULES[op];
  if (operands.length === operandCount && results.length === resultCount && holds(instruction, layout))
    return;
  const name = instruction.op === Op.Machine ? instruction.detail.name : Op[op].toLowerCase();
  const found = `${printTypes(operands)}${results.length > 0 ? ` -> ${printTypes(results)}` : ''}`;
  throw new Rejection(instruction.at, `${name} ${text}, but this one has ${found}`);
}
