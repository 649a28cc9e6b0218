import type { Builder } from '../../ir/builder.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { stemOf } from '../../ir/llvm/stem.ts';
import { Op } from '../../ir/operations.ts';
import { remembered } from '../../ir/remembered.ts';
import { F128 } from '../../ir/types.ts';
import type { Value } from '../../ir/values.ts';
import { definePass, perCompilation } from '../pass.ts';
import { checkSignature } from '../signature.ts';
import { approximateIntrinsics } from './intrinsics/approximations.ts';
import { floatIntrinsics } from './intrinsics/floats.ts';
import { integerIntrinsics } from './intrinsics/integers.ts';
import type { Lowering, Table } from './intrinsics/lowering.ts';
import { maskedIntrinsics } from './intrinsics/masked-memory.ts';
import { otherIntrinsics } from './intrinsics/miscellany.ts';
import { roundingIntrinsics } from './intrinsics/rounding.ts';
import { vectorIntrinsics } from './intrinsics/vectors.ts';
import { rejectQuadArithmetic } from './refuse-fp128.ts';

/** The commonest come first, and a table is built only when a search gets to it. */
const TOPICS = [
  integerIntrinsics,
  floatIntrinsics,
  otherIntrinsics,
  roundingIntrinsics,
  approximateIntrinsics,
  vectorIntrinsics,
  maskedIntrinsics,
];
const tables: Table[] = [];

/** The intrinsics on fp128 that need no arithmetic. */
const QUAD_INTRINSICS = /^llvm\.(fabs|copysign|is\.|masked\.|vector\.(?!reduce)|ssa\.|fake\.)/;

const findRow = remembered((name): Table[string] | undefined => {
  const key = stemOf(name);
  for (const [index, topic] of TOPICS.entries()) {
    tables[index] ??= topic();
    if (Object.hasOwn(tables[index], key)) return tables[index][key];
  }
  return undefined;
});

function resolve(call: Instruction<Op.Intrinsic>, build: Builder): Lowering {
  const { operands, results, detail } = call;
  const [signature, lower] = findRow(detail.name) ?? build.reject(`unknown intrinsic ${detail.name}`);
  checkSignature(call, signature, build);
  const isQuad = [...operands, ...results].some(({ type }) => type.element === F128);
  return isQuad && !QUAD_INTRINSICS.test(detail.name) ? rejectQuadArithmetic(build) : lower;
}

function haveSameTypes(checked: readonly Value[], given: readonly Value[]): boolean {
  if (checked.length !== given.length) return false;
  for (let n = 0; n < given.length; n++) {
    if (checked[n].type !== given[n].type) return false;
  }
  return true;
}

function haveSameSignature(checked: Instruction, given: Instruction): boolean {
  return haveSameTypes(checked.operands, given.operands) && haveSameTypes(checked.results, given.results);
}

interface Resolved {
  readonly call: Instruction;
  readonly lower: Lowering;
}

const resolvedCalls = perCompilation(() => new Map<string, Resolved>());

export const lowerIntrinsics = definePass({
  name: 'lower-intrinsics',
  summary: 'turns the generic llvm.* intrinsics into opcodes and PTX instructions',
  removes: [Op.Intrinsic],
  prepare: (_fn, context) => resolvedCalls(context),
  rewrite(call, build, resolved) {
    let known = resolved.get(call.detail.name);
    if (!known || !haveSameSignature(known.call, call)) {
      known = { call, lower: resolve(call, build) };
      resolved.set(call.detail.name, known);
    }
    const lowered = known.lower(build, call.operands, call);
    return lowered && 'id' in lowered ? build.reuse(call.results[0], lowered) : lowered;
  },
});
