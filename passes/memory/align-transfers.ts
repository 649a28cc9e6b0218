import type { IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { alignmentAtOffset, nextPowerOfTwo } from '../../ir/layout.ts';
import { Op } from '../../ir/operations.ts';
import { definePass } from '../pass.ts';
import { groupsWords, WIDEST_ACCESS } from './expand-transfers.ts';
import { type MemoryObject, Origins } from './origins.ts';
import {
  constantLength,
  declaredAlignment,
  isFill,
  isTransfer,
  TRANSFER,
  type Transfer,
} from './transfers.ts';

class Alignments {
  readonly raised = new Map<MemoryObject, number>();

  constructor(private readonly origins: Origins) {}

  /** What is known of a pointer operand, from the call and from the object that it points into. */
  of(transfer: Transfer, operand: number): number {
    const origin = this.origins.of(transfer.operands[operand]);
    const inherited = origin ? alignmentAtOffset(this.ofObject(origin.object), origin.offset) : 1;
    return Math.max(inherited, declaredAlignment(transfer, operand));
  }

  /** Aligns a transfer's stack slots as far as its length and its other side can make use of. */
  raiseFor(transfer: Transfer): void {
    const slots: MemoryObject[] = [];
    const length = constantLength(transfer);
    let useful = nextPowerOfTwo(Math.min(length, WIDEST_ACCESS) + 1) / 2;
    for (const operand of isFill(transfer) ? [0] : [0, 1]) {
      const origin = this.origins.of(transfer.operands[operand]);
      if (origin?.object.op === Op.Alloca) {
        slots.push(origin.object);
        useful = alignmentAtOffset(useful, origin.offset);
      } else if (!groupsWords(length, this.of(transfer, operand))) {
        useful = Math.min(useful, this.of(transfer, operand));
      }
    }
    for (const slot of slots) if (useful > this.ofObject(slot)) this.raised.set(slot, useful);
  }

  private ofObject(object: MemoryObject): number {
    return this.raised.get(object) ?? object.detail.alignment;
  }
}

function findAlignments(fn: IrFunction): Alignments | undefined {
  const transfers: Transfer[] = [];
  for (const { instructions } of fn.blocks) {
    for (let index = 0; index < instructions.length; index++) {
      const instruction = instructions[index];
      if (instruction.op === Op.Intrinsic && isTransfer(instruction)) transfers.push(instruction);
    }
  }
  if (transfers.length === 0) return undefined;
  const alignments = new Alignments(new Origins(fn));
  for (const transfer of transfers) alignments.raiseFor(transfer);
  return alignments;
}

/** Alignment decides how wide a transfer's accesses can be, and that of a stack slot is ours to choose. */
export const alignTransfers = definePass({
  name: 'align-transfers',
  summary: 'raises the alignment of stack slots that are copied or filled, and tells the transfers',
  visits: [TRANSFER, Op.Alloca],
  prepare: findAlignments,
  rewrite(instruction: Instruction<Op.Intrinsic | Op.Alloca>, build, known) {
    if (instruction.op === Op.Alloca) {
      const alignment = known.raised.get(instruction);
      return alignment
        ? build.copy(instruction, { detail: { ...instruction.detail, alignment } })
        : undefined;
    }
    const alignments = [known.of(instruction, 0), known.of(instruction, 1)];
    if (alignments.every((alignment, n) => alignment === declaredAlignment(instruction, n))) return undefined;
    return build.copy(instruction, { detail: { ...instruction.detail, alignments } });
  },
});
