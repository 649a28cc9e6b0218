// No fuel for rules: every pass runs, and then each instruction gets its most direct translation.
import { defineExperiment } from 'nanoptx';

export default defineExperiment({ fuel: 0 });
