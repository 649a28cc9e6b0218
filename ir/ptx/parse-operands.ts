/** Parses operands, initialisers and constant expressions (PTX ISA, "Constants"). */
import type { Tokens } from './parse-tokens.ts';
import type { FloatLiteral, Initializer, Literal, Name, Operand, Reference } from './parse-tree.ts';

type Operator = readonly [precedence: number, apply: (left: bigint, right: bigint) => bigint];

const TIGHTEST = 10;
const OPERATORS: Readonly<Record<string, Operator>> = {
  '*': [10, (a, b) => a * b],
  '/': [10, (a, b) => a / b],
  '%': [10, (a, b) => BigInt.asUintN(64, a) % BigInt.asUintN(64, b)],
  '+': [9, (a, b) => a + b],
  '-': [9, (a, b) => a - b],
  '<<': [8, (a, b) => a << (b & 63n)],
  '>>': [8, (a, b) => a >> (b & 63n)],
  '<': [7, (a, b) => BigInt(a < b)],
  '>': [7, (a, b) => BigInt(a > b)],
  '<=': [7, (a, b) => BigInt(a <= b)],
  '>=': [7, (a, b) => BigInt(a >= b)],
  '==': [6, (a, b) => BigInt(a === b)],
  '!=': [6, (a, b) => BigInt(a !== b)],
  '&': [5, (a, b) => a & b],
  '^': [4, (a, b) => a ^ b],
  '|': [3, (a, b) => a | b],
  '&&': [2, (a, b) => BigInt(a !== 0n && b !== 0n)],
  '||': [1, (a, b) => BigInt(a !== 0n || b !== 0n)],
};

function integer(value: bigint): Literal {
  return { kind: 'integer', value: BigInt.asIntN(64, value) };
}

function decimalFloat(value: number): FloatLiteral {
  return { kind: 'float', width: 64, bits: new BigUint64Array(Float64Array.of(value).buffer)[0] };
}

function parseNumber(tokens: Tokens): Literal {
  const text = tokens.take('number', 'an operand').replace(/U$/, '');
  if (/^0(f[\da-f]{8}|d[\da-f]{16})$/i.test(text)) {
    return { kind: 'float', width: text.length === 10 ? 32 : 64, bits: BigInt(`0x${text.slice(2)}`) };
  }
  if (/^0[0-7]{1,64}$/.test(text)) return integer(BigInt(`0o${text}`));
  if (/^(0|0x[\da-f]{1,64}|0b[01]{1,64}|[1-9]\d{0,64})$/i.test(text)) return integer(BigInt(text));
  if (/[.e]/i.test(text) && !Number.isNaN(Number(text))) return decimalFloat(Number(text));
  return tokens.fail(`'${text.slice(0, 40)}' is not a number`);
}

function integerOf(tokens: Tokens, literal: Literal): bigint {
  return literal.kind === 'integer' ? literal.value : tokens.fail('expected an integer, found a float');
}

function negate(literal: Literal): Literal {
  if (literal.kind === 'integer') return integer(-literal.value);
  return { ...literal, bits: literal.bits ^ (1n << BigInt(literal.width - 1)) };
}

function parseUnary(tokens: Tokens): Literal {
  if (tokens.is('number')) return parseNumber(tokens);
  if (tokens.accept('WARP_SZ')) return integer(32n);
  return tokens.nested(() => {
    if (tokens.accept('+')) return parseUnary(tokens);
    if (tokens.accept('-')) return negate(parseUnary(tokens));
    if (tokens.accept('~')) return integer(~integerOf(tokens, parseUnary(tokens)));
    if (tokens.accept('!')) return integer(BigInt(integerOf(tokens, parseUnary(tokens)) === 0n));
    if (!tokens.accept('(')) tokens.expected('an operand');
    const inner = parseConstant(tokens);
    tokens.expect(')');
    return inner;
  });
}

function parseConstant(tokens: Tokens, weakest = 0): Literal {
  let left = parseUnary(tokens);
  while (tokens.is('punctuation') && OPERATORS[tokens.text]?.[0] > weakest) {
    const symbol = tokens.next();
    const [precedence, apply] = OPERATORS[symbol];
    const right = integerOf(tokens, parseConstant(tokens, precedence));
    if (right === 0n && (symbol === '/' || symbol === '%')) tokens.fail('a constant is divided by zero');
    left = integer(apply(integerOf(tokens, left), right));
  }
  return left;
}

/** A size, an alignment or a count. */
export function parseCount(tokens: Tokens): number {
  const value = integerOf(tokens, parseConstant(tokens, TIGHTEST));
  return value < 0n ? tokens.fail(`expected a count, found ${value}`) : Number(value);
}

function parseOffset(tokens: Tokens): bigint {
  return tokens.at('+') || tokens.at('-') ? integerOf(tokens, parseConstant(tokens)) : 0n;
}

export function parseName(tokens: Tokens): Name {
  const isNegated = tokens.accept('!');
  const name = tokens.take('word', 'a name');
  const component = tokens.is('directive') ? tokens.next().slice(1) : undefined;
  let element = 0n;
  if (tokens.accept('[')) {
    element = integerOf(tokens, parseConstant(tokens));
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
  const reference = parseReference(tokens, BigInt.asUintN(64, integerOf(tokens, constant)));
  tokens.expect(')');
  return reference;
}
