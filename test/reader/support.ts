import { expect } from 'vitest';
import { readModule } from '../../ir/llvm/read.ts';
import { printModule } from '../../ir/print.ts';
import { CompileError, locate, Rejection } from '../../ir/source.ts';
import { thrownBy } from '../support/errors.ts';
import { hasLlvm, run } from '../support/tools.ts';

export const bitcodeOf = (text, ...flags) => run('llvm-as-22', [...flags, '-o', '-'], text);

/** Reads a module and all its bodies. Any fault of the input is thrown as a `CompileError`. */
export function readAll(source) {
  const module = readModule(source, 'in.ll');
  try {
    return { module, text: printModule(module) };
  } catch (error) {
    throw error instanceof Rejection ? locate(error, module.sources) : error;
  }
}

export const errorOf = (source) => thrownBy(CompileError, () => readAll(source));

/** The error must point at the `^` in the source, and hold the message. */
export function expectError(marked, message) {
  const before = marked.slice(0, marked.indexOf('^')).split('\n');
  const { line, column, reason } = errorOf(marked.replace('^', ''));
  expect(reason).toContain(message);
  expect([line, column]).toEqual([before.length, before.at(-1).length + 1]);
}

/** As `expectError`, and llvm-as must refuse the source too. */
export function expectInvalid(marked, message) {
  expectError(marked, message);
  if (hasLlvm) expect(() => bitcodeOf(marked.replace('^', ''))).toThrow();
}

/** The unverified bitcode of the marked source must be refused with the message. */
export function expectErrorInBitcode(marked, message) {
  expect(errorOf(bitcodeOf(marked.replace('^', ''), '-disable-verify')).reason).toContain(message);
}

/** The source is read, and llvm-as takes it too. */
export function expectAccepted(source) {
  expect(() => readAll(source)).not.toThrow();
  if (hasLlvm) expect(() => bitcodeOf(source)).not.toThrow();
}

export function symbolOf(source, name = 'f') {
  return readModule(source, 'in.ll').symbols.get(name);
}

export function instructionsOf(source, op) {
  const all = symbolOf(source)
    .readBody()
    .blocks.flatMap((block) => block.instructions);
  return op === undefined ? all : all.filter((instruction) => instruction.op === op);
}

/** A module whose function `f` has these lines from line 2 on, and then returns. */
export function inFunction(lines, rest = '') {
  return `define void @f(i32 %x, i64 %w, float %y, ptr %p, i1 %c) {\n${lines}\nret void\n}\n${rest}`;
}
