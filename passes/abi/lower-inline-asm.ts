import type { Builder } from '../../ir/builder.ts';
import { type InlineAssembly, makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { type Slot, SlotKind } from '../../ir/ptx/opcode.ts';
import {
  F128,
  I64,
  integerType,
  isAggregate,
  printType,
  Trait,
  type Type,
  TypeKind,
} from '../../ir/types.ts';
import { isScalar, scalar, signedValue, type Value } from '../../ir/values.ts';
import { definePass, perCompilation } from '../pass.ts';
import { type Input, parseTemplate, type Template } from './asm-template.ts';

/** A module repeats a few texts thousands of times, so each is parsed once. */
class Templates {
  private readonly byText = new Map<string, { assembly: InlineAssembly; template: Template }>();
  private count = 0;

  get(assembly: InlineAssembly, build: Builder): Template {
    const known = this.byText.get(assembly.text);
    const isSame =
      known?.assembly.constraints === assembly.constraints &&
      known.assembly.hasSideEffects === assembly.hasSideEffects;
    if (isSame) return known.template;
    const template = parseTemplate(assembly, this.count++, (reason) => build.reject(reason));
    if (!template.isUnique) this.byText.set(assembly.text, { assembly, template });
    return template;
  }
}

const templatesOf = perCompilation(() => new Templates());

function fillsRegister(build: Builder, type: Type, register: Type): boolean {
  if (type === register) return true;
  const isLegal = (type.traits & (Trait.Vector | Trait.Aggregate)) === 0 && type !== F128;
  return isLegal && build.layout.bitsOf(type) === register.bits;
}

/** The integer type with the bits of `type`. As in llc, only integers and pointers may be cut short. */
function bitsType(build: Builder, type: Type, register: Type): Type {
  const mayShrink = type.kind === TypeKind.Integer || type.kind === TypeKind.Pointer;
  if (
    isAggregate(type) ||
    (!mayShrink && (build.layout.bitsOf(type) > register.bits || type.element.bits === 0))
  ) {
    build.reject(`${printType(type)} does not fit an inline asm register of ${register.bits} bits`);
  }
  return integerType(build.layout.bitsOf(type));
}

function toRegister(build: Builder, value: Value, register: Type): Value {
  if (fillsRegister(build, value.type, register)) return value;
  const op = value.type.kind === TypeKind.Pointer ? Op.PtrToInt : Op.BitCast;
  return build.resize(
    build.cast(op, value, bitsType(build, value.type, register)),
    integerType(register.bits),
  );
}

function fromRegister(build: Builder, value: Value, type: Type): Value {
  if (value.type === type) return value;
  const op = type.kind === TypeKind.Pointer ? Op.IntToPtr : Op.BitCast;
  return build.cast(op, build.resize(value, bitsType(build, type, value.type)), type);
}

function fill(build: Builder, slot: Slot, value: Value, { argument, isNegated }: Input): Value {
  if (slot.kind === SlotKind.Register) return toRegister(build, value, slot.type);
  if (slot.kind === SlotKind.Address) {
    if (value.type.kind !== TypeKind.Pointer)
      build.reject(`argument ${argument} of inline asm must be a pointer`);
    return value;
  }
  if (!isScalar(value) || value.type.kind === TypeKind.Float) {
    build.reject(`argument ${argument} of inline asm must be a constant integer`);
  }
  return scalar(I64, isNegated ? -signedValue(value) : signedValue(value));
}

export const lowerInlineAsm = definePass({
  name: 'lower-inline-asm',
  summary: 'turns inline asm into an instruction whose operands have the types of their registers',
  removes: [Op.InlineAsm],
  prepare: (_, context) => templatesOf(context),
  rewrite({ operands, results, detail, at }, build, templates) {
    const { row, inputs, argumentCount } = templates.get(detail, build);
    if (argumentCount !== operands.length || row.results.length !== results.length) {
      build.reject('the constraints of this inline asm do not match its type');
    }
    const filled: Value[] = [];
    for (let n = 0; n < inputs.length; n++)
      filled.push(fill(build, row.slots[n], operands[inputs[n].argument], inputs[n]));
    let outputs = results;
    for (let n = 0; n < results.length; n++) {
      if (fillsRegister(build, results[n].type, row.results[n])) continue;
      outputs = outputs.with(n, build.variable(integerType(row.results[n].bits)));
    }
    build.append(makeInstruction(Op.Machine, outputs, filled, Flag.None, row, at));
    return outputs === results
      ? results
      : outputs.map((output, n) => fromRegister(build, output, results[n].type));
  },
});
