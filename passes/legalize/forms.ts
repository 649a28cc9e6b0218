/** The forms that legalization removes. What is left is the language that selection accepts. */
import type { Instruction } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import { Op } from '../../ir/operations.ts';
import { needs, offers, type Target } from '../../ir/ptx/target.ts';
import { BF16, F16, F128, I16, I32, Trait, type Type } from '../../ir/types.ts';
import { isScalar, type Value } from '../../ir/values.ts';
import { ALL_OPS, defineForm } from '../forms.ts';

const DIVISIONS = [Op.UDiv, Op.SDiv, Op.URem, Op.SRem] as const;
export const EXTREMES = [Op.SMin, Op.SMax, Op.UMin, Op.UMax] as const;
const HIGH_PRODUCTS = [Op.UMulHigh, Op.SMulHigh] as const;
const BIT_OPERATIONS = [Op.PopCount, Op.LeadingZeros, Op.BitReverse] as const;
const INTEGER_CONVERSIONS = [Op.FpToUi, Op.FpToSi, Op.UiToFp, Op.SiToFp] as const;
// biome-ignore format: a table
const FLOAT_OPERATIONS = [
  Op.FAdd, Op.FSub, Op.FMul, Op.FDiv, Op.FRem, Op.Fma, Op.Sqrt, Op.MinNum, Op.MaxNum, Op.FCmp,
  Op.FpExt, Op.FpTrunc, ...INTEGER_CONVERSIONS,
] as const;

function involves({ type, operands }: Instruction, element: Type): boolean {
  return type.element === element || operands[0].type.element === element;
}

export const QUAD_ARITHMETIC = defineForm({
  name: 'QuadArithmetic',
  ops: [...FLOAT_OPERATIONS, Op.FNeg, Op.FAbs],
  traits: Trait.Wide,
  test: (instruction) => involves(instruction, F128),
});

/** A PTX instruction with an operand or a result that no register holds. */
export const UNFIT_MACHINE = defineForm({
  name: 'UnfitMachine',
  ops: [Op.Machine],
  traits: Trait.Vector | Trait.OddInteger,
});

export const AGGREGATE = defineForm({ name: 'Aggregate', ops: ALL_OPS, traits: Trait.Aggregate });

export const VECTOR = defineForm({ name: 'Vector', ops: ALL_OPS, traits: Trait.Vector });

const HALF_ARITHMETIC = needs(53, 42);
export const BFLOAT_ARITHMETIC = needs(90, 78);
/** `min` and `max` on both 16-bit types, `fma` on bfloat, and the rounding of floats to bfloat or a pair. */
export const AMPERE_HALVES = needs(80, 70);

/** Whether selection takes an operation on half or bfloat as it stands. */
export function isSelectable(op: Op, element: Type, target: Target): boolean {
  const isBasic = op === Op.FAdd || op === Op.FSub || op === Op.FMul || op === Op.Fma || op === Op.FCmp;
  const isConversion = op >= Op.FpTrunc && op <= Op.SiToFp;
  if (element === BF16) return (isBasic || isConversion) && offers(target, BFLOAT_ARITHMETIC);
  return isConversion || (isBasic && offers(target, HALF_ARITHMETIC));
}

/** Whether one instruction does the operation on both lanes of a pair. */
export function worksOnPairs(op: Op, element: Type, target: Target): boolean {
  switch (op) {
    case Op.FNeg:
    case Op.FAbs:
      return true;
    case Op.FAdd:
    case Op.FSub:
    case Op.FMul:
    case Op.Fma:
      return offers(target, element === F16 ? HALF_ARITHMETIC : AMPERE_HALVES);
    case Op.MinNum:
    case Op.MaxNum:
      return offers(target, AMPERE_HALVES);
    default:
      return false;
  }
}

function namesLane(index: Value): boolean {
  return isScalar(index) && index.type === I32 && index.content <= 1n;
}

/** An operation that has to take a pair apart. */
export const PAIR_BY_LANE = defineForm({
  name: 'PairByLane',
  ops: [...FLOAT_OPERATIONS, Op.ExtractElement, Op.InsertElement, Op.ShuffleVector, Op.Load, Op.Store],
  traits: Trait.Pair,
  test(instruction, target) {
    const { op, type, operands } = instruction;
    if (instruction.op === Op.Load || instruction.op === Op.Store) return instruction.detail.alignment < 4;
    if (op === Op.ExtractElement) return !namesLane(operands[1]);
    return !worksOnPairs(op, type.element, target);
  },
});

