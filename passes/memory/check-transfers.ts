import { I1, I8, TypeKind } from '../../ir/types.ts';
import { isScalar } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import { isFill, TRANSFER, type Transfer } from './transfers.ts';

function isWellFormed(transfer: Transfer): boolean {
  if (transfer.operands.length !== 4 || transfer.results.length > 0) return false;
  const [destination, source, length, isVolatile] = transfer.operands;
  return (
    destination.type.kind === TypeKind.Pointer &&
    (isFill(transfer) ? source.type === I8 : source.type.kind === TypeKind.Pointer) &&
    length.type.kind === TypeKind.Integer &&
    isVolatile.type === I1 &&
    isScalar(isVolatile)
  );
}

export const MALFORMED_TRANSFER = defineForm({
  ...TRANSFER,
  name: 'MalformedTransfer',
  test: (transfer) => !isWellFormed(transfer),
});

export const checkTransfers = definePass({
  name: 'check-transfers',
  summary: 'refuses memcpy, memmove and memset with the wrong signature',
  removes: [MALFORMED_TRANSFER],
  rewrite(transfer, build) {
    const source = isFill(transfer) ? 'an i8' : 'a pointer';
    const help = `it takes a pointer, ${source}, a length and a constant i1, and returns nothing`;
    return build.reject(`${transfer.detail.name} has the wrong signature`, help);
  },
});
