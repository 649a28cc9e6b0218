/** Instructions. All have one shape; the opcode decides the type of `detail`. */
import type { Signature } from './module.ts';
import {
  type AtomicOperation,
  Flag,
  type FloatPredicate,
  type IntegerPredicate,
  isPure,
  Op,
  type Ordering,
  type Scope,
} from './operations.ts';
import { Effect, type Opcode } from './ptx/opcode.ts';
import type { Position } from './source.ts';
import { Trait, type Type, VOID } from './types.ts';
import { NO_VALUES, type Value, type Variable } from './values.ts';

/** How a load or a store touches memory. The space is that of the address's type. */
export interface Access {
  readonly alignment: number;
  /** Each value's width in memory where its register is wider, as for a byte; otherwise 0. */
  readonly narrowBits: number;
}

export interface Synchronization {
  /** For a `cmpxchg`, the merge of its two orderings. */
  readonly ordering: Ordering;
  readonly scope: Scope;
}

export interface AtomicAccess extends Access, Synchronization {}

export interface AtomicUpdate extends AtomicAccess {
  readonly operation: AtomicOperation;
}

export interface SymbolReference {
  readonly name: string;
  /** What the address is known to be aligned to. */
  readonly alignment: number;
  /** False for a call's arguments and results, which PTX reaches only as `[name+offset]`. */
  readonly addressable: boolean;
}

export interface Allocation {
  readonly element: Type;
  readonly alignment: number;
}

export interface CallSite {
  /** Undefined if the call is indirect. */
  readonly callee: string | undefined;
  /** One parameter for each argument, the variadic ones included, with the call's own attributes. */
  readonly signature: Signature;
  /** How many arguments are not variadic. */
  readonly fixedCount: number;
}

export interface IntrinsicCall {
  /** The whole name in today's spelling, such as `llvm.smin.i32`. */
  readonly name: string;
  /** Each argument's `align` attribute, or 0. Empty if none has one. */
  readonly alignments: readonly number[];
}

export interface InlineAssembly {
  readonly text: string;
  readonly constraints: string;
  readonly hasSideEffects: boolean;
}

interface Details {
  [Op.ICmp]: IntegerPredicate;
  [Op.FCmp]: FloatPredicate;
  /** The lane of the two operands that each result lane takes, or -1 for any. */
  [Op.ShuffleVector]: readonly number[];
  [Op.ExtractValue]: readonly number[];
  [Op.InsertValue]: readonly number[];
  [Op.AddressOf]: SymbolReference;
  [Op.Alloca]: Allocation;
  /** The source element type. */
  [Op.GetElementPtr]: Type;
  [Op.Load]: Access;
  [Op.Store]: Access;
  [Op.AtomicLoad]: AtomicAccess;
  [Op.AtomicStore]: AtomicAccess;
  [Op.AtomicRmw]: AtomicUpdate;
  [Op.CmpXchg]: AtomicAccess;
  [Op.Fence]: Synchronization;
  [Op.Call]: CallSite;
  [Op.Intrinsic]: IntrinsicCall;
  [Op.InlineAsm]: InlineAssembly;
  [Op.Machine]: Opcode;
  /** The case values, unsigned. */
  [Op.Switch]: readonly bigint[];
}

export type DetailOf<O extends Op> = O extends keyof Details ? Details[O] : undefined;

interface Shape<O extends Op, Detail> {
  readonly op: O;
  /** The type of the first result, or void. */
  readonly type: Type;
  /** The traits of all the types that it takes or gives. The result of an `ICmp` adds none. */
  readonly traits: Trait;
  readonly results: readonly Variable[];
  readonly operands: readonly Value[];
  readonly flags: Flag;
  readonly detail: Detail;
  readonly at: Position;
}

/** An instruction with one of the opcodes `O`. Testing `op` narrows `detail`. */
export type Instruction<O extends Op = Op> = O extends Op ? Shape<O, DetailOf<O>> : never;

/** Every instruction is made here, never by spreading another: `type` and `traits` are derived. */
export function makeInstruction<O extends Op>(
  op: O,
  results: readonly Variable[],
  operands: readonly Value[],
  flags: Flag,
  detail: DetailOf<O>,
  at: Position,
): Instruction<O> {
  let traits = Trait.Always;
  for (let n = 0; n < operands.length; n++) traits |= operands[n].type.traits;
  if (op !== Op.ICmp) for (let n = 0; n < results.length; n++) traits |= results[n].type.traits;
  const type = results.length > 0 ? results[0].type : VOID;
  return { op, type, traits, results, operands, flags, detail, at } as Instruction<O>;
}

export function withOperands<I extends Instruction>(instruction: I, operands: readonly Value[]): I {
  const { op, results, flags, detail, at } = instruction;
  return makeInstruction(op, results, operands, flags, detail, at) as I;
}

/** By operand: the result whose register must hold it, if any. */
export function tiesOf(instruction: Instruction): readonly (number | undefined)[] {
  return instruction.op === Op.Machine ? instruction.detail.ties : NO_VALUES;
}

/** What an instruction does besides computing its results. */
export function effectsOf(instruction: Instruction): Effect {
  if (isPure(instruction.op) || instruction.op === Op.Alloca) return Effect.None;
  if (instruction.op === Op.Machine) return instruction.detail.effects;
  const isPlain = (instruction.flags & Flag.Volatile) === 0;
  if (instruction.op === Op.Load && isPlain) return Effect.Reads;
  if (instruction.op === Op.Store && isPlain) return Effect.Writes;
  return Effect.Any;
}

/** Whether an instruction may be dropped when nothing uses its results. */
export function isRemovable(instruction: Instruction): boolean {
  return (effectsOf(instruction) & ~Effect.Reads) === 0;
}
