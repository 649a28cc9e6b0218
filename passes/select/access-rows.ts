import { Flag, Op } from '../../ir/operations.ts';
import type { Opcode } from '../../ir/ptx/opcode.ts';
import {
  type AccessShape,
  loadOpcode,
  NON_COHERENT,
  SPACE_QUALIFIERS,
  storeOpcode,
} from '../../ir/ptx/table/memory-access.ts';
import { offers, type Target } from '../../ir/ptx/target.ts';
import { Rejection } from '../../ir/source.ts';
import { Space, TypeKind } from '../../ir/types.ts';
import type { MemoryAccess } from '../legalize/forms.ts';

/** No other thread can write these spaces, and PTX has no volatile access to them. */
const PRIVATE_SPACES = [Space.Local, Space.Constant, Space.Parameter];

function mannerOf({ op, flags }: MemoryAccess, space: Space, target: Target): AccessShape['manner'] {
  if (flags & Flag.Volatile) return PRIVATE_SPACES.includes(space) ? 'weak' : 'volatile';
  const isInvariant = op === Op.Load && (flags & Flag.Invariant) !== 0 && space === Space.Global;
  return isInvariant && offers(target, NON_COHERENT) ? 'non-coherent' : 'weak';
}

const MANNERS = { weak: 0, volatile: 1, 'non-coherent': 2 };

/** Spelling a row takes longer than all else that is done for an access, so rows are kept by shape. */
const rows = new Map<number, Opcode>();

export function accessRow(access: MemoryAccess, target: Target): Opcode {
  const { op, operands, results, flags, detail } = access;
  const { space } = operands[0].type;
  const isLoad = op === Op.Load;
  const type = isLoad ? access.type : operands[1].type;
  const count = isLoad ? results.length : operands.length - 1;
  const registerBits = target.layout.bitsOf(type);
  const memoryBits = detail.narrowBits || registerBits;
  const isSigned = (flags & Flag.SignExtend) !== 0;
  const manner = mannerOf(access, space, target);
  const kind =
    MANNERS[manner] * 8 + (isLoad ? 4 : 0) + (isSigned ? 2 : 0) + (type.kind === TypeKind.Float ? 1 : 0);
  const key = (((space * 32 + kind) * 8 + count) * 16 + (registerBits >> 3)) * 16 + (memoryBits >> 3);
  let row = rows.get(key);
  if (row === undefined) {
    if (!SPACE_QUALIFIERS.has(space))
      throw new Rejection(access.at, `PTX cannot access address space ${space}`);
    if (!isLoad && space === Space.Constant)
      throw new Rejection(access.at, 'constant memory cannot be written');
    const shape = { space, manner, type, registerBits, count, memoryBits, isSigned };
    row = isLoad ? loadOpcode(shape) : storeOpcode(shape);
    rows.set(key, row);
  }
  return row;
}
