/** Reads the attributes of parameters and results. */
import { type Type, VOID } from '../../types.ts';
import { type Attribute, Subject } from '../attribute-table.ts';
import { addAttribute, checkedParameter, draftParameter, type ParameterDraft } from '../attributes.ts';
import { sized } from '../type-table.ts';
import { readArguments } from './attribute-arguments.ts';
import { readAlignment, readString, skipItem } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

/**
 * Whether attributes must suit their types. Those of an intrinsic's
 * declaration need not: LLVM replaces them.
 */
export enum Fit {
  Checked,
  Unchecked,
}

export function isAtAttribute({ word, token }: Scanner): boolean {
  return word.attribute !== undefined || token === Token.String;
}

export function readStringValue(scanner: Scanner): string {
  return scanner.accept('=') ? readString(scanner) : '';
}

export function checkSubject(scanner: Scanner, { name, subjects }: Attribute, subject: Subject): void {
  if (subjects & subject) return;
  scanner.fail(`${name} is not an attribute of a ${Subject[subject].toLowerCase()}`);
}

/** Before LLVM 9, `byval` took its type from the pointer. */
function readCopiedType(scanner: Scanner, types: TypeReader, pointee: Type | undefined): Type {
  if (!scanner.accept('(')) return sized(pointee ?? scanner.expected("'(' and a type"), scanner.at);
  const type = types.readSized();
  scanner.expect(')');
  return type;
}

function readAttributes(
  scanner: Scanner,
  types: TypeReader,
  parameter: ParameterDraft,
  subject: Subject,
  fit: Fit,
): void {
  const { pointee } = types;
  const bearer = fit === Fit.Checked ? parameter.type : undefined;
  while (isAtAttribute(scanner)) {
    const { attribute } = scanner.word;
    if (attribute === undefined) {
      addAttribute(parameter, readString(scanner));
      readStringValue(scanner);
      continue;
    }
    const { name } = attribute;
    checkSubject(scanner, attribute, subject);
    if (bearer && !attribute.suits(bearer)) scanner.fail(`only ${attribute.bearer} can have ${name}`);
    scanner.next();
    parameter.marks |= attribute.mark;
    if (name === 'noundef') continue;
    if (name === 'align' || name === 'alignstack') addAttribute(parameter, name, readAlignment(scanner));
    else if (name === 'byval') addAttribute(parameter, name, readCopiedType(scanner, types, pointee));
    else if (readArguments(scanner, types, name, bearer) === '') addAttribute(parameter, name);
  }
}

/** Reads a type, and the attributes after it. */
export function readParameter(scanner: Scanner, types: TypeReader, fit: Fit): ParameterDraft {
  const { at } = scanner;
  types.pointee = undefined;
  const parameter = draftParameter(types.read());
  if (parameter.type !== VOID) readAttributes(scanner, types, parameter, Subject.Parameter, fit);
  return checkedParameter(parameter, at);
}

/**
 * A result's attributes stand before its type. This steps over them, and
 * gives their offset if there are any.
 */
export function skipResultAttributes(scanner: Scanner): number | undefined {
  const { start } = scanner;
  while (isAtAttribute(scanner)) {
    scanner.next();
    if (scanner.accept('=') || scanner.is('(') || scanner.is(Token.Integer)) skipItem(scanner);
  }
  return scanner.start === start ? undefined : start;
}

/** Goes back for the attributes of a result, now that its type is known. */
export function readResult(
  scanner: Scanner,
  types: TypeReader,
  type: Type,
  offset: number | undefined,
  fit: Fit,
): ParameterDraft {
  const result = draftParameter(type);
  if (offset === undefined) return result;
  const { start } = scanner;
  scanner.seek(offset);
  readAttributes(scanner, types, result, Subject.Result, fit);
  if (scanner.is('=') || scanner.is('(') || scanner.is(Token.Integer)) scanner.expected('a type');
  scanner.seek(start);
  return result;
}
