// Without a pass: what are the loads through the read-only cache worth?
import { defineExperiment } from 'nanoptx';

export default defineExperiment({ disablePasses: ['mark-invariant-loads'] });
