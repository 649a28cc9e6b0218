import type { IrFunction } from '../../ir/function.ts';
import type { Module } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { handleType, isOpenCl, parameterHandleType } from '../../ir/ptx/handles.ts';
import { type Hole, HoleKind, type Opcode, uniqueOpcode } from '../../ir/ptx/opcode.ts';
import { parameterName } from '../../ir/ptx/parameters.ts';
import type { Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { movedName } from '../module/take-handles.ts';
import { definePass, perCompilation } from '../pass.ts';

const IMAGE_ACCESS = defineForm({
  name: 'ImageAccess',
  ops: [Op.Machine],
  test: ({ detail }) => /^(?:tex|tld4|txq|suld|sust|suq)\./.test(detail.name),
});

const mayHaveHandles = perCompilation(
  ({ module }) =>
    isOpenCl(module) ||
    [...module.symbols.values()].some((symbol) => symbol.kind === 'variable' && handleType(symbol)),
);

/** The variable or parameter that each handle was taken from. */
function findNames({ symbol, blocks }: IrFunction, module: Module): Map<Value, string> {
  const names = new Map<Value, string>();
  blocks[0].parameters.forEach((parameter, index) => {
    if (parameterHandleType(symbol, index, module)) names.set(parameter, parameterName(symbol.name, index));
  });
  for (const instruction of blocks.flatMap(({ instructions }) => instructions)) {
    const name = movedName(instruction);
    if (name !== undefined) names.set(instruction.results[0], name);
  }
  return names;
}

/** The row with a name written in the place of one operand. */
function withName(row: Opcode, operand: number, name: string): Opcode {
  let { leading } = row;
  const holes: Hole[] = [];
  for (const hole of row.holes) {
    const isOperand = hole.kind === HoleKind.Operand;
    if (!isOperand || hole.index !== operand) {
      holes.push(isOperand && hole.index > operand ? { ...hole, index: hole.index - 1 } : hole);
      continue;
    }
    const before = holes.pop();
    if (before) holes.push({ ...before, following: before.following + name + hole.following });
    else leading += name + hole.following;
  }
  const slots = row.slots.toSpliced(operand, 1);
  return uniqueOpcode({ ...row, leading, holes, slots, symbols: [...row.symbols, name] });
}

/** Access through a register is slower, and OpenCL's texturing mode lacks it before sm_30. */
export const nameHandles = definePass({
  name: 'name-handles',
  summary: 'names a texture, surface or sampler in the instruction that uses it, where it is known',
  visits: [IMAGE_ACCESS],
  prepare: (fn, context) => (mayHaveHandles(context) ? findNames(fn, context.module) : undefined),
  rewrite(access, build, names) {
    const detail = access.operands.reduceRight((row, operand, index) => {
      const name = names.get(operand);
      return name === undefined ? row : withName(row, index, name);
    }, access.detail);
    if (detail === access.detail) return undefined;
    return build.copy(access, { detail, operands: access.operands.filter((operand) => !names.has(operand)) });
  },
});
