/** egraph-ts: e-graphs and equality saturation for any term language. */
export {
  type Extraction,
  type ExtractionProblem,
  type Extractor,
  extractDag,
  extractedTerm,
} from './extract.ts';
export { type Analysis, type ClassId, EGraph, type Language, NO_ANALYSIS, type NodeId } from './graph.ts';
export { ANY, type Bindings, type Pattern } from './matcher.ts';
export { type Report, type Rewrite, RuleSet, Runner, type StopReason } from './runner.ts';
export { SymbolLanguage } from './symbols.ts';
export { parseTerm, printTerm, type Term } from './terms.ts';
