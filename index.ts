/** nanoptx: a compiler from LLVM IR to NVIDIA PTX. */
export { CompileError } from './ir/source.ts';
export { type CompileResult, compile } from './passes/compile.ts';
export type { CompileOptions, LinkedModule } from './passes/options.ts';
export { PIPELINE } from './passes/pipeline.ts';
export { type Dump, InternalError } from './passes/runner.ts';
export { COST_MODELS, type CostModel, machineCost, sizeCost } from './passes/select/cost-models.ts';
export { type Rule, rule, simplify } from './passes/select/rule.ts';
export { RULES } from './passes/select/rules/index.ts';
export { type FailureKind, SimulationError, type ThreadId } from './sim/errors.ts';
export type { Element, ElementType, Launch, LaunchArgument } from './sim/launch.ts';
export { type SimulateOptions, type SimulationResult, simulate } from './sim/simulate.ts';
