/** The types that each opcode takes and gives. */
import type { Instruction } from './instruction.ts';
import type { Layout } from './layout.ts';
import { OP_COUNT, Op } from './operations.ts';
import { SlotKind } from './ptx/opcode.ts';
import { Rejection } from './source.ts';
import {
  I1,
  isAggregate,
  memberType,
  printType,
  sameType,
  type Type,
  TypeKind,
  VOID,
  withElement,
} from './types.ts';
import { constantMember, isScalar, type Value, ValueKind } from './values.ts';

/** The layout is given once the passes have begun, which may treat all types of one width alike. */
type Check<O extends Op> = (instruction: Instruction<O>, layout: Layout | undefined) => boolean;

interface Rule {
  /** Completes a sentence that begins with the opcode. */
  readonly text: string;
  /** Undefined where there can be any number. */
  readonly operandCount: number | undefined;
  readonly resultCount: number | undefined;
  readonly holds: Check<Op>;
}

const ANY = undefined;
const RULES = new Array<Rule>(OP_COUNT);

function rule<O extends Op>(
  ops: readonly O[],
  [operandCount, resultCount]: readonly (number | undefined)[],
  text: string,
  holds: Check<O>,
): void {
  for (const op of ops) RULES[op] = { text, operandCount, resultCount, holds: holds as Check<Op> };
}

/** The kind of a scalar, or of a vector's lanes. */
function laneKind(type: Type): TypeKind {
  return type.kind === TypeKind.Vector ? type.element.kind : type.kind;
}

function sameShape(a: Type, b: Type): boolean {
  return (a.kind === TypeKind.Vector) === (b.kind === TypeKind.Vector) && a.length === b.length;
}

function allHave(values: readonly Value[], type: Type, first = 0): boolean {
  for (let n = first; n < values.length; n++)
    if (values[n].type !== type && !sameType(values[n].type, type)) return false;
  return true;
}

function isPointer(value: Value | undefined): boolean {
  return value?.type.kind === TypeKind.Pointer;
}

/** The member that a path of indices leads to, if there is one. */
export function memberAt(aggregate: Type, path: readonly number[]): Type | undefined {
  let type = aggregate;
  for (const index of path) {
    if (!isAggregate(type) || index >= type.length) return undefined;
    type = memberType(type, index);
  }
  return path.length > 0 ? type : undefined;
}

/** Whether a register that holds one type can stand for the other. */
export function interchangeable(a: Type, b: Type, layout: Layout | undefined): boolean {
  if (sameType(a, b)) return true;
  return layout !== undefined && !isAggregate(a) && !isAggregate(b) && layout.bitsOf(a) === layout.bitsOf(b);
}

// Arithmetic

const onIntegers: Check<Op> = ({ type, operands }) =>
  laneKind(type) === TypeKind.Integer && allHave(operands, type);
const onFloats: Check<Op> = ({ type, operands }) =>
  laneKind(type) === TypeKind.Float && allHave(operands, type);

