/** The limits on input. They lie far above real programs, and bound the time and the stack of any other. */
import { type Position, Rejection } from '../source.ts';

export interface Limit {
  readonly subject: string;
  readonly most: number;
  readonly unit: string;
}

export const FILE_SIZE: Limit = { subject: 'the size of a file', most: 2 ** 28, unit: 'bytes' };
export const NESTING: Limit = {
  subject: 'the nesting of types, constants and metadata',
  most: 256,
  unit: 'levels',
};
export const INTEGER_WIDTH: Limit = { subject: 'the width of an integer', most: 2 ** 12, unit: 'bits' };
export const VECTOR_LENGTH: Limit = { subject: 'the length of a vector', most: 2 ** 14, unit: 'elements' };
export const AGGREGATE_SIZE: Limit = { subject: 'the size of an aggregate', most: 2 ** 48, unit: 'bytes' };
export const STRUCT_FIELDS: Limit = {
  subject: 'the size of a struct, with the structs inside it,',
  most: 2 ** 20,
  unit: 'fields',
};
export const ALIGNMENT: Limit = { subject: 'an alignment', most: 2 ** 30, unit: 'bytes' };

/** Refuses what may be valid IR, but is past a limit or has no counterpart in PTX. */
export class Unsupported extends Rejection {}

export function withinLimit(amount: number, { subject, most, unit }: Limit, at: Position): number {
  if (amount > most) throw new Unsupported(at, `${subject} is limited to ${most} ${unit}`);
  return amount;
}
