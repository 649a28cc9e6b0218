/**
 * A row of the instruction table: how a PTX instruction is spelled, what it takes and what it does.
 *
 * A row is written as the instruction, with a hole for each result and operand:
 *
 *     shfl.sync.up.b32 <=i32>|<=i1>, <1:i32?>, <2:i32?>, <3:i32?>, <0:i32?>
 *
 *     <=f32>     a result          <i32?>       a register or an immediate
 *     <f32>      a register        <i32!>       an immediate; `<i32!0..64/8>` also bounds it, in steps of 8
 *     <@p3>      an address        <f32*4>      four holes, separated by commas
 *
 * Holes take the results and the operands in order. One that starts with a number takes that one, and
 * the holes after it go on from there. Types are i1 to i128, f16, bf16, f32, f64, f16x2, bf16x2, and
 * pN for a pointer into address space N. `<#p3>` is the width of such a pointer, as in `mapa.u<#p3>`.
 */
import { BF16, BF16X2, F16, F16X2, F32, F64, integerType, pointerType, type Type } from '../types.ts';
import { ANY_TARGET, type Requirement } from './target.ts';

export enum Effect {
  /** Pure: a function of its operands, free to move, merge or vanish. */
  None = 0,
  Reads = 1,
  Writes = 2,
  /** Involves other threads, so it stays under the same branches. */
  Convergent = 4,
  /** Each execution counts, as for a clock or an asynchronous operation. */
  Volatile = 8,
  Any = 15,
}

export enum SlotKind {
  Register,
  /** The cost model chooses between a register and an immediate. */
  Either,
  Immediate,
  /** `[register]`, `[register+offset]` or `[symbol+offset]`. */
  Address,
}

export type Bounds = readonly [least: number, greatest: number, step?: number];

export interface Slot {
  readonly kind: SlotKind;
  readonly type: Type;
  readonly bounds: Bounds | undefined;
}

export enum HoleKind {
  Result,
  Operand,
  PointerWidth,
}

export interface Hole {
  readonly kind: HoleKind;
  /** Which result or operand fills it; for a pointer's width, the address space. */
  readonly index: number;
  /** The text up to the next hole. */
  readonly following: string;
}

export interface Opcode {
  /** Numbers the rows of the table. A `uniqueOpcode` has -1. */
  readonly id: number;
  /** The mnemonic, such as `shfl.sync.up.b32`. */
  readonly name: string;
  readonly results: readonly Type[];
  readonly slots: readonly Slot[];
  readonly effects: Effect;
  readonly requirement: Requirement;
  /** What the one integer result lies within, where that is known. */
  readonly range: Bounds | undefined;
  /** Whether it may be several instructions, and so write a result before it has read every operand. */
  readonly isSequence: boolean;
  /** By operand: the result whose register must hold it, if any. Empty unless inline asm ties operands. */
  readonly ties: readonly (number | undefined)[];
  /** The text before the first hole. The last piece of text has the closing semicolon. */
  readonly leading: string;
  readonly holes: readonly Hole[];
  /** The symbols that the text itself names, such as a call's callee. */
  readonly symbols: readonly string[];
}

export interface Properties {
  readonly effects?: Effect;
  readonly requirement?: Requirement;
  readonly range?: Bounds;
  /** Names a row that is a sequence in braces, which has no one mnemonic. */
  readonly name?: string;
}

const FLOAT_TYPES: Readonly<Record<string, Type>> = {
  f16: F16,
  bf16: BF16,
  f32: F32,
  f64: F64,
  f16x2: F16X2,
  bf16x2: BF16X2,
};

export function typeOfHole(name: string): Type {
  const number = Number(name.slice(1));
  return FLOAT_TYPES[name] ?? (name[0] === 'p' ? pointerType(number) : integerType(number));
}

/** How a hole spells a type. For a float this is also PTX's name of it. */
export function holeOfType(type: Type): string {
  const float = Object.keys(FLOAT_TYPES).find((name) => FLOAT_TYPES[name] === type);
  return float ?? (type.bits > 0 ? `i${type.bits}` : `p${type.space}`);
}

const HOLE = /<([=#]?)(?:(\d+):)?(@?)(\w+)([?!]?)(-?\d+\.\.[-\d/]+)?(?:\*(\d+))?>([^<]*)/g;
const SLOT_KINDS: Readonly<Record<string, SlotKind>> = {
  '': SlotKind.Register,
  '?': SlotKind.Either,
  '!': SlotKind.Immediate,
  '@': SlotKind.Address,
};

function parseBounds(text: string): Bounds {
  const [least, greatest, step] = text.split(/\.\.|\//).map(Number);
  return step ? [least, greatest, step] : [least, greatest];
}

/** A new row. `opcode` shares the rows that have one syntax. */
export function parseRow(syntax: string, properties: Properties): Opcode {
  const text = syntax.startsWith('{') ? syntax : `${syntax};`;
  const results: Type[] = [];
  const slots: Slot[] = [];
  const holes: Hole[] = [];
  const next = { [HoleKind.Result]: 0, [HoleKind.Operand]: 0 };
  for (const match of text.matchAll(HOLE)) {
    const [, role, number, address, typeName, form, limits, count = '1', following] = match;
    const type = typeOfHole(typeName);
    if (role === '#') {
      holes.push({ kind: HoleKind.PointerWidth, index: type.space, following });
      continue;
    }
    const kind = role === '=' ? HoleKind.Result : HoleKind.Operand;
    const bounds = limits ? parseBounds(limits) : undefined;
    if (number) next[kind] = Number(number);
    for (let left = Number(count); left > 0; left--) {
      const index = next[kind]++;
      if (kind === HoleKind.Result) results[index] = type;
      else slots[index] = { kind: SLOT_KINDS[address + form], type, bounds };
      holes.push({ kind, index, following: left > 1 ? ', ' : following });
    }
  }
  const { effects = Effect.None, requirement, range } = properties;
  const name = properties.name ?? syntax.split(' ', 1)[0].replace(/<#\w+>/, '');
  const leading = text.split('<', 1)[0];
  const given = { name, results, slots, effects, requirement, range, leading, holes };
  return makeOpcode(rows.size, syntax.includes(';'), given);
}

type Given = Partial<Opcode> & Pick<Opcode, 'name' | 'leading'>;

function makeOpcode(id: number, isSequence: boolean, given: Given): Opcode {
  const { name, results = [], slots = [], effects = Effect.Any, requirement = ANY_TARGET } = given;
  const { range, leading, holes = [], symbols = [], ties = [] } = given;
  return { id, name, results, slots, effects, requirement, range, isSequence, ties, leading, holes, symbols };
}

const rows = new Map<string, Opcode>();

/** The row with this syntax. Equal syntax gives the same object, so never put a user's text in it. */
export function opcode(syntax: string, properties: Properties = {}): Opcode {
  let row = rows.get(syntax);
  if (!row) {
    row = parseRow(syntax, properties);
    rows.set(syntax, row);
  }
  return row;
}

/** A row for one use, such as inline asm or a call, from text that is never parsed. It stays in place. */
export function uniqueOpcode(given: Given): Opcode {
  return makeOpcode(-1, true, given);
}
