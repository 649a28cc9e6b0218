/** Replaces variables in the operands of instructions. */
import { type Instruction, withOperands } from './instruction.ts';
import type { Value } from './values.ts';

/** Which value stands for each replaced variable. */
export class Substitution {
  isEmpty = true;
  private values: (Value | undefined)[] | undefined = undefined;

  constructor(private readonly valueCount: number) {}

  set(old: Value, value: Value): void {
    if (old === value) return;
    this.isEmpty = false;
    this.values ??= new Array<Value | undefined>(this.valueCount);
    this.values[old.id] = value;
  }

  get(value: Value): Value {
    return (value.id >= 0 && this.values?.[value.id]) || value;
  }

  /** The instruction with its operands replaced; the same object if none is. */
  apply(instruction: Instruction): Instruction {
    const { values } = this;
    if (values === undefined) return instruction;
    const { operands } = instruction;
    let changed: Value[] | undefined;
    for (let n = 0; n < operands.length; n++) {
      const { id } = operands[n];
      const value = id >= 0 ? values[id] : undefined;
      if (value === undefined) continue;
      changed ??= operands.slice();
      changed[n] = value;
    }
    return changed === undefined ? instruction : withOperands(instruction, changed);
  }
}
