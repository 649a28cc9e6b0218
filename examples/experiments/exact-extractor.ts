// Another extractor: the cheapest instructions that the e-graph holds, found by an ILP solver.
import { defineExperiment, loadExactExtractor } from 'nanoptx';

export default defineExperiment({ extractor: await loadExactExtractor({ timeLimit: 5 }) });
