/** Moves values into and out of `.param` variables. */
import { access, type Builder } from '../../ir/builder.ts';
import { makeInstruction } from '../../ir/instruction.ts';
import { alignmentAtOffset, type Layout, nextPowerOfTwo } from '../../ir/layout.ts';
import type { Parameter } from '../../ir/module.ts';
import { type Flag, Op } from '../../ir/operations.ts';
import type { Carrier } from '../../ir/ptx/parameters.ts';
import {
  integerType,
  isAggregate,
  memberType,
  pointerType,
  Space,
  type Type,
  TypeKind,
  withElement,
} from '../../ir/types.ts';
import { NO_VALUES, undefinedValue, type Value, type Variable } from '../../ir/values.ts';
import { moveFromName } from '../module/take-handles.ts';

/** Only a kernel's parameters are `addressable`: PTX reaches the others as `[name+offset]` alone. */
export function carrierAddress(build: Builder, name: string, carrier: Carrier, addressable = false): Value {
  const reference = { name, alignment: carrier.alignment, addressable };
  return build.value(Op.AddressOf, pointerType(Space.Parameter), NO_VALUES, reference);
}

/**
 * llc rounds integers and lanes up to a power of two. Where the lanes then overrun the parameter, as
 * those of `<8 x i1>` do, they stay packed as in memory.
 */
function widened(type: Type, layout: Layout): Type {
  if (type.element.kind !== TypeKind.Integer || isAggregate(type)) return type;
  const wide = withElement(type, integerType(Math.max(8, nextPowerOfTwo(type.element.bits))));
  return layout.storeSizeOf(wide) <= layout.sizeOf(type) ? wide : type;
}

/** Whether an aggregate holds a vector that is passed otherwise than it is stored. */
function goesByMembers(type: Type, layout: Layout): boolean {
  if (!isAggregate(type)) return false;
  return (type.kind === TypeKind.Struct ? type.fields : [type.element]).some((member) =>
    member.kind === TypeKind.Vector ? widened(member, layout) !== member : goesByMembers(member, layout),
  );
}

function store(build: Builder, address: Value, alignment: number, value: Value): void {
  const { type } = value;
  if (!goesByMembers(type, build.layout)) {
    build.store(address, build.cast(Op.ZExt, value, widened(type, build.layout)), alignment);
    return;
  }
  for (let index = 0; index < type.length; index++) {
    const offset = build.layout.offsetOf(type, index);
    const member = build.value(Op.ExtractValue, memberType(type, index), [value], [index]);
    store(build, build.offset(address, offset), alignmentAtOffset(alignment, offset), member);
  }
}

/** An integer fills its whole carrier, extended as its attributes say. */
export function send(
  build: Builder,
  name: string,
  carrier: Carrier,
  parameter: Parameter,
  value: Value,
): void {
  if (carrier.size === 0) return;
  const extension = parameter.extension === 'signext' ? Op.SExt : Op.ZExt;
  const isInteger = value.type.kind === TypeKind.Integer;
  const filling = isInteger ? build.resize(value, integerType(carrier.size * 8), extension) : value;
  store(build, carrierAddress(build, name, carrier), carrier.alignment, filling);
}

/** Defines `result` as the value at a carrier's address. */
export function receive(
  build: Builder,
  result: Variable,
  address: Value,
  alignment: number,
  flags: Flag,
): void {
  const { type } = result;
  const wide = widened(type, build.layout);
  if (wide !== type) build.define(result, Op.Trunc, [build.load(wide, address, alignment, flags)]);
  else if (!goesByMembers(type, build.layout))
    build.append(makeInstruction(Op.Load, [result], [address], flags, access(alignment), build.at));
  else {
    const members = Array.from({ length: type.length }, (_, index) => {
      const offset = build.layout.offsetOf(type, index);
      const member = build.variable(memberType(type, index));
      receive(build, member, build.offset(address, offset), alignmentAtOffset(alignment, offset), flags);
      return member;
    });
    build.define(result, Op.Compose, members);
  }
}

/** Defines `result`, which carries no data, as any value. */
export function receiveNothing(build: Builder, result: Variable): void {
  build.define(result, Op.Freeze, [undefinedValue(result.type)]);
}

/** `mov` gives a device function the address of its own copy of a parameter, in local memory. */
export function localAddress(build: Builder, name: string): Value {
  return moveFromName(build, name, pointerType(Space.Local));
}
