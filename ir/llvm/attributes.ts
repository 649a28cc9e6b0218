/** Collects the attributes that decide how a parameter or a result is passed. */
import { type Position, Rejection } from '../source.ts';
import { type Type, TypeKind } from '../types.ts';
import type { MarkedParameter } from './marks.ts';
import { METADATA, sized } from './type-table.ts';

export type ParameterDraft = { -readonly [Field in keyof MarkedParameter]: MarkedParameter[Field] };

/** All its fields are there from the start, so that every parameter has one object shape. */
export function draftParameter(type: Type): ParameterDraft {
  const unset = undefined;
  // biome-ignore format: a table
  return {
    type, extension: unset, byValue: unset, alignment: unset, stackAlignment: unset,
    noAlias: unset, readOnly: unset, gridConstant: unset, marks: 0,
  };
}

/** An attribute's value is an alignment, a type, or of no interest. */
export function addAttribute(parameter: ParameterDraft, name: string, value?: number | Type): void {
  if (name === 'signext' || name === 'zeroext') parameter.extension = name;
  else if (name === 'noalias') parameter.noAlias = true;
  else if (name === 'readonly' || name === 'readnone') parameter.readOnly = true;
  else if (name === 'nvvm.grid_constant') parameter.gridConstant = true;
  else if (name === 'byval' && typeof value === 'object') parameter.byValue = value;
  else if (name === 'align' && typeof value === 'number') parameter.alignment = value;
  else if (name === 'alignstack' && typeof value === 'number') parameter.stackAlignment = value;
}

export function checkedParameter(parameter: ParameterDraft, at: Position): ParameterDraft {
  const { type, byValue } = parameter;
  if (type !== METADATA) sized(type, at);
  if (byValue && type.kind !== TypeKind.Pointer) throw new Rejection(at, 'only a pointer can be byval');
  return parameter;
}
