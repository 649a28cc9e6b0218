/** Checks the attributes of a function or of a call (LangRef, "Function Attributes"). */
import type { Attributes } from '../module.ts';
import { type Position, Rejection } from '../source.ts';
import { TypeKind } from '../types.ts';
import type { FunctionDraft } from './module.ts';

type Values = readonly [words: string, admits: (value: string) => boolean];

function oneOf(...choices: readonly string[]): Values {
  return [`one of ${choices.filter(Boolean).join(', ')}`, (value) => choices.includes(value)];
}

function isDenormalMode(value: string): boolean {
  const modes = value.split(',');
  const known = ['', 'ieee', 'preserve-sign', 'positive-zero', 'dynamic'];
  return modes.length <= 2 && modes.every((mode) => known.includes(mode));
}

function isFeatureList(value: string): boolean {
  return value === '' || value.split(',').every(([sign]) => sign === '+' || sign === '-');
}

const BOOLEAN = oneOf('', 'true', 'false');
const COUNT: Values = ['an unsigned integer', (value) => /^\d+$/.test(value) && Number(value) < 2 ** 32];
const DENORMALS: Values = ['one or two of ieee, preserve-sign, positive-zero, dynamic', isDenormalMode];

/** The strings to which LLVM gives a meaning on every target. Any other may have any value. */
// biome-ignore format: a table
const STRINGS = new Map(Object.entries<Values>({
  'frame-pointer': oneOf('none', 'reserved', 'non-leaf', 'non-leaf-no-reserve', 'all'),
  'target-features': ['a list of features, each after a + or a -', isFeatureList],
  'denormal-fp-math': DENORMALS, 'denormal-fp-math-f32': DENORMALS,
  'less-precise-fpmad': BOOLEAN, 'no-infs-fp-math': BOOLEAN, 'no-nans-fp-math': BOOLEAN,
  'no-signed-zeros-fp-math': BOOLEAN, 'no-jump-tables': BOOLEAN, 'no-inline-line-tables': BOOLEAN,
  'profile-sample-accurate': BOOLEAN, 'use-sample-profile': BOOLEAN, 'loader-replaceable': BOOLEAN,
  'patchable-function-entry': COUNT, 'patchable-function-prefix': COUNT, 'warn-stack-size': COUNT,
}));

// biome-ignore format: a table
const RIVALS = new Map(Object.entries({
  noinline: ['alwaysinline'], optnone: ['optsize', 'minsize', 'optdebug'], optdebug: ['optsize', 'minsize'],
  sanitize_realtime: ['sanitize_realtime_blocking'],
}));

export function checkFunctionAttributes(attributes: Attributes, at: Position): void {
  attributes.forEach((value, name) => {
    const values = STRINGS.get(name);
    if (values && !values[1](value)) throw new Rejection(at, `"${name}" is ${values[0]}, not "${value}"`);
    const rival = RIVALS.get(name)?.find((other) => attributes.has(other));
    if (rival) throw new Rejection(at, `a function cannot be both ${name} and ${rival}`);
  });
  if (attributes.has('optnone') && !attributes.has('noinline')) {
    throw new Rejection(at, 'a function that is optnone must be noinline');
  }
}

/** The rules that depend on the function that has the attributes. */
export function checkBearer({ attributes, signature, at }: FunctionDraft): void {
  if (attributes.has('builtin')) throw new Rejection(at, 'only a call can be builtin');
  for (const index of attributes.get('allocsize')?.split(',') ?? []) {
    if (signature.parameters[Number(index)]?.type.kind === TypeKind.Integer) continue;
    throw new Rejection(at, 'allocsize counts from 0 to parameters that are integers');
  }
}
