import type { Builder } from '../../ir/builder.ts';
import { type IrFunction, makeBlock } from '../../ir/function.ts';
import { type Instruction, withOperands } from '../../ir/instruction.ts';
import { Op } from '../../ir/operations.ts';
import { POINTER, pointerType, Space, Trait, type Type } from '../../ir/types.ts';
import { FALSE, TRUE, undefinedValue, type Value, type Variable, variable } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { defineFunctionPass } from '../pass.ts';
import { type Replacement, rewriteInstructions, selectorFor } from '../rewrite.ts';
import { MIXED, NOTHING, type Origins, originOf, traceOrigins } from './origins.ts';

const ACCESSES = [Op.Load, Op.Store, Op.AtomicLoad, Op.AtomicStore, Op.AtomicRmw, Op.CmpXchg];

const POINTER_USES = selectorFor([
  defineForm({
    name: 'GenericPointerUse',
    ops: [...ACCESSES, Op.PtrAdd, Op.BitCast, Op.Select, Op.ICmp, Op.Machine, Op.AddrSpaceCast, Op.Jump],
    traits: Trait.Generic,
  }),
]);

const SPACE_TESTS: Readonly<Record<string, Space>> = {
  'isspacep.global': Space.Global,
  'isspacep.shared': Space.Shared,
  'isspacep.const': Space.Constant,
  'isspacep.local': Space.Local,
};

/** Each generic pointer of a known space gets a twin in that space, which its accesses use instead. */
class Twins {
  private readonly twins: (Value | undefined)[];
  /** For a pointer that was cast out of the generic space, the one that it was cast from. */
  private readonly sources = new Map<Value, Value>();
  /** By block id: the parameters that have twins, which follow all the others. */
  private readonly twinned: (number[] | undefined)[] = [];
  private readonly parametersOf: (readonly Variable[])[] = [];
  readonly fn: IrFunction;

  constructor(
    fn: IrFunction,
    private readonly origins: Origins,
  ) {
    this.twins = new Array(fn.valueCount);
    let { valueCount } = fn;
    const blocks = fn.blocks.map((block) => {
      const { id, parameters, noUnroll } = block;
      if (
        parameters.length === 0 ||
        !parameters.some((parameter) => this.spaceOf(parameter) !== Space.Generic)
      )
        return block;
      const indices = [...parameters.keys()].filter((n) => this.spaceOf(parameters[n]) !== Space.Generic);
      const added = indices.map((n) => variable(valueCount++, pointerType(this.spaceOf(parameters[n]))));
      for (const [n, index] of indices.entries()) this.twins[parameters[index].id] = added[n];
      this.twinned[id] = indices;
      this.parametersOf[id] = added;
      return makeBlock(
        { id, noUnroll, parameters: [...parameters, ...added] },
        block.instructions,
        block.successors,
      );
    });
    this.fn = { ...fn, blocks, valueCount };
  }

  private spaceOf(pointer: Value): Space {
    const origin =
      pointer.type === POINTER && pointer.id < this.origins.length ? originOf(this.origins, pointer) : MIXED;
    return origin === NOTHING ? Space.Generic : origin;
  }

  private twinOf(pointer: Value, space: Space): Value {
    return (pointer.id >= 0 && this.twins[pointer.id]) || undefinedValue(pointerType(space));
  }

  rewrite(instruction: Instruction, build: Builder): Replacement {
    const { op, operands, results } = instruction;
    if (op === Op.Jump) return this.passTwins(instruction, build);
    if (op === Op.AddrSpaceCast) return this.cast(instruction.type, operands[0], results[0], build);
    if (operands.length === 0) return undefined;
    const space = this.spaceOf(op === Op.Select ? results[0] : operands[0]);
    if (space === Space.Generic) return undefined;
    if (op === Op.Select) {
      const [condition, ifTrue, ifFalse] = operands;
      this.twins[results[0].id] = build.select(
        condition,
        this.twinOf(ifTrue, space),
        this.twinOf(ifFalse, space),
      );
      return undefined;
    }
    const twin = this.twinOf(operands[0], space);
    switch (op) {
      case Op.BitCast:
        this.twins[results[0].id] = twin;
        return undefined;
      case Op.PtrAdd:
        this.twins[results[0].id] = build.offset(
          twin,
          build.resize(operands[1], build.layout.offsetType(space)),
        );
        return undefined;
      case Op.ICmp:
        if (this.spaceOf(operands[1]) !== space || !isEquality(instruction.detail)) return undefined;
        return build.copy(instruction, { operands: [twin, this.twinOf(operands[1], space)] });
      case Op.Machine:
        return foldSpaceTest(instruction.detail.name, space);
      default:
        // A write to constant memory has no instruction. It is undefined behaviour only if it is reached.
        if (space === Space.Constant && op !== Op.Load && op !== Op.AtomicLoad) return undefined;
        return build.append(
          withOperands(instruction, operands.length === 1 ? [twin] : operands.with(0, twin)),
        );
    }
  }

  private passTwins(jump: Instruction, build: Builder): Replacement {
    const destination = build.successors[0];
    const parameters = this.parametersOf[destination];
    const added = this.twinned[destination]?.map((index, n) =>
      this.twinOf(jump.operands[index], parameters[n].type.space),
    );
    return added && build.copy(jump, { operands: [...jump.operands, ...added] });
  }

  private cast(type: Type, source: Value, result: Variable, build: Builder): Replacement {
    if (source.type === POINTER) {
      if (type === pointerType(this.spaceOf(source))) return this.twinOf(source, type.space);
      this.sources.set(result, source);
    } else if (type === POINTER) {
      this.twins[result.id] = source;
      const original = this.sources.get(source);
      if (original) return build.define(result, Op.BitCast, [original]);
    }
    return undefined;
  }
}

function isEquality(predicate: string): boolean {
  return predicate === 'eq' || predicate === 'ne';
}

/** Constant and parameter memory may lie inside the global window, and a cluster's may be our own. */
function foldSpaceTest(name: string, space: Space): Value | undefined {
  const tested = SPACE_TESTS[name];
  if (tested === space) return TRUE;
  return tested !== undefined && [Space.Global, Space.Shared, Space.Local].includes(space)
    ? FALSE
    : undefined;
}

/** The generic pointers stay for their other users, such as calls. Most are then dead. */
export const inferSpaces = defineFunctionPass({
  name: 'infer-address-spaces',
  summary: 'accesses memory in its own space wherever a generic pointer has only one',
  visits: [Op.AddrSpaceCast],
  transform(fn, { target }) {
    const origins = traceOrigins(fn, ({ op, type, operands }) =>
      op === Op.AddrSpaceCast && type === POINTER && operands[0].type.space < NOTHING
        ? operands[0].type.space
        : MIXED,
    );
    const twins = new Twins(fn, origins);
    return rewriteInstructions(
      twins.fn,
      target,
      POINTER_USES,
      (use, build) => twins.rewrite(use, build),
      undefined,
    );
  },
});
