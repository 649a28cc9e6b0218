/** C's `printf` conversions, as CUDA has them. */
import { doubleOf, exponentOf, powerOfTwo } from '../numbers/formats.ts';

export interface Arguments {
  readonly pointerSize: number;
  /** The bits of the next argument. */
  next(size: number): bigint;
  text(address: number, longest: number | undefined): string;
}

interface Specification {
  readonly flags: string;
  readonly precision: number | undefined;
  readonly length: string;
  readonly conversion: string;
}

/** A sign or radix prefix, which zero padding follows, and the rest. */
type Converted = readonly [prefix: string, body: string];

const SPECIFICATION =
  /%([-+ #0]{0,8})(\*|\d{1,4})?(?:\.(\*|\d{0,4}))?(hh|h|ll|l|z|j|t)?([%cdiouxXpeEfFgGaAs])/g;
const WIDEST = 9999;
const RADIXES: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

function signOf(isNegative: boolean, flags: string): string {
  return isNegative ? '-' : (['+', ' '].find((flag) => flags.includes(flag)) ?? '');
}

function convertInteger(
  { flags, precision = 1, length, conversion }: Specification,
  source: Arguments,
): Converted {
  const size = { '': 4, h: 4, hh: 4, ll: 8, j: 8 }[length] ?? source.pointerSize;
  const bits = { h: 16, hh: 8 }[length] ?? 8 * size;
  const isSigned = 'di'.includes(conversion);
  const value = (isSigned ? BigInt.asIntN : BigInt.asUintN)(bits, source.next(size));
  const radix = RADIXES[conversion];
  const digits = (value === 0n ? '' : (value < 0n ? -value : value).toString(radix)).padStart(precision, '0');
  if (isSigned) return [signOf(value < 0n, flags), digits];
  if (!flags.includes('#')) return ['', digits];
  return radix === 8 ? ['', digits.replace(/^0?/, '0')] : [radix === 16 && value !== 0n ? '0x' : '', digits];
}

/** The integer nearest to value * base^power, with ties to even. `toFixed` would round them up. */
function scaled(value: number, base: bigint, power: number): bigint {
  const exponent = Math.max(exponentOf(value), -1022);
  const significand = BigInt((value / powerOfTwo(exponent)) * 2 ** 52);
  const factor = (sign: number): bigint =>
    (base ** BigInt(Math.max(sign * power, 0))) << BigInt(Math.max(sign * (exponent - 52), 0));
  const [numerator, denominator] = [significand * factor(1), factor(-1)];
  const quotient = numerator / denominator;
  return quotient + BigInt(2n * (numerator % denominator) + (quotient & 1n) > denominator);
}

function withPoint(digits: string, decimals: number): string {
  const padded = digits.padStart(decimals + 1, '0');
  return `${padded.slice(0, padded.length - decimals)}.${padded.slice(padded.length - decimals)}`;
}

function fixed(value: number, decimals: number): string {
  return withPoint(scaled(value, 10n, decimals).toString(), decimals);
}

/** The power of ten of the leading digit, once the value is rounded to this many digits after it. */
function decimalExponent(value: number, decimals: number): number {
  const exact = Number(value.toExponential(100).split('e')[1]);
  return scaled(value, 10n, decimals - exact).toString().length > decimals + 1 ? exact + 1 : exact;
}

function exponentText(letter: string, exponent: number, digits: number): string {
  return `${letter}${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(digits, '0')}`;
}

function scientific(value: number, decimals: number): string {
  const exponent = decimalExponent(value, decimals);
  return (
    withPoint(scaled(value, 10n, decimals - exponent).toString(), decimals) + exponentText('e', exponent, 2)
  );
}

function general(value: number, digits: number): string {
  const exponent = decimalExponent(value, digits - 1);
  return exponent < -4 || exponent >= digits
    ? scientific(value, digits - 1)
    : fixed(value, digits - 1 - exponent);
}

function hexadecimalFloat(value: number, precision: number | undefined): string {
  const exponent = value === 0 ? 0 : Math.max(exponentOf(value), -1022);
  const decimals = precision ?? 13;
  const digits = withPoint(scaled(value / powerOfTwo(exponent), 16n, decimals).toString(16), decimals);
  return (precision === undefined ? digits.replace(/0+$/, '') : digits) + exponentText('p', exponent, 1);
}

function digitsOfFloat(value: number, letter: string, { flags, precision }: Specification): string {
  if (letter === 'a') return hexadecimalFloat(value, precision);
  if (letter !== 'g') return (letter === 'f' ? fixed : scientific)(value, precision ?? 6);
  const text = general(value, Math.max(precision ?? 6, 1));
  return flags.includes('#') ? text : text.replace(/(\.\d*?)0+(?=e|$)/, '$1');
}

function convertFloat(specification: Specification, source: Arguments): Converted {
  const { flags, conversion } = specification;
  const bits = source.next(8);
  const value = Math.abs(doubleOf(Number(bits & 0xffffffffn), Number(bits >> 32n)));
  const sign = signOf(bits >> 63n === 1n, flags);
  if (!Number.isFinite(value)) return [sign, Number.isNaN(value) ? 'nan' : 'inf'];
  const letter = conversion.toLowerCase();
  const text = digitsOfFloat(value, letter, specification);
  const barePoint = letter === 'a' ? /\.(?=p)/ : /\.(?=e|$)/;
  return [letter === 'a' ? `${sign}0x` : sign, flags.includes('#') ? text : text.replace(barePoint, '')];
}

function convert(specification: Specification, source: Arguments): Converted {
  const { conversion, precision } = specification;
  if (conversion === 'c') return ['', String.fromCharCode(Number(source.next(4) & 0xffn))];
  if (conversion in RADIXES) return convertInteger(specification, source);
  if (conversion !== 'p' && conversion !== 's') return convertFloat(specification, source);
  const pointer = source.next(source.pointerSize);
  if (conversion === 'p') return pointer === 0n ? ['', '(nil)'] : ['0x', pointer.toString(16)];
  return ['', pointer === 0n ? '(null)' : source.text(Number(pointer), precision)];
}

function pad(
  [prefix, body]: Converted,
  width: number,
  { flags, precision, conversion }: Specification,
): string {
  if (flags.includes('-') || width < 0) return (prefix + body).padEnd(Math.abs(width));
  const isNumber =
    conversion in RADIXES ? precision === undefined : !'cs'.includes(conversion) && /^\d/.test(body);
  if (flags.includes('0') && isNumber) return prefix + body.padStart(width - prefix.length, '0');
  return (prefix + body).padStart(width);
}

export function format(template: string, source: Arguments): string {
  const count = (text: string): number =>
    text === '*'
      ? Math.max(-WIDEST, Math.min(Number(BigInt.asIntN(32, source.next(4))), WIDEST))
      : Number(text);
  return template.replace(
    SPECIFICATION,
    (_, flags, widthText = '', precisionText, length = '', conversion) => {
      if (conversion === '%') return '%';
      const width = count(widthText);
      const precision = precisionText === undefined ? -1 : count(precisionText);
      const specification = { flags, precision: precision < 0 ? undefined : precision, length, conversion };
      const text = pad(convert(specification, source), width, specification);
      return /[A-Z]/.test(conversion) ? text.toUpperCase() : text;
    },
  );
}
