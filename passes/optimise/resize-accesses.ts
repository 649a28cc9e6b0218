import { access, type Builder } from '../../ir/builder.ts';
import { type Definitions, findDefinitions, type IrFunction } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { Flag, Op } from '../../ir/operations.ts';
import { I16, I32 } from '../../ir/types.ts';
import { isScalar, scalar, type Value } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { definePass } from '../pass.ts';
import type { Replacement } from '../rewrite.ts';

const SMALL_ACCESS = defineForm({
  name: 'SmallAccess',
  ops: [Op.Load, Op.Store],
  test: ({ op, type, results, operands, detail }) =>
    results.length + operands.length === 2 &&
    (op === Op.Load ? type === I16 || (type === I32 && detail.narrowBits === 8) : operands[1].type === I16),
});

interface Uses {
  readonly definitions: Definitions;
  /** By variable: `Op.SExt` or `Op.ZExt` if some user extends it so. */
  readonly extensions: Uint8Array;
}

/** A byte sits in an i32, where its sign is extended by a shift to the top and one back. */
function findUses(fn: IrFunction): Uses {
  const definitions = findDefinitions(fn);
  const extensions = new Uint8Array(fn.valueCount);
  for (const { instructions } of fn.blocks) {
    for (let n = 0; n < instructions.length; n++) {
      const { op, operands } = instructions[n];
      if ((op === Op.SExt || op === Op.ZExt) && operands[0].type === I16) extensions[operands[0].id] = op;
      const raised = op === Op.AShr && operands[0].id >= 0 ? definitions[operands[0].id] : undefined;
      if (raised?.op === Op.Shl && isScalar(raised.operands[1]) && raised.operands[1].content === 24n) {
        if (raised.type === I32) extensions[raised.operands[0].id] = Op.SExt;
      }
    }
  }
  return { definitions, extensions };
}

function extendLoad(load: Instruction<Op.Load>, build: Builder, extension: Op): Replacement {
  const { type, operands, flags, detail } = load;
  const isSigned = extension === Op.SExt;
  if (flags & Flag.SignExtend || (!isSigned && extension !== Op.ZExt)) return undefined;
  if (type === I16 && detail.narrowBits > 0) return undefined;
  const narrow = access(detail.alignment, detail.narrowBits || 16);
  const wide = build.value(Op.Load, I32, operands, narrow, isSigned ? flags | Flag.SignExtend : flags);
  const [result] = load.results;
  return type === I16
    ? build.define(result, Op.Trunc, [wide])
    : build.define(result, Op.And, [wide, scalar(I32, 0xff)]);
}

function untruncated(value: Value, definitions: Definitions): Value | undefined {
  const definition = value.id >= 0 ? definitions[value.id] : undefined;
  return definition?.op === Op.Trunc ? definition.operands[0] : undefined;
}

/** The old value is cut back out of the extended one, and the e-graph cancels that against the extension. */
export const resizeAccesses = definePass({
  name: 'resize-accesses',
  summary: 'lets loads extend, and stores truncate, 8- and 16-bit values',
  visits: [SMALL_ACCESS],
  level: 1,
  prepare: findUses,
  rewrite(instruction, build, { definitions, extensions }) {
    if (instruction.op === Op.Load)
      return extendLoad(instruction, build, extensions[instruction.results[0].id]);
    const { operands, detail } = instruction;
    const wide = untruncated(operands[1], definitions);
    const narrow = access(detail.alignment, detail.narrowBits || 16);
    return wide && build.copy(instruction, { operands: [operands[0], wide], detail: narrow });
  },
});
