/**
 * The operands of the generic intrinsics whose types LLVM fixes, or which it wants to be small constants.
 * A lowering checks the rest of a signature, and could take any integer or pointer for these.
 */
import { type Position, Rejection } from '../source.ts';
import { I1, I8, I32, I64, POINTER, type Type, TypeKind } from '../types.ts';
import { isScalar, type Value } from '../values.ts';
import { stemOf } from './stem.ts';

export interface FixedOperand {
  readonly text: string;
  readonly admits: (operand: Value) => boolean;
}

/** By position. An operand that is not fixed is left out. */
export type FixedOperands = readonly (FixedOperand | undefined)[];

function constantOf(type: Type, most?: number): FixedOperand {
  return {
    text: `a constant ${type.name}${most === undefined ? '' : ` from 0 to ${most}`}`,
    admits: (operand) =>
      operand.type === type && isScalar(operand) && (most === undefined || operand.content <= most),
  };
}

function table(): Readonly<Record<string, FixedOperands | undefined>> {
  const _ = undefined;
  const [flag, int, long] = [I1, I32, I64].map((type) => constantOf(type));
  const address: FixedOperand = { text: 'a pointer', admits: ({ type }) => type.kind === TypeKind.Pointer };
  const generic: FixedOperand = { text: 'a generic pointer', admits: ({ type }) => type === POINTER };
  const scaled = [_, _, int];
  // biome-ignore format: a table
  return {
    abs: [_, flag], ctlz: [_, flag], cttz: [_, flag], 'is.fpclass': [_, constantOf(I32, 1023)],
    'smul.fix': scaled, 'umul.fix': scaled, 'sdiv.fix': scaled, 'udiv.fix': scaled,
    'smul.fix.sat': scaled, 'umul.fix.sat': scaled, 'sdiv.fix.sat': scaled, 'udiv.fix.sat': scaled,
    'lifetime.start': [address], 'lifetime.end': [address],
    'invariant.start': [long], 'invariant.end': [generic, long],
    objectsize: [_, flag, flag, flag],
    prefetch: [_, constantOf(I32, 1), constantOf(I32, 3), constantOf(I32, 1)],
    'vector.extract': [_, long], 'vector.insert': [_, _, long], 'vector.splice': scaled,
    'vector.splice.left': scaled, 'vector.splice.right': scaled,
    frameaddress: [int], returnaddress: [int],
    ubsantrap: [constantOf(I8)], 'allow.ubsan.check': [constantOf(I8)],
    'preserve.static.offset': [generic],
  };
}

let rows: ReturnType<typeof table> | undefined;

export function fixedOperandsOf(name: string): FixedOperands | undefined {
  if (name.startsWith('llvm.nvvm.')) return undefined;
  rows ??= table();
  const stem = stemOf(name);
  return Object.hasOwn(rows, stem) ? rows[stem] : undefined;
}

export function checkFixedOperands(
  name: string,
  fixed: FixedOperands,
  operands: readonly Value[],
  at: Position,
): void {
  for (let n = 0; n < fixed.length; n++) {
    const need = fixed[n];
    if (need === undefined || (n < operands.length && need.admits(operands[n]))) continue;
    throw new Rejection(at, `${name} needs ${need.text} as argument ${n + 1}`);
  }
}
