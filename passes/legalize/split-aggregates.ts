import type { Builder } from '../../ir/builder.ts';
import { alignmentAtOffset } from '../../ir/layout.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { isAggregate, memberType, Trait, type Type, TypeKind } from '../../ir/types.ts';
import { constantMember, NO_VALUES, type Value, ValueKind } from '../../ir/values.ts';
import { AGGREGATE } from './forms.ts';
import { times } from './idioms.ts';
import { defineSplittingPass, unexpected } from './splitting.ts';

/** A scalar or a vector within an aggregate. */
interface Leaf {
  readonly type: Type;
  readonly offset: number;
}

const MAX_LEAVES = 2 ** 16;

const fieldStarts = new WeakMap<Type, readonly number[]>();

/** How many leaves come before a member. */
function leavesBefore(type: Type, index: number): number {
  if (type.kind === TypeKind.Array) return index * leafCount(type.element);
  let starts = fieldStarts.get(type);
  if (starts === undefined) {
    let count = 0;
    starts = [0, ...type.fields.map((field) => (count += leafCount(field)))];
    fieldStarts.set(type, starts);
  }
  return starts[index];
}

function leafCount(type: Type): number {
  return isAggregate(type) ? leavesBefore(type, type.length) : 1;
}

/** Joins what each member gives. An array of empty members is not walked, however long it is. */
function flatten<Item>(type: Type, build: Builder, ofMember: (index: number) => readonly Item[]): Item[] {
  const count = leafCount(type);
  if (count > MAX_LEAVES) {
    const reason = `the size of an aggregate in registers is limited to ${MAX_LEAVES} members`;
    build.reject(reason, 'copy or clear it with llvm.memcpy or llvm.memset');
  }
  return count === 0 ? [] : times(type.length, ofMember).flat();
}

function leavesOf(type: Type, build: Builder, offset = 0): readonly Leaf[] {
  if (!isAggregate(type)) return [{ type, offset }];
  return flatten(type, build, (n) =>
    leavesOf(memberType(type, n), build, offset + build.layout.offsetOf(type, n)),
  );
}

function constantParts(constant: Value, build: Builder): readonly Value[] {
  if (!isAggregate(constant.type)) return [constant];
  return flatten(constant.type, build, (n) => constantParts(constantMember(constant, n), build));
}

function firstLeaf(aggregate: Type, path: readonly number[]): number {
  let type = aggregate;
  let start = 0;
  for (const index of path) {
    start += leavesBefore(type, index);
    type = memberType(type, index);
  }
  return start;
}

export const splitAggregates = defineSplittingPass({
  name: 'split-aggregates',
  summary: 'replaces each struct and array by its members',
  removes: [AGGREGATE],
  trait: Trait.Aggregate,
  partTypes: (type, build) => leavesOf(type, build).map((leaf) => leaf.type),
  constantParts,
  rewrite(instruction, build, parts) {
    const { type, operands, flags } = instruction;
    switch (instruction.op) {
      case Op.Compose:
        return parts.ofAll(operands, build);
      case Op.ExtractValue: {
        const start = firstLeaf(operands[0].type, instruction.detail);
        return parts.of(operands[0], build).slice(start, start + leafCount(type));
      }
      case Op.InsertValue: {
        const member = parts.of(operands[1], build);
        const start = firstLeaf(type, instruction.detail);
        return parts.inserting(instruction, start, member, build);
      }
      case Op.Load:
        return leavesOf(type, build).map(({ type: leaf, offset }) => {
          const alignment = alignmentAtOffset(instruction.detail.alignment, offset);
          return build.load(leaf, build.offset(operands[0], offset), alignment, flags);
        });
      case Op.Store: {
        const values = parts.of(operands[1], build);
        leavesOf(operands[1].type, build).forEach(({ offset }, n) => {
          if (values[n].kind === ValueKind.Undefined && !(flags & Flag.Volatile)) return;
          const alignment = alignmentAtOffset(instruction.detail.alignment, offset);
          build.store(build.offset(operands[0], offset), values[n], alignment, flags);
        });
        return NO_VALUES;
      }
      default:
        return unexpected(instruction);
    }
  },
});
