import type { Builder } from '../../ir/builder.ts';
import type { Module } from '../../ir/module.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { hasOpenEndedVariadics, parameterCarriers, parameterName } from '../../ir/ptx/parameters.ts';
import { POINTER, Space, type Type } from '../../ir/types.ts';
import { NO_VALUES, type Value } from '../../ir/values.ts';
import { intrinsicForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { checkSignature } from '../signature.ts';
import { carrierAddress, localAddress } from './carriers.ts';
import { variadicAlignment } from './pack-variadic-arguments.ts';

const LIST_INTRINSIC = intrinsicForm('VariadicListIntrinsic', [
  'llvm.va_start',
  'llvm.va_copy',
  'llvm.va_end',
]);

function firstArgument(build: Builder, module: Module): Value {
  const { symbol } = build.fn;
  if (!symbol.signature.isVariadic)
    build.reject('llvm.va_start is called in a function that is not variadic');
  if (symbol.isKernel) build.reject(`kernel ${symbol.name} cannot be variadic`);
  const index = symbol.signature.parameters.length;
  const name = parameterName(symbol.name, index);
  if (hasOpenEndedVariadics(module)) return build.cast(Op.AddrSpaceCast, localAddress(build, name), POINTER);
  const carrier = parameterCarriers(symbol, module, build.layout)[index];
  return build.load(POINTER, carrierAddress(build, name, carrier), carrier.alignment, Flag.Invariant);
}

function nextArgument(build: Builder, list: Value, type: Type, module: Module): Value {
  const { layout } = build;
  const alignment = variadicAlignment(type, module, layout);
  const cursor = build.load(POINTER, list, layout.alignmentOf(POINTER));
  const bits = build.cast(Op.PtrToInt, cursor, layout.offsetType(Space.Generic));
  const address =
    alignment === 1 ? cursor : build.offset(cursor, build.and(build.negate(bits), alignment - 1));
  build.store(list, build.offset(address, layout.sizeOf(type)), layout.alignmentOf(POINTER));
  return build.load(type, address, alignment);
}

/** A `va_list` is a pointer to the next argument in the caller's buffer. */
export const lowerVariadicLists = definePass({
  name: 'lower-variadic-lists',
  summary: 'turns va_start, va_arg, va_copy and va_end into loads and stores',
  removes: [Op.VaArg, LIST_INTRINSIC],
  rewrite(instruction, build, { module }) {
    const [list, original] = instruction.operands;
    if (instruction.op === Op.VaArg) return nextArgument(build, list, instruction.type, module);
    const { name } = instruction.detail;
    checkSignature(instruction, name.startsWith('llvm.va_copy') ? 'address, address' : 'address', build);
    const alignment = build.layout.alignmentOf(POINTER);
    if (original) build.store(list, build.load(POINTER, original, alignment), alignment);
    else if (name.startsWith('llvm.va_start')) build.store(list, firstArgument(build, module), alignment);
    return NO_VALUES;
  },
});
