/** The types that memory operations, calls and terminators take and give. */
import type { Instruction } from '../instruction.ts';
import type { Layout } from '../layout.ts';
import { Op } from '../operations.ts';
import { SlotKind } from '../ptx/opcode.ts';
import { I1, isAggregate, sameType, type Type, TypeKind, withElement } from '../types.ts';
import { constantMember, isScalar, type Value, ValueKind } from '../values.ts';
import { ANY, allHave, interchangeable, isPointer, laneKind, type Rule, rule, sameShape } from './rule.ts';

/** The field that an index picks: a constant, or a vector of one. */
function fieldAt(struct: Type, index: Value): Type | undefined {
  if (index.kind === ValueKind.Variable || index.type.element.bits !== 32) return undefined;
  const field = index.type.kind === TypeKind.Vector ? constantMember(index, 0) : index;
  const isUniform =
    index.kind !== ValueKind.Composite || index.content.every(({ content }) => content === field.content);
  return isScalar(field) && isUniform ? struct.fields[Number(field.content)] : undefined;
}

function indexes({ type, operands, detail }: Instruction<Op.GetElementPtr>): boolean {
  if (laneKind(type) !== TypeKind.Pointer || operands.length === 0) return false;
  if (operands[0].type !== type && operands[0].type !== type.element) return false;
  let indexed: Type | undefined = detail;
  for (let n = 1; n < operands.length && indexed !== undefined; n++) {
    const index = operands[n].type;
    if (index.kind !== TypeKind.Integer && (laneKind(index) !== TypeKind.Integer || !sameShape(index, type)))
      return false;
    if (n === 1) continue;
    if (indexed.kind === TypeKind.Struct) indexed = fieldAt(indexed, operands[n]);
    else indexed = indexed.kind >= TypeKind.Vector ? indexed.element : undefined;
  }
  return indexed !== undefined;
}

/** Whether the values from `first` on have one type, which is at least as wide as the memory of each. */
function transfers(values: readonly Value[], first: number, narrowBits: number): boolean {
  if (values.length <= first) return false;
  const { type } = values[first];
  return allHave(values, type, first + 1) && (narrowBits === 0 || narrowBits < type.bits);
}

/** Whether a type is a pointer, or has a whole power of two of bytes. */
function isAtomic(type: Type): boolean {
  const bits = type.element.bits * type.length;
  return (
    !isAggregate(type) && (laneKind(type) === TypeKind.Pointer || (bits >= 8 && (bits & (bits - 1)) === 0))
  );
}

function updates({ type, operands, detail: { operation } }: Instruction<Op.AtomicRmw>): boolean {
  if (!isPointer(operands[0]) || operands[1].type !== type || !isAtomic(type)) return false;
  if (operation === 'xchg') return type.kind !== TypeKind.Vector;
  return operation.startsWith('f') ? laneKind(type) === TypeKind.Float : type.kind === TypeKind.Integer;
}

function fitsSignature({ type, operands, detail: { callee, signature } }: Instruction<Op.Call>): boolean {
  const { result, parameters } = signature;
  if (operands.length !== parameters.length + (callee === undefined ? 1 : 0)) return false;
  if (callee === undefined && !isPointer(operands.at(-1))) return false;
  return (
    sameType(type, result.type) &&
    parameters.every((parameter, index) => sameType(parameter.type, operands[index].type))
  );
}

/** A constant fits any slot. Offsets for the addresses may follow the operands of the slots. */
function fitsRow(
  { results, operands, detail: row }: Instruction<Op.Machine>,
  layout: Layout | undefined,
): boolean {
  const offsets = operands.length - row.slots.length;
  if (offsets < 0 || offsets > row.slots.filter(({ kind }) => kind === SlotKind.Address).length) return false;
  const fits = (value: Value, type: Type): boolean =>
    value.id < 0 || !layout || interchangeable(value.type, type, layout);
  return (
    results.length === row.results.length &&
    row.results.every((type, index) => fits(results[index], type)) &&
    row.slots.every(({ type }, index) => fits(operands[index], type))
  );
}

