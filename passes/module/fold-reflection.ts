import { Op } from '../../ir/operations.ts';
import { TypeKind } from '../../ir/types.ts';
import { scalar, ValueKind } from '../../ir/values.ts';
import { calleeOf, defineForm } from '../forms.ts';
import { pruneBranches } from '../optimise/prune-branches.ts';
import { type Context, definePass } from '../pass.ts';
import { VariableFinder } from './variable-finder.ts';

const REFLECTION = defineForm({
  name: 'Reflection',
  ops: [Op.Call, Op.Intrinsic],
  callees: ['llvm.nvvm.reflect', '__nvvm_reflect'],
  test: (call) => /^(?:llvm\.nvvm\.reflect(?:\.p\d+)?|__nvvm_reflect(?:_ocl)?)$/.test(calleeOf(call)),
});

/** Any other question gets the answer 0. */
function answer(question: string, { module, target, options }: Context): number {
  const { preciseSqrt = true, divisionPrecision = 2 } = options;
  const answers = new Map([
    ['__CUDA_ARCH', target.sm * 10],
    ['__CUDA_FTZ', module.flags.get('nvvm-reflect-ftz')],
    ['__CUDA_PREC_SQRT', module.flags.get('nvvm-reflect-prec-sqrt') ?? Number(preciseSqrt)],
    ['__CUDA_PREC_DIV', module.flags.get('nvvm-reflect-prec-div') ?? Number(divisionPrecision >= 2)],
  ]);
  return answers.get(question) ?? 0;
}

/** The branches not taken go at once, since they may hold instructions that the target lacks. */
export const foldReflection = definePass({
  name: 'fold-reflection',
  summary: 'answers __nvvm_reflect, and drops the code that the answers rule out',
  removes: [REFLECTION],
  prepare: (fn, context) => ({ context, variables: new VariableFinder(fn, context.module) }),
  rewrite({ type, operands }, build, { context, variables }) {
    if (type.kind !== TypeKind.Integer) build.reject('__nvvm_reflect must return an integer');
    const question = variables.find(operands[0])?.initializer;
    if (question?.kind !== ValueKind.Bytes)
      return build.reject('the argument of __nvvm_reflect must be a constant string');
    return scalar(type, answer(new TextDecoder().decode(question.content).split('\0')[0], context));
  },
  finish: pruneBranches,
});
