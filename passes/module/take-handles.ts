import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { stemOf } from '../../ir/llvm/stem.ts';
import { Op } from '../../ir/operations.ts';
import { handleType } from '../../ir/ptx/handles.ts';
import { Effect, HoleKind, uniqueOpcode } from '../../ir/ptx/opcode.ts';
import { I64, type Type } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { VariableFinder } from './variable-finder.ts';

const MOVE_FROM_NAME = 'mov from a name';

/** A `mov` from a name that must not be folded into an address. */
export function moveFromName(build: Builder, name: string, type: Type): Value {
  const row = uniqueOpcode({
    name: MOVE_FROM_NAME,
    leading: `mov.u${build.layout.bitsOf(type)} `,
    holes: [{ kind: HoleKind.Result, index: 0, following: `, ${name};` }],
    results: [type],
    effects: Effect.Reads,
    symbols: [name],
  });
  return build.machine(row)[0];
}

export function movedName({ op, detail }: Instruction): string | undefined {
  return op === Op.Machine && detail.name === MOVE_FROM_NAME ? detail.symbols[0] : undefined;
}

const HANDLE = defineForm({
  name: 'Handle',
  ops: [Op.Intrinsic],
  callees: ['llvm.nvvm.texsurf.handle.internal'],
  test: ({ type, detail }) => type === I64 && stemOf(detail.name) === 'nvvm.texsurf.handle.internal',
});

/** A handle is no address: it has 64 bits however wide pointers are. */
export const takeHandles = definePass({
  name: 'take-handles',
  summary: 'moves the handle of a texture, surface or sampler variable into a register',
  visits: [HANDLE],
  prepare: (fn, { module }) => new VariableFinder(fn, module),
  rewrite({ operands }, build, variables) {
    const variable = variables.find(operands.at(-1));
    return variable && handleType(variable) ? moveFromName(build, variable.name, I64) : undefined;
  },
});
