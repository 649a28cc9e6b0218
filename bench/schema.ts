/** Checks the shape of JSON from a file, and names the first field that is amiss. */
import { readFileSync } from 'node:fs';
import { BenchError, messageOf } from './results.ts';

export type Schema = (value: unknown, path: string) => void;

export function where(expectation: string, holds: (value: unknown) => boolean): Schema {
  return (value, path) => {
    if (!holds(value)) throw new Error(`${path || 'the file'} must be ${expectation}`);
  };
}

export const text = where('a string', (value) => typeof value === 'string');
export const amount = where('a number, 0 or more', (value) => Number.isFinite(value) && Number(value) >= 0);
export const scalar = where('a string or a number', (value) => ['string', 'number'].includes(typeof value));

const array = where('an array', Array.isArray);
const object = where('an object', isRecord);

function isRecord(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function oneOf(choices: readonly unknown[]): Schema {
  return where(choices.join(' or '), (value) => choices.includes(value));
}

export function optional(schema: Schema): Schema {
  return (value, path) => value === undefined || schema(value, path);
}

export function listOf(element: Schema): Schema {
  return (value, path) => {
    array(value, path);
    for (const [index, item] of (value as unknown[]).entries()) element(item, `${path}[${index}]`);
  };
}

export function struct(fields: Readonly<Record<string, Schema>>): Schema {
  return (value, path) => {
    object(value, path);
    for (const [name, field] of Object.entries(fields)) {
      field((value as Record<string, unknown>)[name], path ? `${path}.${name}` : name);
    }
  };
}

/** An object with any keys. */
export function recordOf(field: Schema): Schema {
  return (value, path) => {
    const names = isRecord(value) ? Object.keys(value as object) : [];
    struct(Object.fromEntries(names.map((name) => [name, field])))(value, path);
  };
}

/** The value in a JSON file, which must fit the schema. */
export function readChecked<Value>(path: string, schema: Schema): Value {
  try {
    const value = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    schema(value, '');
    return value;
  } catch (error) {
    throw new BenchError(`cannot use ${path}: ${messageOf(error)}`);
  }
}
