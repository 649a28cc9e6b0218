import { access, type Builder } from '../../ir/builder.ts';
import { floatConstant } from '../../ir/floats.ts';
import { type IntegerPredicate, Op } from '../../ir/operations.ts';
import { I1, I8, I32 } from '../../ir/types.ts';
import { FALSE, NO_VALUES, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { BOOLEAN_ARITHMETIC, VECTOR, valuesOf } from './forms.ts';

/** As a signed number, true is -1, and so the lesser. */
function compare(build: Builder, predicate: IntegerPredicate, a: Value, b: Value): Value {
  switch (predicate) {
    case 'eq':
      return build.not(build.xor(a, b));
    case 'ne':
      return build.xor(a, b);
    case 'ult':
    case 'sgt':
      return build.and(build.not(a), b);
    case 'ugt':
    case 'slt':
      return build.and(a, build.not(b));
    case 'ule':
    case 'sge':
      return build.or(build.not(a), b);
    default:
      return build.or(a, build.not(b));
  }
}

/** Predicate registers have only logic. In memory, a boolean is a byte that holds 0 or 1. */
export const lowerBooleans = definePass({
  name: 'lower-booleans',
  summary: 'turns arithmetic on i1 into logic, and stores it as a byte',
  removes: [BOOLEAN_ARITHMETIC],
  excludes: [VECTOR],
  rewrite(instruction, build) {
    const { type, results, operands, flags } = instruction;
    const [a, b] = operands;
    switch (instruction.op) {
      case Op.Add:
      case Op.Sub:
        return build.xor(a, b);
      case Op.Mul:
      case Op.UMin:
      case Op.SMax:
        return build.and(a, b);
      case Op.UMax:
      case Op.SMin:
        return build.or(a, b);
      case Op.URem:
      case Op.SRem:
        return FALSE;
      case Op.ICmp:
        return compare(build, instruction.detail, a, b);
      case Op.UiToFp:
      case Op.SiToFp:
        return build.select(a, floatConstant(type, instruction.op === Op.SiToFp ? -1 : 1), 0);
      case Op.FpToUi:
      case Op.FpToSi:
        return build.resize(build.cast(Op.FpToSi, a, I32), I1);
      case Op.Load: {
        const types = results.map(() => I8);
        const bytes = build.emit(Op.Load, types, operands, access(instruction.detail.alignment), flags);
        return bytes.map((byte) => build.resize(byte, I1));
      }
      case Op.Store: {
        const bytes = valuesOf(instruction).map((value) => build.resize(value, I8));
        return build.emit(Op.Store, NO_VALUES, [a, ...bytes], access(instruction.detail.alignment), flags);
      }
      // The only defined divisor is true and the only defined shift is by 0, and `abs` changes nothing.
      default:
        return a;
    }
  },
});
