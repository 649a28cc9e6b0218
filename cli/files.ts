/** Reading and writing for the commands, where `-` is standard input or output. */
import { readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { UsageError } from './flags.ts';

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;
const STANDARD_ERROR = 2;

/** Node's message is `CODE: reason, call 'path'`. */
function explained<Result>(attempt: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new UsageError(
      `cannot ${attempt}: ${(error as Error).message.replace(/^\w+: |, \w+( '.*)?$/g, '')}`,
    );
  }
}

export function displayName(path: string): string {
  return path === '-' ? '<stdin>' : path;
}

export function readInput(path: string): Buffer {
  return explained(`read ${displayName(path)}`, () => readFileSync(path === '-' ? STANDARD_INPUT : path));
}

export function readJson(path: string): unknown {
  const text = new TextDecoder().decode(readInput(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${path} is not JSON: ${(error as Error).message}`);
  }
}

/** Opening `process.stdout` takes longer than compiling a small kernel, and an exit may cut it short. */
function print(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** A file is replaced in one step, so a failure leaves the old one. A device is written in place. */
function replace(path: string, text: string): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    writeFileSync(path, text);
    return;
  }
  const destination = existing ? realpathSync(path) : path;
  const temporary = `${destination}.${process.pid}.tmp`;
  try {
    writeFileSync(temporary, text, { mode: existing?.mode });
    renameSync(temporary, destination);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

export function writeOutput(path: string, text: string): void {
  if (path === '-') explained('write to standard output', () => print(STANDARD_OUTPUT, text));
  else explained(`write ${path}`, () => replace(path, text));
}

export function writeDiagnostic(text: string): void {
  try {
    print(STANDARD_ERROR, text);
  } catch {
    // There is nowhere left to report this, and the output may still be wanted.
  }
}
