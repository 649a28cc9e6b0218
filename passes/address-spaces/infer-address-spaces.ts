import type { Builder } from '../../ir/builder.ts';
import {
  type Block,
  countUses,
  type IrFunction,
  makeBlock,
  withChanges,
  withParameters,
} from '../../ir/function.ts';
import { type Instruction, withOperands } from '../../ir/instruction.ts';
import { mapped } from '../../ir/lists.ts';
import { Op } from '../../ir/operations.ts';
import { Rejection } from '../../ir/source.ts';
import { POINTER, pointerType, Space, Trait } from '../../ir/types.ts';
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
  /** The casts from the stack to the parameter space, which lead to no memory. */
  private readonly strayCasts: Instruction[] = [];
  /** By block id: the parameters that have twins, and the twins, which follow all the others. */
  private readonly twinned: ({ readonly index: number; readonly twin: Variable }[] | undefined)[] = [];
  private valueCount: number;
  readonly fn: IrFunction;

  constructor(
    fn: IrFunction,
    private readonly origins: Origins,
  ) {
    this.twins = new Array(fn.valueCount);
    this.valueCount = fn.valueCount;
    const blocks = mapped(fn.blocks, (block) => this.twinParameters(block));
    this.fn = withChanges(fn, { blocks, valueCount: this.valueCount });
  }

  private twinParameters(block: Block): Block {
    const { id, parameters } = block;
    for (let index = 0; index < parameters.length; index++) {
      const space = this.spaceOf(parameters[index]);
      if (space === Space.Generic) continue;
      const twin = variable(this.valueCount++, pointerType(space));
      this.twins[parameters[index].id] = twin;
      this.twinned[id] ??= [];
      this.twinned[id].push({ index, twin });
    }
    const added = this.twinned[id]?.map(({ twin }) => twin);
    if (!added) return block;
    const label = withParameters(block, [...parameters, ...added]);
    return makeBlock(label, block.instructions, block.successors);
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
    if (op === Op.AddrSpaceCast) return this.cast(instruction, build);
    if (operands.length === 0) return undefined;
    const space = this.spaceOf(op === Op.Select ? results[0] : operands[0]);
    if (space === Space.Generic) return undefined;
    if (op === Op.Select || op === Op.BitCast || op === Op.PtrAdd) {
      this.twins[results[0].id] = this.deriveTwin(instruction, space, build);
      return undefined;
    }
    if (op === Op.Machine) return foldSpaceTest(instruction.detail.name, space);
    const twin = this.twinOf(operands[0], space);
    if (op === Op.ICmp) {
      if (this.spaceOf(operands[1]) !== space || !isEquality(instruction.detail)) return undefined;
      return build.copy(instruction, { operands: [twin, this.twinOf(operands[1], space)] });
    }
    // A write to read-only memory has no instruction. It is undefined behaviour only if it is reached.
    const isReadOnly = space === Space.Constant || space === Space.Parameter;
    if (isReadOnly && op !== Op.Load && op !== Op.AtomicLoad) return undefined;
    return build.append(withOperands(instruction, operands.length === 1 ? [twin] : operands.with(0, twin)));
  }

  private deriveTwin({ op, operands }: Instruction, space: Space, build: Builder): Value {
    if (op === Op.Select)
      return build.select(operands[0], this.twinOf(operands[1], space), this.twinOf(operands[2], space));
    const base = this.twinOf(operands[0], space);
    if (op === Op.BitCast) return base;
    return build.offset(base, build.resize(operands[1], build.layout.offsetType(space)));
  }

  private passTwins(jump: Instruction, build: Builder): Replacement {
    const added = this.twinned[build.successors[0]]?.map(({ index, twin }) =>
      this.twinOf(jump.operands[index], twin.type.space),
    );
    return added && build.copy(jump, { operands: [...jump.operands, ...added] });
  }

  private cast(cast: Instruction, build: Builder): Replacement {
    const { type } = cast;
    const source = cast.operands[0];
    const result = cast.results[0];
    if (source.type === POINTER) {
      const space = this.spaceOf(source);
      if (type === pointerType(space)) return this.twinOf(source, space);
      if (space === Space.Local && type.space === Space.Parameter) this.strayCasts.push(cast);
      this.sources.set(result, source);
    } else if (type === POINTER) {
      this.twins[result.id] = source;
      const original = this.sources.get(source);
      if (original) return build.define(result, Op.BitCast, [original]);
    }
    return undefined;
  }

  /** The source may take a `byval` parameter to be in the parameter space after we have copied it. */
  refuseStrayCasts(rewritten: IrFunction): void {
    if (this.strayCasts.length === 0) return;
    const useCounts = countUses(rewritten);
    const used = this.strayCasts.find(({ results }) => useCounts[results[0].id] > 0);
    if (!used) return;
    const reason = 'this pointer leads to the stack, not to the parameter space';
    throw new Rejection(used.at, reason, 'access a byval parameter as a generic pointer');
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
    const rewrite = (use: Instruction, build: Builder): Replacement => twins.rewrite(use, build);
    const rewritten = rewriteInstructions(twins.fn, target, POINTER_USES, rewrite, undefined);
    twins.refuseStrayCasts(rewritten);
    return rewritten;
  },
});
