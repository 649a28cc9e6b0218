/** egraph-ts: e-graphs and equality saturation for any term language. */

export { checkExtraction, childrenOf, costOfExtraction, type Followed, followChoices } from './choices.ts';
export { type DotOptions, toDot } from './dot.ts';
export { type ExactOptions, loadExactExtractor, type Solution } from './exact.ts';
export {
  type Extraction,
  type ExtractionProblem,
  type Extractor,
  extractDag,
  extractedTerm,
} from './extract.ts';
export { extractTree } from './extract-tree.ts';
export {
  type Analysis,
  type ClassId,
  EGraph,
  type Language,
  NO_ANALYSIS,
  type NodeId,
  operatorBit,
} from './graph.ts';
export { ANY, type Bindings, type Pattern } from './matcher.ts';
export { NodeState } from './node-store.ts';
export {
  type Report,
  type Rewrite,
  type RewriteObserver,
  RuleSet,
  Runner,
  type StopReason,
} from './runner.ts';
export { BackoffScheduler, type Limits, type Saturation, type Scheduler, saturate } from './saturate.ts';
export {
  type Deserialized,
  deserialize,
  type SerializedGraph,
  type SerializedNode,
  serialize,
} from './serialize.ts';
export { SymbolLanguage } from './symbols.ts';
export { parseTerm, printTerm, type Term } from './terms.ts';
