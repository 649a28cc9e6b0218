import { Flag, Op } from '../../ir/operations.ts';
import { I1, I8, I64, Trait } from '../../ir/types.ts';
import { NO_VALUES, scalar, ValueKind } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';

/** Up to this size, a store for each member does as well. */
const MAX_MEMBERWISE_BYTES = 64;

const LARGE_ZERO_STORE = defineForm({
  name: 'LargeZeroStore',
  ops: [Op.Store],
  traits: Trait.Aggregate,
  test: ({ operands: [, value] }, { layout }) =>
    value.kind === ValueKind.Zero && layout.storeSizeOf(value.type) > MAX_MEMBERWISE_BYTES,
});

/** A `zeroinitializer` can have millions of members, where a fill is a few wide stores or a loop. */
export const fillZeroedAggregates = definePass({
  name: 'fill-zeroed-aggregates',
  summary: 'turns stores of large zeroed aggregates into memset',
  visits: [LARGE_ZERO_STORE],
  rewrite({ operands: [address, value], detail, flags }, build) {
    const length = scalar(I64, build.layout.storeSizeOf(value.type));
    const isVolatile = scalar(I1, flags & Flag.Volatile ? 1 : 0);
    const call = { name: `llvm.memset.p${address.type.space}.i64`, alignments: [detail.alignment] };
    return build.emit(Op.Intrinsic, NO_VALUES, [address, scalar(I8, 0), length, isVolatile], call);
  },
});