function range(first: Op, last: Op): Op[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

rule(range(Op.Add, Op.SMulHigh), [2, 1], 'takes two integers of one type', onIntegers);
rule([Op.FunnelLeft, Op.FunnelRight], [3, 1], 'takes three integers of one type', onIntegers);
rule(range(Op.Abs, Op.BitReverse), [1, 1], 'takes an integer', onIntegers);
rule([...range(Op.FAdd, Op.FRem), Op.MinNum, Op.MaxNum], [2, 1], 'takes two floats of one type', onFloats);
rule([Op.FNeg, Op.FAbs, Op.Sqrt], [1, 1], 'takes a float', onFloats);
rule([Op.Fma], [3, 1], 'takes three floats of one type', onFloats);

function compares({ type, operands }: Instruction, kind: TypeKind): boolean {
  const compared = operands[0].type;
  return laneKind(compared) === kind && compared === operands[1].type && type === withElement(compared, I1);
}

rule(
  [Op.ICmp],
  [2, 1],
  'takes two integers or pointers of one type',
  (compare) => compares(compare, TypeKind.Integer) || compares(compare, TypeKind.Pointer),
);
rule([Op.FCmp], [2, 1], 'takes two floats of one type', (compare) => compares(compare, TypeKind.Float));
rule(
  [Op.Select],
  [3, 1],
  'takes an i1, or one for each lane, and two values of one type',
  ({ type, operands }) =>
    (operands[0].type === I1 || operands[0].type === withElement(type, I1)) && allHave(operands, type, 1),
);
rule([Op.Freeze], [1, 1], 'keeps the type', ({ type, operands }) => allHave(operands, type));

// Conversions

/** `growth` is the sign of the change in width, where that is fixed. */
function conversion(ops: readonly Op[], from: TypeKind, to: TypeKind, text: string, growth = 0): void {
  rule(ops, [1, 1], `turns ${text}`, ({ type, operands }) => {
    const source = operands[0].type;
    if (laneKind(source) !== from || laneKind(type) !== to || !sameShape(source, type)) return false;
    return growth === 0 || (type.element.bits - source.element.bits) * growth > 0;
  });
}

conversion([Op.Trunc], TypeKind.Integer, TypeKind.Integer, 'an integer into a narrower one', -1);
conversion([Op.ZExt, Op.SExt], TypeKind.Integer, TypeKind.Integer, 'an integer into a wider one', 1);
conversion([Op.FpTrunc], TypeKind.Float, TypeKind.Float, 'a float into a narrower one', -1);
conversion([Op.FpExt], TypeKind.Float, TypeKind.Float, 'a float into a wider one', 1);
conversion([Op.FpToUi, Op.FpToSi], TypeKind.Float, TypeKind.Integer, 'a float into an integer');
conversion([Op.UiToFp, Op.SiToFp], TypeKind.Integer, TypeKind.Float, 'an integer into a float');
conversion([Op.PtrToInt], TypeKind.Pointer, TypeKind.Integer, 'a pointer into an integer');
conversion([Op.IntToPtr], TypeKind.Integer, TypeKind.Pointer, 'an integer into a pointer');

rule([Op.AddrSpaceCast], [1, 1], 'turns a pointer into one of another space', ({ type, operands }) => {
  const source = operands[0].type;
  return (
    laneKind(source) === TypeKind.Pointer &&
    laneKind(type) === TypeKind.Pointer &&
    sameShape(source, type) &&
    source !== type
  );
});

rule([Op.BitCast], [1, 1], "keeps the width, and a pointer's space", ({ type, operands }, layout) => {
  const source = operands[0].type;
  if (isAggregate(source) || isAggregate(type)) return false;
  if (layout !== undefined) return interchangeable(source, type, layout);
  if (laneKind(source) === TypeKind.Pointer)
    return source.element === type.element && source.length === type.length;
  return source.element.bits * source.length === type.element.bits * type.length;
});

// Vectors and aggregates

function isLaneOf(vector: Type, lane: Type, index: Value): boolean {
  return vector.kind === TypeKind.Vector && vector.element === lane && index.type.kind === TypeKind.Integer;
}

function isMemberAt(aggregate: Type, path: readonly number[], member: Type): boolean {
  return sameType(memberAt(aggregate, path) ?? VOID, member);
}

rule(
  [Op.Compose],
  [ANY, 1],
  'takes the members of its result',
  ({ type, operands }) =>
    type.kind >= TypeKind.Vector &&
    operands.length === type.length &&
    operands.every((member, index) => sameType(member.type, memberType(type, index))),
);
rule([Op.ExtractElement], [2, 1], 'takes a vector and an integer', ({ type, operands }) =>
  isLaneOf(operands[0].type, type, operands[1]),
);
rule(
  [Op.InsertElement],
  [3, 1],
  'takes a vector, a lane for it and an integer',
  ({ type, operands }) => operands[0].type === type && isLaneOf(type, operands[1].type, operands[2]),
);
rule(
  [Op.ShuffleVector],
  [2, 1],
  'takes two vectors of one type, and lanes of them',
  ({ type, operands, detail }) => {
    const source = operands[0].type;
    if (source.kind !== TypeKind.Vector || source !== operands[1].type) return false;
    return (
      type.element === source.element &&
      type.length === detail.length &&
      detail.every((lane) => lane < 2 * source.length)
    );
  },
);
rule(
  [Op.ExtractValue],
  [1, 1],
  'takes an aggregate, and the indices of a member',
  ({ type, operands, detail }) => isMemberAt(operands[0].type, detail, type),
);
rule(
  [Op.InsertValue],
  [2, 1],
  'takes an aggregate, a member for it and its indices',
  ({ type, operands, detail }) =>
    sameType(operands[0].type, type) && isMemberAt(type, detail, operands[1].type),
);

// Memory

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

rule([Op.AddressOf], [0, 1], 'gives a pointer', ({ results }) => isPointer(results[0]));
rule(
  [Op.Alloca],
  [1, 1],
  'takes an integer count',
  ({ results, operands }) => isPointer(results[0]) && operands[0].type.kind === TypeKind.Integer,
);
rule([Op.GetElementPtr], [ANY, 1], 'takes a pointer, and integers that index its type', indexes);
rule(
  [Op.PtrAdd],
  [2, 1],
  'takes a pointer and an integer of its width',
  ({ type, operands }, layout) =>
    laneKind(type) === TypeKind.Pointer &&
    operands[0].type === type &&
    operands[1].type ===
      withElement(type, layout?.offsetType(type.element.space) ?? operands[1].type.element),
);
rule(
  [Op.Load],
  [1, ANY],
  'takes a pointer',
  ({ results, operands, detail }) => isPointer(operands[0]) && transfers(results, 0, detail.narrowBits),
);
rule(
  [Op.Store],
  [ANY, 0],
  'takes a value and a pointer',
  ({ operands, detail }) => isPointer(operands[0]) && transfers(operands, 1, detail.narrowBits),
);
rule(
  [Op.AtomicLoad],
  [1, 1],
  'takes a pointer, gives 1, 2, 4 or more bytes, and cannot release',
  ({ type, operands, detail }) =>
    isPointer(operands[0]) &&
    isAtomic(type) &&
    detail.ordering !== 'release' &&
    detail.ordering !== 'acq_rel',
);
rule(
  [Op.AtomicStore],
  [2, 0],
  'takes 1, 2, 4 or more bytes and a pointer, and cannot acquire',
  ({ operands, detail }) =>
    isPointer(operands[0]) &&
    isAtomic(operands[1].type) &&
    detail.ordering !== 'acquire' &&
    detail.ordering !== 'acq_rel',
);
rule([Op.AtomicRmw], [2, 1], 'takes a pointer, and 1, 2, 4 or more bytes that suit the operation', updates);
rule(
  [Op.CmpXchg],
  [3, 1],
  'takes a pointer, and two integers or pointers of one type',
  ({ type, operands }) =>
    isPointer(operands[0]) &&
    allHave(operands, type, 1) &&
    isAtomic(type) &&
    (type.kind === TypeKind.Integer || type.kind === TypeKind.Pointer),
);
rule([Op.Fence], [0, 0], 'must acquire or release', ({ detail }) => detail.ordering !== 'relaxed');
rule([Op.VaArg], [1, 1], 'takes a pointer', ({ operands }) => isPointer(operands[0]));

// Calls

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

rule([Op.Call], [ANY, ANY], 'takes and gives what its signature says', fitsSignature);
rule([Op.Intrinsic, Op.InlineAsm], [ANY, ANY], 'takes and gives anything', () => true);
rule([Op.Machine], [ANY, ANY], 'takes and gives what its row says', fitsRow);

// Terminators. What depends on the function around them is checked with it.

rule([Op.Jump, Op.Return], [ANY, 0], 'gives nothing', () => true);
rule([Op.Branch], [1, 0], 'takes an i1', ({ operands }) => operands[0].type === I1);
rule(
  [Op.Switch],
  [1, 0],
  'takes an integer, and no case twice',
  ({ operands, detail }) =>
    operands[0].type.kind === TypeKind.Integer && new Set(detail).size === detail.length,
);
rule([Op.JumpTable], [1, 0], 'takes an i32', ({ operands }) => operands[0].type.bits === 32);
rule([Op.Unreachable], [0, 0], 'takes nothing', () => true);

export function printTypes(values: readonly Value[]): string {
  return `(${values.map(({ type }) => printType(type)).join(', ')})`;
}

export function verifyTypes(instruction: Instruction, layout?: Layout): void {
  const { op, operands, results } = instruction;
  const { text, operandCount = operands.length, resultCount = results.length, holds } = RULES[op];
  if (operands.length === operandCount && results.length === resultCount && holds(instruction, layout))
    return;
  const name = instruction.op === Op.Machine ? instruction.detail.name : Op[op].toLowerCase();
  const found = `${printTypes(operands)}${results.length > 0 ? ` -> ${printTypes(results)}` : ''}`;
  throw new Rejection(instruction.at, `${name} ${text}, but this one has ${found}`);
}
