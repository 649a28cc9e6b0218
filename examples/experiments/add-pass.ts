// A new pass, which rewrites one instruction at a time: every f32 division may be approximate.
import { defineExperiment, definePass, F32, Flag, Op } from 'nanoptx';

const approximateDivision = definePass({
  name: 'approximate-division',
  summary: 'lets f32 divisions be approximate',
  visits: [Op.FDiv],
  rewrite(division, build) {
    if (division.type !== F32) return undefined;
    return build.copy(division, { flags: division.flags | Flag.Approximate });
  },
});

export default defineExperiment({
  addPasses: [{ pass: approximateDivision, before: 'select-instructions' }],
});
