/** PTX text as the parser leaves it. Directives, types and modifiers are spelled without their dots. */

/** A register, variable, function or label. `%tid.x` has the component `x`, and `table+8` an offset. */
export interface Name {
  readonly kind: 'name';
  readonly name: string;
  readonly component: string | undefined;
  readonly offset: bigint;
  /** The index in `table[2]`, which counts elements where an offset counts bytes. */
  readonly element: bigint;
  readonly isNegated: boolean;
}

export interface IntegerLiteral {
  readonly kind: 'integer';
  /** Its 64 bits, read as a signed number. */
  readonly value: bigint;
  readonly isUnsigned?: boolean;
}

/** `0f` literals are 32 bits wide. `0d` and decimal ones are 64. */
export interface FloatLiteral {
  readonly kind: 'float';
  readonly width: 32 | 64;
  readonly bits: bigint;
}

/** `[a, b]`, `{a, b}`, `(a, b)` or `a|b`. */
export interface Group {
  readonly kind: 'brackets' | 'braces' | 'parentheses' | 'pair';
  readonly items: readonly Operand[];
}

export type Literal = IntegerLiteral | FloatLiteral;
export type Operand = Name | Literal | Group;

/** An address in an initialiser: `x`, `generic(x)+4`, or the byte `0xff00(x)` of one. */
export interface Reference {
  readonly kind: 'reference';
  readonly name: string;
  readonly offset: bigint;
  readonly isGeneric: boolean;
  readonly mask: bigint | undefined;
}

export interface InitializerList {
  readonly kind: 'list';
  readonly items: readonly Initializer[];
}

export type Initializer = Literal | Reference | InitializerList;

export interface Variable {
  readonly name: string;
  readonly line: number;
  readonly space: string;
  readonly type: string;
  /** 1, or the N of `.vN`. */
  readonly lanes: number;
  /** An array's extents, with 0 for `[]`. */
  readonly dimensions: readonly number[];
  /** The N of `%r<N>`, which declares `%r0` and those after it. */
  readonly count: number | undefined;
  readonly alignment: number | undefined;
  readonly isExtern: boolean;
  readonly initializer: Initializer | undefined;
}

/** The names declared between a pair of braces, or at the top of the module. */
export interface Scope {
  readonly parent: Scope | undefined;
  /** `%r<N>` is filed under `%r<>`. */
  readonly variables: Map<string, Variable>;
  /** The index of the instruction that each label precedes. */
  readonly labels: Map<string, number>;
  readonly branchTargets: Map<string, readonly string[]>;
}

export interface Instruction {
  readonly line: number;
  readonly scope: Scope;
  readonly guard: Name | undefined;
  readonly mnemonic: string;
  readonly modifiers: readonly string[];
  readonly operands: readonly Operand[];
}

export interface Signature {
  readonly results: readonly Variable[];
  readonly parameters: readonly Variable[];
  /** Such as `reqntid`, with their numbers. */
  readonly directives: ReadonlyMap<string, readonly number[]>;
}

export interface PtxFunction extends Signature {
  readonly name: string;
  readonly line: number;
  readonly isKernel: boolean;
  /** Absent from a declaration. */
  readonly instructions: readonly Instruction[] | undefined;
  /** Everything that the body declares, at any depth. */
  readonly variables: readonly Variable[];
}

export interface PtxModule {
  readonly addressBits: 32 | 64;
  readonly scope: Scope;
  /** An alias maps to the function that it stands for. */
  readonly functions: ReadonlyMap<string, PtxFunction>;
}

export class PtxSyntaxError extends Error {
  constructor(
    readonly line: number,
    reason: string,
  ) {
    super(reason);
  }
}
