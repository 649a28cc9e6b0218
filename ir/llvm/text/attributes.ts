/** Reads the attributes of parameters, results and functions, and calling conventions. */
import type { Parameter } from '../../module.ts';
import { type Position, Rejection } from '../../source.ts';
import { laneKind } from '../../type-rules/rule.ts';
import { type Type, TypeKind, VOID } from '../../types.ts';
import { addAttribute, checkedParameter, draftParameter, type ParameterDraft } from '../attributes.ts';
import { PTX_KERNEL } from '../module.ts';
import { sized } from '../type-table.ts';
import { readAlignment, readCount, readString, skipItem } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';
import { Subject } from './words.ts';

/** Only `ptx_kernel` changes the PTX, so a misspelling of it must not pass for another. */
const CALLING_CONVENTION = /^(?:\w*cc|cc\d+|ptx_(?:kernel|device)|(?:spir|amdgpu)_\w+)$/;

/** Reads a calling convention if there is one, and tells whether it is that of a kernel. */
export function readCallingConvention(scanner: Scanner): boolean {
  const { token, word } = scanner;
  if (word.type !== undefined || word.subjects !== Subject.None || !CALLING_CONVENTION.test(token))
    return false;
  scanner.next();
  if (token === 'cc') return readCount(scanner) === PTX_KERNEL;
  return token === 'ptx_kernel' || token === `cc${PTX_KERNEL}`;
}

function readStringValue(scanner: Scanner): string {
  return scanner.accept('=') ? readString(scanner) : '';
}

/** Before LLVM 9, `byval` took its type from the pointer. */
function readCopiedType(scanner: Scanner, types: TypeReader, pointee: Type | undefined): Type {
  if (!scanner.accept('(')) return sized(pointee ?? scanner.expected("'(' and a type"), scanner.at);
  const type = types.readSized();
  scanner.expect(')');
  return type;
}

/** Steps over the name of an attribute. */
function readAttributeName(scanner: Scanner, subject: Subject): void {
  if ((scanner.word.subjects & subject) === 0) {
    scanner.fail(`${scanner.token} is not an attribute of a ${Subject[subject].toLowerCase()}`);
  }
  scanner.next();
}

/** For the attributes that are kept. In bitcode, LLVM drops those that don't fit, so that is not checked. */
export function checkAttributeTypes(parameter: Parameter, at: Position): void {
  const { type, extension, noAlias, readOnly } = parameter;
  if (extension !== undefined && laneKind(type) !== TypeKind.Integer) {
    throw new Rejection(at, `only an integer can be ${extension}`);
  }
  if ((noAlias || readOnly) && laneKind(type) !== TypeKind.Pointer) {
    throw new Rejection(at, 'only a pointer can be noalias, readonly or readnone');
  }
}

function readAttributes(
  scanner: Scanner,
  types: TypeReader,
  parameter: ParameterDraft,
  subject: Subject,
): void {
  const { pointee } = types;
  while (scanner.word.subjects !== Subject.None || scanner.is(Token.String)) {
    const name = scanner.token;
    if (name === Token.String) {
      addAttribute(parameter, readString(scanner));
      readStringValue(scanner);
      continue;
    }
    if ((name === 'signext' || name === 'zeroext') && (parameter.extension ?? name) !== name) {
      scanner.fail('a value cannot be both signext and zeroext');
    }
    readAttributeName(scanner, subject);
    if (name === 'align' || name === 'alignstack') addAttribute(parameter, name, readAlignment(scanner));
    else if (name === 'byval') addAttribute(parameter, name, readCopiedType(scanner, types, pointee));
    else if (scanner.is('(')) skipItem(scanner);
    else addAttribute(parameter, name);
  }
}

/** Reads a type, and the attributes after it. */
export function readParameter(scanner: Scanner, types: TypeReader): Parameter {
  const { at } = scanner;
  types.pointee = undefined;
  const parameter = draftParameter(types.read());
  readAttributes(scanner, types, parameter, Subject.Parameter);
  checkAttributeTypes(parameter, at);
  return checkedParameter(parameter, at);
}

/** Reads the attributes that stand before the type of a result. */
export function readResultAttributes(scanner: Scanner, types: TypeReader): ParameterDraft {
  const result = draftParameter(VOID);
  readAttributes(scanner, types, result, Subject.Result);
  return result;
}

/** Reads a run of function attributes. Those that stand for a group go to `groups`. */
export function readFunctionAttributes(
  scanner: Scanner,
  attributes: Map<string, string>,
  groups: number[],
): void {
  for (;;) {
    const { token, word, number } = scanner;
    if (token === Token.String) attributes.set(readString(scanner), readStringValue(scanner));
    else if (token === Token.AttributeGroup) {
      groups.push(number);
      scanner.next();
    } else if (word.subjects !== Subject.None) {
      readAttributeName(scanner, Subject.Function);
      attributes.set(token, readArguments(scanner, token));
    } else return;
  }
}

function readArguments(scanner: Scanner, attribute: string): string {
  if (scanner.accept('=') || attribute === 'align') return String(readCount(scanner));
  if (!scanner.is('(')) return '';
  const end = scanner.endOfGroup();
  const text = scanner.text.slice(scanner.end, end - 1);
  scanner.seek(end);
  return text;
}
