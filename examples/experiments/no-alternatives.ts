// The greedy baseline: each rule replaces what it matches, so the cost model has no instruction to choose.
import { defineExperiment, RULES } from 'nanoptx';

export default defineExperiment({
  name: 'no alternatives',
  disableRules: RULES.map(({ name }) => name),
  addRules: RULES.map((rule) => ({ ...rule, subsumes: true })),
});
