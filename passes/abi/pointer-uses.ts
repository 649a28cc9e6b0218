/** What a function does with its `byval` parameters. */
import { positionsById } from '../../ir/control-flow.ts';
import { type IrFunction, terminatorOf } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { POINTER, Space, TypeKind } from '../../ir/types.ts';
import { isScalar, type Value } from '../../ir/values.ts';
import { isTransfer, isVolatile } from '../memory/transfers.ts';

/** Each level includes those before it. */
export enum Usage {
  /** Read at offsets that are known now. */
  FixedReads,
  /** Read through computed addresses, which may choose among several parameters. */
  Reads,
  /** Written, or passed on. */
  Any,
}

const NOT_DERIVED = -1;

function isRead(instruction: Instruction, operand: number): boolean {
  if (instruction.op === Op.Intrinsic)
    return operand === 1 && isTransfer(instruction) && !isVolatile(instruction);
  return instruction.op === Op.Load && (instruction.flags & Flag.Volatile) === 0;
}

/** Whether the result points into the same memory as the pointer operands. */
function derives({ op, type }: Instruction): boolean {
  if (type.kind !== TypeKind.Pointer) return false;
  return op === Op.PtrAdd || op === Op.Select || (op === Op.AddrSpaceCast && type.space === Space.Parameter);
}

/** Parameters whose pointers meet in a select or a block's parameter form one group, with one usage. */
class Groups {
  /** For each variable, a parameter that it may point into. */
  private readonly sources: Int32Array;
  private readonly leaders: number[];
  private readonly usages: Usage[];

  constructor(fn: IrFunction) {
    const { parameters } = fn.blocks[0];
    this.sources = new Int32Array(fn.valueCount).fill(NOT_DERIVED);
    this.leaders = parameters.map((_, index) => index);
    // A pointer into a state space of its own cannot reach the parameter space.
    this.usages = parameters.map(({ type }) =>
      type === POINTER || type.space === Space.Parameter ? Usage.FixedReads : Usage.Any,
    );
    parameters.forEach(({ id }, index) => {
      if (fn.symbol.signature.parameters[index].byValue) this.sources[id] = index;
    });
  }

  usageOf(parameter: number): Usage {
    return this.usages[this.leaderOf(parameter)];
  }

  isDerived({ id }: Value): boolean {
    return id >= 0 && this.sources[id] !== NOT_DERIVED;
  }

  use(pointer: Value, usage: Usage): void {
    if (!this.isDerived(pointer)) return;
    const leader = this.leaderOf(this.sources[pointer.id]);
    this.usages[leader] = Math.max(this.usages[leader], usage);
  }

  derive(result: Value, pointer: Value): void {
    if (this.isDerived(pointer)) this.sources[result.id] = this.sources[pointer.id];
  }

  /** Notes that `pointer` is one of the values that `result` may take. */
  merge(result: Value, pointer: Value): void {
    if (!this.isDerived(result) || !this.isDerived(pointer)) {
      this.use(result, Usage.Any);
      this.use(pointer, Usage.Any);
      return;
    }
    const joining = this.leaderOf(this.sources[pointer.id]);
    this.leaders[joining] = this.leaderOf(this.sources[result.id]);
    this.use(result, Math.max(this.usages[joining], Usage.Reads));
  }

  private leaderOf(parameter: number): number {
    let leader = parameter;
    while (this.leaders[leader] !== leader) leader = this.leaders[leader];
    return leader;
  }
}

function visit(instruction: Instruction, groups: Groups): void {
  const { op, operands, results } = instruction;
  for (let n = 0; n < operands.length; n++) {
    if (!groups.isDerived(operands[n])) continue;
    if (!derives(instruction)) {
      const usage = op === Op.Load ? Usage.FixedReads : Usage.Reads;
      groups.use(operands[n], isRead(instruction, n) ? usage : Usage.Any);
      continue;
    }
    groups.derive(results[0], operands[n]);
    if (op === Op.Select) groups.merge(results[0], operands[3 - n]);
    if (op === Op.PtrAdd && !isScalar(operands[1])) groups.use(operands[0], Usage.Reads);
  }
}

/** The usage of each parameter, by its index. It means something only for the `byval` ones. */
export function findUsages(fn: IrFunction): Usage[] {
  const groups = new Groups(fn);
  const positions = positionsById(fn.blocks, fn.blockCount);
  const edges: [parameter: Value, argument: Value][] = [];
  fn.blocks.forEach((block, position) => {
    const { instructions, successors } = block;
    const { op, operands } = terminatorOf(block);
    const count = op === Op.Jump ? instructions.length - 1 : instructions.length;
    for (let index = 0; index < count; index++) visit(instructions[index], groups);
    for (let n = 0; op === Op.Jump && n < operands.length; n++) {
      if (operands[n].type.kind !== TypeKind.Pointer) continue;
      const parameter = fn.blocks[positions[successors[0]]].parameters[n];
      if (positions[successors[0]] > position) groups.derive(parameter, operands[n]);
      edges.push([parameter, operands[n]]);
    }
  });
  for (const [parameter, argument] of edges) groups.merge(parameter, argument);
  return fn.blocks[0].parameters.map((_, index) => groups.usageOf(index));
}
