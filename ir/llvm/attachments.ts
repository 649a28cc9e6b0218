/** What the metadata attached to an instruction changes. */
import { type Instruction, makeInstruction } from '../instruction.ts';
import { Flag, Op } from '../operations.ts';
import { alignParameters } from './annotations.ts';
import type { Body } from './body.ts';
import { integerOf, type Metadata, operandsOf } from './metadata.ts';

/** Applies a node to the instruction that was just read. */
export type Attachment = (body: Body, node: Metadata) => void;

function changeLatest({ block, at }: Body, change: (latest: Instruction) => Instruction): void {
  const last = block.instructions.findLastIndex(({ op }) => op !== Op.Jump);
  if (block.instructions[last]?.at === at) block.instructions[last] = change(block.instructions[last]);
}

function markInvariant(load: Instruction): Instruction {
  if (load.op !== Op.Load) return load;
  const { op, results, operands, flags, detail, at } = load;
  return makeInstruction(op, results, operands, flags | Flag.Invariant, detail, at);
}

function alignArguments(call: Instruction, node: Metadata): Instruction {
  if (call.op !== Op.Call) return call;
  const detail = {
    ...call.detail,
    signature: alignParameters(call.detail.signature, operandsOf(node), call.at),
  };
  return makeInstruction(call.op, call.results, call.operands, call.flags, detail, call.at);
}

function forbidsUnrolling(hint: Metadata): boolean {
  const [name, count] = operandsOf(hint);
  return name === 'llvm.loop.unroll.disable' || (name === 'llvm.loop.unroll.count' && integerOf(count) === 1);
}

/** Metadata of any other kind is never read. */
export const ATTACHMENTS = new Map(
  Object.entries<Attachment>({
    dbg: (body, node) => body.context.debugInfo?.attach(body.at, node),
    'invariant.load': (body) => changeLatest(body, markInvariant),
    callalign: (body, node) => changeLatest(body, (call) => alignArguments(call, node)),
    'llvm.loop': (body, node) => {
      body.block.forbidsUnrolling = operandsOf(node).some(forbidsUnrolling);
    },
  }),
);
