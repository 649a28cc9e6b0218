/** nanoptx: a compiler from LLVM IR to NVIDIA PTX. */

// Compiling and simulating

export { CompileError } from './ir/source.ts';
export { type CompileResult, compile } from './passes/compile.ts';
export type { CompileOptions, LinkedModule } from './passes/options.ts';
export { type Dump, InternalError } from './passes/runner.ts';
export { decodeElements, type Element, type ElementType, encodeElements } from './sim/elements.ts';
export { type FailureKind, SimulationError, type ThreadId } from './sim/errors.ts';
export type { Launch, LaunchArgument } from './sim/launch.ts';
export { type SimulateOptions, type SimulationResult, simulate } from './sim/simulate.ts';

// Experiments: rules, cost models and extractors

export {
  type ExactOptions,
  type Extractor,
  extractDag,
  extractTree,
  loadExactExtractor,
  type Solution,
} from './egraph/index.ts';
export {
  defineExperiment,
  type Experiment,
  isOptional,
  passesOf,
  rulesOf,
} from './passes/experiment.ts';
export { ExperimentError } from './passes/experiment-checks.ts';
export {
  COST_MODELS,
  type CostModel,
  latencyCost,
  machineCost,
  sizeCost,
} from './passes/select/cost-models.ts';
export { type Rule, rule, simplify } from './passes/select/rule.ts';
export * as guards from './passes/select/rules/guards.ts';
export { RULE_GROUPS, RULES } from './passes/select/rules/index.ts';

// Passes

export { defineDraftPass } from './passes/draft-pass.ts';
export { defineForm, type Form } from './passes/forms.ts';
export {
  type Context,
  defineFunctionPass,
  definePass,
  type FunctionPass,
  type ModulePass,
  type Pass,
} from './passes/pass.ts';
export { PIPELINE } from './passes/pipeline.ts';

// The IR that passes read and build

export { Builder } from './ir/builder.ts';
export { ControlFlow } from './ir/control-flow.ts';
export {
  type Block,
  findDefinitions,
  type IrFunction,
  makeBlock,
  terminatorOf,
  withChanges,
} from './ir/function.ts';
export { effectsOf, type Instruction } from './ir/instruction.ts';
export type { Module } from './ir/module.ts';
export { Flag, Op } from './ir/operations.ts';
export { printFunction, printInstruction } from './ir/print.ts';
export { Effect, HoleKind, type Opcode, opcode } from './ir/ptx/opcode.ts';
export { arithmeticRows } from './ir/ptx/table/arithmetic.ts';
export { needs, offers, type Target } from './ir/ptx/target.ts';
export {
  BF16,
  F16,
  F32,
  F64,
  I1,
  I8,
  I16,
  I32,
  I64,
  integerType,
  POINTER,
  pointerType,
  Space,
  Trait,
  type Type,
  TypeKind,
  vectorType,
} from './ir/types.ts';
export { isScalar, scalar, signedValue, type Value, ValueKind, type Variable } from './ir/values.ts';
