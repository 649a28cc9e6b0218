/** Reads the attributes of functions and calls, and the numbered groups that hold most of them. */
import type { Attributes } from '../../module.ts';
import { NOWHERE, type Position } from '../../source.ts';
import { mimicsKeyword, Subject } from '../attribute-table.ts';
import { checkFunctionAttributes } from '../function-attributes.ts';
import { readArguments } from './attribute-arguments.ts';
import { checkSubject, isAtAttribute, readStringValue } from './attributes.ts';
import { readAlignment, readString } from './literals.ts';
import { type Scanner, Token } from './scanner.ts';
import type { TypeReader } from './types.ts';

/** The attributes that are written in one place, and the groups that are named there. */
export class AttributeRun {
  readonly attributes = new Map<string, string>();
  readonly groups: number[] = [];
  isChecked = false;

  constructor(readonly at: Position) {}
}

export class FunctionAttributeReader {
  private readonly groups = new Map<number, AttributeRun>();
  /** LLVM lets a group that is not defined stand for no attributes. */
  private readonly none = new AttributeRun(NOWHERE);

  constructor(
    private readonly scanner: Scanner,
    private readonly types: TypeReader,
  ) {}

  /** Reads `#7 = { ... }`. */
  defineGroup(): void {
    const { scanner } = this;
    const group = this.groups.get(scanner.number) ?? new AttributeRun(scanner.at);
    this.groups.set(scanner.number, group);
    for (const token of [Token.AttributeGroup, '=', '{']) scanner.expect(token);
    while (isAtAttribute(scanner)) this.readAttribute(group.attributes, true);
    if (scanner.is(Token.AttributeGroup)) scanner.fail('a group of attributes cannot name another');
    if (group.attributes.size === 0) scanner.expected('an attribute');
    if (!scanner.accept('}')) scanner.expected("an attribute or '}'");
  }

  read(run: AttributeRun): void {
    const { scanner } = this;
    for (;;) {
      const { number } = scanner;
      if (scanner.accept(Token.AttributeGroup)) run.groups.push(number);
      else if (isAtAttribute(scanner)) this.readAttribute(run.attributes, false);
      else return;
    }
  }

  /** Nearly every call has one group or nothing. */
  readThoseOfCall(): Attributes {
    const { scanner } = this;
    const { start, at, number } = scanner;
    let run = scanner.accept(Token.AttributeGroup) ? this.group(number) : this.none;
    if (scanner.token === Token.AttributeGroup || isAtAttribute(scanner)) {
      run = new AttributeRun(at);
      scanner.seek(start);
      this.read(run);
      run = this.merge(run);
    }
    this.check(run);
    return run.attributes;
  }

  /** Once all groups are defined, gives a run their attributes. The result has the same ones as the run. */
  merge(run: AttributeRun): AttributeRun {
    const { attributes, groups } = run;
    const isOneGroup = groups.length === 1 && attributes.size === 0;
    for (const number of groups) {
      this.group(number).attributes.forEach((value, name) => void attributes.set(name, value));
    }
    return isOneGroup ? this.group(groups[0]) : run;
  }

  check(run: AttributeRun): void {
    if (!run.isChecked) checkFunctionAttributes(run.attributes, run.at);
    run.isChecked = true;
  }

  private group(number: number): AttributeRun {
    return this.groups.get(number) ?? this.none;
  }

  private readAttribute(attributes: Map<string, string>, isInGroup: boolean): void {
    const { scanner } = this;
    const { attribute } = scanner.word;
    if (attribute === undefined) {
      const key = readString(scanner);
      const value = readStringValue(scanner);
      if (!mimicsKeyword(key)) attributes.set(key, value);
      return;
    }
    const { name } = attribute;
    checkSubject(scanner, attribute, Subject.Function);
    scanner.next();
    const isAlignment = name === 'align' || name === 'alignstack';
    if (isAlignment && isInGroup) scanner.expect('=');
    else if (name === 'alignstack' && !scanner.is('(')) scanner.expected("'('");
    attributes.set(
      name,
      isAlignment ? `${readAlignment(scanner)}` : readArguments(scanner, this.types, name),
    );
  }
}
