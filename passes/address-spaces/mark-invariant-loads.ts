import { Flag, Op } from '../../ir/operations.ts';
import { parameterName } from '../../ir/ptx/parameters.ts';
import { Space, TypeKind } from '../../ir/types.ts';
import { definePass } from '../pass.ts';
import { MIXED, type Origins, originOf, traceOrigins } from './origins.ts';

/** The origins of a parameter's own address, and of the memory that it points to. */
const SLOT = 1;
const READ_ONLY = 2;

/** Nothing writes what a `noalias readonly` kernel parameter reaches, so `ld.global.nc` may read it. */
export const markInvariantLoads = definePass({
  name: 'mark-invariant-loads',
  summary: 'finds the global memory that a kernel only reads',
  visits: [Op.Load],
  level: 1,
  prepare(fn): Origins | undefined {
    const { name, isKernel, signature } = fn.symbol;
    const slots = signature.parameters.flatMap(({ type, noAlias, readOnly, byValue }, index) =>
      type.kind === TypeKind.Pointer && noAlias && readOnly && !byValue ? [parameterName(name, index)] : [],
    );
    if (!isKernel || slots.length === 0) return undefined;
    return traceOrigins(fn, (instruction, origins) => {
      if (instruction.op === Op.AddrSpaceCast) return undefined;
      if (instruction.op === Op.AddressOf) return slots.includes(instruction.detail.name) ? SLOT : MIXED;
      return instruction.op === Op.Load && originOf(origins, instruction.operands[0]) === SLOT
        ? READ_ONLY
        : MIXED;
    });
  },
  rewrite(load, build, origins) {
    const [address] = load.operands;
    if (address.type.space !== Space.Global || originOf(origins, address) !== READ_ONLY) return undefined;
    return build.copy(load, { flags: load.flags | Flag.Invariant });
  },
});
