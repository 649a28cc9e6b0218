/** Checks the form of a data layout (LangRef, "Data Layout"). Sizes and alignments are always NVPTX's. */
import { remembered } from '../remembered.ts';
import { type Position, Rejection } from '../source.ts';

const NUMBER_LIMIT = 2 ** 24;
const ALIGNMENT_LIMIT = 2 ** 16;

function isAlignment(bits: number): boolean {
  return bits >= 8 && bits < ALIGNMENT_LIMIT && (bits & (bits - 1)) === 0;
}

function areAlignments([required, preferred = required]: readonly number[]): boolean {
  return isAlignment(required) && isAlignment(preferred) && preferred >= required;
}

/** In `p3:32:32`, the head is `p` and the first number is 3. It is 0 if it is left out. */
function isSpecification(head: string, first: number, rest: readonly number[]): boolean {
  switch (head) {
    case 'p': {
      const [size, required, preferred, indexSize = size] = rest;
      return rest.length <= 4 && indexSize > 0 && indexSize <= size && areAlignments([required, preferred]);
    }
    case 'i':
      return first > 0 && rest.length <= 2 && areAlignments(rest) && (first !== 8 || rest[0] === 8);
    case 'f':
    case 'v':
      return first > 0 && rest.length <= 2 && areAlignments(rest);
    case 'a':
      return first === 0 && rest.length <= 2 && areAlignments(rest.map((bits) => bits || 8));
    case 'n':
      return first > 0 && !rest.includes(0);
    case 'ni':
      return first === 0 && rest.length > 0 && !rest.includes(0);
    case 'S':
    case 'Fi':
    case 'Fn':
      // Old versions wrote `S0` for a stack with no natural alignment.
      return rest.length === 0 && isAlignment(first || 8);
    default:
      return false;
  }
}

/** Byte order, mangling, default address spaces, and the alignment on the stack that LLVM now ignores. */
const PLAIN = /^(?:[eE]|m:[aelmowx]|[AGP]\d{1,7}|s.*)$/;
/** A pointer may have the flags `e` and `u`, and a name for its address space. */
const NUMERIC = /^(ni|F[in]|[pifvanS])(?:(?<=p)[eu]+)?(\d*)(?:\([^():]+\))?((?::\d+)*)$/;

function isValid(specification: string): boolean {
  if (PLAIN.test(specification)) return true;
  const [, head, first = '', others = ''] = NUMERIC.exec(specification) ?? [];
  const numbers = (first + others).split(':').map(Number);
  return (
    numbers.every((number) => number < NUMBER_LIMIT) && isSpecification(head, numbers[0], numbers.slice(1))
  );
}

const invalidPartsOf = remembered((layout) => layout.split('-').filter((part) => !isValid(part)));

/** The empty text is no layout. */
export function checkedDataLayout(text: string, at: Position): string | undefined {
  if (text === '') return undefined;
  const [wrong] = invalidPartsOf(text);
  if (wrong !== undefined) throw new Rejection(at, `"${wrong}" is not a valid part of a data layout`);

  return text;
}