export const RESIZING_POINTER_CAST = defineForm({
  name: 'ResizingPointerCast',
  ops: [Op.PtrToInt, Op.IntToPtr],
  test: ({ type, operands }, { layout }) => layout.bitsOf(type) !== layout.bitsOf(operands[0].type),
});

export const WIDE_CONVERSION = defineForm({
  name: 'WideConversion',
  ops: INTEGER_CONVERSIONS,
  traits: Trait.Wide,
});

export const MISSING_HALF_OPERATION = defineForm({
  name: 'MissingHalfOperation',
  ops: FLOAT_OPERATIONS,
  traits: Trait.Half,
  test: (instruction, target) =>
    !isSelectable(instruction.op, involves(instruction, BF16) ? BF16 : F16, target),
});

export const WIDE_DIVISION = defineForm({ name: 'WideDivision', ops: DIVISIONS, traits: Trait.Wide });

export const MISSING_FUNNEL_SHIFT = defineForm({
  name: 'MissingFunnelShift',
  ops: [Op.FunnelLeft, Op.FunnelRight],
  test: ({ type }, target) => type !== I32 || target.sm < 32,
});

export const MISSING_HIGH_PRODUCT = defineForm({
  name: 'MissingHighProduct',
  ops: HIGH_PRODUCTS,
  traits: Trait.Boolean | Trait.OddInteger | Trait.Wide,
});

export const NARROW_BIT_OPERATION = defineForm({
  name: 'NarrowBitOperation',
  ops: BIT_OPERATIONS,
  test: ({ type }) => type === I16 || (type.traits & (Trait.Boolean | Trait.OddInteger)) !== 0,
});

export const WIDE_EXTREME = defineForm({
  name: 'WideExtreme',
  ops: [...EXTREMES, Op.Abs],
  traits: Trait.Wide,
});

/** Only PTX instructions may keep an i128, which they take and give in one register. */
export const WIDE_INTEGER = defineForm({
  name: 'WideInteger',
  ops: ALL_OPS.filter((op) => op !== Op.Machine),
  traits: Trait.Wide,
});

export const WIDE_MACHINE = defineForm({ name: 'WideMachine', ops: [Op.Machine], traits: Trait.Wide });

export const BOOLEAN_ARITHMETIC = defineForm({
  name: 'BooleanArithmetic',
  // biome-ignore format: a table
  ops: [
    Op.Add, Op.Sub, Op.Mul, ...DIVISIONS, Op.Shl, Op.LShr, Op.AShr, ...EXTREMES, Op.Abs,
    Op.ICmp, ...INTEGER_CONVERSIONS, Op.Load, Op.Store,
  ],
  traits: Trait.Boolean,
});

export const ODD_INTEGER = defineForm({ name: 'OddInteger', ops: ALL_OPS, traits: Trait.OddInteger });

export type MemoryAccess = Instruction<Op.Load | Op.Store>;

export const MAX_ACCESS_SIZE = 16;

/** The bytes that each of an access's values takes in memory. */
export function valueSizeOf({ op, type, operands, detail }: MemoryAccess, layout: Layout): number {
  return (detail.narrowBits || layout.bitsOf(op === Op.Load ? type : operands[1].type)) >> 3;
}

/** What a load gives, or what a store writes. */
export function valuesOf({ op, results, operands }: MemoryAccess): readonly Value[] {
  return op === Op.Load ? results : operands.slice(1);
}

/** PTX accesses one, two or four values, at an address that is aligned to their whole size. */
export const IRREGULAR_ACCESS = defineForm({
  name: 'IrregularAccess',
  ops: [Op.Load, Op.Store],
  test(access, { layout }) {
    const count = access.results.length + access.operands.length - 1;
    const size = count * valueSizeOf(access, layout);
    return size > access.detail.alignment || (size & (size - 1)) !== 0 || count > 4 || size > MAX_ACCESS_SIZE;
  },
});
