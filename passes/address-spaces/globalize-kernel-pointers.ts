import { Op } from '../../ir/operations.ts';
import { POINTER, pointerType, Space, Trait } from '../../ir/types.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { MIXED, type Origins, originOf, traceOrigins } from './origins.ts';

const GENERIC_POINTER_LOAD = defineForm({
  name: 'GenericPointerLoad',
  ops: [Op.Load],
  traits: Trait.Generic,
  test: (load) => load.type === POINTER && load.results.length === 1,
});

const KERNEL_PARAMETER = 1;

/** The host can only pass pointers into global memory, whether by themselves or inside a struct. */
export const globalizeKernelPointers = definePass({
  name: 'globalize-kernel-pointers',
  summary: "marks the pointers among a kernel's parameters as global",
  visits: [GENERIC_POINTER_LOAD],
  level: 1,
  prepare(fn): Origins | undefined {
    if (!fn.symbol.isKernel) return undefined;
    return traceOrigins(fn, (instruction) => {
      if (instruction.op === Op.AddrSpaceCast) return undefined;
      const isParameter = instruction.op === Op.AddressOf && instruction.type.space === Space.Parameter;
      return isParameter && instruction.detail.addressable ? KERNEL_PARAMETER : MIXED;
    });
  },
  rewrite(load, build, origins) {
    if (originOf(origins, load.operands[0]) !== KERNEL_PARAMETER) return undefined;
    const pointer = build.value(Op.Load, POINTER, load.operands, load.detail, load.flags);
    const global = build.cast(Op.AddrSpaceCast, pointer, pointerType(Space.Global));
    return build.define(load.results[0], Op.AddrSpaceCast, [global]);
  },
});
