/**
 * Recognises a debug-info node as LLVM prints it, with one pattern for each kind. There are thousands of
 * nodes, and V8 runs a pattern as native code long before the scanner. A node that does not
 * match may still be valid.
 */
import { DEFINITION, isKeyword, type Keywords } from './debug-keywords.ts';
import type { Field, Schema, Syntax } from './debug-schema.ts';

const REFERENCE = '!(\\d{1,9})';

/** A node that defines something may have to be distinct. */
const DEFINES = new RegExp(`${DEFINITION}|isDefinition: true`);

/** Each has one group if it may hold a reference or keywords, and else none. */
function patternOf(syntax: Syntax): string {
  if (typeof syntax === 'object') return syntax.areFlags ? '(?:0|([\\w |]+))' : '(\\w+)';
  if (syntax === 'string') return '"[^"]+"';
  if (syntax === 'boolean') return '(?:true|false)';
  if (syntax === 'node') return REFERENCE;
  if (syntax === 'metadata') return `(?:${REFERENCE}|null)`;
  return syntax === 'u16' ? '\\d{1,4}' : '\\d\\d{0,8}';
}

function fieldPattern({ name, syntax, isRequired }: Field): string {
  return `(?:${name}: ${patternOf(syntax)}(?:, |(?=\\))))${isRequired ? '' : '?'}`;
}

function isCaptured(syntax: Syntax): boolean {
  return typeof syntax === 'object' || syntax === 'node' || syntax === 'metadata';
}

export class NodePattern {
  private readonly pattern: RegExp;
  /** What each group holds, and the keywords that have been found valid there. */
  private readonly groups: readonly Syntax[];
  private readonly verdicts: readonly Map<string, boolean>[];

  constructor({ usual }: Schema) {
    this.pattern = new RegExp(`\\(${usual.map(fieldPattern).join('')}(?<! )\\)`, 'y');
    this.groups = usual.map(({ syntax }) => syntax).filter(isCaptured);
    this.verdicts = this.groups.map(() => new Map());
  }

  /**
   * Where the `(...)` at an offset ends, or 0 if it does not match. It
   * hands over each node that is named.
   */
  match(text: string, offset: number, isDistinct: boolean, named: number[]): number {
    const { groups } = this;
    this.pattern.lastIndex = offset;
    const found = this.pattern.exec(text);
    if (found === null || (!isDistinct && DEFINES.test(found[0]))) return 0;
    for (let n = 0; n < groups.length; n++) {
      const syntax = groups[n];
      const value = found[n + 1];
      if (value === undefined) continue;
      if (typeof syntax !== 'object') named.push(Number(value));
      else if (!(this.verdicts[n].get(value) ?? this.judge(n, syntax, value))) return 0;
    }
    return this.pattern.lastIndex;
  }

  private judge(group: number, keywords: Keywords, value: string): boolean {
    const isValid = value.split(' | ').every((word) => !word.includes(' ') && isKeyword(keywords, word));
    this.verdicts[group].set(value, isValid);
    return isValid;
  }
}
