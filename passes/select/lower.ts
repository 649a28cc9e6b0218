/** The term for each pure instruction: its most direct translation. Rules find the better ones. */
import type { ClassId } from '../../egraph/index.ts';
import type { Instruction } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import { Flag, type IntegerPredicate, Op } from '../../ir/operations.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import { Rejection } from '../../ir/source.ts';
import { printType, type Type, TypeKind } from '../../ir/types.ts';
import { constantMember, isScalar, type Value, ValueKind } from '../../ir/values.ts';
import { integerOperator, type Operator, operatorOfRow } from './operators.ts';
import type { ValueGraph } from './value-graph.ts';

/** The operations whose operands go to an operator of their own type, in their own order. */
const DIRECT: Readonly<Partial<Record<Op, string>>> = {
  [Op.Add]: 'add',
  [Op.PtrAdd]: 'add',
  [Op.Sub]: 'sub',
  [Op.Mul]: 'mul',
  [Op.UDiv]: 'div.u',
  [Op.SDiv]: 'div.s',
  [Op.URem]: 'rem.u',
  [Op.SRem]: 'rem.s',
  [Op.And]: 'and',
  [Op.Or]: 'or',
  [Op.Xor]: 'xor',
  [Op.SMin]: 'min.s',
  [Op.SMax]: 'max.s',
  [Op.UMin]: 'min.u',
  [Op.UMax]: 'max.u',
  [Op.UMulHigh]: 'mul.hi.u',
  [Op.SMulHigh]: 'mul.hi.s',
  [Op.Abs]: 'abs',
  [Op.BitReverse]: 'brev',
  [Op.Compose]: 'pack',
};

// biome-ignore format: a table
const COMPARISONS: Readonly<Record<IntegerPredicate, string>> = {
  eq: 'setp.eq', slt: 'setp.lt.s', sle: 'setp.le.s', sgt: 'setp.gt.s', sge: 'setp.ge.s',
  ne: 'setp.ne', ult: 'setp.lt.u', ule: 'setp.le.u', ugt: 'setp.gt.u', uge: 'setp.ge.u',
};

const RESIZERS = {
  [Op.ZExt]: ['zext.16', 'zext.32'],
  [Op.SExt]: ['sext.16', 'sext.32'],
} as const;

export class Lowering {
  /** The class of each variable that has been met, by id. */
  readonly classes: Int32Array;
  readonly layout: Layout;

  constructor(
    readonly graph: ValueGraph,
    valueCount: number,
  ) {
    this.classes = new Int32Array(valueCount);
    this.layout = graph.layout;
  }

  /** An undefined value is taken to be 0. */
  classOf(value: Value): ClassId {
    if (value.id >= 0) return this.classes[value.id];
    const width = this.layout.bitsOf(value.type);
    if (value.kind === ValueKind.Scalar) {
      const isPointer = value.type.kind === TypeKind.Pointer;
      return this.graph.constant(width, isPointer ? BigInt.asUintN(width, value.content) : value.content);
    }
    if (value.kind !== ValueKind.Composite) return this.graph.constant(width, 0n);
    return this.term('pack', width, [
      this.classOf(constantMember(value, 0)),
      this.classOf(constantMember(value, 1)),
    ]);
  }

  classesOf(values: readonly Value[]): ClassId[] {
    const classes = new Array<ClassId>(values.length);
    for (let n = 0; n < values.length; n++) {
      const { id } = values[n];
      classes[n] = id >= 0 ? this.classes[id] : this.classOf(values[n]);
    }
    return classes;
  }

  apply(operator: Operator, children: readonly ClassId[]): ClassId {
    return this.graph.add(operator.id, children);
  }

  applyRow(row: Opcode, children: readonly ClassId[]): ClassId {
    return this.apply(operatorOfRow(row), children);
  }

  /** An integer operator at a width. */
  term(name: string, width: number, children: readonly ClassId[]): ClassId {
    return this.graph.add(integerOperator(name, width).id, children);
  }

