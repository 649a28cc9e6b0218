import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import type { Builder } from '../../ir/builder.ts';
import { type InlineAssembly, makeInstruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { type Slot, SlotKind } from '../../ir/ptx/opcode.ts';
import {
  F128,
  I64,
  integerType,
  isAggregate,
  memberType,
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

/** As in llc, only integers and pointers may be cut short. */
function checkFit(build: Builder, type: Type, register: Type): void {
  const mayShrink = type.kind === TypeKind.Integer || type.kind === TypeKind.Pointer;
  if (isAggregate(type) || (!mayShrink && build.layout.bitsOf(type) > register.bits)) {
    build.reject(`${printType(type)} does not fit an inline asm register of ${register.bits} bits`);
  }
}

function toRegister(build: Builder, value: Value, register: Type): Value {
  if (fillsRegister(build, value.type, register)) return value;
  // As in llc, an aggregate stands for its first member. Triton passes its buffer descriptors so.
  if (isAggregate(value.type) && value.type.length > 0) {
    return toRegister(build, build.value(Op.ExtractValue, memberType(value.type, 0), [value], [0]), register);
  }
  checkFit(build, value.type, register);
  return build.resize(toBits(build, value), integerType(register.bits));
}

function fromRegister(build: Builder, value: Value, type: Type): Value {
  if (value.type === type) return value;
  checkFit(build, type, value.type);
  return fromBits(build, build.resize(value, integerType(build.layout.bitsOf(type))), type);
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
