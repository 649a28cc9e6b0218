/** Parses operands and initialisers. */
import { integerOf, parseConstant, parseInteger } from './parse-constants.ts';
import type { Tokens } from './parse-tokens.ts';
import type { Initializer, Name, Operand, Reference } from './parse-tree.ts';

function parseOffset(tokens: Tokens): bigint {
  return tokens.at('+') || tokens.at('-') ? parseInteger(tokens) : 0n;
}

export function parseName(tokens: Tokens): Name {
  const isNegated = tokens.accept('!');
  const name = tokens.take('word', 'a name');
  const component = tokens.is('directive') ? tokens.next().slice(1) : undefined;
  let element = 0n;
  if (tokens.accept('[')) {
    element = parseInteger(tokens);
    tokens.expect(']');
  }
  return { kind: 'name', name, component, offset: parseOffset(tokens), element, isNegated };
}

function parseSingle(tokens: Tokens): Operand {
  const item = (): Operand => parseOperand(tokens);
  if (tokens.accept('[')) return { kind: 'brackets', items: tokens.listUntil(']', item) };
  if (tokens.accept('{')) return { kind: 'braces', items: tokens.listUntil('}', item) };
  const isName = tokens.at('!') || (tokens.is('word') && !tokens.at('WARP_SZ'));
  return isName ? parseName(tokens) : parseConstant(tokens);
}

export function parseOperand(tokens: Tokens): Operand {
  const first = parseSingle(tokens);
  return tokens.accept('|') ? { kind: 'pair', items: [first, parseName(tokens)] } : first;
}

/** Only in a call do parentheses enclose a list rather than an expression. */
export function parseCallOperand(tokens: Tokens): Operand {
  if (!tokens.accept('(')) return parseName(tokens);
  return { kind: 'parentheses', items: tokens.listUntil(')', () => parseOperand(tokens)) };
}

function parseReference(tokens: Tokens, mask: bigint | undefined): Reference {
  const word = tokens.take('word', 'a name');
  const isGeneric = word === 'generic' && tokens.accept('(');
  const name = isGeneric ? tokens.take('word', 'a name') : word;
  if (isGeneric) tokens.expect(')');
  return { kind: 'reference', name, offset: parseOffset(tokens), isGeneric, mask };
}

export function parseInitializer(tokens: Tokens): Initializer {
  if (tokens.accept('{'))
    return { kind: 'list', items: tokens.listUntil('}', () => parseInitializer(tokens)) };
  if (tokens.is('word')) return parseReference(tokens, undefined);
  const constant = parseConstant(tokens);
  if (!tokens.accept('(')) return constant;
  const reference = parseReference(tokens, BigInt.asUintN(64, integerOf(tokens, constant).value));
  tokens.expect(')');
  return reference;
}
