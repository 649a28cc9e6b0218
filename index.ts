/** nanoptx: a compiler from LLVM IR to NVIDIA PTX. */
export { CompileError } from './ir/source.ts';
export { type CompileResult, compile } from './passes/compile.ts';
export type { CompileOptions, LinkedModule } from './passes/options.ts';
export { type Dump, InternalError } from './passes/runner.ts';
