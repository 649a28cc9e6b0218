/** Gives a block's parameter and its arguments one register, wherever they are never live together. */
import { type IrFunction, terminatorOf } from '../../ir/function.ts';
import { Op } from '../../ir/operations.ts';
import type { Value, Variable } from '../../ir/values.ts';
import { absorb, covers, type LiveRange, overlap } from './live-ranges.ts';
import { Liveness } from './liveness.ts';

interface Group {
  readonly register: Variable;
  readonly range: LiveRange;
  /** The group that has absorbed this one. */
  mergedInto: Group | undefined;
}

export class Coalescing {
  readonly liveness: Liveness;
  private readonly groups: (Group | undefined)[];

  constructor(fn: IrFunction) {
    this.liveness = new Liveness(fn);
    this.groups = new Array(fn.valueCount);
    const { positions, loopDepths } = this.liveness.flow;
    const { blocks } = fn;
    for (const [operand, result] of this.liveness.tied) join(this.groupOf(operand), this.groupOf(result));
    // A copy costs the most in the deepest loop, so that one gets the first choice.
    const jumps: number[] = [];
    for (let index = 0; index < blocks.length; index++) {
      const { op, operands } = terminatorOf(blocks[index]);
      if (op === Op.Jump && operands.length > 0) jumps.push(index);
    }
    if (loopDepths.some(Boolean)) jumps.sort((a, b) => loopDepths[b] - loopDepths[a]);
    for (const index of jumps) {
      const { parameters } = blocks[positions[blocks[index].successors[0]]];
      const { operands } = terminatorOf(blocks[index]);
      for (let n = 0; n < operands.length; n++) {
        const parameter = this.groupOf(parameters[n]);
        if (operands[n].id >= 0) join(parameter, this.groupOf(operands[n] as Variable));
      }
    }
  }

  registerOf<Given extends Value>(value: Given): Given | Variable {
    const group = value.id < 0 ? undefined : this.groups[value.id];
    return group === undefined ? value : leaderOf(group).register;
  }

  /** Whether a parameter's register holds something that is still needed at a time. */
  isBusy(parameter: Variable, time: number): boolean {
    return covers(this.groupOf(parameter).range, time);
  }

  private groupOf(value: Variable): Group {
    const group = this.groups[value.id] ?? {
      register: value,
      range: this.liveness.rangeOf(value),
      mergedInto: undefined,
    };
    this.groups[value.id] = group;
    return leaderOf(group);
  }
}

function leaderOf(group: Group): Group {
  let leader = group;
  while (leader.mergedInto !== undefined) leader = leader.mergedInto;
  if (leader !== group) group.mergedInto = leader;
  return leader;
}

function join(a: Group, b: Group): void {
  const large = a.range.length >= b.range.length ? a : b;
  const small = large === a ? b : a;
  if (a === b || overlap(large.range, small.range)) return;
  absorb(large.range, small.range);
  small.mergedInto = large;
}
