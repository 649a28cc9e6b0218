/** The lists of attributes in bitcode, and the signatures that they make of function types. */
import { type Position, Rejection } from '../../source.ts';
import { type Type, VOID } from '../../types.ts';
import { mimicsKeyword } from '../attribute-table.ts';
import { addAttribute, checkedParameter, draftParameter } from '../attributes.ts';
import { checkFunctionAttributes } from '../function-attributes.ts';
import { type MarkedParameter, markOf } from '../marks.ts';
import { checkedAlignment } from '../memory.ts';
import { sized } from '../type-table.ts';
import { type BitRecord, malformed } from './record.ts';
import type { TypeEntry, Types } from './types.ts';

/** The attributes that can bear on the code or exclude others, by their numbers. */
// biome-ignore format: a table
const NAMES: Readonly<Record<number, string | undefined>> = {
  1: 'align', 2: 'alwaysinline', 3: 'byval', 4: 'inlinehint', 5: 'inreg', 6: 'minsize', 7: 'naked', 8: 'nest',
  9: 'noalias', 10: 'nobuiltin', 12: 'noduplicate', 14: 'noinline', 17: 'noreturn', 18: 'nounwind',
  19: 'optsize', 20: 'readnone', 21: 'readonly', 22: 'returned', 24: 'signext', 25: 'alignstack', 29: 'sret',
  34: 'zeroext', 35: 'builtin', 36: 'cold', 37: 'optnone', 38: 'inalloca', 43: 'convergent', 46: 'swiftself',
  47: 'swifterror', 48: 'norecurse', 52: 'writeonly', 54: 'strictfp', 60: 'immarg', 65: 'preallocated',
  69: 'byref', 75: 'swiftasync', 77: 'elementtype', 88: 'optdebug', 89: 'writable',
};

// biome-ignore format: a table
enum Form { Name, Integer, Text = 3, TextWithValue, Untyped, Typed, Range, Ranges }

/** The number of LLVM 22's last attribute. */
const LAST_NUMBER = 105;
/** The attributes that have a value, by its form. */
// biome-ignore format: a table
const NUMBERS: Readonly<Partial<Record<Form, readonly number[]>>> = {
  [Form.Integer]: [1, 25, 33, 41, 42, 51, 74, 82, 86, 87, 102],
  [Form.Untyped]: [3, 29, 38, 65, 69, 77], [Form.Typed]: [3, 29, 38, 65, 69, 77],
  [Form.Range]: [92], [Form.Ranges]: [94],
};
/** Those that had none in older versions. */
const ONCE_PLAIN = [3, 29, 33, 38];

function hasForm(number: number, form: Form): boolean {
  if (form !== Form.Name) return NUMBERS[form]?.includes(number) ?? false;
  const hasValue = Object.values(NUMBERS).some((numbers) => numbers.includes(number));
  return number > 0 && (!hasValue || ONCE_PLAIN.includes(number));
}

type Attribute = readonly [name: string, value: string | number | Type | undefined, mark: number];
/** By subject: 0 is the result, and the parameters count from 1. */
export type AttributeList = ReadonlyMap<number, readonly Attribute[]>;

const FUNCTION = 0xffffffff;
const NO_ATTRIBUTES: AttributeList = new Map();

function skipRanges(record: BitRecord, count: number): void {
  const width = record.take();
  for (let n = 0; n < count; n++) {
    // Past 64 bits, one operand holds the counts of the words of both bounds.
    const words = width > 64 ? record.take() : 2;
    record.takeMany((words % 2 ** 32) + Math.floor(words / 2 ** 32));
  }
}

function takeAttribute(record: BitRecord, types: Types): Attribute | undefined {
  const form = record.take();
  if (form === Form.Text || form === Form.TextWithValue) {
    const key = record.takeTerminated();
    const text = form === Form.Text ? '' : record.takeTerminated();
    return mimicsKeyword(key) ? undefined : [key, text, 0];
  }
  const number = record.take();
  if (number > LAST_NUMBER) throw new Rejection(record.at, 'this bitcode is damaged, or newer than LLVM 22');
  if (!hasForm(number, form)) malformed(record.at, 'there is no such attribute');
  const name = NAMES[number];
  if (form === Form.Range || form === Form.Ranges)
    skipRanges(record, form === Form.Range ? 1 : record.take());
  const value = form === Form.Integer ? record.take() : form === Form.Typed ? types.take(record) : undefined;
  if (name === undefined) return undefined;
  return [name, typeof value === 'number' ? checkedAlignment(value, record.at) : value, markOf(name)];
}

export class AttributeLists {
  private readonly lists: AttributeList[] = [NO_ATTRIBUTES];
  private readonly checked = new Set<AttributeList>();

  constructor(
    groupRecords: readonly BitRecord[],
    listRecords: readonly BitRecord[],
    private readonly types: Types,
  ) {
    const groups = new Map<number, [subject: number, attributes: Attribute[]]>();
    for (const record of groupRecords) {
      const attributes: Attribute[] = [];
      groups.set(record.take(), [record.take(), attributes]);
      while (record.remaining > 0) {
        const attribute = takeAttribute(record, types);
        if (attribute) attributes.push(attribute);
      }
    }
    for (const { operands, at } of listRecords) {
      this.lists.push(
        new Map(operands.map((id) => groups.get(id) ?? malformed(at, 'a group of attributes is missing'))),
      );
    }
  }

  take(record: BitRecord): AttributeList {
    const list = this.lists[record.takeOptional()] ?? malformed(record.at, 'a list of attributes is missing');
    if (this.checked.has(list)) return list;
    checkFunctionAttributes(functionAttributes(list), record.at);
    this.checked.add(list);
    return list;
  }

  /**
   * Number 0 is the result. Before LLVM 9, `byval` took its type from the pointer.
   * An attribute that does not suit its type is no error here: LLVM drops it from bitcode.
   */
  parameter(list: AttributeList, number: number, entry: TypeEntry, at: Position): MarkedParameter {
    const { type } = entry;
    const parameter = draftParameter(type);
    for (const [name, value, mark] of list.get(number) ?? []) {
      parameter.marks |= mark;
      if (name !== 'byval') addAttribute(parameter, name, typeof value === 'number' ? value : undefined);
      else {
        const copied = typeof value === 'object' ? value : this.types.pointeeOf(entry);
        addAttribute(parameter, name, sized(copied ?? malformed(at, 'a byval has no type'), at));
      }
    }
    return number === 0 && type === VOID ? parameter : checkedParameter(parameter, at);
  }
}

export function functionAttributes(list: AttributeList): Map<string, string> {
  return new Map(
    list.get(FUNCTION)?.map(([name, value]) => [name, typeof value === 'object' ? '' : String(value ?? '')]),
  );
}

export function checkSubjects(list: AttributeList, parameterCount: number, at: Position): void {
  for (const subject of list.keys()) {
    if (subject > parameterCount && subject !== FUNCTION) malformed(at, 'an attribute has no parameter');
  }
}
