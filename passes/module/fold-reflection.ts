import type { Builder } from '../../ir/builder.ts';
import { type Definitions, findDefinitions } from '../../ir/function.ts';
import type { Instruction } from '../../ir/instruction.ts';
import { symbolNamed } from '../../ir/module.ts';
import { Op } from '../../ir/operations.ts';
import { TypeKind } from '../../ir/types.ts';
import { isScalar, scalar, type Value, ValueKind } from '../../ir/values.ts';
import { defineForm } from '../forms.ts';
import { type Context, definePass } from '../pass.ts';
import { pruneBranches } from './prune-branches.ts';

const REFLECTION = defineForm({
  name: 'Reflection',
  ops: [Op.Call, Op.Intrinsic],
  test: (call) =>
    call.op === Op.Intrinsic
      ? call.detail.name === 'llvm.nvvm.reflect'
      : call.detail.callee === '__nvvm_reflect' || call.detail.callee === '__nvvm_reflect_ocl',
});

/** Any other question gets the answer 0. */
function answer(question: string, { module, target, options }: Context): number {
  const answers = new Map([
    ['__CUDA_ARCH', target.sm * 10],
    ['__CUDA_FTZ', module.flags.get('nvvm-reflect-ftz')],
    ['__CUDA_PREC_SQRT', module.flags.get('nvvm-reflect-prec-sqrt') ?? Number(options.preciseSqrt ?? true)],
    [
      '__CUDA_PREC_DIV',
      module.flags.get('nvvm-reflect-prec-div') ?? Number((options.divisionPrecision ?? 2) >= 2),
    ],
  ]);
  return answers.get(question) ?? 0;
}

function keepsAddress({ op, operands, detail }: Instruction): boolean {
  if (op === Op.GetElementPtr)
    return operands.slice(1).every((index) => isScalar(index) && index.content === 0n);
  return op === Op.Intrinsic
    ? detail.name.startsWith('llvm.nvvm.ptr.')
    : op === Op.AddrSpaceCast || op === Op.BitCast;
}

function readQuestion(
  pointer: Value | undefined,
  definitions: Definitions,
  build: Builder,
  { module }: Context,
): string {
  let source = pointer && definitions[pointer.id];
  while (source && keepsAddress(source)) source = definitions[source.operands[0].id];
  const variable = source?.op === Op.AddressOf ? symbolNamed(module, source.detail.name) : undefined;
  if (variable?.kind !== 'variable' || variable.initializer?.kind !== ValueKind.Bytes) {
    build.reject('the argument of __nvvm_reflect must be a constant string');
  }
  return new TextDecoder().decode(variable.initializer.content).split('\0')[0];
}

/** The branches not taken go at once, since they may hold instructions that the target lacks. */
export const foldReflection = definePass({
  name: 'fold-reflection',
  summary: 'answers __nvvm_reflect, and drops the code that the answers rule out',
  removes: [REFLECTION],
  prepare: (_, context): { context: Context; definitions?: Definitions } => ({ context }),
  rewrite({ type, operands }, build, state) {
    if (type.kind !== TypeKind.Integer) build.reject('__nvvm_reflect must return an integer');
    state.definitions ??= findDefinitions(build.fn);
    return scalar(
      type,
      answer(readQuestion(operands[0], state.definitions, build, state.context), state.context),
    );
  },
  finish: pruneBranches,
});
