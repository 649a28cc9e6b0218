/**
 * Recognises a debug-info node as LLVM prints it, with one pattern for each kind. There are thousands of
 * nodes, and V8 runs a pattern as native code long before the scanner. What does not match may still be valid.
 */
import { isKeyword, type Keywords } from './debug-keywords.ts';
import type { Field, Schema, Syntax } from './debug-schema.ts';

/** Compiling a pattern costs about as much as reading this many nodes without one. */
const WORTHWHILE_COUNT = 12;

const REFERENCE = '!(\\d{1,9})';

/** Each has one group if it may hold a reference or keywords, and else none. */
function patternOf(syntax: Syntax): string {
  if (typeof syntax === 'object') return syntax.areFlags ? '(?:0|([\\w |]+))' : '(\\w+)';
  if (syntax === 'string') return '"[^"]*"';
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
  private count = 0;
  private pattern: RegExp | undefined;
  /** What each group holds, and the keywords that have been found valid there. */
  private readonly groups: readonly Syntax[];
  private readonly verdicts: readonly Map<string, boolean>[];

  constructor(private readonly schema: Schema) {
    this.groups = schema.usual.map(({ syntax }) => syntax).filter(isCaptured);
    this.verdicts = this.groups.map(() => new Map());
  }

  /** Where the `(...)` at an offset ends, or 0 if it does not match. It hands over each node that is named. */
  match(text: string, offset: number, named: number[]): number {
    const { groups, schema } = this;
    if (++this.count <= WORTHWHILE_COUNT || schema.usual.length === 0) return 0;
    this.pattern ??= new RegExp(`\\(${schema.usual.map(fieldPattern).join('')}(?<! )\\)`, 'y');
    this.pattern.lastIndex = offset;
    const found = this.pattern.exec(text);
    if (found === null) return 0;
    for (let n = 0; n < groups.length; n++) {
      const syntax = groups[n];
      const value = found[n + 1];
      if (value === undefined) continue;
      if (typeof syntax !== 'object') named.push(Number(value));
      else if (!(this.verdicts[n].get(value) ?? this.judge(n, syntax, value))) return 0;
    }
    return this.pattern.lastIndex;
  }

  /** A definition has a rule of its own, so it is left to the reader. */
  private judge(group: number, keywords: Keywords, value: string): boolean {
    const isUsual = value
      .split(' | ')
      .every((word) => word !== 'DISPFlagDefinition' && isKeyword(keywords, word));
    this.verdicts[group].set(value, isUsual);
    return isUsual;
  }
}
