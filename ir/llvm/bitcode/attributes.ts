/** The lists of attributes in bitcode, and the signatures that they make of function types. */

import type { Attributes } from '../../module.ts';
import type { Position } from '../../source.ts';
import { type Type, VOID } from '../../types.ts';
import { mimicsKeyword, Subject } from '../attribute-table.ts';
import { addAttribute, checkedParameter, draftParameter } from '../attributes.ts';
import { checkFunctionAttributes } from '../function-attributes.ts';
import type { MarkedParameter } from '../marks.ts';
import { checkedAlignment } from '../memory.ts';
import { sized } from '../type-table.ts';
import { Form, takeKind } from './attribute-kinds.ts';
import { type BitRecord, malformed } from './record.ts';
import type { TypeEntry, Types } from './types.ts';

type Attribute = readonly [name: string, value: string | number | Type | undefined, mark: number];
/** By subject: 0 is the result, and the parameters count from 1. */
export type AttributeList = ReadonlyMap<number, readonly Attribute[]>;

// The codes of the records. A list has one group for each of its subjects.
const LIST = 2;
const GROUP = 3;

const FUNCTION = 0xffffffff;
const NO_ATTRIBUTES: AttributeList = new Map();
/** The low three bits of `allockind`: it allocates, reallocates or frees. */
const ALLOCATOR_ROLES = [1, 2, 4];
/** Older LLVMs took the types of these from the pointer. */
const ONCE_UNTYPED = ['byval', 'sret', 'inalloca'];

function skipRanges(record: BitRecord, count: number): void {
  const width = record.take();
  for (let n = 0; n < count; n++) {
    // Past 64 bits, one operand holds the counts of the words of both bounds.
    const words = width > 64 ? record.take() : 2;
    record.takeMany((words % 2 ** 32) + Math.floor(words / 2 ** 32));
  }
}

/** The arguments of `allocsize`, as text has them. Each is a half of one integer. */
function sizeParameters(halves: number): string {
  const [size, count] = [Math.floor(halves / 2 ** 32), halves % 2 ** 32];
  return count === 2 ** 32 - 1 ? `${size}` : `${size},${count}`;
}

function subjectOf(number: number): Subject {
  return number === FUNCTION ? Subject.Function : number === 0 ? Subject.Result : Subject.Parameter;
}

function takeAttribute(record: BitRecord, subject: Subject, types: Types): Attribute | undefined {
  const form = record.take();
  if (form === Form.Text || form === Form.TextWithValue) {
    const key = record.takeTerminated();
    const text = form === Form.Text ? '' : record.takeTerminated();
    return mimicsKeyword(key) ? undefined : [key, text, 0];
  }
  const { name, subjects, mark } = takeKind(record, form);
  if ((subjects & subject) === 0) malformed(record.at, `${name} stands in the wrong place`);
  if (form === Form.Range || form === Form.Ranges)
    skipRanges(record, form === Form.Range ? 1 : record.take());
  const value = form === Form.Integer ? record.take() : form === Form.Typed ? types.take(record) : undefined;
  if (name === 'align' || name === 'alignstack') checkedAlignment(Number(value), record.at);
  if (name === 'allockind' && !ALLOCATOR_ROLES.includes(Number(value) & 7))
    malformed(record.at, 'an allocator has no one role');
  return [name, name === 'allocsize' ? sizeParameters(Number(value)) : value, mark];
}

export class AttributeLists {
  private readonly lists: AttributeList[] = [NO_ATTRIBUTES];
  private readonly checked = new Map<AttributeList, Attributes>();

  constructor(
    groupRecords: readonly BitRecord[],
    listRecords: readonly BitRecord[],
    private readonly types: Types,
  ) {
    const groups = new Map<number, [subject: number, attributes: Attribute[]]>();
    for (const record of groupRecords) {
      if (record.code !== GROUP) malformed(record.at, 'a group of attributes is missing');
      const attributes: Attribute[] = [];
      const [id, subject] = record.takeMany(2);
      groups.set(id, [subject, attributes]);
      while (record.remaining > 0) {
        const attribute = takeAttribute(record, subjectOf(subject), types);
        if (attribute) attributes.push(attribute);
      }
    }
    for (const { code, operands, at } of listRecords) {
      const list = new Map(
        operands.map((id) => groups.get(id) ?? malformed(at, 'a group of attributes is missing')),
      );
      if (code !== LIST || list.size < operands.length) malformed(at, 'a list of attributes is wrong');
      this.lists.push(list);
    }
  }

  take(record: BitRecord): AttributeList {
    return this.lists[record.takeOptional()] ?? malformed(record.at, 'a list of attributes is missing');
  }

  /** Those of the function or the call as a whole. */
  ofFunction(list: AttributeList, at: Position): Attributes {
    const known = this.checked.get(list);
    if (known) return known;
    const attributes = new Map(
      list
        .get(FUNCTION)
        ?.map(([name, value]) => [name, typeof value === 'object' ? '' : String(value ?? '')]),
    );
    checkFunctionAttributes(attributes, at);
    this.checked.set(list, attributes);
    return attributes;
  }

  /**
   * Number 0 is the result.
   * An attribute that does not suit its type is no error here: LLVM drops it from bitcode.
   */
  parameter(list: AttributeList, number: number, entry: TypeEntry, at: Position): MarkedParameter {
    const { type } = entry;
    const parameter = draftParameter(type);
    for (const [name, value, mark] of list.get(number) ?? []) {
      parameter.marks |= mark;
      if (ONCE_UNTYPED.includes(name)) {
        const pointee = typeof value === 'object' ? value : this.types.pointeeOf(entry);
        if (pointee === undefined) malformed(at, `${name} has no type`);
        if (name === 'byval') addAttribute(parameter, name, sized(pointee, at));
      } else addAttribute(parameter, name, typeof value === 'number' ? value : undefined);
    }
    return number === 0 && type === VOID ? parameter : checkedParameter(parameter, at);
  }
}

export function checkSubjects(list: AttributeList, parameterCount: number, at: Position): void {
  for (const subject of list.keys()) {
    if (subject > parameterCount && subject !== FUNCTION) malformed(at, 'an attribute has no parameter');
  }
}
