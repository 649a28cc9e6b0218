/** Follows registers back through the instructions that ptxas sees through. */
import { findDefinitions, type IrFunction, terminatorOf } from '../../ir/function.ts';
import { type RowTest, rowsMatching } from '../../ir/ptx/row-text.ts';
import { isScalar, type Value } from '../../ir/values.ts';
import { type Machine, tableRowsMatching } from './rows.ts';

const isCopy = tableRowsMatching(/^mov\.\w+ +, +;/);
const passesBitsOn = rowsMatching(/^(mov|selp|and|cvt\.[su]\d+\.[su]\d+)\b/);

/** By the id of a block's parameter, what is passed for it. */
function findArguments({ blocks }: IrFunction): Value[][] {
  const parametersOf = new Map(blocks.map(({ id, parameters }) => [id, parameters]));
  const passed: Value[][] = [];
  for (const block of blocks) {
    parametersOf.get(block.successors[0])?.forEach(({ id }, n) => {
      passed[id] ??= [];
      passed[id].push(terminatorOf(block).operands[n]);
    });
  }
  return passed;
}

export class Origins {
  private readonly definitions: readonly (Machine | undefined)[];

  constructor(private readonly fn: IrFunction) {
    this.definitions = findDefinitions(fn) as readonly (Machine | undefined)[];
  }

  definitionOf({ id }: Value): Machine | undefined {
    return id < 0 ? undefined : this.definitions[id];
  }

  /** What a chain of copies, or of other instructions with one operand, starts from. */
  startOf(value: Value, isLink: RowTest = isCopy): Value {
    let start = value;
    for (let link = this.definitionOf(start); link && isLink(link.detail); link = this.definitionOf(start)) {
      [start] = link.operands;
    }
    return start;
  }

  constantOf(value: Value): bigint | undefined {
    const start = this.startOf(value);
    return isScalar(start) ? start.content : undefined;
  }

  /**
   * The registers whose bits may reach an operand of `readers` unchanged, by way of ones that `admits`
   * allows.
   */
  sourcesOf(readers: readonly Machine[], admits: (register: Value) => boolean = () => true): Set<Value> {
    const passed = findArguments(this.fn);
    const sources = new Set(readers.flatMap(({ operands }) => operands));
    // The loop also meets what it adds.
    for (const register of sources) {
      if (register.id < 0 || !admits(register)) continue;
      const definition = this.definitionOf(register);
      const earlier =
        definition && passesBitsOn(definition.detail) ? definition.operands : passed[register.id];
      for (const source of earlier ?? []) sources.add(source);
    }
    return sources;
  }
}
