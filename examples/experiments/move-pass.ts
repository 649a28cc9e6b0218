// Another order: address spaces are inferred before a kernel's pointers are known to be global.
import { defineExperiment } from 'nanoptx';

export default defineExperiment({
  movePasses: [{ pass: 'infer-address-spaces', before: 'globalize-kernel-pointers' }],
});
