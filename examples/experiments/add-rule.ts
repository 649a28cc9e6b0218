// A new rule: a shift up and then less far down is one shift, if no bit falls off the top.
import { defineExperiment, rule } from 'nanoptx';

export default defineExperiment({
  addRules: [
    rule('join-shifts', '(shr.u (shl ?x #up) #down)', '(shl ?x (sub #up #down))', {
      when: ['(setp.le.u #down #up)', '(setp.lt.u #up BITS)', '(setp.le.u ?x (shr.u -1 #up))'],
    }),
  ],
});
