/**
 * Signatures of intrinsics, such as `int, int -> int, bool`. Each word names a kind of type, and stands for
 * the same type wherever it occurs. Operands past a final `...` may be anything.
 */
import type { Builder } from '../ir/builder.ts';
import type { Instruction } from '../ir/instruction.ts';
import type { Op } from '../ir/operations.ts';
import { I1, printType, sameType, type Type, TypeKind } from '../ir/types.ts';
import { isScalar, type Value } from '../ir/values.ts';

const isInteger = ({ element, kind }: Type): boolean =>
  element.kind === TypeKind.Integer && kind !== TypeKind.Array;
const isFloat = ({ element, kind }: Type): boolean =>
  element.kind === TypeKind.Float && kind !== TypeKind.Array;
const isVector = ({ kind }: Type): boolean => kind === TypeKind.Vector;

/** Scalars or vectors. All of these in one signature have the same number of lanes. */
const SHAPED: Readonly<Record<string, (type: Type) => boolean>> = {
  int: isInteger,
  /** A second integer type. */
  count: isInteger,
  float: isFloat,
  bool: (type) => isInteger(type) && type.element === I1,
  ptr: ({ element, kind }) => element.kind === TypeKind.Pointer && kind !== TypeKind.Array,
  vector: isVector,
  ints: (type) => isVector(type) && isInteger(type),
  floats: (type) => isVector(type) && isFloat(type),
};

/** The second argument is the type of the first shaped word. Any other word is the name of a type. */
const UNSHAPED: Readonly<Record<string, (type: Type, shaped: Type | undefined) => boolean>> = {
  any: () => true,
  /** Each may have a type of its own. */
  constant: (type) => type.kind === TypeKind.Integer,
  integer: (type) => type.kind === TypeKind.Integer,
  address: (type) => type.kind === TypeKind.Pointer,
  lane: (type, shaped) => type === shaped?.element,
  subvector: (type, shaped) => isVector(type) && type.element === shaped?.element,
};

function pairUp(list: string, values: readonly Value[]): [word: string, value: Value][] | undefined {
  const words: readonly string[] = list.match(/[\w.]+/g) ?? [];
  const named = words.filter((word) => word !== '...');
  const fits = words.includes('...') ? values.length >= named.length : values.length === named.length;
  return fits ? named.map((word, n) => [word, values[n]]) : undefined;
}

function matchesSignature(signature: string, { operands, results }: Instruction): boolean {
  const [taken, given = ''] = signature.split('->');
  const [operandPairs, resultPairs] = [pairUp(taken, operands), pairUp(given, results)];
  if (operandPairs === undefined || resultPairs === undefined) return false;
  const pairs = [...operandPairs, ...resultPairs];
  const shaped = pairs.find(([word]) => word in SHAPED)?.[1].type;
  return pairs.every(([word, { type }]) => {
    const differs = ([other, { type: its }]: [string, Value]): boolean =>
      other === word && !sameType(its, type);
    if (word !== 'constant' && pairs.some(differs)) return false;
    if (word in UNSHAPED) return UNSHAPED[word](type, shaped);
    if (!(word in SHAPED)) return type.name === word;
    return SHAPED[word](type) && type.length === shaped?.length && isVector(type) === isVector(shaped);
  });
}

function hasItsConstants(signature: string, operands: readonly Value[]): boolean {
  const pairs = pairUp(signature.split('->')[0], operands) ?? [];
  return pairs.every(([word, operand]) => word !== 'constant' || isScalar(operand));
}

export function checkSignature(call: Instruction<Op.Intrinsic>, signature: string, build: Builder): void {
  const { operands, results, detail } = call;
  if (matchesSignature(signature, call)) {
    if (!hasItsConstants(signature, operands)) build.reject(`${detail.name} needs a constant operand`);
    return;
  }
  const list = (values: readonly Value[]): string => values.map(({ type }) => printType(type)).join(', ');
  const given = `(${list(operands)})${results.length > 0 ? ` -> ${list(results)}` : ''}`;
  build.reject(`${detail.name} does not have the signature ${given}`, `it has the form ${signature || '()'}`);
}