  /** Any pure instruction but floating-point arithmetic. */
  lower(instruction: Instruction): ClassId {
    const { op, operands, type } = instruction;
    const width = this.layout.bitsOf(type);
    if (width > 64) refuse(instruction, type);
    switch (op) {
      case Op.AddressOf:
        return this.graph.symbol(instruction.detail, type.space, width);
      case Op.BitCast:
      case Op.Freeze:
      case Op.PtrToInt:
      case Op.IntToPtr:
        return this.classOf(operands[0]);
      case Op.ICmp:
        return this.term(
          COMPARISONS[instruction.detail],
          this.widthOf(operands[0]),
          this.classesOf(operands),
        );
      case Op.Select: {
        const classes = this.classesOf(operands);
        return this.select(width, classes[0], classes[1], classes[2]);
      }
      case Op.Trunc:
        return this.resize(this.classOf(operands[0]), this.widthOf(operands[0]), width, Op.ZExt);
      case Op.ZExt:
      case Op.SExt:
        return this.resize(this.classOf(operands[0]), this.widthOf(operands[0]), width, op);
      case Op.Shl:
        return this.shift('shl', width, operands[0], operands[1]);
      case Op.LShr:
        return this.shift('shr.u', width, operands[0], operands[1]);
      case Op.AShr:
        return this.shift('shr.s', width, operands[0], operands[1]);
      case Op.FunnelLeft:
      case Op.FunnelRight: {
        const [high, low, amount] = this.classesOf(operands);
        return this.term(op === Op.FunnelLeft ? 'shf.l' : 'shf.r', width, [low, high, amount]);
      }
      case Op.PopCount:
      case Op.LeadingZeros: {
        const count = this.term(op === Op.PopCount ? 'popc' : 'clz', width, this.classesOf(operands));
        return this.resize(count, 32, width, Op.ZExt);
      }
      case Op.ExtractElement: {
        const pair = this.classOf(operands[0]);
        const isHigh = isScalar(operands[1]) && operands[1].content === 1n;
        const lane = isHigh ? this.term('shr.u', 32, [pair, this.graph.constant(32, 16n)]) : pair;
        return this.term('trunc.32', 16, [lane]);
      }
      case Op.Sub:
        if (width === 16) return this.subtractHalfWords(this.classOf(operands[0]), this.classOf(operands[1]));
        break;
      case Op.Or:
        // As an `add`, a constant can join others or an address, and a shift can be fused.
        // On 64 bits that needs a carry.
        if (instruction.flags & Flag.Disjoint && (width === 32 || (width > 1 && isScalar(operands[1])))) {
          return this.term('add', width, this.classesOf(operands));
        }
        break;
    }
    return this.term(DIRECT[op] ?? refuse(instruction, type), width, this.classesOf(operands));
  }

  private widthOf(value: Value): number {
    return this.layout.bitsOf(value.type);
  }

  /** PTX's shift amounts have 32 bits. One that does not fit them is poison anyway. */
  private shift(name: string, width: number, value: Value, amount: Value): ClassId {
    const narrow = isScalar(amount)
      ? this.graph.constant(32, BigInt.asUintN(32, amount.content))
      : this.resize(this.classOf(amount), width, 32, Op.ZExt);
    return this.term(name, width, [this.classOf(value), narrow]);
  }

  /** ptxas evaluates `0 - x` on 16 bits in 32, and then compares -32768 wrongly. */
  private subtractHalfWords(a: ClassId, b: ClassId): ClassId {
    if (this.graph.dataOf(a).constant !== 0n) return this.term('sub', 16, [a, b]);
    return this.term('trunc.32', 16, [this.term('neg', 32, [this.term('zext.16', 32, [b])])]);
  }

  private select(width: number, condition: ClassId, ifTrue: ClassId, ifFalse: ClassId): ClassId {
    if (width > 1) return this.term('selp', width, [ifTrue, ifFalse, condition]);
    if (this.graph.dataOf(ifFalse).constant === 0n) return this.term('and', 1, [condition, ifTrue]);
    if (this.graph.dataOf(ifTrue).constant === 1n) return this.term('or', 1, [condition, ifFalse]);
    const otherwise = this.term('and', 1, [this.term('not', 1, [condition]), ifFalse]);
    return this.term('or', 1, [this.term('and', 1, [condition, ifTrue]), otherwise]);
  }

  private resize(value: ClassId, from: number, to: number, extension: Op.ZExt | Op.SExt): ClassId {
    const { graph } = this;
    if (from === to) return value;
    if (from === 1) {
      const truth = graph.constant(to, extension === Op.SExt ? BigInt.asUintN(to, -1n) : 1n);
      return this.term('selp', to, [truth, graph.constant(to, 0n), value]);
    }
    if (to === 1) {
      const lowestBit = this.term('and', from, [value, graph.constant(from, 1n)]);
      return this.term('setp.ne', from, [lowestBit, graph.constant(from, 0n)]);
    }
    if (to < from) return this.term(from === 64 ? 'trunc.64' : 'trunc.32', to, [value]);
    return this.term(RESIZERS[extension][from === 16 ? 0 : 1], to, [value]);
  }
}

export function refuse({ op, at }: Instruction, type: Type): never {
  throw new Rejection(at, `PTX has no instruction for ${Op[op]} on ${printType(type)}`);
}
