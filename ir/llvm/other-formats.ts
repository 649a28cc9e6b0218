/** Recognises the files that are most often passed in place of LLVM IR. */
import { NOWHERE, Rejection } from '../source.ts';

const SAMPLE_LENGTH = 4096;

/** Each pattern is for the start of the file, decoded as UTF-8. */
const FORMATS: readonly (readonly [pattern: RegExp, what: string, help: string])[] = [
  [/^(?:\uFFFD\uFFFD)?(?:[^\0]\0){4}|^(?:\uFFFD\uFFFD)?(?:\0[^\0]){4}/, 'UTF-16 text', 'save it as UTF-8'],
  [/^\x7fELF/, 'an object file', 'pass the .ll or .bc file that it was made from'],
  [/\0|\uFFFD[^\n]*\uFFFD[^\n]*[^ -\uFFFF\s]/, 'binary data', 'pass a .ll or a .bc file, uncompressed'],
  [/^\s*\.(?:version\s+\d|target\s+sm_)/m, 'PTX', 'ptxas assembles PTX'],
  [
    /^\s*(?:#\s*(?:include|pragma|define)\b|extern\s+"C"|template\s*<|(?:static )?__(?:global|device)__)/m,
    'C++ or CUDA source',
    'make IR of it with clang++ -x cuda --cuda-device-only -S -emit-llvm',
  ],
  [
    /^\s*(?:module\s+(?:attributes\s+)?\{|(?:llvm|func|tt)\.func\s)/m,
    'MLIR',
    'make IR of it with mlir-translate --mlir-to-llvmir',
  ],
];

/** For a text that could not be read: says what it is instead, if that can be told. */
export function otherFormat(text: string): Rejection | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (/^(?:; ModuleID|target (?:triple|datalayout)|define |declare )/m.test(sample)) return undefined;
  const [, what, help] = FORMATS.find(([pattern]) => pattern.test(sample)) ?? [];
  return what === undefined ? undefined : new Rejection(NOWHERE, `this is ${what}, not LLVM IR`, help);
}
