// Another cost model: immediates are dear, so constants go into registers that their users share.
import { defineExperiment, machineCost } from 'nanoptx';

export default defineExperiment({ costModel: { ...machineCost, name: 'registers', immediate: () => 10 } });
