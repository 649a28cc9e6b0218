/** Passes that replace a kind of type throughout a function, so that each such value becomes its parts. */

import { Builder } from '../../ir/builder.ts';
import { countUses, type IrFunction, makeBlock, withParameters } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { mapped, packed } from '../../ir/lists.ts';
import { Op } from '../../ir/operations.ts';
import type { Target } from '../../ir/ptx/target.ts';
import { I1, type Trait, type Type } from '../../ir/types.ts';
import { NO_VALUES, undefinedValue, type Value, ValueKind, type Variable } from '../../ir/values.ts';
import type { Form, FormLike } from '../forms.ts';
import { defineFunctionPass, type FunctionPass } from '../pass.ts';
import { type Replacement, rewriteInstructions, selectorFor } from '../rewrite.ts';

/** Copying more parts than this for each of a chain of insertions would take quadratic time. */
const MAX_COPIED_PARTS = 64;

interface Representation {
  /** The types that have this trait are split. */
  readonly trait: Trait;
  partTypes(type: Type, build: Builder): readonly Type[];
  constantParts(constant: Value, build: Builder): readonly Value[];
}

/** The parts of the values met so far. A value of any other type is its own only part. */
export class Parts {
  private readonly byId: (readonly Value[])[];
  /** The long lists that insertions made, by their results. No other value shares them yet. */
  private readonly inserted = new Map<Value, Value[]>();
  private useCounts: Int32Array | undefined = undefined;

  constructor(
    private readonly representation: Representation,
    private readonly fn: IrFunction,
  ) {
    this.byId = new Array(fn.valueCount);
  }

  of(value: Value, build: Builder): readonly Value[] {
    if (!this.splits(value.type)) return [value];
    if (value.kind === ValueKind.Variable) return this.byId[value.id];
    if (value.kind === ValueKind.Undefined) return mapped(this.typesOf(value.type, build), undefinedValue);
    return this.representation.constantParts(value, build);
  }

  ofAll(values: readonly Value[], build: Builder): readonly Value[] {
    const all: Value[] = [];
    for (const value of values) for (const part of this.of(value, build)) all.push(part);
    return all;
  }

  typesOf(type: Type, build: Builder): readonly Type[] {
    return this.splits(type) ? this.representation.partTypes(type, build) : [type];
  }

  splits(type: Type): boolean {
    return (type.traits & this.representation.trait) !== 0;
  }

  /** The parts of an insertion's first operand, with those from `start` on replaced by `members`. */
  inserting(insert: Instruction, start: number, members: readonly Value[], build: Builder): readonly Value[] {
    const [whole] = insert.operands;
    const parts = this.takeOver(whole) ?? this.of(whole, build).slice();
    for (let n = 0; n < members.length; n++) parts[start + n] = members[n];
    if (parts.length > MAX_COPIED_PARTS) this.inserted.set(insert.results[0], parts);
    return parts;
  }

  /** The list of a value that has no other user, so that it may be changed in place. */
  private takeOver(value: Value): Value[] | undefined {
    if (!this.inserted.has(value)) return undefined;
    this.useCounts ??= countUses(this.fn);
    return this.useCounts[value.id] === 1 ? this.inserted.get(value) : undefined;
  }

  /** Deals the parts out to the variables in order. Gives what stands for each variable from now on. */
  define(variables: readonly Value[], parts: readonly Value[], build: Builder): readonly Value[] {
    if (variables.length === 1) return this.defineOne(variables[0], parts);
    let next = 0;
    return variables.flatMap((variable) => {
      const start = next;
      next += this.typesOf(variable.type, build).length;
      return this.defineOne(variable, parts.slice(start, next));
    });
  }

  private defineOne(variable: Value, parts: readonly Value[]): readonly Value[] {
    if (!this.splits(variable.type)) return parts;
    this.byId[variable.id] = parts;
    return [variable];
  }
}

function splitParameters(fn: IrFunction, target: Target, parts: Parts): IrFunction {
  const build = new Builder(fn, target);
  const isSplit = ({ type }: Value): boolean => parts.splits(type);
  const split = (parameter: Value): readonly Variable[] => {
    const variables = build.variables(parts.typesOf(parameter.type, build));
    parts.define([parameter], variables, build);
    return variables;
  };
  for (const block of fn.blocks) {
    if (!block.parameters.some(isSplit)) {
      build.blocks.push(block);
      continue;
    }
    build.at = block.instructions[0].at;
    const parameters = packed(block.parameters.flatMap((given) => (isSplit(given) ? split(given) : given)));
    build.blocks.push(makeBlock(withParameters(block, parameters), block.instructions, block.successors));
  }
  return build.finish();
}

/** The instructions that only pass values on, and so treat all parts alike. */
function passOn({ op, operands }: Instruction, build: Builder, parts: Parts): readonly Value[] | undefined {
  if (op === Op.Jump) return build.emit(op, NO_VALUES, parts.ofAll(operands, build), undefined);
  if (op === Op.Freeze) return mapped(parts.of(operands[0], build), (part) => build.unary(op, part));
  if (op !== Op.Select || operands[0].type !== I1) return undefined;
  const ifFalse = parts.of(operands[2], build);
  return mapped(parts.of(operands[1], build), (part, n) => build.select(operands[0], part, ifFalse[n]));
}

interface SplittingPass<State> extends Representation {
  readonly name: string;
  readonly summary: string;
  readonly removes: readonly Form[];
  readonly visits?: readonly Form[];
  readonly excludes?: readonly FormLike[];
  /** Makes the state of one function. Without it, the state is the `Parts`. */
  prepare?(parts: Parts): State;
  /** Gives the parts of all results. It does not see `Jump`, `Freeze` or a `Select` of whole values. */
  rewrite(instruction: Instruction, build: Builder, state: NoInfer<State>): readonly Value[];
}

export function defineSplittingPass<State = Parts>(pass: SplittingPass<State>): FunctionPass {
  const selector = selectorFor([...pass.removes, ...(pass.visits ?? [])]);
  return defineFunctionPass({
    ...pass,
    transform(fn, { target }) {
      const parts = new Parts(pass, fn);
      const state = pass.prepare ? pass.prepare(parts) : (parts as State);
      const rewrite = (instruction: Instruction, build: Builder): Replacement => {
        const all = passOn(instruction, build, parts) ?? pass.rewrite(instruction, build, state);
        return parts.define(instruction.results, all, build);
      };
      const split = splitParameters(fn, target, parts);
      const rewritten = rewriteInstructions(split, target, selector, rewrite, undefined);
      return rewritten === split ? fn : rewritten;
    },
  });
}

export function unexpected({ op }: Instruction): never {
  throw new Error(`${Op[op]} should have been removed earlier`);
}
