import type { Builder } from '../../ir/builder.ts';
import { Op } from '../../ir/operations.ts';
import { scalar, type Value } from '../../ir/values.ts';
import { definePass } from '../pass.ts';
import { AddressAnalysis, type Base, type Term } from './address-analysis.ts';

/** A pointer as it will be computed: `start + constant`. */
interface Split {
  readonly start: Value;
  readonly constant: number;
}

interface State {
  readonly analysis: AddressAnalysis;
  readonly splits: (Split | undefined)[];
  /** The bases that have been built, each with the number of the block that has it. */
  readonly built: Map<Base, { readonly start: Value; readonly block: number }>;
}

function addTerm(build: Builder, pointer: Value, { index, extension, scale }: Term): Value {
  const wide = extension ? build.cast(extension, index, build.layout.offsetType(pointer.type.space)) : index;
  return build.offset(pointer, scale === 1 ? wide : build.mul(wide, scale));
}

/**
 * `a[i + 1]` becomes `(a + 4 * i) + 4`. The constant is then free in the access, and neighbours share
 * the rest. This needs `nsw` and `nuw`, which the e-graph does not have.
 */
export const splitOffsets = definePass({
  name: 'split-offsets',
  summary: 'moves the constants in address arithmetic to its end',
  visits: [Op.PtrAdd],
  level: 1,
  prepare: (fn): State => ({
    analysis: new AddressAnalysis(fn),
    splits: new Array(fn.valueCount),
    built: new Map(),
  }),
  rewrite({ results, operands }, build, { analysis, splits, built }) {
    const result = results[0];
    const pointer = operands[0];
    const offset = operands[1];
    const { base, constant, terms, step } = analysis.addressOf(result);
    if (base.root === result || pointer.id < 0) return undefined;
    const before = splits[pointer.id] ?? { start: pointer, constant: 0 };
    // Several terms cost more than the one sum that they came from, unless neighbours share them.
    const isSplit = step !== 0 && (terms.length <= 1 || base.hasSeveralConstants);
    const total = before.constant + (isSplit ? step : 0);
    if (before.constant === 0 && before.start === pointer && (!isSplit || terms.length === 0)) {
      if (isSplit) splits[result.id] = { start: pointer, constant: total };
      return undefined;
    }
    const known = total === constant && terms.length > 0 ? built.get(base) : undefined;
    let { start } = before;
    if (known?.block === build.blocks.length) start = known.start;
    else if (isSplit) for (const term of terms) start = addTerm(build, start, term);
    else start = build.offset(start, offset);
    if (total === constant && terms.length > 0) built.set(base, { start, block: build.blocks.length });
    splits[result.id] = { start, constant: total };
    return build.define(result, Op.PtrAdd, [start, scalar(offset.type, total)]);
  },
});
