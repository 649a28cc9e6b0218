/** What a function does with its `byval` parameters. */
import { positionsById } from '../../ir/control-flow.ts';
import { type IrFunction, terminatorOf } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import type { Layout } from '../../ir/layout.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { POINTER, Space, TypeKind } from '../../ir/types.ts';
import { isScalar, signedValue, type Value } from '../../ir/values.ts';
import { isTransfer, isVolatile } from '../memory/transfers.ts';

/** Each level includes those before it. */
export enum Usage {
  /** Read within its bounds, at offsets that are known now. */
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
  /** For each variable at a known offset into its parameter, that offset. */
  private readonly offsets = new Map<number, number>();
  private readonly leaders: number[];
  private readonly usages: Usage[];

  constructor(
    private readonly fn: IrFunction,
    private readonly layout: Layout,
  ) {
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

  derive(result: Value, pointer: Value, distance = 0): void {
    if (!this.isDerived(pointer)) return;
    this.sources[result.id] = this.sources[pointer.id];
    this.offsets.set(result.id, (this.offsets.get(pointer.id) ?? 0) + distance);
  }

  /** ptxas crashes on an `ld.param` far outside a device function's parameter, even one that never runs. */
  reach(pointer: Value, size: number): void {
    const { type, byValue = type } = this.fn.symbol.signature.parameters[this.sources[pointer.id]];
    const offset = this.offsets.get(pointer.id) ?? 0;
    const isInside = offset >= 0 && offset + size <= this.layout.sizeOf(byValue);
    if (!isInside) this.use(pointer, Usage.Reads);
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

/** How far an instruction that `derives` moves its pointer, or infinity if that is not known. */
function distanceOf({ op, operands }: Instruction): number {
  if (op !== Op.PtrAdd) return 0;
  return isScalar(operands[1]) ? Number(signedValue(operands[1])) : Infinity;
}

function visit(instruction: Instruction, groups: Groups, layout: Layout): void {
  const { op, type, operands, results } = instruction;
  for (let n = 0; n < operands.length; n++) {
    if (!groups.isDerived(operands[n])) continue;
    if (derives(instruction)) {
      groups.derive(results[0], operands[n], distanceOf(instruction));
      groups.reach(results[0], 0);
      if (op === Op.Select) groups.merge(results[0], operands[3 - n]);
    } else if (!isRead(instruction, n)) groups.use(operands[n], Usage.Any);
    else groups.reach(operands[n], op === Op.Load ? layout.storeSizeOf(type) : Infinity);
  }
}

/** The usage of each parameter, by its index. It means something only for the `byval` ones. */
export function findUsages(fn: IrFunction, layout: Layout): Usage[] {
  const groups = new Groups(fn, layout);
  const positions = positionsById(fn.blocks, fn.blockCount);
  const edges: { parameter: Value; argument: Value }[] = [];
  for (let position = 0; position < fn.blocks.length; position++) {
    const block = fn.blocks[position];
    const { instructions, successors } = block;
    const { op, operands } = terminatorOf(block);
    const count = op === Op.Jump ? instructions.length - 1 : instructions.length;
    for (let index = 0; index < count; index++) visit(instructions[index], groups, layout);
    for (let n = 0; op === Op.Jump && n < operands.length; n++) {
      if (operands[n].type.kind !== TypeKind.Pointer) continue;
      const parameter = fn.blocks[positions[successors[0]]].parameters[n];
      if (positions[successors[0]] > position) groups.derive(parameter, operands[n]);
      edges.push({ parameter, argument: operands[n] });
    }
  }
  for (const { parameter, argument } of edges) groups.merge(parameter, argument);
  return fn.blocks[0].parameters.map((_, index) => groups.usageOf(index));
}