export const EFFECT_RULES: readonly Rule[] = [
  // Memory
  rule([Op.AddressOf], [0, 1], 'gives a pointer', ({ results }) => isPointer(results[0])),
  rule(
    [Op.Alloca],
    [1, 1],
    'takes an integer count',
    ({ results, operands }) => isPointer(results[0]) && operands[0].type.kind === TypeKind.Integer,
  ),
  rule([Op.GetElementPtr], [ANY, 1], 'takes a pointer, and integers that index its type', indexes),
  rule(
    [Op.PtrAdd],
    [2, 1],
    'takes a pointer and an integer of its width',
    ({ type, operands }, layout) =>
      laneKind(type) === TypeKind.Pointer &&
      operands[0].type === type &&
      operands[1].type ===
        withElement(type, layout?.offsetType(type.element.space) ?? operands[1].type.element),
  ),
  rule(
    [Op.Load],
    [1, ANY],
    'takes a pointer',
    ({ results, operands, detail }) => isPointer(operands[0]) && transfers(results, 0, detail.narrowBits),
  ),
  rule(
    [Op.Store],
    [ANY, 0],
    'takes a value and a pointer',
    ({ operands, detail }) => isPointer(operands[0]) && transfers(operands, 1, detail.narrowBits),
  ),
  rule(
    [Op.AtomicLoad],
    [1, 1],
    'takes a pointer, gives 1, 2, 4 or more bytes, and cannot release',
    ({ type, operands, detail }) =>
      isPointer(operands[0]) &&
      isAtomic(type) &&
      detail.ordering !== 'release' &&
      detail.ordering !== 'acq_rel',
  ),
  rule(
    [Op.AtomicStore],
    [2, 0],
    'takes 1, 2, 4 or more bytes and a pointer, and cannot acquire',
    ({ operands, detail }) =>
      isPointer(operands[0]) &&
      isAtomic(operands[1].type) &&
      detail.ordering !== 'acquire' &&
      detail.ordering !== 'acq_rel',
  ),
  rule([Op.AtomicRmw], [2, 1], 'takes a pointer, and 1, 2, 4 or more bytes that suit the operation', updates),
  rule(
    [Op.CmpXchg],
    [3, 1],
    'takes a pointer, and two integers or pointers of one type',
    ({ type, operands }) =>
      isPointer(operands[0]) &&
      allHave(operands, type, 1) &&
      isAtomic(type) &&
      (type.kind === TypeKind.Integer || type.kind === TypeKind.Pointer),
  ),
  rule([Op.Fence], [0, 0], 'must acquire or release', ({ detail }) => detail.ordering !== 'relaxed'),
  rule([Op.VaArg], [1, 1], 'takes a pointer', ({ operands }) => isPointer(operands[0])),

  // Calls
  rule([Op.Call], [ANY, ANY], 'takes and gives what its signature says', fitsSignature),
  rule([Op.Intrinsic, Op.InlineAsm], [ANY, ANY], 'takes and gives anything', () => true),
  rule([Op.Machine], [ANY, ANY], 'takes and gives what its row says', fitsRow),

  // Terminators. What depends on the function around them is checked with it.
  rule([Op.Jump, Op.Return], [ANY, 0], 'gives nothing', () => true),
  rule([Op.Branch], [1, 0], 'takes an i1', ({ operands }) => operands[0].type === I1),
  rule(
    [Op.Switch],
    [1, 0],
    'takes an integer, and no case twice',
    ({ operands, detail }) =>
      operands[0].type.kind === TypeKind.Integer && new Set(detail).size === detail.length,
  ),
  rule([Op.JumpTable], [1, 0], 'takes an i32', ({ operands }) => operands[0].type.bits === 32),
  rule([Op.Unreachable], [0, 0], 'takes nothing', () => true),
];
