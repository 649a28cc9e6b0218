/** nanoptx/lab: the prover, and tools that show why the compiler did what it did. */
export { bisect, compileLimited, type Limited, type Step, type Verdict } from './bisect.ts';
export { type ExplainedFunction, type ExplainedRule, explain, explainRule } from './explain/explain.ts';
export type { Alternative, ExplainedInstruction } from './explain/instructions.ts';
export { printExplanation, printRuleExplanation, printSource } from './explain/print.ts';
export type { ExplainedMatch } from './explain/rule.ts';
export { type Exploration, explorerPage } from './explore/page.ts';
export type { ProofOptions } from './prove/prove.ts';
export { proveRules } from './prove/report.ts';
export { Solver } from './prove/solver.ts';
