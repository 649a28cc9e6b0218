import { fromBits, toBits } from '../../ir/bit-patterns.ts';
import { Op } from '../../ir/operations.ts';
import { integerType, type Type } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { UNFIT_MACHINE } from './forms.ts';

function isUnfit({ type }: Value): boolean {
  return (type.traits & (UNFIT_MACHINE.traits ?? 0)) !== 0;
}

/** The passes that follow then need not know about PTX instructions. */
export const fitMachineOperands = definePass({
  name: 'fit-machine-operands',
  summary: 'passes vectors and odd integers to and from PTX instructions as whole registers',
  removes: [UNFIT_MACHINE],
  rewrite({ results, operands, detail: row, flags }, build) {
    const bitsLike = (type: Type): Type => integerType(build.layout.bitsOf(type));
    const registers = operands.map((operand, n) =>
      isUnfit(operand) ? build.resize(toBits(build, operand), bitsLike(row.slots[n].type)) : operand,
    );
    const types = results.map((result, n) => (isUnfit(result) ? bitsLike(row.results[n]) : result.type));
    return build.emit(Op.Machine, types, registers, row, flags).map((register, n) => {
      const { type } = results[n];
      return isUnfit(results[n]) ? fromBits(build, build.resize(register, bitsLike(type)), type) : register;
    });
  },
});
