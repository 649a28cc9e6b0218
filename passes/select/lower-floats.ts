/** The terms for floating-point instructions, under the function's modes and the precision options. */
import type { ClassId } from '../../egraph/index.ts';
import { floatConstant } from '../../ir/floats.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { holeOfType } from '../../ir/ptx/opcode.ts';
import { convertOpcode, type Flavor, floatCompareOpcode } from '../../ir/ptx/table/arithmetic.ts';
import { F32, F64, type Type, TypeKind } from '../../ir/types.ts';
import { isScalar, type Value } from '../../ir/values.ts';
import type { CompileOptions } from '../options.ts';
import { type Lowering, refuse } from './lower.ts';
import { operatorNamed } from './operators.ts';

/** The divisions that are not rounded correctly, by `divisionPrecision`. */
const DIVISIONS = ['fdiv.approx', 'fdiv.full'];

export function isFloatArithmetic(op: Op): boolean {
  return (op >= Op.FAdd && op <= Op.MaxNum) || op === Op.FCmp || (op >= Op.FpTrunc && op <= Op.SiToFp);
}

export class FloatLowering {
  /**
   * `fneg` and `fabs` must keep a NaN's bits, so they are logic on the sign. Arithmetic cannot tell NaNs
   * apart, and takes PTX's `neg` and `abs` instead, which ptxas makes part of the operand. By variable id.
   */
  private readonly arithmeticViews = new Map<number, ClassId>();

  constructor(
    private readonly terms: Lowering,
    private readonly options: CompileOptions,
    private readonly flushes: boolean,
  ) {}

  /** The class of a value as the operand of arithmetic. */
  operand(value: Value): ClassId {
    return this.arithmeticViews.get(value.id) ?? this.terms.classOf(value);
  }

  lower(instruction: Instruction): ClassId {
    const { terms, flushes } = this;
    const { op, type, operands, flags } = instruction;
    const children = new Array<ClassId>(operands.length);
    for (let n = 0; n < operands.length; n++) children[n] = this.operand(operands[n]);
    const { fpContract = 'on', preciseSqrt = (flags & Flag.Approximate) === 0 } = this.options;
    const contracts = fpContract === 'fast' || (fpContract === 'on' && (flags & Flag.Contract) !== 0);
    switch (op) {
      case Op.FAdd:
        return this.term(contracts ? 'fadd.contract' : 'fadd', type, children);
      case Op.FSub:
        return this.term(contracts ? 'fsub.contract' : 'fsub', type, children);
      case Op.FMul:
        return this.term(contracts ? 'fmul.contract' : 'fmul', type, children);
      case Op.Fma:
        return this.term('fma', type, children);
      case Op.MinNum:
        return this.term('fmin', type, children);
      case Op.MaxNum:
        return this.term('fmax', type, children);
      case Op.Sqrt:
        return this.term(type === F32 && !preciseSqrt ? 'sqrt.approx' : 'sqrt', type, children);
      case Op.FDiv:
        return this.divide(instruction, children);
      case Op.FNeg:
      case Op.FAbs:
        return this.changeSign(instruction, children);
      case Op.FCmp:
        if (instruction.detail === 'true') return terms.graph.constant(1, 1n);
        if (instruction.detail === 'false') return terms.graph.constant(1, 0n);
        return terms.applyRow(floatCompareOpcode(instruction.detail, operands[0].type, flushes), children);
      case Op.FRem:
        return refuse(instruction, type);
      default: {
        const sign = op === Op.FpToSi || op === Op.SiToFp ? 's' : 'u';
        return terms.applyRow(convertOpcode(type, operands[0].type, sign, flushes), children);
      }
    }
  }

  private term(name: string, type: Type, children: readonly ClassId[], flushes = this.flushes): ClassId {
    const flavor = type === F32 ? (flushes ? 'f32.ftz' : 'f32') : (holeOfType(type) as Flavor);
    return this.terms.apply(operatorNamed(name, flavor), children);
  }

  private divide({ type, operands, flags }: Instruction, children: readonly ClassId[]): ClassId {
    const { divisionPrecision = flags & Flag.Approximate ? 0 : 2 } = this.options;
    const precision = type === F32 ? divisionPrecision : 2;
    const flushes = this.flushes && precision !== 3;
    const isReciprocal = isScalar(operands[0]) && operands[0].content === floatConstant(type, 1).content;
    if (isReciprocal) return this.term(precision < 2 ? 'rcp.approx' : 'rcp', type, [children[1]], flushes);
    return this.term(DIVISIONS[precision] ?? 'fdiv', type, children, flushes);
  }

  private changeSign({ op, type, operands, results }: Instruction, children: readonly ClassId[]): ClassId {
    const { terms } = this;
    if (type === F32 || type === F64) {
      this.arithmeticViews.set(results[0].id, this.term(op === Op.FNeg ? 'fneg' : 'fabs', type, children));
    }
    const width = terms.layout.bitsOf(type);
    const signs = type.kind === TypeKind.Vector ? 0x80008000n : 1n << BigInt(width - 1);
    const mask = terms.graph.constant(width, op === Op.FNeg ? signs : BigInt.asUintN(width, ~signs));
    return terms.term(op === Op.FNeg ? 'xor' : 'and', width, [terms.classOf(operands[0]), mask]);
  }
}
