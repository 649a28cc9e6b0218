/** Parses and evaluates constant expressions (PTX ISA, "Constants"). */
import type { Tokens } from './parse-tokens.ts';
import type { FloatLiteral, IntegerLiteral, Literal } from './parse-tree.ts';

type Operator = readonly [precedence: number, apply: (left: bigint, right: bigint) => bigint | boolean];

const GREATEST_SIGNED = 2n ** 63n - 1n;
const OPERATORS: Readonly<Record<string, Operator>> = {
  '*': [10, (a, b) => a * b],
  '/': [10, (a, b) => a / b],
  '%': [10, (a, b) => a % b],
  '+': [9, (a, b) => a + b],
  '-': [9, (a, b) => a - b],
  '<<': [8, (a, b) => a << (b & 63n)],
  '>>': [8, (a, b) => a >> (b & 63n)],
  '<': [7, (a, b) => a < b],
  '>': [7, (a, b) => a > b],
  '<=': [7, (a, b) => a <= b],
  '>=': [7, (a, b) => a >= b],
  '==': [6, (a, b) => a === b],
  '!=': [6, (a, b) => a !== b],
  '&': [5, (a, b) => a & b],
  '^': [4, (a, b) => a ^ b],
  '|': [3, (a, b) => a | b],
  '&&': [2, (a, b) => a !== 0n && b !== 0n],
  '||': [1, (a, b) => a !== 0n || b !== 0n],
};

function integer(value: bigint, isUnsigned = false): IntegerLiteral {
  return { kind: 'integer', value: BigInt.asIntN(64, value), isUnsigned };
}

function decimalFloat(value: number): FloatLiteral {
  return { kind: 'float', width: 64, bits: new BigUint64Array(Float64Array.of(value).buffer)[0] };
}

function parseNumber(tokens: Tokens): Literal {
  const spelling = tokens.take('number', 'an operand');
  const text = spelling.replace(/U$/, '');
  const whole = (value: bigint): Literal => integer(value, text !== spelling || value > GREATEST_SIGNED);
  if (/^0(f[\da-f]{8}|d[\da-f]{16})$/i.test(text)) {
    return { kind: 'float', width: text.length === 10 ? 32 : 64, bits: BigInt(`0x${text.slice(2)}`) };
  }
  if (/^0[0-7]{1,64}$/.test(text)) return whole(BigInt(`0o${text}`));
  if (/^(0|0x[\da-f]{1,64}|0b[01]{1,64}|[1-9]\d{0,64})$/i.test(text)) return whole(BigInt(text));
  if (/[.e]/i.test(text) && !Number.isNaN(Number(text))) return decimalFloat(Number(text));
  return tokens.fail(`'${text.slice(0, 40)}' is not a number`);
}

export function integerOf(tokens: Tokens, literal: Literal): IntegerLiteral {
  return literal.kind === 'integer' ? literal : tokens.fail('expected an integer, found a float');
}

function negate(literal: Literal): Literal {
  if (literal.kind === 'integer') return integer(-literal.value, literal.isUnsigned);
  return { ...literal, bits: literal.bits ^ (1n << BigInt(literal.width - 1)) };
}

/** What follows an opening parenthesis: a cast, or an expression. */
function parseParenthesised(tokens: Tokens): Literal {
  if (tokens.at('.s64') || tokens.at('.u64')) {
    const isUnsigned = tokens.next() === '.u64';
    tokens.expect(')');
    return integer(integerOf(tokens, parseUnary(tokens)).value, isUnsigned);
  }
  const inner = parseConstant(tokens);
  tokens.expect(')');
  return inner;
}

function parseUnary(tokens: Tokens): Literal {
  if (tokens.is('number')) return parseNumber(tokens);
  if (tokens.accept('WARP_SZ')) return integer(32n);
  return tokens.nested(() => {
    if (tokens.accept('+')) return parseUnary(tokens);
    if (tokens.accept('-')) return negate(parseUnary(tokens));
    if (tokens.accept('~')) return integer(~integerOf(tokens, parseUnary(tokens)).value, true);
    if (tokens.accept('!')) return integer(BigInt(integerOf(tokens, parseUnary(tokens)).value === 0n));
    return tokens.accept('(') ? parseParenthesised(tokens) : tokens.expected('an operand');
  });
}

/** An operation is unsigned if an operand is, other than a shift's amount. `%` always is. */
function evaluate(symbol: string, left: IntegerLiteral, right: IntegerLiteral): Literal {
  const isShift = symbol === '<<' || symbol === '>>';
  const isUnsigned = symbol === '%' || left.isUnsigned || (right.isUnsigned && !isShift);
  const convert = isUnsigned ? BigInt.asUintN : BigInt.asIntN;
  const [, apply] = OPERATORS[symbol];
  const result = apply(convert(64, left.value), convert(64, right.value));
  return integer(BigInt(result), isUnsigned && typeof result === 'bigint');
}

function parseBinary(tokens: Tokens, weakest: number): Literal {
  let left = parseUnary(tokens);
  while (tokens.is('punctuation') && OPERATORS[tokens.text]?.[0] > weakest) {
    const symbol = tokens.next();
    const [precedence] = OPERATORS[symbol];
    const right = integerOf(tokens, parseBinary(tokens, precedence));
    if (right.value === 0n && (symbol === '/' || symbol === '%'))
      tokens.fail('a constant is divided by zero');
    left = evaluate(symbol, integerOf(tokens, left), right);
  }
  return left;
}

export function parseConstant(tokens: Tokens): Literal {
  const first = parseBinary(tokens, 0);
  if (!tokens.accept('?')) return first;
  return tokens.nested(() => {
    const ifTrue = parseConstant(tokens);
    tokens.expect(':');
    const ifFalse = parseConstant(tokens);
    return integerOf(tokens, first).value === 0n ? ifFalse : ifTrue;
  });
}

export function parseInteger(tokens: Tokens): bigint {
  return integerOf(tokens, parseConstant(tokens)).value;
}

/** A size, an alignment or a count. It takes no operator, since `>` may close it. */
export function parseCount(tokens: Tokens): number {
  const { value } = integerOf(tokens, parseUnary(tokens));
  return value < 0n ? tokens.fail(`expected a count, found ${value}`) : Number(value);
}
