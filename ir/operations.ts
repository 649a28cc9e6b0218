/** The opcodes of every language from LLVM's to PTX, and what an instruction's flags mean. */

export enum Op {
  // Integer arithmetic. Operands and result have one type; an oversized shift gives poison.
  Add,
  Sub,
  Mul,
  UDiv,
  SDiv,
  URem,
  SRem,
  And,
  Or,
  Xor,
  Shl,
  LShr,
  AShr,
  SMin,
  SMax,
  UMin,
  UMax,
  /** The high half of the full product. */
  UMulHigh,
  SMulHigh,
  /** Funnel shifts: (high, low, amount), with the amount taken modulo the width. */
  FunnelLeft,
  FunnelRight,
  Abs,
  PopCount,
  /** Gives the width for zero. */
  LeadingZeros,
  BitReverse,

  // Floating-point arithmetic, with the meaning of the LLVM instruction or intrinsic of that name.
  FAdd,
  FSub,
  FMul,
  FDiv,
  FRem,
  FNeg,
  FAbs,
  Fma,
  Sqrt,
  MinNum,
  MaxNum,

  ICmp,
  FCmp,
  Select,
  Freeze,

  Trunc,
  ZExt,
  SExt,
  FpTrunc,
  FpExt,
  FpToUi,
  FpToSi,
  UiToFp,
  SiToFp,
  PtrToInt,
  IntToPtr,
  BitCast,
  AddrSpaceCast,

  /** Builds a vector or an aggregate from its members. */
  Compose,
  ExtractElement,
  InsertElement,
  ShuffleVector,
  ExtractValue,
  InsertValue,

  AddressOf,
  /** (count). */
  Alloca,
  /** (pointer, ...indices). */
  GetElementPtr,
  /** (pointer, bytes). The offset is as wide as the pointer. */
  PtrAdd,
  /** (address). Several results are consecutive in memory: a PTX vector load. */
  Load,
  /** (address, ...values). Several values are consecutive in memory. */
  Store,
  AtomicLoad,
  AtomicStore,
  /** (address, value), giving the old value. */
  AtomicRmw,
  /** (address, expected, desired), giving the old value. Always strong: success is `old == expected`. */
  CmpXchg,
  Fence,
  VaArg,

  /** (...arguments), followed by the callee's address if the call is indirect. */
  Call,
  /** A call of `llvm.*`. A struct's fields are separate results. */
  Intrinsic,
  /** The outputs are separate results. */
  InlineAsm,
  /** A PTX instruction: a row of the instruction table. */
  Machine,

  // Terminators. Their destinations are the block's `successors`.
  /** (...arguments) for the parameters of the one successor. No other terminator passes any. */
  Jump,
  /** (condition): to the first successor if it holds, else to the second. */
  Branch,
  /** (value): to the first successor by default, else to the one after the matching case's index. */
  Switch,
  /** (index): to the successor with that index, which must exist. */
  JumpTable,
  /** (...values). */
  Return,
  Unreachable,
}

export const OP_COUNT = Op.Unreachable + 1;

export function isTerminator(op: Op): boolean {
  return op >= Op.Jump;
}

/** Whether the result depends on the operands alone, so that the instruction may move or merge. */
export function isPure(op: Op): boolean {
  return op <= Op.AddressOf || op === Op.GetElementPtr || op === Op.PtrAdd;
}

export enum Flag {
  None = 0,
  NoUnsignedWrap = 1,
  /** On a `GetElementPtr`, this is `nusw`, which `inbounds` implies. */
  NoSignedWrap = 2,
  Exact = 4,
  Disjoint = 8,
  NonNegative = 16,
  NoNaNs = 32,
  NoInfinities = 64,
  NoSignedZeros = 128,
  Reciprocal = 256,
  Contract = 512,
  Approximate = 1024,
  Reassociate = 2048,
  /** All seven of the floating-point permissions. */
  Fast = 4064,
  Volatile = 4096,
  /** The memory that a load reads does not change while the kernel runs. */
  Invariant = 8192,
  /** A narrow load fills its register with the sign, not with zeros. */
  SignExtend = 16384,
  /** Nothing reads the bits that a `ZExt` adds, so they need not be cleared. */
  AnyUpperBits = 32768,
  /** A `GetElementPtr` or a `PtrAdd` moves by no more than the size of the object that it points into. */
  InBounds = 65536,
  /** A PTX instruction runs only if its last operand, a predicate, is true; or is false. */
  IfTrue = 131072,
  IfFalse = 262144,
}

export type IntegerPredicate = 'eq' | 'ne' | `${'u' | 's'}${'lt' | 'le' | 'gt' | 'ge'}`;
export type FloatPredicate =
  'false' | 'true' | 'ord' | 'uno' | `${'o' | 'u'}${'eq' | 'lt' | 'le' | 'gt' | 'ge'}` | 'one' | 'une';

/** LLVM's `unordered` and `monotonic` are both `relaxed`. */
export type Ordering = 'relaxed' | 'acquire' | 'release' | 'acq_rel' | 'seq_cst';
export type Scope = 'singlethread' | 'block' | 'cluster' | 'device' | 'system';

// biome-ignore format: a table
export const ATOMIC_OPERATIONS = [
  'xchg', 'add', 'sub', 'and', 'nand', 'or', 'xor', 'max', 'min', 'umax', 'umin',
  'fadd', 'fsub', 'fmax', 'fmin', 'fmaximum', 'fminimum', 'uinc_wrap', 'udec_wrap', 'usub_cond', 'usub_sat',
] as const;
export type AtomicOperation = (typeof ATOMIC_OPERATIONS)[number];
