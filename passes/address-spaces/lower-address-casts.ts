import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { convertAddressOpcode, SPACE_QUALIFIERS } from '../../ir/ptx/table/memory-access.ts';
import { Space, type Type, TypeKind } from '../../ir/types.ts';
import { undefinedValue, type Value, ValueKind } from '../../ir/values.ts';
import { lanesOf } from '../legalize/idioms.ts';
import { definePass } from '../pass.ts';

function convert(build: Builder, address: Value, space: Space, direction: 'from' | 'to'): Value {
  if (space === Space.Generic) return address;
  if (!SPACE_QUALIFIERS.has(space)) build.reject(`PTX cannot convert a pointer into address space ${space}`);
  return build.machine(convertAddressOpcode(space, direction, build.layout.addressBits), [address])[0];
}

/** Only a block's shared memory and its cluster's overlap. No object lies in two other spaces. */
function areRelated(from: Space, to: Space): boolean {
  const shared = [Space.Shared, Space.SharedCluster];
  return from === Space.Generic || to === Space.Generic || (shared.includes(from) && shared.includes(to));
}

function castPointer(build: Builder, pointer: Value, type: Type): Value {
  const { layout } = build;
  const from = pointer.type.space;
  if (from === type.space) return pointer;
  if (pointer.kind === ValueKind.Undefined || !areRelated(from, type.space)) return undefinedValue(type);
  const bits = build.cast(Op.PtrToInt, pointer, layout.offsetType(from));
  const given = build.resize(bits, layout.offsetType(Space.Generic));
  const converted = convert(build, convert(build, given, from, 'from'), type.space, 'to');
  return build.cast(Op.IntToPtr, build.resize(converted, layout.offsetType(type.space)), type);
}

export const lowerCasts = definePass({
  name: 'lower-address-casts',
  summary: 'turns the casts between address spaces that are left into cvta',
  removes: [Op.AddrSpaceCast],
  rewrite({ type, results, operands }, build) {
    const source = operands[0];
    if (type.kind !== TypeKind.Vector) return build.reuse(results[0], castPointer(build, source, type));
    const lanes = lanesOf(build, source).map((lane) => castPointer(build, lane, type.element));
    return build.compose(type, lanes);
  },
});
